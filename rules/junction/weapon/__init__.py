"""Guided weapons."""
