"""Ships, entered by their ratings."""
