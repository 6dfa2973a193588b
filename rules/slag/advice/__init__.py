"""Advice that is proved in battle: changes to a ship, whole new ships, and ships for a fleet."""
