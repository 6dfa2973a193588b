"""Cards for guided weapons, and the sheet of a ship."""
