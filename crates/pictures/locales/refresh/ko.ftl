# Refresh.
