"""Tacship: fighters bought with points."""
