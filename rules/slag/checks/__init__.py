"""Every Slag! check, grouped by what it is about."""
