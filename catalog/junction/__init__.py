"""The Junction rules: guided-weapon parts, and what combat needs to know about ships."""
