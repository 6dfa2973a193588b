"""The numbers and tables of the Tacship play aid."""

from catalog.tacship import FIGHTER, PLAY
from rules.aids import AidFacts
from rules.tacship.fighter import hit_chance, speeds_text

RANGES = (1, 3, 5, 8, 10, 15, 20)
TURN_COSTS = range(1, 9)

FACTS = AidFacts(
    numbers={"fighter": FIGHTER, "play": PLAY},
    tables={
        "turning": [(speeds_text(cost), cost, cost) for cost in TURN_COSTS],
        "chances": [("Chance", *(f"{hit_chance(distance) * 100}%" for distance in RANGES))],
        "blast": [("Damage", *PLAY.blast)],
    },
)
