"""A craft's record: the full page, the compact one, the card and the blank."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.terajoule import upkeep
from rules.terajoule.craft import Craft
from rules.terajoule.manifest import Round, load_of, manifest
from rules.terajoule.squares import SQUARES, Square, die_for, grids_of, on_a_grid, squares_of
from templates import forms, layout, masthead, panels
from templates.forms import Step
from templates.panels import GUTTER, Across, Down, Panel
from templates.paper import Frame
from templates.shapes import Drawing
from templates.terajoule import armament, drawing, logs, munitions, status

# The systems panel's part of the width, and the log's part of the height.
SHIP_SHARE = 0.68
SLIM_SHARE = 0.48
LOG_SHARE = 0.225
# Two compact records share a page of either paper.
COMPACT_HEIGHT = 286.0
NARROWEST_COMPACT = 480.0
ROOM_TO_SPARE = 120.0
HEAVIEST_GUEST = 10
FIGURES_TO_FILL = (upkeep.MASS, *upkeep.FIGURES)
# A later page has a running head in place of the title, and so at least this much more room than the first.
LATER_PAGE_GAIN = 74.0


def _how_hits_land(die: int, grids: int = 1) -> str:
    pick = f"a d{die}" + (f" and one more die for the grid, 1 to {grids:,}" if grids > 1 else "")
    return (
        f"A hit marks 1d6 squares. Pick each with {pick}; roll again if it is empty, launched or marked. "
        "One marked square takes out everything inside its outline."
    )


def _systems(draw: Callable[[Frame], Drawing], caption: str, frame: Frame) -> Drawing:
    """It is drawn once, at its final size, since the squares are most of a sheet's work."""
    width = frame.width - 2 * panels.PAD
    words = [layout.gap(4), *forms.small_print(caption, width)]
    room = Frame(width, frame.height - panels.TRIM - sum(line.height for line in words))
    return panels.panel("Systems", [layout.centred(draw(room), *room), *words], *frame)


def _own_systems(craft: Craft, squares: Sequence[Square], frame: Frame) -> Drawing:
    caption = _how_hits_land(die_for(craft), len(grids_of(squares)))
    return _systems(lambda room: drawing.ship(craft, squares, room), caption, frame)


def _split(frame: Frame, share: float) -> tuple[Frame, Frame]:
    """Left and right, where `share` is the left's part of the width."""
    left = (frame.width - GUTTER) * share
    return Frame(left, frame.height), Frame(frame.width - GUTTER - left, frame.height)


def _weapons(craft: Craft) -> list[Panel]:
    load = load_of(craft)

    def content(frame: Frame) -> list[Drawing]:
        groups = [*armament.guns(craft, frame.width), armament.nukes(craft, frame.width)]
        groups += [armament.launches(load, frame.width), armament.mass_now(craft, frame.width)]
        return forms.spread(groups, frame.height)

    return [Panel("Weapons", content, grow=0.4)] if load or craft.weapons or craft.total("blast") else []


def _log(craft: Craft | None) -> Panel:
    return Panel("Turns", lambda frame: logs.turn_log(craft, frame), note=logs.VECTOR_HINT)


def _heat(cells: Callable[[float], list[Drawing]], note: str) -> Panel:
    return Panel("Heat", lambda frame: forms.spread([cells(frame.width)], frame.height), grow=0.1, note=note)


def _column(craft: Craft) -> list[Panel]:
    parts = [*_weapons(craft), Panel("As damage mounts", lambda frame: status.still_working(craft, frame))]
    if upkeep.uses_energy(craft):
        parts.append(_heat(lambda width: status.heat_track(craft, width), "heat now, and hits due when the turn ends"))
    return parts


def _foot(craft: Craft | None, guest: Round | None, frame: Frame) -> Drawing:
    """The craft's log, with the guest's record beside it."""
    room, guests = Frame(frame.width, frame.height * LOG_SHARE), []
    if guest:
        room, right = _split(room, SHIP_SHARE)
        guests = [munitions.flight_record(guest).draw(*right)]
        room = Frame(room.width, guests[0].height)
    log = logs.turn_log(craft, Frame(room.width - 2 * panels.PAD, room.height - panels.TRIM))
    return layout.beside([panels.panel("Turns", log, *room, logs.VECTOR_HINT), *guests], GUTTER)


