"""What happens in a fight, as data. `unit`, `target` and `by` are ids. Speeds are toward the second side's end."""

from typing import Literal, NamedTuple

from rules.terajoule.combat.in_play import CraftInPlay

Cause = Literal["laser", "nuke", "point defense", "ram", "heat"]
Lack = Literal["energy", "heat", "a better shot"]
Fate = Literal["destroyed", "crippled", "missed"]


class Moved(NamedTuple):
    """`burn` is what it added to its speed."""

    unit: str
    position: int
    speed: int
    burn: int


class Launched(NamedTuple):
    """`gun` is the railgun that threw it, if one did, adding `thrown` to its speed."""

    unit: str
    munition: str
    target: str
    gun: str = ""
    thrown: int = 0


class Jammed(NamedTuple):
    """All the ECM dice that the enemy put on one missile."""

    unit: str
    rolls: tuple[int, ...]
    removed: bool


class Fired(NamedTuple):
    """A laser that splits its hits has an event for each target."""

    unit: str
    gun: str
    target: str
    distance: int
    hits: int


class Held(NamedTuple):
    """A laser had a target, and did not fire."""

    unit: str
    gun: str
    lack: Lack


class Detonated(NamedTuple):
    unit: str
    target: str
    distance: int


class Defended(NamedTuple):
    """Point defense. It has `rolls` only against a missile."""

    unit: str
    target: str
    rolls: tuple[int, ...]
    hits: int


class Rammed(NamedTuple):
    unit: str
    target: str
    speed: int
    hits: int


class Damaged(NamedTuple):
    unit: str
    by: str
    cause: Cause
    before: CraftInPlay
    after: CraftInPlay


class Lost(NamedTuple):
    unit: str
    fate: Fate


class Ended(NamedTuple):
    """A fielded craft as the turn leaves it."""

    unit: str
    craft: CraftInPlay
    position: int
    speed: int


Event = Moved | Launched | Jammed | Fired | Held | Detonated | Defended | Rammed | Damaged | Lost | Ended
