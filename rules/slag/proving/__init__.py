"""The proving ground: damage, fire, weak spots and match-ups."""
