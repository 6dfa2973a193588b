"""The game kit: what goes on the table besides the ships' records."""
