"""The Tacship editor."""
