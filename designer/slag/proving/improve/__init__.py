"""The Improve panel, beside the verdict."""
