"""A whole Slag! battle by the rules. Captains make its choices."""
