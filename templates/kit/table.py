"""All that goes on the table, in the order in which it prints."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rules.fleet.model import Fleet
from rules.report import Report
from templates.aids import play_aid
from templates.fleet.pages import FleetPages
from templates.kit.choices import Kit
from templates.kit.counters import Counter, fleet_counters, terrain_counter
from templates.kit.cutouts import counter_sheet, map_pieces
from templates.kit.forces import forces, games_played, terrain_for
from templates.kit.hex_map import HexMap
from templates.paging import NEW_PAGE, Section, page_count
from templates.paper import Paper
from templates.record import record
from templates.registry import template


def _on_new_pages(sections: Iterable[Section]) -> Iterator[Section]:
    for section in sections:
        yield from ([NEW_PAGE], section, [NEW_PAGE])


def kit_sections(reports: Sequence[Report], kit: Kit, paper: Paper, samples: bool = False) -> list[Section]:
    """Each force's pages, then a play aid for each game, then the map. `samples` saves paper on munitions."""
    frame, sides = paper.frame, list(forces(reports, kit))
    pieces = map_pieces(terrain_for(reports), kit, frame) if kit.map != "none" else []
    sections: list[Section] = []
    # A roster gives page numbers, so the pages before it are counted.
    counted = pages = 0
    for force in sides:
        if force.kit is None:
            sections += _on_new_pages([record(force.report, frame)])
            if (held := template(force.report.game.id).records) and kit.ships != "none":
                sections += _on_new_pages(held(force.report, frame, kit.ships))
            continue
        pages, counted = pages + page_count(sections[counted:], paper), len(sections)
        cutouts = counter_sheet(force.report.facts, force.kit, frame, not samples) if force.kit.counters else []
        if force is sides[-1]:
            cutouts, pieces = [*cutouts, *pieces], []
        sections += _on_new_pages(FleetPages(force.report, force.kit, paper, cutouts, samples).sections(pages + 1))
    fleets = [report for report in reports if isinstance(report.design, Fleet)]
    aided = games_played([*(fleets if kit.for_fleet().aid else ()), *(reports if kit.for_ships().aid else ())])
    sections += _on_new_pages(filter(None, [pieces, *(play_aid(game, frame) for game in aided)]))
    if kit.map != "none":
        sections += _on_new_pages([sheet] for sheet in HexMap(kit, frame).sheets())
    return sections


def different_counters(reports: Sequence[Report], kit: Kit) -> list[Counter]:
    """One of each, as a virtual tabletop can copy them."""
    sides = forces(reports, replace(kit, counters=True))
    own = (counter for force in sides if force.kit for counter in fleet_counters(force.report.facts, force.kit))
    return list(dict.fromkeys([*own, *map(terrain_counter, terrain_for(reports))]))
