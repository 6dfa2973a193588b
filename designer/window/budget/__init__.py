"""The editor for games whose designs are rows of parts within a budget."""
