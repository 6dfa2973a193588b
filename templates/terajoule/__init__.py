"""Terajoule drawings and sheets."""
