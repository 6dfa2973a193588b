"""The advanced rules that a craft can be built or played under."""

from catalog.pentagon_war import CRAFT, EXTRAS
from rules.game import Option

_ELECTRONICS = EXTRAS["special-electronics"]

DIRECTIONAL_SCREENS = Option(
    "directional-screens",
    "Directional screens",
    f"All its screens are directional, at {CRAFT.directional_screen_price} points a box.",
)
SPECIAL_ELECTRONICS = Option(_ELECTRONICS.id, _ELECTRONICS.name, f"{_ELECTRONICS.note} {_ELECTRONICS.price} points.")
MOVABLE_BASE = Option("movable-base", "Movable base", "A craft with no engines is declared movable.")
MASS_CLASS = Option("mass-class", "Mass class", "It replaces size class for engines, magnetic beams and ramming.")
FRACTIONAL_MASS = Option("fractional-mass-class", "Fractional mass class", "Mass class is used, and is not rounded up.")
SPEED_LIMIT = Option(
    "speed-limit", "Speed limit", f"With no screens, 1 damage a turn while A or C is beyond {CRAFT.speed_limit}."
)
EXACT_SPEED = Option("exact-speed", "Exact speed", "Speed is √(A² + C² − AC). The sheet gains a table of it.")

OPTIONS = (
    DIRECTIONAL_SCREENS,
    SPECIAL_ELECTRONICS,
    MOVABLE_BASE,
    MASS_CLASS,
    FRACTIONAL_MASS,
    SPEED_LIMIT,
    EXACT_SPEED,
)
