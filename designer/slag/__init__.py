"""The Slag! editor."""
