"""The verdict page, for any game that can fight its battles out."""
