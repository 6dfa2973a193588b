"""A game in play: ships of any game, with the marks on their record sheets."""
