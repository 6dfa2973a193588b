"""Exact answers about one craft: what hits do to it, what it stops, and how far its munitions reach."""
