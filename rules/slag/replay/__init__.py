"""A battle that has been played, made ready to watch: the table after each turn, and the turn in words."""
