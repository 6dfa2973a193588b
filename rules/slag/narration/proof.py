"""A Slag! ship's answer to `hullwright prove`: its weak spots, against an attacker of its own Size and tech."""

from collections.abc import Iterator

from rules.proof import Proof
from rules.slag.analysis.weak_spots import AIMS, WeakSpots, weak_spots
from rules.slag.combat.arcs import ARCS
from rules.slag.model import SlagDesign
from rules.slag.narration.fight import attack_title

GOALS = {"move": "cannot-move", "fire": "cannot-fire", "destroy": "destroyed"}
HEADINGS = {"move": "Cannot move", "fire": "Cannot fire", "destroy": "Destroyed"}
KEY = "Hits, with both players choosing well.  ≈ estimate    – true from the start"
COLUMN = 7


def prove(design: SlagDesign) -> Proof:
    table = weak_spots(design)
    spots = [
        {"weapon": weapon, "arc": arc, "goal": GOALS[aim], "hits": spot.hits, "exact": spot.exact}
        for (weapon, arc, aim), spot in table.spots.items()
    ]
    chains = [chain.text for chain in table.chains]
    return Proof({"weak_spots": spots, "chains": chains}, [*_table_lines(table), KEY, *chains])


def _table_lines(table: WeakSpots) -> Iterator[str]:
    width = max(len(attack_title(attack)) for attack in table.attacks)

    def line(label: str, cells: list[str], room: int = COLUMN) -> str:
        return label.ljust(width) + "".join(cell.rjust(room) for cell in cells)

    yield line("", [HEADINGS[aim] for aim in AIMS], COLUMN * len(ARCS))
    yield line("", [arc for _ in AIMS for arc in ARCS])
    for attack in table.attacks:
        yield line(
            attack_title(attack), [table.spots[attack.system.code, arc, aim].text for aim in AIMS for arc in ARCS]
        )
