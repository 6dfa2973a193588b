"""Design models, figures, checks, fixes and analysis. Internal."""
