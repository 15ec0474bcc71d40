time-past = You are looking back at { $shown }; the present is { $now }. Anything you do here starts a new branch, and nothing is lost.
time-return = Back to the present
time-continue = Branch from here
time-on-branch = This is branch { $number }. { $count ->
        [one] The other one is kept.
       *[other] The other { $count } are kept.
    }
time-compare = Compare
time-switch = Switch to branch { $number }
time-delete = Delete branch { $number }
time-close-editor = Close the file that is open in the terminal before you move in time.
time-limit-branches = The history is at its limit of { $limit } branches. Delete one under Timeline to start another.
time-limit-events = Past the limit of { $limit } events, not all are listed. Each moment still shows its own under Events.

time-empty = Run a command, change a value or move the clock. Then drag the slider back, and every view shows that moment.
time-hint = Drag the slider or pick a time, and every view shows that moment. Try something else there, and the two outcomes are compared here.
time-list-of = Actions and events of branch { $number }
time-unlisted = Not listed: { $count } earlier or later. Move the slider to reach them.
time-head-time = Time
time-head-what = What
time-head-detail = Detail
time-you = Action
time-did-wait = Moved the clock on by { $time }
time-did-apply = Applied the manifest as an update
time-did-save = Saved a file
time-did-close = Closed a file without saving
time-did-restart = Restarted { $part } in { $name }
time-did-set = Set { $part } of { $name } to { $value }
time-did-demand = Set the { $resource } demand of { $part } in { $name } to { $value }
time-did-release = Left the { $resource } demand of { $part } in { $name } to its program
time-did-nothing = Nothing

time-branch = Branch { $number }
time-this-branch = Branch { $number } (current)
time-compare-with = Compare with
time-head-compared = What differs
time-row-done = Done since they parted
time-row-clock = Clock
time-row-pods = Pods
time-catch-up = Run on to { $time }
time-pods = { $count } { $status }
time-restarts = { $count ->
        [one] 1 restart
       *[other] { $count } restarts
    }
time-exists = Exists
time-absent = None
time-same = The objects' results and settings are the same on both.
time-more = and { $count } more
