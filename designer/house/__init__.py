"""Editing house rules, and checking files against them."""
