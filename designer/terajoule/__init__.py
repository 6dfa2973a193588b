"""The Terajoule editor."""
