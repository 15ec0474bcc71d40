# A Secret's way.
