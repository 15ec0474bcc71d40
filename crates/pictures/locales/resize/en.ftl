# Resize.
