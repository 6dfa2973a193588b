"""A game in play in the window. The record sheet is the screen."""
