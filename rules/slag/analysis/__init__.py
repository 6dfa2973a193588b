"""The proving ground's questions, put to the combat core: test fire, weak spots and match-ups."""
