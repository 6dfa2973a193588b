"""The panels for being fired on: the number to hit the ship, what gets through, and tracks for what damage does."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rules.slag import losses, reckoning
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.losses import Stage
from rules.slag.ship import Ship
from templates import forms
from templates.forms import Step
from templates.panels import Panel
from templates.paper import Frame
from templates.shapes import Drawing, Rect, Shape, Text
from templates.slag.weapons import figure

# The guns whose hits armor stops, each by the code of one of its kind.
GUNS = {"Laser, particle": "L", "Graser": "G", "Railgun": "R"}
LINE = 9.6
CELL_HEIGHT = 19.0
NARROWEST_CELL, WIDEST_CELL = 26.0, 40.0


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else figure(value)


def to_hit(ship: ShipInPlay) -> str:
    return signed(reckoning.to_hit(ship).total)


def _to_hit_working(ship: ShipInPlay) -> list[str]:
    terms = reckoning.to_hit(ship)
    jamming = [f"− jamming {-terms.countermeasures}"] if terms.countermeasures else []
    return [f"Size {terms.size} − thrust {-terms.thrust}", *jamming]


def _needs(ship: ShipInPlay) -> tuple[list[str], list[list[str]]]:
    """The headings and rows of the damage that each kind of gun needs."""
    bare = reckoning.unscreened(ship)
    cases: dict[str, Callable[[str], int]] = {"needs": lambda code: reckoning.least_damage(ship, code)}
    if ship.screen_rating:
        cases = {"screens": cases["needs"], "without": lambda code: reckoning.least_damage(bare, code)}
    if ship.armor("side") != ship.armor("front"):
        cases = {"front" if name == "needs" else name: case for name, case in cases.items()}
        cases["other"] = lambda code: reckoning.least_damage(ship, code, "side")
    return list(cases), [[name, *(str(case(code)) for case in cases.values())] for name, code in GUNS.items()]


def _missile_words(ship: Ship) -> str:
    boxes, any_layer = reckoning.splash(ship)
    more = f" + {boxes} beside, {'any' if any_layer else 'same'} layer" if boxes else ""
    return f"A missile: 1 box{more}."


def _target_block(ship: ShipInPlay, width: float) -> Drawing:
    working = _to_hit_working(ship)
    shapes: list[Shape] = [Text(20, 21, to_hit(ship), 28, True, "center", max_width=38)]
    shapes += (
        Text(45, 18.5 - 4 * len(working) + 8.5 * n, line, 7.5, ink="muted", max_width=width - 45)
        for n, line in enumerate(working)
    )
    return Drawing(width, 24, shapes)


def _needs_block(ship: ShipInPlay, width: float) -> Drawing:
    headings, rows = _needs(ship)
    xs = [width - 24 * (len(headings) - index - 0.5) for index in range(len(headings))]
    room = xs[0] - 15
    shapes: list[Shape] = [Text(2, 6, "DAMAGE NEEDED", 6.5, True, ink="muted", max_width=room)]
    if len(headings) > 1:
        shapes += (Text(x, 6, heading, 6.5, False, "center", "muted") for x, heading in zip(xs, headings, strict=True))
    for index, (name, *values) in enumerate(rows):
        top = 8.5 + index * LINE
        shapes += [] if index % 2 else [Rect(0, top, width, LINE, "band", None)]
        shapes.append(Text(2, top + 7.5, name, 7.5, max_width=room))
        shapes += (Text(x, top + 7.8, value, 8.5, True, "center") for x, value in zip(xs, values, strict=True))
    return Drawing(width, 9.5 + len(rows) * LINE, shapes)


def target_panel(ship: Ship) -> Panel:
    fresh = reckoning.as_built(ship)

    def content(room: Frame) -> list[Drawing]:
        through = [_needs_block(fresh, room.width), *forms.small_print(_missile_words(ship), room.width)]
        return forms.spread([[_target_block(fresh, room.width)], through], room.height)

    return Panel("To hit it", content)


def target_line(ship: Ship) -> str:
    """What the panel says, for a compact record."""
    fresh = reckoning.as_built(ship)
    needs = ", ".join(
        f"{name.lower().replace(', ', ' or ')} {reckoning.least_damage(fresh, code)}" for name, code in GUNS.items()
    )
    return f"Damage needed{' with screens as armor' if fresh.screen_rating else ''}: {needs}. {_missile_words(ship)}"


class Track(NamedTuple):
    label: str
    spot: str
    steps: list[Step]

    @property
    def tagged(self) -> list[Step]:
        return [
            step._replace(value=figure(int(str(step.value))), tag=f"{self.spot}={step.value}") for step in self.steps
        ]


def _steps(
    stages: Sequence[Stage], value: Callable[[ShipInPlay], int], note: Callable[[ShipInPlay], str] = lambda _: ""
) -> list[Step]:
    return [Step(value(ship), when, note=note(ship)) for when, ship in stages]


def _uncaptioned(steps: list[Step]) -> list[Step]:
    return [step._replace(caption="") for step in steps]


def _thrust_tracks(ship: ShipInPlay) -> Iterator[Track]:
    if ship.board.ship.is_base or len(stages := losses.thrust_stages(ship)) < 2:
        return
    yield Track("Thrust", "thrust", _steps(stages, lambda it: it.thrust, lambda it: f"to hit {to_hit(it)}"))
    if any(it.thrust != losses.thrust_without_pods(it) for _, it in stages):
        yield Track("Pods gone", "thrust-without-pods", _uncaptioned(_steps(stages, losses.thrust_without_pods)))


def _sensor_tracks(ship: ShipInPlay) -> Iterator[Track]:
    def spine(it: ShipInPlay) -> str:
        return f"spine {figure(it.sensors(spine=True))}" if ship.intact("SS") and not ship.board.ship.is_base else ""

    for command, stages in losses.sensor_stages(ship).items():
        steps = _steps(stages, ShipInPlay.sensors, spine)
        yield Track(command or "Sensors", "sensors", _uncaptioned(steps) if command else steps)


def tracks(ship: Ship) -> list[Track]:
    fresh = reckoning.as_built(ship)
    found = [*_thrust_tracks(fresh), *_sensor_tracks(fresh)]
    if fresh.board.armor:
        found.append(Track("Armor", "armor", _steps(losses.armor_stages(fresh), ShipInPlay.armor)))

    def screens(it: ShipInPlay) -> int:
        return it.screens_up.bit_count()

    def jamming(it: ShipInPlay) -> int:
        return -reckoning.to_hit(it).countermeasures

    def stopped(it: ShipInPlay) -> str:
        return f"or stop {screens(it) * ship.screen_capacity}" if screens(it) else ""

    if fresh.screens_up:
        found.append(
            Track(
                "Screens", "screens", _steps(losses.one_by_one(fresh, fresh.board.screens, screens), screens, stopped)
            )
        )
    if jammers := fresh.intact("EC"):
        found.append(Track("Jamming", "jamming", _steps(losses.one_by_one(fresh, jammers, jamming, "EC"), jamming)))
    return found


def track_rows(found: Sequence[Track], width: float, height: float = 0) -> list[Drawing]:
    """A track with no captions stays under the one that has them."""
    label = 40.0
    longest = max(len(track.steps) for track in found)
    cell = min(WIDEST_CELL, max(NARROWEST_CELL, (width - label + forms.CELL_GAP) / longest - forms.CELL_GAP))
    groups: list[list[Drawing]] = []
    for track in found:
        rows = forms.track(
            track.label, track.tagged, width, track.spot, label_width=label, cell_width=cell, cell_height=CELL_HEIGHT
        )
        if track.steps[0].caption:
            groups.append(rows)
        else:
            groups[-1] += rows
    return forms.spread(groups, height, 1)


def damage_panel(ship: Ship) -> Panel:
    found = tracks(ship)
    return Panel("As damage mounts", lambda room: track_rows(found, *room), note="lost with its last Hull")
