"""What every design's tab shows beside its editor, and Help."""
