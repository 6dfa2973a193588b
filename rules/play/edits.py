"""What players do during a game, as pure functions."""

import textwrap
from collections.abc import Callable, Iterable, Mapping

from rules import limits
from rules.play import marks
from rules.play.marks import LOST, THIS_TURN, Marks
from rules.play.model import LogEntry, Play
from rules.play.state import ShipState, state_of
from rules.play.tracker import Outcome

SHIP_LOST = "The ship is lost."


def ship_in(play: Play, ship: str) -> ShipState:
    saved = play.ships[play.place_of(ship)]
    return state_of(saved, play.design_of(saved))


def entry(play: Play, ship: str | None, text: str) -> LogEntry:
    short = text if len(text) <= limits.LOG_TEXT else f"{text[: limits.LOG_TEXT - 1]}…"
    return LogEntry.of(turn=play.turn, ship=ship, text=short)


def logged(play: Play, entries: Iterable[LogEntry]) -> Play:
    """The log keeps only its latest entries."""
    return play.model_copy(update={"log": (*play.log, *entries)[-limits.LOG_ENTRIES :]})


def noted(play: Play, text: str) -> Play:
    return logged(play, [entry(play, None, text.strip())]) if text.strip() else play


def with_marks(play: Play, ship: str, new: Marks, words: str = "") -> Play:
    place = play.place_of(ship)
    ships = (*play.ships[:place], ship_in(play, ship).with_marks(new), *play.ships[place + 1 :])
    # Only the one ship needs validating.
    after = play.model_copy(update={"ships": ships})
    lines = textwrap.wrap(words, limits.LOG_TEXT) if len(words) > limits.LOG_TEXT else [words]
    return logged(after, (entry(play, ship, line) for line in lines)) if words else after


def marked(play: Play, ship: str, key: str, value: str | None) -> Play:
    """Sets one spot by hand, or with None clears it. Taking back a box's mark takes back its line in the log."""
    state = ship_in(play, ship)
    spot, old = state.tracker.spot(key), state.marks.get(key)
    if spot is None or value == old:
        return play
    if spot.gauge and value is not None:
        # A gauge that is put back as it was leaves no mark.
        unmarked = state.tracker.condition(marks.changed(state.marks, {key: None})).readings.get(key)
        value = None if value == str(unmarked) else value
    after = with_marks(play, ship, state.tracker.settled(state.marks, marks.changed(state.marks, {key: value})))
    log = list(play.log)
    if spot.kind == "box":
        if not (old is not None and _take_back(log, entry(play, ship, f"{spot.told(old)}."))) and value is None:
            log.append(entry(play, ship, f"{spot.name}: mark cleared."))
        if value is not None:
            words = f"{spot.told(value)}. {state.tracker.warning(state.marks, key, value)}"
            log.append(entry(play, ship, words.rstrip()))
    was_lost, is_lost = state.standing == "lost", ship_in(after, ship).standing == "lost"
    if was_lost and not is_lost:
        _take_back(log, entry(play, ship, SHIP_LOST))
    elif is_lost and not was_lost and key != LOST:
        log.append(entry(play, ship, SHIP_LOST))
    return logged(after.model_copy(update={"log": ()}), log)


def _take_back(log: list[LogEntry], line: LogEntry) -> bool:
    """Removes the turn's last line about the ship that starts so, if there is one."""
    for place in reversed(range(len(log))):
        if (it := log[place]).turn == line.turn and it.ship == line.ship and it.text.startswith(line.text):
            del log[place]
            return True
    return False


def toggled(play: Play, ship: str, mark: str) -> Play:
    """What a click does: makes this mark, or clears the spot if it has it. Any mark in a box counts as having it."""
    key, _, value = mark.partition("=")
    now = ship_in(play, ship).marks.get(key)
    return marked(play, ship, key, None if now is not None and value in ("", now) else value)


def _each_ship(play: Play, change: Callable[[ShipState], Outcome]) -> Play:
    states = [state_of(ship, play.design_of(ship)) for ship in play.ships]
    outcomes = [(state, change(state)) for state in states]
    ships = tuple(state.saved if it.marks == state.marks else state.with_marks(it.marks) for state, it in outcomes)
    return logged(play.but(ships=ships), (entry(play, state.id, it.words) for state, it in outcomes if it.words))


def _lasting_past_the_turn(old: Mapping[str, str]) -> Outcome:
    return Outcome({spot: value for spot, value in old.items() if not spot.startswith(THIS_TURN)})


def at_turn(play: Play, turn: int) -> Play:
    """Moves the counter, with no upkeep."""
    if turn == play.turn:
        return play
    return _each_ship(play, lambda ship: _lasting_past_the_turn(ship.marks)).but(turn=turn)


def turn_ended(play: Play) -> Play:
    def upkeep(ship: ShipState) -> Outcome:
        return Outcome(ship.marks) if ship.standing == "lost" else ship.tracker.end_turn(ship.marks, play.turn)

    return at_turn(_each_ship(play, upkeep), play.turn + 1)


def ship_reset(play: Play, ship: str) -> Play:
    ships = tuple(each.as_new() if each.id == ship else each for each in play.ships)
    return play.but(ships=ships, log=tuple(line for line in play.log if line.ship != ship))


def game_reset(play: Play) -> Play:
    return play.but(ships=tuple(ship.as_new() for ship in play.ships), log=(), turn=1)


def without_strays(play: Play, ship: str) -> Play:
    kept = marks.written(ship_in(play, ship).marks)
    return play.but(ships=tuple(each.but(marks=kept) if each.id == ship else each for each in play.ships))
