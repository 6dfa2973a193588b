"""The editors of Junction guided weapons and ships."""
