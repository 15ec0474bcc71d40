# Sizing.
