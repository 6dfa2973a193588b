"""A craft's record: the full page, the compact one, and the blank."""

from collections.abc import Callable, Sequence

from rules.terajoule import upkeep
from rules.terajoule.craft import Craft
from rules.terajoule.manifest import Round, load_of, manifest
from rules.terajoule.squares import SQUARES, Square, die_for, grids_of, squares_of
from templates import forms, layout, masthead, panels
from templates.forms import Step
from templates.panels import GUTTER, Across, Down, Panel, Part
from templates.paper import Frame
from templates.shapes import Drawing
from templates.terajoule import armament, drawing, logs, munitions, status

# The systems panel's width, against the column beside it.
SHIP_SHARE = 2.12
LOG_SHARE = 0.225
LONGEST_FUEL_TRACK = 64
NARROWEST_COMPACT = 480.0
# A later page has a running head in place of the title, and so at least this much more room than the first.
LATER_PAGE_GAIN = 74.0


def _how_hits_land(die: int, grids: int = 1) -> str:
    pick = f"a d{die}" + (f" and one more die for the grid, 1 to {grids:,}" if grids > 1 else "")
    return (
        f"A hit marks 1d6 squares. Pick each with {pick}; roll again if it is empty, launched or marked. "
        "One marked square takes out everything inside its outline."
    )


def _systems(draw: Callable[[Frame], Drawing], least: float, caption: str, share: float) -> Panel:
    def content(frame: Frame) -> list[Drawing]:
        words = forms.small_print(caption, frame.width)
        height = max(least, frame.height - sum(line.height for line in words) - 4)
        # Measuring the panel draws nothing, since the squares are most of a sheet's work.
        ship = layout.centred(draw(Frame(frame.width, height)), frame.width, height) if frame.height else layout.gap(least - 2)
        return [ship, layout.gap(4), *words]

    return Panel("Systems", content, share=share)


def _own_systems(craft: Craft, squares: Sequence[Square], share: float) -> Panel:
    caption = _how_hits_land(die_for(craft), len(grids_of(squares)))
    return _systems(lambda frame: drawing.ship(craft, squares, frame), drawing.least_height(craft, squares), caption, share)


def _weapons(craft: Craft) -> list[Panel]:
    load = load_of(craft)

    def content(frame: Frame) -> list[Drawing]:
        return forms.spread([*armament.guns(craft, frame.width), armament.launches(load, frame.width)], frame.height)

    armed = load or craft.weapons or craft.total("blast")
    return [Panel("Weapons", content, grow=0.5)] if armed else []


def _log(craft: Craft | None, share: float = 1) -> Panel:
    return Panel("Turns", lambda frame: logs.turn_log(craft, frame), share=share, note=logs.VECTOR_HINT)


def _track(title: str, cells: Callable[[float], list[Drawing]], note: str) -> Panel:
    return Panel(title, lambda frame: forms.spread([cells(frame.width)], frame.height), grow=0.25, note=note)


def _column(craft: Craft, room: Frame) -> Down:
    parts = [*_weapons(craft), Panel("As damage mounts", lambda frame: status.still_working(craft, frame))]
    if upkeep.uses_energy(craft):
        parts.append(_track("Heat", lambda width: status.heat_track(craft, width), "left after radiating"))
    # The log has fuel too, so its track is only for a column with room to spare.
    fuel = _track("Burns", lambda width: status.fuel_track(craft, width), "fuel left after each")
    if 0 < craft.burns <= LONGEST_FUEL_TRACK and Down([*parts, fuel]).least_height(room.width) <= room.height:
        parts.append(fuel)
    return Down(parts)


def full(craft: Craft, frame: Frame) -> list[Drawing]:
    squares, rounds = squares_of(craft), manifest(craft)
    # A munition is slim, and leaves more of the width to the column.
    share = SHIP_SHARE if die_for(craft) == SQUARES else 1.25
    # One simple munition shares the first page, rather than have another to itself.
    shares_page = len(rounds) == 1 and not upkeep.uses_energy(rounds[0].craft) and rounds[0].craft.mass <= 10
    foot: Part = Across([_log(craft, SHIP_SHARE), munitions.flight_record(rounds[0])]) if shares_page else _log(craft)
    below = foot.draw(frame.width, frame.height * LOG_SHARE)
    room = Frame(frame.width, frame.height - below.height - GUTTER)
    column = _column(craft, Frame((frame.width - GUTTER) / (1 + share), room.height))
    above, *spilled = panels.fill_page(Across([_own_systems(craft, squares, share), column]), room)
    later = [*spilled, *munitions.further_grids(craft, squares, rounds, frame.width)]
    page = Frame(frame.width, frame.height + LATER_PAGE_GAIN)
    return [above, layout.gap(GUTTER), below, *munitions.flight_records([] if shares_page else rounds, page), *later]


def compact(craft: Craft, frame: Frame) -> Drawing | None:
    """About half a page for a ship, and more for its munitions."""
    rounds = manifest(craft)
    if craft.frame.kind != "ship" and not rounds:
        return card(craft, frame)
    if frame.width < NARROWEST_COMPACT or craft.mass > SQUARES or any(die_for(each.craft) == SQUARES for each in rounds):
        return None
    figures = Panel("Damage", lambda room: status.at_a_glance(craft, room))
    beside = Down([Across([*_weapons(craft), figures], grow=0), _log(craft)], share=1.04)
    whole = Across([_own_systems(craft, squares_of(craft), 1), beside])
    own = whole.draw(frame.width, whole.least_height(frame.width) + 3)
    return layout.stack([own, *munitions.flight_records(rounds, Frame(frame.width, 0))])


def card(craft: Craft, frame: Frame) -> Drawing | None:
    """The flight record of a munition that carries no others."""
    if die_for(craft) == SQUARES or craft.munition_mass:
        return None
    record = layout.stack(munitions.flight_blocks(Round("", craft, "", ()), Frame(frame.width, 0)))
    return record if record.height <= frame.height else None


def blank(frame: Frame) -> list[Drawing]:
    labels = ("Mass", "Acceleration", "Fuel", "Fuel a burn", "Energy a burn", "Heat a burn")
    head = masthead.blank_head("Terajoule", labels, frame.width)
    guns = Panel("Weapons", lambda room: [forms.log_grid(("Name", "Energy", "Heat", "Range"), [""] * 4, room, "weapons", label_width=0)])
    figures = Panel("As damage mounts", lambda room: status.figure_rows([(each, "") for each in upkeep.FIGURES], room))
    heat = _track("Heat", lambda width: status.cells([Step(heat) for heat in range(24)], width, "heat"), "ring the sinks")
    top = Across([_systems(drawing.blank_ship, 0, _how_hits_land(SQUARES), SHIP_SHARE), Down([guns, figures, heat])])
    return [head, Down([top, _log(None)]).draw(frame.width, frame.height - head.height)]
