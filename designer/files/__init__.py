"""Designs on disk and on the clipboard, in every form. No Qt."""
