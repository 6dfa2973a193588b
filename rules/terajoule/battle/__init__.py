"""A fight: one pass along a line, turn by turn. It reports events as data."""
