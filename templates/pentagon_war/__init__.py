"""The Pentagon War's three sheets."""
