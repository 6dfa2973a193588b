"""Slag! drawings and sheets."""
