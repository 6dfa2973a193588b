"""Puts words on what the combat core and the analyses report."""
