"""A ship in play in words and figures."""

from rules.game import Figure
from rules.slag.combat.board import Board
from rules.slag.combat.in_play import Defence, Motion, ShipInPlay
from rules.wording import counted

MOTIONS: dict[Motion, str] = {
    "manoeuvring": "Under thrust",
    "sprinting": "Sprinting",
    "drifting": "Drifting or still",
    "silent": "Silent",
}


def defence_name(board: Board, defence: Defence) -> str:
    if defence.running != "screens":
        return {"field": "Absorption field", "dampers": "Dampers on", "none": "None"}[defence.running]
    stopping, armor = defence.against_missiles.bit_count(), (board.screens & ~defence.against_missiles).bit_count()
    if stopping and armor:
        return f"Screens: {armor} armor, {stopping} for missiles"
    return "Screens stop missiles" if stopping else "Screens as armor"


def verdict(ship: ShipInPlay) -> str:
    if ship.destroyed:
        return "The ship is lost." if ship.board.hull else "A ship with no Hull is already lost."
    if ship.can_move == ship.can_fire:
        return "The ship can move and fire." if ship.can_move else "The ship can neither move nor fire."
    return "The ship can move, but not fire." if ship.can_move else "The ship can fire, but not move."


def figures(ship: ShipInPlay) -> list[Figure]:
    """The part of the stat block that damage changes."""
    board, sensors, spine = ship.board, ship.sensors(), ship.sensors(spine=True)
    shown = [
        Figure("Hull", str(ship.intact("H").bit_count()), "The ship dies with its last Hull."),
        Figure("Thrust", str(ship.thrust), f"{counted(ship.engine_points, 'point')} − Size {ship.size_with_pods}."),
        Figure("Sensors", f"{sensors}({spine})" if spine != sensors else str(sensors), "From what is left."),
        Figure("Armor/Shields", f"{ship.armor()}/{ship.screen_rating}", "Armor left, and screens used as armor."),
    ]
    if board.pods:
        shown.append(Figure("Pods", str(ship.intact("FP").bit_count()), "One is lost with every hit."))
    return shown


def stores(ship: ShipInPlay) -> list[Figure]:
    """What the ship has left to attack with, and to stop hits with."""
    board, built = ship.board, ship.board.ship
    shown = [Figure("Weapons", " ".join(map(board.label, ship.weapons)) or "none", "Those that still work.")]
    if ship.missile_screening:
        left = max(0, ship.missile_screening - ship.turn.missiles_stopped)
        shown.append(Figure("Screens stop", counted(left, "more missile hit"), "In this turn."))
    if ship.field_up:
        load = f"{ship.wear.field_load} of {built.field_capacity}"
        shown.append(Figure("Field", load, f"It sheds {built.field_shedding} a turn."))
    return shown
