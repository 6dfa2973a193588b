"""The Terajoule proving ground."""
