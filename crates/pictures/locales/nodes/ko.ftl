# Nodes.
