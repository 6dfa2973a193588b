"""Watches a battle on the hex map."""
