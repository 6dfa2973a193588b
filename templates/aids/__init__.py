"""Each game's play aid, on one page."""

from templates.aids.page import play_aid

__all__ = ["play_aid"]
