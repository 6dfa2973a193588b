"""The Tacship record chart."""
