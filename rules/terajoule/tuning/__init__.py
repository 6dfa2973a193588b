"""Finds the plant that fires a craft's weapons most often, within its mass."""
