"""The window that every game fits into."""
