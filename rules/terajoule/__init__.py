"""Terajoule: a frame plus systems bought in points, within a mass limit."""
