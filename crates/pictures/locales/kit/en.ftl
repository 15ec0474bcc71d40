# What all pictures share.
kit-example = Open an example
kit-ran = The button ran
kit-running = Still running
