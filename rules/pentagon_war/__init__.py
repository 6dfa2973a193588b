"""The Pentagon War: craft counted in boxes."""
