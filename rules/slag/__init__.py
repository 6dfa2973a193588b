"""Slag!: a ship is a layered grid of system boxes."""
