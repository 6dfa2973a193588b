"""Many Slag! battles, and what they come to."""
