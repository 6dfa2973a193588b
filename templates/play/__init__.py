"""Record sheets with a game's marks on them. It goes by the tags of their shapes, and knows no game."""
