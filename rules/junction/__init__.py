"""The Junction rules: guided weapons built in full, and ships entered by their ratings."""
