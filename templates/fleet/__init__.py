"""A fleet in one PDF."""
