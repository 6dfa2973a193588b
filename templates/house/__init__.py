"""A set of house rules on paper."""
