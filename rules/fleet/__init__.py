"""Fleets: designs held whole, with counts and ship names."""
