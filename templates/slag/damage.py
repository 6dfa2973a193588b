"""Tracks for what damage does to a ship's figures."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rules.slag import losses, reckoning
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.losses import Stage
from rules.slag.ship import Ship
from rules.wording import minus
from templates import forms
from templates.forms import Step
from templates.panels import Panel
from templates.paper import Frame
from templates.shapes import Drawing
from templates.slag.target import target_rows

NOTED_HEIGHT = 19.0
NARROWEST_CELL, WIDEST_CELL = 26.0, 40.0
WIDEST_JOTTING, JOTTING_HEIGHT = 54.0, 14.0
LAST_HULL = "lost with its last Hull"


class Track(NamedTuple):
    label: str
    spot: str
    steps: list[Step]
    # Its captions are those of the track above.
    follows: bool = False


def _track(label: str, spot: str, steps: Sequence[Step], follows: bool = False) -> Track:
    """Each cell is tagged with the value that it stands for."""
    cells = [it._replace(value=minus(int(str(it.value))), tag=f"{spot}={it.value}") for it in steps]
    return Track(label, spot, cells, follows)


def _steps(
    stages: Sequence[Stage], value: Callable[[ShipInPlay], int], note: Callable[[ShipInPlay], str] = lambda _: ""
) -> list[Step]:
    return [Step(value(ship), when, note=note(ship)) for when, ship in stages]


def _thrust_tracks(ship: ShipInPlay) -> Iterator[Track]:
    if ship.board.ship.is_base or len(stages := losses.thrust_stages(ship)) < 2:
        return
    yield _track("Thrust", "thrust", _steps(stages, lambda it: it.thrust))
    if any(it.thrust != losses.thrust_without_pods(it) for _, it in stages):
        bare = [Stage(when, losses.without_pods(it)) for when, it in stages]
        yield _track("Pods gone", "thrust-without-pods", _steps(bare, lambda it: it.thrust), follows=True)


def _sensor_tracks(ship: ShipInPlay) -> Iterator[Track]:
    def spine(it: ShipInPlay) -> str:
        return f"spine {minus(it.sensors(spine=True))}" if ship.intact("SS") and not ship.board.ship.is_base else ""

    for command, stages in losses.sensor_stages(ship).items():
        steps = [step._replace(figure="spine-notes") for step in _steps(stages, ShipInPlay.sensors, spine)]
        yield _track(command or "Sensors", "sensors", steps, follows=bool(command))


def tracks(ship: Ship) -> list[Track]:
    fresh = reckoning.as_built(ship)
    found = [*_thrust_tracks(fresh), *_sensor_tracks(fresh)]
    if fresh.board.armor:
        found.append(_track("Armor", "armor", _steps(losses.armor_stages(fresh), ShipInPlay.armor)))

    def screens(it: ShipInPlay) -> int:
        return it.screens_up.bit_count()

    def stopped(it: ShipInPlay) -> str:
        return f"or stop {screens(it) * ship.screen_capacity}" if screens(it) else ""

    if fresh.screens_up:
        found.append(
            _track(
                "Screens", "screens", _steps(losses.one_by_one(fresh, fresh.board.screens, screens), screens, stopped)
            )
        )
    for lacking, stages in losses.jamming_stages(fresh).items():
        found.append(_track(lacking or "Jamming", "jamming", _steps(stages, reckoning.jamming), follows=bool(lacking)))
    return found


def _track_groups(found: Sequence[Track], width: float) -> list[list[Drawing]]:
    """A track that follows another shares its captions, unless they take more than one row."""
    label = 40.0
    room = width - label + forms.CELL_GAP
    cell = min(WIDEST_CELL, max(NARROWEST_CELL, room / max(len(track.steps) for track in found) - forms.CELL_GAP))
    groups: list[list[Drawing]] = []
    for track in found:
        under = track.follows and len(track.steps) * (cell + forms.CELL_GAP) <= room + 0.01
        steps = [step._replace(caption="") for step in track.steps] if under else track.steps
        tall = NOTED_HEIGHT if any(step.note for step in steps) else forms.TICK
        # Armor has the shortest captions, so its cells can shrink to stay in one row.
        shrunk = room / len(steps) - forms.CELL_GAP
        wide = min(cell, shrunk) if track.spot == "armor" and shrunk >= forms.TICK else cell
        rows = forms.track(track.label, steps, width, track.spot, label_width=label, cell_width=wide, cell_height=tall)
        if under:
            groups[-1] += rows
        else:
            groups.append(rows)
    return groups


def damage_panel(ship: Ship) -> Panel:
    found = tracks(ship)
    return Panel(
        "As damage mounts", lambda room: forms.spread(_track_groups(found, room.width), room.height, 1), note=LAST_HULL
    )


def _jottings(ship: Ship, width: float) -> list[Drawing]:
    """Boxes for what the full sheet keeps in its log."""
    wanted = (
        ("screens", "screen armor", ship.count["FS"]),
        ("missiles", "missiles due", True),
        ("mode", "close, drift…", not ship.is_base),
        ("points", "points lost", True),
    )
    steps = [Step("", words, tag=f"now/{key}") for key, words, used in wanted if used]
    cell = min(WIDEST_JOTTING, (width + forms.CELL_GAP) / len(steps) - forms.CELL_GAP)
    return forms.track("", steps, width, "now", label_width=0, cell_width=cell, cell_height=JOTTING_HEIGHT)


def brief_damage_panels(ship: Ship) -> tuple[Panel, Panel]:
    """For a compact record, which has no log: headed by the figures for being fired on, and without them."""
    found = tracks(ship)

    def content(headed: bool, room: Frame) -> list[Drawing]:
        head = target_rows(ship, room.width) if headed else []
        return forms.spread([head, *_track_groups(found, room.width), _jottings(ship, room.width)], room.height, 0)

    headed, plain = (Panel("Damage", partial(content, it), note=LAST_HULL) for it in (True, False))
    return headed, plain
