"""Fights a match many times, and says who wins and why."""
