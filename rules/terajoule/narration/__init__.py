"""Words for the proving ground's figures, and for what happens in a fight."""
