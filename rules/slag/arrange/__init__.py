"""Arrange and Complete this ship: legal layouts from a list of systems."""
