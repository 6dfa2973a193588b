"""The numbers and tables of the Junction play aid."""

from catalog.junction.ships import JUMPS, SETBACKS, SHIP
from catalog.junction.weapons import GUIDANCE, PROPULSION, SIZES
from rules.aids import AidFacts
from rules.wording import sentence

FACTS = AidFacts(
    numbers={"ship": SHIP},
    tables={
        "setbacks": [(line.name, line.change) for line in SETBACKS.values()],
        "jumps": [(jump.name, jump.turns) for jump in JUMPS.values()],
        "guidance": [(part.name, sentence(part.criticals), part.jammed or "–") for part in GUIDANCE.values()],
        "motors": [(part.name, part.acceleration, part.delta_v) for part in PROPULSION.values()],
        "sizes": [(size.name, size.sensors, size.durability, size.point_defence_reach) for size in SIZES.values()],
    },
)
