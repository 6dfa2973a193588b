"""What happens in a fight, as data. Boxes go by their numbers on the ship's board."""

from dataclasses import dataclass
from typing import Literal

from rules.slag.combat.attacks import Attack
from rules.slag.combat.steps import Player, Step


@dataclass(frozen=True, slots=True)
class Stopped:
    """A hit that does nothing at all. Mines are stopped by "stillness" where the ship is not under way."""

    by: Literal["stillness", "orion", "dampers", "field"]


@dataclass(frozen=True, slots=True)
class Screened:
    stopped: int
    capacity: int


@dataclass(frozen=True, slots=True)
class Absorbed:
    load: int
    capacity: int


@dataclass(frozen=True, slots=True)
class FieldBurst:
    boxes: int


@dataclass(frozen=True, slots=True)
class WarheadDamped:
    """The missile goes on to hit as a ram."""


@dataclass(frozen=True, slots=True)
class PodLost:
    box: int


@dataclass(frozen=True, slots=True)
class Strength:
    """The sum that decides whether a hit gets through. Against boarders, `armor` is the defenders."""

    damage: int
    modifier: int
    armor: int
    screens: int = 0
    boarding: bool = False

    @property
    def total(self) -> int:
        return self.damage + self.modifier - self.armor - self.screens


@dataclass(frozen=True, slots=True)
class Blast:
    attacker_picks: bool
    strikes_twice: bool


@dataclass(frozen=True, slots=True)
class ScreenDropped:
    pass


@dataclass(frozen=True, slots=True)
class Crushed:
    """By a larger ship's ram."""


@dataclass(frozen=True, slots=True)
class RammerHarmed:
    """The rammer takes `attack` in return. With None it is the smaller, and is destroyed."""

    attack: Attack | None


@dataclass(frozen=True, slots=True)
class Picked:
    """`box` is PASS where the player declined."""

    player: Player
    step: Step
    box: int
    forced: bool
    # Why the box was not destroyed, unless it was, or Redundant Systems may yet take its place.
    spared: Literal["already lost", "unharmed"] | None = None


@dataclass(frozen=True, slots=True)
class BoxDestroyed:
    box: int
    explodes: bool


@dataclass(frozen=True, slots=True)
class ShipDestroyed:
    pass


@dataclass(frozen=True, slots=True)
class UsedUp:
    box: int


@dataclass(frozen=True, slots=True)
class Vented:
    box: int


@dataclass(frozen=True, slots=True)
class ShutDown:
    box: int


@dataclass(frozen=True, slots=True)
class Repaired:
    box: int
    reloaded: bool


@dataclass(frozen=True, slots=True)
class FieldShed:
    load: int


ImpactEvent = (
    Stopped
    | Screened
    | Absorbed
    | FieldBurst
    | WarheadDamped
    | PodLost
    | Strength
    | Blast
    | ScreenDropped
    | Crushed
    | RammerHarmed
)
PickEvent = Picked | BoxDestroyed | ShipDestroyed
UpkeepEvent = UsedUp | Vented | ShutDown | Repaired | FieldShed
Event = ImpactEvent | PickEvent | UpkeepEvent