def _guest(rounds: Sequence[Round]) -> Round | None:
    """One simple munition shares the first page, rather than have another to itself."""
    simple = len(rounds) == 1 and not upkeep.uses_energy(rounds[0].craft) and rounds[0].craft.mass <= HEAVIEST_GUEST
    return rounds[0] if simple else None


def full(craft: Craft, frame: Frame) -> list[Drawing]:
    squares, rounds = squares_of(craft), manifest(craft)
    guest, parts = _guest(rounds), _column(craft)
    if on_a_grid(craft):
        below = [layout.gap(GUTTER), _foot(craft, guest, frame)]
        left, right = _split(Frame(frame.width, frame.height - sum(block.height for block in below)), SHIP_SHARE)
        # The play aid has this too, so it is only for a column with room to spare.
        if not guest and Down(parts).least_height(right.width) + ROOM_TO_SPARE < right.height:
            parts.append(Panel("Order of fire", status.order_of_fire, grow=0.2))
    else:
        # A munition is long and slim, so its log stands beside it.
        below, (left, right) = [], _split(frame, SLIM_SHARE)
        parts += [replace(_log(craft), grow=12), *([munitions.flight_record(guest)] if guest else [])]
    spilled: list[Panel] = []
    column = Down(parts).within(*right, spilled)
    later = [block for each in spilled for block in panels.running_panel(each.title, each.blocks(frame.width), frame)]
    later += munitions.further_grids(craft, squares, rounds, frame.width)
    # Flight records grow to fill their pages, unless something else needs the room.
    page = Frame(frame.width, 0 if later else frame.height + LATER_PAGE_GAIN)
    return [
        layout.beside([_own_systems(craft, squares, left), *([column.draw(*right)] if column else [])], GUTTER),
        *below,
        *later,
        *munitions.flight_records([] if guest else rounds, page),
    ]


def compact(craft: Craft, frame: Frame) -> Drawing | None:
    """Half a page. Its munitions are in its annex."""
    rounds = manifest(craft)
    if not on_a_grid(craft) and not rounds:
        return card(craft, frame)
    further_grids = craft.mass > SQUARES or any(on_a_grid(each.craft) for each in rounds)
    if further_grids or frame.width < NARROWEST_COMPACT:
        return None
    left, right = _split(frame, SLIM_SHARE)
    figures = Panel("Damage", lambda room: status.at_a_glance(craft, room))
    column = Down([Across([*_weapons(craft), figures], grow=0), _log(craft)]).draw(right.width, COMPACT_HEIGHT)
    return layout.beside([_own_systems(craft, squares_of(craft), Frame(left.width, column.height)), column], GUTTER)


def card(craft: Craft, frame: Frame) -> Drawing | None:
    """The flight record of a munition that carries no others."""
    if on_a_grid(craft) or craft.munition_mass:
        return None
    record = layout.stack(munitions.flight_blocks(Round("", craft, "", ()), Frame(frame.width, 0)))
    return record if record.height <= frame.height else None


def blank(frame: Frame) -> list[Drawing]:
    labels = ("Mass", "Acceleration", "Delta-v", "Fuel a burn", "Energy a burn", "Heat a burn")
    head, foot = masthead.blank_head("Terajoule", labels, frame.width), _foot(None, None, frame)
    left, right = _split(Frame(frame.width, frame.height - head.height - foot.height - GUTTER), SHIP_SHARE)
    column = [
        Panel("Weapons", armament.unfilled),
        Panel("As damage mounts", lambda room: status.figure_rows([(it, "") for it in FIGURES_TO_FILL], room)),
        _heat(
            lambda width: status.cells([Step(heat) for heat in range(24)], width, "heat"), "ring what the sinks hold"
        ),
    ]
    top = [_systems(drawing.blank_ship, _how_hits_land(SQUARES), left), Down(column).draw(*right)]
    return [head, layout.beside(top, GUTTER), layout.gap(GUTTER), foot]
