"""The rules of fire and damage, as pure functions on ships in play. They make no choice, and use no words."""
