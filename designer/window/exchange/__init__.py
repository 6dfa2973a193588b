"""Designs on their way in and out: files, the clipboard and the printer."""
