"""Ships designed to order, and ships for a fleet's remaining points."""
