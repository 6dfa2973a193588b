"""Sets a ship's weak spots against those of other ships of its Size."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from statistics import median_low
from typing import NamedTuple

from rules.model import Design
from rules.slag.analysis.weak_spots import Attacker, Figure, WeakSpots, weak_spots
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship


class Yardstick(NamedTuple):
    """The tables of other ships of one Size, under the same attacker."""

    size: int
    tables: Sequence[WeakSpots] = ()

    def hits(self, figure: Figure) -> list[float]:
        """From least to most, with never as infinity. A ship that cannot move or fire even when whole is left out."""
        return sorted(table.spots[figure].length for table in self.tables if table.spots[figure].hits != 0)

    def standing(self, table: WeakSpots, figure: Figure) -> float:
        """How long a ship holds out, as a multiple of what the middle one of these does."""
        own, others = table.spots[figure].length, self.hits(figure)
        usual = median_low(others) if others else own
        return 1 if own == usual else inf if own == inf else own / usual


def peers_of(ship: Ship, designs: Iterable[Design]) -> tuple[SlagDesign, ...]:
    """The other warships and bases of its Size."""
    others = (it for it in designs if isinstance(it, SlagDesign) and it.role != "civilian")
    return tuple(it for it in others if Ship(it).size == ship.size and set(it.boxes) != set(ship.design.boxes))


def estimate_all(peers: Sequence[SlagDesign], attacker: Attacker, progress: Callable[..., object]) -> list[WeakSpots]:
    return [weak_spots(peer, attacker, search=False) for peer in peers]
