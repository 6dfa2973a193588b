"""The panels for what a ship carries: craft, counters, and systems with rules of their own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from catalog.slag import SYSTEMS
from rules.slag import figures, reckoning, yields
from rules.slag.ship import Part, Ship
from rules.wording import listed, number, signed
from templates import forms, layout, typeface
from templates.panels import Panel
from templates.paper import Frame
from templates.shapes import Drawing, Line, Placed, Shape, Text
from templates.slag.names import box_names
from templates.slag.weapons import effect_of
from templates.template import Aboard, Carried

LABEL = 40.0
LONGEST_MANIFEST = 200
MOST_BERTHS = 20
TERM = 22.0
NOTE_TEXT = 7.5
RULED_LINE = 17.0
# Systems whose whole story is told by another panel, or that do nothing in a battle.
PLAIN = {"A", "B", "C", "H", "PD", "Q", "S", "FB", "HG"}
# The book's systems that a player must be reminded of even on a crowded page.
URGENT = {"AM", "FS", "FT", "FP", "AG", "SD", "SM", "SS", "EC"}


class Store(NamedTuple):
    """A bay, with a box for each berth, or a rack, with one for each counter."""

    name: str
    tag: str
    boxes: int
    words: str
    # The roster numbers of the craft aboard, which stand in its first boxes.
    numbers: tuple[int, ...] = ()


def _manifest(craft: Sequence[Carried], berths: int) -> str:
    """The boxes give their numbers, unless the bay is too large to have any."""
    designs = Counter(it.design for it in craft)
    counts = (f"{count} × {design}" for design, count in designs.items())
    words = "\n".join(counts) if berths <= MOST_BERTHS else ", ".join(map(str, craft))
    return words if len(words) <= LONGEST_MANIFEST else f"{words[:LONGEST_MANIFEST]}…"


def _stores(ship: Ship, aboard: Aboard) -> Iterator[Store]:
    names, bay = box_names(ship), 0
    for part in ship.parts:
        tag = f"store/{part.cell[0]},{part.cell[1]}"
        if berths := ship.berths_of(part.system):
            bay += 1
            craft = aboard.get(bay, ())
            words = _manifest(craft, berths) or yields.capacity(ship, part)
            yield Store(names[part.cell], tag, berths, words, tuple(it.number for it in craft))
        elif part.system.drops_counters:
            hits = f"; {effect_of(ship, part)}" if part.system.effect else ""
            yield Store(names[part.cell], tag, ship.counters_dropped, f"counters to drop{hits}")


def _store_row(store: Store, width: float) -> Drawing:
    """Its words stand beside its boxes if there is room, and otherwise under them."""
    marks = [*store.numbers, *[""] * (store.boxes - len(store.numbers))] if store.boxes <= MOST_BERTHS else []
    ticks = layout.stack(forms.tick_boxes(store.name, marks, width, store.tag, label_width=LABEL))
    start = LABEL + len(marks) * (forms.TICK + forms.CELL_GAP) + 2
    if not marks:
        return layout.stack(layout.paragraph(f"{store.name} ({store.boxes}): {store.words}", width, NOTE_TEXT))
    if width - start < 50:
        return layout.stack([ticks, *forms.small_print(store.words, width), layout.gap(2)])
    words = layout.stack(layout.paragraph(store.words, width - start, forms.SMALL))
    shapes = [Placed(0, 0, ticks), Placed(start, max(0, (forms.TICK - words.height) / 2), words)]
    return Drawing(width, max(ticks.height, words.height + 2), shapes)


def stores_panel(ship: Ship, aboard: Aboard) -> Panel | None:
    stores = list(_stores(ship, aboard))
    kinds = {
        "bays": any(ship.berths_of(it.system) for it in ship.parts),
        "counters": any(it.system.drops_counters for it in ship.parts),
    }

    def content(room: Frame) -> list[Drawing]:
        return forms.spread([[_store_row(store, room.width)] for store in stores], room.height, 0)

    title = listed(kind for kind, present in kinds.items() if present)
    return Panel(title, content, grow=0.3, note="cross off as they leave") if stores else None


class Reminder(NamedTuple):
    term: str
    words: str
    urgent: bool = False
    house: bool = False


def _reminder(ship: Ship, part: Part) -> Reminder | None:
    system = part.system
    house = system != SYSTEMS.get(system.code) and bool(system.note)
    if part.code in PLAIN and not house:
        return None
    words = yields.in_play(ship, part, house=house)
    if part.code == "EC" and not house:
        changes = reckoning.jamming_by_tech(reckoning.as_built(ship))
        each = ", ".join(f"{name} {signed(change)}" for name, change in changes.items())
        words = f"Any jamming shifts by attacker’s tech, down to 0: {each}."
    urgent = house or system.optional or system.strength is not None or part.code in URGENT
    return Reminder(system.code, words, urgent, house) if words else None


def _campaign(ship: Ship) -> Reminder:
    prices: dict[str, list[str]] = {}
    for code in sorted(ship.fitted):
        prices.setdefault(number(figures.replacement_millions(ship, ship.systems[code])), []).append(code)
    replacing = "; ".join(f"{price} for {', '.join(codes)}" for price, codes in prices.items())
    words = [f"In a campaign it costs {number(ship.credits_millions)} million credits.", *figures.campaign_notes(ship)]
    return Reminder("", " ".join([*words, f"To replace a box, in millions: {replacing}." if prices else ""]))


def reminders(ship: Ship) -> list[Reminder]:
    """The urgent ones come first."""
    one_of_each = {part.system.code: part for part in ship.parts}
    found = [it for _, part in sorted(one_of_each.items()) if (it := _reminder(ship, part))]
    found += (Reminder("", f"{it.label}: {it.value}.", True) for it in figures.play_variants(ship))
    return [*sorted(found, key=lambda it: (not it.urgent, not it.term)), _campaign(ship)]


def run_together(found: Sequence[Reminder], width: float, size: float) -> list[Drawing]:
    """The urgent ones as one paragraph."""
    words = " ".join(f"{it.term}: {it.words}" if it.term else it.words for it in found if it.urgent)
    return layout.paragraph(words, width, size, ink="muted")


def _reminder_lines(reminder: Reminder, width: float) -> list[Drawing]:
    indent, ink = (TERM, "ink") if reminder.term else (0, "ink" if reminder.urgent else "muted")
    lines = typeface.wrap(reminder.words, NOTE_TEXT, width - indent)
    term = [Text(0, 7, reminder.term, 8, True, max_width=TERM - 2)] if reminder.term else []
    blocks = [
        Drawing(width, 8.8, [*([] if index else term), Text(indent, 7, line, NOTE_TEXT, ink=ink)])
        for index, line in enumerate(lines)
    ]
    return [*blocks, layout.gap(1.2)]


def ruled_lines(width: float, height: float) -> Drawing:
    lines = range(1, int(height // RULED_LINE) + 1)
    shapes: list[Shape] = [Line(((0, n * RULED_LINE), (width, n * RULED_LINE)), "faint", 0.4) for n in lines]
    return Drawing(width, len(lines) * RULED_LINE, shapes)


def reminders_panel(found: list[Reminder]) -> Panel:
    """The urgent ones always, then as many others as there is room for, then lines to write on."""

    def content(room: Frame) -> list[Drawing]:
        blocks: list[Drawing] = []
        left = room.height
        for reminder in found:
            if not reminder.urgent and blocks and left < 9:
                break
            lines = _reminder_lines(reminder, room.width)
            needed = sum(line.height for line in lines)
            if reminder.urgent or not blocks or needed <= left:
                blocks += lines
                left -= needed
        return [*blocks, ruled_lines(room.width, left)] if left > 2 * RULED_LINE else blocks

    return Panel("In play", content, grow=3)
