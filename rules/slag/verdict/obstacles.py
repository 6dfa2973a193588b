"""Why one ship's weapons do another no harm, from the sums alone. Captains do not fire what cannot work."""

from collections.abc import Iterator

from rules.slag.captains.profile import Battery, Profile, profile
from rules.slag.captains.threat import Line, lines_of
from rules.slag.combat import gunnery
from rules.slag.combat.board import Board
from rules.slag.combat.dice import Dice, average_hits
from rules.slag.combat.impact import strength
from rules.slag.combat.in_play import ShipInPlay, defences_of
from rules.slag.narration.conclusion import PLURALS
from rules.verdict import VOICES, Voice
from rules.wording import counted, listed


def whole(board: Board) -> Profile:
    ship = ShipInPlay(board, defence=defences_of(board)[0])
    return profile(ship, ship.thrust)


def weapon_name(board: Board, label: str) -> str:
    """A gun goes by its label, and anything else by its kind."""
    system = board.ship.systems.get(label)
    if label == "ram":
        return "ramming"
    return PLURALS.get(label, system.name) if system and not system.mountable else label


def _names(attacker: Profile, batteries: list[Battery]) -> str:
    board = attacker.ship.board
    return listed(dict.fromkeys(weapon_name(board, board.label(battery.box)) for battery in batteries))


def obstacles(attacker: Profile, copies: int, target: Profile, side: int, dice: Dice) -> Iterator[str]:
    """Clauses about the attacker's weapons. `side` is the attacker's."""
    ours, theirs = VOICES[side], VOICES[1 - side]
    if not attacker.batteries:
        yield f"{ours.subject} {'has' if side else 'have'} no guns or missiles"
        return
    lines = dict(lines_of(attacker, target, "front"))
    close = attacker.dodge > target.dodge
    guns = [battery for battery in attacker.batteries if not battery.attack.counts_as_missile]
    usable = [it for it in guns if close or not it.attack.system.close_only]
    if blocked := [it for it in usable if it not in lines or not lines[it].close_worth[0]]:
        weapons, size = f"{ours.owner} {_names(attacker, blocked)}", target.ship.board.ship.size
        stops = _protection(target, blocked)
        yield f"{theirs.owner} {stops} {weapons}" if stops else f"{weapons} cannot harm a ship as large as Size {size}"
    harmful = {battery: line for battery, line in lines.items() if battery not in blocked}
    hits = {battery: _best_hits(line, close, dice) for battery, line in harmful.items()}
    salvo = copies * sum(count for battery, count in hits.items() if battery.attack.counts_as_missile)
    if hits and not any(hits.values()):
        yield f"{ours.subject} cannot hit {theirs.object}{_elusiveness(attacker, target, theirs)}"
    elif 0 < salvo <= target.gun_stops + target.screening[-1] + sum(target.rack_stops):
        yield f"{theirs.does('stop')} all {ours.owner} missiles"


def _best_hits(line: Line, close: bool, dice: Dice) -> float:
    if line.limit < 0 and not close:
        return 0
    total = max(line.sums) + gunnery.CLOSE_COMBAT_BONUS * close
    return max(line.weapons * average_hits(total, dice), average_hits(gunnery.firing_as_one(total, line.weapons), dice))


def _protection(target: Profile, blocked: list[Battery]) -> str:
    """Such as "5 armor and 3 screens stop". It is empty if its bulk alone is enough."""
    ship = target.ship
    if ship.field_up:
        return "field stops"
    sums = [strength(ship, battery.close_attack, "front") for battery in blocked]
    screens = ship.screen_rating if any(it.total + it.screens > 0 for it in sums) else 0
    parts = [f"{ship.armor()} armor"] * bool(ship.armor()) + [counted(screens, "screen")] * bool(screens)
    return f"{listed(parts)} {'stop' if len(parts) > 1 or screens > 1 else 'stops'}" if parts else ""


def _elusiveness(attacker: Profile, target: Profile, theirs: Voice) -> str:
    exposure = gunnery.exposure(target.combatant, attacker.ship)
    parts = [
        f"{name} {-term}" for name, term in (("thrust", exposure.thrust), ("jamming", exposure.countermeasures)) if term
    ]
    return f" through {theirs.owner} {listed(parts)}" if parts else ""
