Loops, branches, functions, redirections, jobs and traps.
$ for i in 1 2 3 4; do [ $i = 2 ] && continue; [ $i -ge 4 ] && break; echo $i; done
1
3
$ for ((i=0; i<3; i++)); do for j in a b; do [ $j = b ] && continue 2; echo $i$j; done; done
0a
1a
2a
$ n=0; until [ $n -eq 2 ]; do n=$((n+1)); done; while ((n < 4)); do let n++; done; echo $n
4
$ if false; then echo a; elif ! false; then echo b; else echo c; fi; false || echo or && echo and
b
or
and
$ for w in web-1 db x; do case $w in web-*|www) echo front;; d?) echo back;; *) echo other; esac; done
front
back
other
$ greet() { local who=$1; echo "hi $who $#"; return 3; }; who=outer; greet you all; echo $? $who
hi you 2
3 outer
$ [[ web-1 == web-* && ! -z x ]] && echo glob; [[ v1.34 =~ ^v([0-9]+)\.([0-9]+)$ ]] && echo ${BASH_REMATCH[2]}; [[ ab == "a*" ]] || echo literal
glob
34
literal
$ printf 'a b c\n  d\\ e\nlast' | while read -r x y; do echo "[$x][$y]"; done; IFS== read k v <<< 'a=b=c'; echo $k $v
[a][b c]
[d\][e]
a b=c
$ name=web; cat <<END
name: $name $(echo sub) \$kept "q" 'r'
END
name: web sub $kept "q" 'r'
$ cat <<'END' | tr a-z A-Z
$name
END
$NAME
$ { echo out; echo err >&2; } > both 2>&1; cat both; { echo out; echo err >&2; } 2>&1 >/dev/null | wc -l; ls nope &> /dev/null; echo $?
out
err
1
2
$ echo 1 > f; echo 2 >> f; cat < f; (cd /; x=1; exit 4); echo $? "[$x]"; echo e |& cat
1
2
4 []
e
$ false | true; echo $?; (set -o pipefail; false | true; echo $?)
0
1
$ (set -e; false || true; if false; then :; fi; ! true; echo alive; false; echo dead); echo $?
alive
1
$ (sleep 0.4; echo slow) & (sleep 0.1; echo quick) & wait; echo both
quick
slow
both
$ sleep 5 & kill $!; wait $! 2>/dev/null; echo $?
143
$ sh -c 'trap "echo bye" EXIT; trap "echo term; exit 0" TERM; kill $$; sleep 0.1; echo no'
term
bye
$ timeout 0.2 sleep 5; echo $?; timeout 5 true; echo $?
124
0
$ yes | head -2; while true; do echo again; done | head -1; tr -dc a-z < /dev/urandom | head -c 12 | wc -c
y
y
again
12
$ echo first > log; (sleep 0.2; echo second >> log) & timeout 0.6 tail -f log
first
second
[exit 124]
$ printf '#!/bin/sh\necho "$0 got $1"\n' > s.sh; chmod +x s.sh; ./s.sh it; echo 'v=sourced' > lib; . ./lib; eval 'echo $v'
./s.sh got it
sourced
$ diff <(echo a) <(echo b); echo 'echo piped' | sh; type cd; command -v echo
1c1
< a
---
> b
piped
cd is a shell builtin
echo
$ bash -c 'set -x; echo "a b" c'
+ echo 'a b' c
a b c
