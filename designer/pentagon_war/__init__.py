"""The Pentagon War editor."""
