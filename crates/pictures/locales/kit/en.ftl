# What all pictures share.
kit-example = Open an example
