"""What a palette lists."""

from typing import NamedTuple


class Offer(NamedTuple):
    """A part, what it would give this design now, and why it would not be legal if it would not."""

    key: str
    group: str
    name: str
    gives: str = ""
    obstacle: str = ""
    help: str = ""
    code: str = ""
    folded: bool = False
