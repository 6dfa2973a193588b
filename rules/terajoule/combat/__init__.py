"""The rules of Terajoule in play. They make no choice and use no words."""
