"""A flight record for each torpedo and missile, and the further grids of anything past 100 mass."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby
from string import digits
from typing import NamedTuple

from rules.terajoule import upkeep, weapons
from rules.terajoule.craft import Craft
from rules.terajoule.manifest import Round, manifest
from rules.terajoule.squares import SIDE, Square, die_for, grids_of, on_a_grid, squares_of
from rules.wording import printable
from templates import forms, layout, panels, phrases, typeface
from templates.panels import GUTTER, Across, Panel
from templates.paper import Frame
from templates.shapes import Drawing
from templates.terajoule import armament, drawing, grid, logs, status
from templates.terajoule.figures import Figures

BADGE_WIDTH = 20.0
MOST_DISTANCES = 8
MOST_LINES = 14
MOST_SPARE = 16 * logs.ROW
SAMPLES = "This fleet is too large for a record of every munition. Copy the one of each kind for the others."


def _facts(munition: Craft, now: Figures) -> str:
    """A pattern. Its kind comes first, since that decides when it moves and what can stop it."""
    frame = munition.frame
    words = [f"{frame.kind.capitalize()}, mass {now('mass', munition.mass)}."]
    words.append(
        f"{phrases.AS_BUILT}: accel. {now('acceleration', munition.acceleration)} for {frame.burn_fuel:,} fuel."
    )
    if blast := weapons.blast_by_distance(munition):
        shown = [now(f"blast/{away}", figure) for away, figure in enumerate(blast[:MOST_DISTANCES])]
        figures = " / ".join(shown) + ("…" if blast[MOST_DISTANCES:] else "")
        reach = f"0–{len(blast) - 1} hexes" if blast[1:] else "0 hexes"
        words.append(f"Nuke {'hits' if munition.has('ablative-nukes') else 'damage'} at {reach}: {figures}.")
        words += [armament.each_nuke_point(munition)] if munition.points_of("nuke") > 1 else []
    words += (f"{it.name} {now(it.system, f'{it.value}d6')}: {it.use}." for it in upkeep.defences(munition))
    words += [f"{logs.each_turn(munition, now)}."] if upkeep.uses_energy(munition) else []
    return " ".join([*words, *map(printable, status.remarks(munition))])


def _head(flown: Round, outline: Drawing, width: float) -> list[Drawing]:
    munition, room, now = flown.craft, width - BADGE_WIDTH - 4, Figures(flown.id)
    blocks = now.paragraph(_facts(munition, now), room, 7.5)[:MOST_LINES]
    blocks += armament.mass_now(munition, room, flown.id)
    if not on_a_grid(munition):
        blocks += [layout.gap(1.5), grid.strip(munition, squares_of(munition, flown.load), room, flown.id)]
    words = layout.stack(blocks)
    badge = layout.shrunk(outline, BADGE_WIDTH, min(words.height, 56) - 2)
    guns = [block for group in armament.guns(munition, width, flown.id) for block in group]
    if guns[MOST_LINES:]:
        guns[MOST_LINES:] = forms.small_print("Print it as a design of its own for the rest.", width)
    return [layout.beside([layout.centred(badge, BADGE_WIDTH, words.height), words], 4), *guns]


def _outline(munition: Craft) -> Drawing:
    return drawing.silhouette(munition, "tab")


def _over_its_log(flown: Round, head: Sequence[Drawing], frame: Frame) -> list[Drawing]:
    room = Frame(frame.width, frame.height - sum(block.height for block in head))
    return [*head, logs.flight_log(flown.craft, room, flown.id)]


def flight_blocks(flown: Round, frame: Frame) -> list[Drawing]:
    return _over_its_log(flown, _head(flown, _outline(flown.craft), frame.width), frame)


def flight_record(flown: Round, outline: Callable[[Craft], Drawing] = _outline) -> Panel:
    # A record is measured and then stretched, and only its log changes.
    head = cache(partial(_head, flown, outline(flown.craft)))
    notes = [f"in {flown.inside}"] if flown.inside else []
    notes += [f"d{die_for(flown.craft)} picks a square"] if flown.craft.mass > 1 else []
    name = typeface.elided(flown.craft.name, panels.TAB_TEXT, 55, True)
    note, in_play = " · ".join(notes), " · ".join([phrases.figure(f"{flown.id}/state"), *notes])

    def content(room: Frame) -> list[Drawing]:
        return _over_its_log(flown, head(room.width), room)

    def measure(width: float) -> float:
        return sum(block.height for block in head(width)) + logs.shortest_flight_log(flown.craft)

    return Panel(f"{flown.id}  {name}", content, note=note, pattern=in_play, measure=measure)


class _Row(NamedTuple):
    records: Across
    width: float
    height: float


def _rows(rounds: Sequence[Round], width: float) -> Iterator[_Row]:
    """Records side by side. Energy and heat need wider ones."""
    across = 2 if len(rounds) in (2, 4) or any(upkeep.uses_energy(flown.craft) for flown in rounds) else 3
    outline = cache(_outline)
    for start in range(0, len(rounds), across):
        records = Across([flight_record(flown, outline) for flown in rounds[start : start + across]])
        room = (width + GUTTER) * len(records.parts) / min(across, len(rounds)) - GUTTER
        yield _Row(records, room, records.least_height(room) + GUTTER)


def _pages(rows: Sequence[_Row], height: float) -> list[list[_Row]]:
    pages: list[list[_Row]] = []
    for row in rows:
        if not pages or sum(each.height for each in pages[-1]) + row.height > height:
            pages.append([])
        pages[-1].append(row)
    # The last page takes rows from the one before, rather than be left nearly empty.
    while (
        pages[1:]
        and len(pages[-1]) + 1 < len(pages[-2])
        and sum(row.height for row in (pages[-2][-1], *pages[-1])) <= height
    ):
        pages[-1].insert(0, pages[-2].pop())
    return pages


def flight_records(rounds: Sequence[Round], frame: Frame) -> Iterator[Drawing]:
    """Rows of records, with logs as long as will fill pages of this size. A height of 0 gives the shortest."""
    for page in _pages(list(_rows(rounds, frame.width)), frame.height):
        spare = min(MOST_SPARE, max(0, frame.height - sum(row.height for row in page)) / len(page))
        for records, width, height in page:
            yield layout.stack([layout.gap(GUTTER), records.draw(width, height - GUTTER + spare)])


def annex(craft: Craft, frame: Frame, samples: bool) -> list[Drawing]:
    """The flight records that go with a compact record. A lone one is only as wide as half a page."""
    rounds, words = manifest(craft), []
    if samples:
        rounds = [next(run) for _, run in groupby(sorted(rounds, key=_design), _design)]
        words = forms.small_print(SAMPLES, frame.width)
    width = frame.width / 2 - GUTTER if len(rounds) == 1 and not samples else frame.width
    return [*flight_records(rounds, Frame(width, 0)), *words] if rounds else []


def _design(flown: Round) -> str:
    return flown.id.rstrip(digits)


def further_grids(craft: Craft, squares: Sequence[Square], rounds: Sequence[Round], width: float) -> list[Drawing]:
    """The craft's grids after its first, and those of munitions too heavy for a small die."""
    heavy = [(flown.id, flown.craft, squares_of(flown.craft, flown.load)) for flown in rounds if on_a_grid(flown.craft)]
    half = (width - GUTTER) / 2
    pitch, inner = (half - 2 * panels.PAD) / SIDE, half - 2 * panels.PAD
    boxes = []
    for owner, whose, theirs in [("", craft, squares), *heavy]:
        grids = grids_of(theirs)
        for number, each in enumerate(grids, 1):
            if owner or number > 1:
                title = f"{owner}  Grid {number:,} of {len(grids):,}".strip()
                tiles = layout.centred(grid.in_place(whose, each, pitch, owner), inner)
                runs_on = number > 1 and each[0].unit == grids[number - 2][-1].unit
                note = f"its first outline runs on from grid {number - 1:,}" if runs_on else ""
                boxes.append(panels.panel(title, [tiles], half, note=note))
    return [
        layout.stack([layout.gap(GUTTER), layout.beside(boxes[at : at + 2], GUTTER)]) for at in range(0, len(boxes), 2)
    ]
