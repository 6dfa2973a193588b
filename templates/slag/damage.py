"""The panels for being fired on: the number to hit the ship, what gets through, and tracks for what damage does."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rules.slag import losses, reckoning
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.losses import Stage
from rules.slag.ship import Ship
from rules.wording import minus, signed
from templates import forms, phrases
from templates.forms import Step
from templates.panels import Panel
from templates.paper import Frame
from templates.shapes import Drawing, Rect, Shape, Text
from templates.slag.stores import Reminder

# The guns whose hits armor stops, each by the code of one of its kind.
GUNS = {"Laser, particle": "L", "Graser": "G", "Railgun": "R"}
LINE = 9.6
NEEDS_LABEL = 52.0
CELL_HEIGHT = 19.0
NARROWEST_CELL, WIDEST_CELL = 26.0, 40.0


def to_hit(ship: ShipInPlay) -> str:
    return signed(reckoning.to_hit(ship).total)


def _to_hit_working(ship: ShipInPlay) -> list[str]:
    terms = reckoning.to_hit(ship)
    jamming = [f"− jamming {-terms.countermeasures}"] if terms.countermeasures else []
    return [f"Size {terms.size} − thrust {-terms.thrust}", *jamming]


def _needs(ship: ShipInPlay) -> list[list[str]]:
    """The damage that each kind of gun needs. The first row names the cases, if there are several."""
    screens, cases = ship.screen_rating, reckoning.armor_cases(ship)
    rows = [[name, *(str(reckoning.needed(ship, code, case)) for case in cases)] for name, code in GUNS.items()]
    headings = ["other" if case is None else str(case) if screens else "front" for case in cases]
    return [["Screens as armor" if screens else "Shot from", *headings], *rows] if len(cases) > 1 else rows


def _missile_words(ship: Ship) -> str:
    boxes, any_layer = reckoning.splash(ship)
    more = f" + {boxes} beside, {'any' if any_layer else 'same'} layer" if boxes else ""
    return f"A missile: 1 box{more}."


def _target_block(ship: ShipInPlay, width: float) -> Drawing:
    working = _to_hit_working(ship)
    shapes: list[Shape] = [Text(20, 21, to_hit(ship), 28, True, "center", max_width=38, tag="figure/To hit")]
    shapes += (
        Text(
            45,
            18.5 - 4 * len(working) + 8.5 * n,
            line,
            7.5,
            ink="muted",
            max_width=width - 45,
            tag="figure-note/To hit",
        )
        for n, line in enumerate(working)
    )
    return Drawing(width, 24, shapes)


def _needs_block(ship: ShipInPlay, width: float) -> Drawing:
    rows = _needs(ship)
    cases = len(rows[0]) - 1
    step = min(24, (width - NEEDS_LABEL) / cases)
    xs = [width - step * (cases - index - 0.5) for index in range(cases)]
    shapes: list[Shape] = [Text(2, 6, "DAMAGE NEEDED", 6.5, True, ink="muted")]
    for index, (name, *values) in enumerate(rows):
        top, gun = 8.5 + index * LINE, name in GUNS
        size, ink = (8.5, "ink") if gun else (7, "muted")
        shapes += [Rect(0, top, width, LINE, "band", None)] if (len(rows) - index) % 2 else []
        shapes.append(Text(2, top + 7.5, name, size - gun, ink=ink, max_width=NEEDS_LABEL - 2))
        shapes += (
            Text(x, top + 7.7, it, size, gun, "center", ink, step - 1, gun and f"figure/needs/{GUNS[name]}/{case}")
            for x, it, case in zip(xs, values, reckoning.armor_cases(ship), strict=True)
        )
    return Drawing(width, 9.5 + len(rows) * LINE, shapes)


def target_panel(ship: Ship) -> Panel:
    fresh = reckoning.as_built(ship)

    def content(room: Frame) -> list[Drawing]:
        through = [_needs_block(fresh, room.width), *forms.small_print(_missile_words(ship), room.width)]
        return forms.spread([[_target_block(fresh, room.width)], through], room.height)

    return Panel("To hit it", content)


def target_line(ship: Ship) -> Reminder:
    """What the panel says, for a compact record."""
    fresh = reckoning.as_built(ship)
    each = (f"{name.lower().replace(', ', ' or ')} {phrases.figure(f'needs/{code}')}" for name, code in GUNS.items())
    screened = " with screens as armor" if fresh.screen_rating else ""
    pattern = f"Damage needed{screened}: {', '.join(each)}. {_missile_words(ship)}"
    needs = {f"needs/{code}": reckoning.least_damage(fresh, code) for code in GUNS.values()}
    return Reminder("", phrases.filled(pattern, needs), urgent=True, pattern=pattern)


class Track(NamedTuple):
    label: str
    spot: str
    steps: list[Step]
    # Its captions are those of the track above.
    follows: bool = False


def _track(label: str, spot: str, steps: Sequence[Step], follows: bool = False) -> Track:
    """Each cell is tagged with the value that it stands for."""
    cells = [Step(minus(int(str(it.value))), it.caption, tag=f"{spot}={it.value}", note=it.note) for it in steps]
    return Track(label, spot, cells, follows)


def _steps(
    stages: Sequence[Stage], value: Callable[[ShipInPlay], int], note: Callable[[ShipInPlay], str] = lambda _: ""
) -> list[Step]:
    return [Step(value(ship), when, note=note(ship)) for when, ship in stages]


def _to_hit_note(ship: ShipInPlay) -> str:
    return f"to hit {to_hit(ship)}"


def _thrust_tracks(ship: ShipInPlay) -> Iterator[Track]:
    if ship.board.ship.is_base or len(stages := losses.thrust_stages(ship)) < 2:
        return
    yield _track("Thrust", "thrust", _steps(stages, lambda it: it.thrust, _to_hit_note))
    if any(it.thrust != losses.thrust_without_pods(it) for _, it in stages):
        bare = [Stage(when, losses.without_pods(it)) for when, it in stages]
        yield _track("Pods gone", "thrust-without-pods", _steps(bare, lambda it: it.thrust, _to_hit_note), follows=True)


def _sensor_tracks(ship: ShipInPlay) -> Iterator[Track]:
    def spine(it: ShipInPlay) -> str:
        return f"spine {minus(it.sensors(spine=True))}" if ship.intact("SS") and not ship.board.ship.is_base else ""

    for command, stages in losses.sensor_stages(ship).items():
        steps = _steps(stages, ShipInPlay.sensors, spine)
        yield _track(command or "Sensors", "sensors", steps, follows=bool(command))


def tracks(ship: Ship) -> list[Track]:
    fresh = reckoning.as_built(ship)
    found = [*_thrust_tracks(fresh), *_sensor_tracks(fresh)]
    if fresh.board.armor:
        found.append(_track("Armor", "armor", _steps(losses.armor_stages(fresh), ShipInPlay.armor)))

    def screens(it: ShipInPlay) -> int:
        return it.screens_up.bit_count()

    def jamming(it: ShipInPlay) -> int:
        return -reckoning.to_hit(it).countermeasures

    def stopped(it: ShipInPlay) -> str:
        return f"or stop {screens(it) * ship.screen_capacity}" if screens(it) else ""

    if fresh.screens_up:
        found.append(
            _track(
                "Screens", "screens", _steps(losses.one_by_one(fresh, fresh.board.screens, screens), screens, stopped)
            )
        )
    if jammers := fresh.intact("EC"):
        stages = losses.one_by_one(fresh, jammers, jamming, "EC")
        found.append(_track("Jamming", "jamming", _steps(stages, jamming, _to_hit_note)))
    return found


def track_rows(found: Sequence[Track], width: float, height: float = 0) -> list[Drawing]:
    """A track that follows another shares its captions, unless they take more than one row."""
    label = 40.0
    room = width - label + forms.CELL_GAP
    cell = min(WIDEST_CELL, max(NARROWEST_CELL, room / max(len(track.steps) for track in found) - forms.CELL_GAP))
    groups: list[list[Drawing]] = []
    for track in found:
        under = track.follows and len(track.steps) * (cell + forms.CELL_GAP) <= room + 0.01
        steps = [step._replace(caption="") for step in track.steps] if under else track.steps
        rows = forms.track(
            track.label, steps, width, track.spot, label_width=label, cell_width=cell, cell_height=CELL_HEIGHT
        )
        if under:
            groups[-1] += rows
        else:
            groups.append(rows)
    return forms.spread(groups, height, 1)


def damage_panel(ship: Ship, *, brief: bool = False) -> Panel:
    """A brief record has no log, so it gets boxes for what must be remembered within a turn."""
    found = tracks(ship)
    if brief:
        jottings = {"screens": "screens as armor"} if ship.count["FS"] else {}
        jottings |= {"missiles": "missile hits due", "points": "points lost"}
        found.append(Track("In pencil", "now", [Step("", words, tag=f"now/{key}") for key, words in jottings.items()]))
    title = "Damage" if brief else "As damage mounts"
    return Panel(title, lambda room: track_rows(found, *room), note="lost with its last Hull")
