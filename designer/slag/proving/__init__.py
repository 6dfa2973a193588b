"""The proving ground and Arrange."""
