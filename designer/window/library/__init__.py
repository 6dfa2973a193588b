"""The library: the stock, and the player's own folder of designs."""
