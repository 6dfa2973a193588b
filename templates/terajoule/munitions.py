"""A card for each torpedo, and tick boxes for missiles."""

from collections.abc import Iterator
from dataclasses import replace

from rules.terajoule import weapons, yields
from rules.terajoule.craft import Craft
from rules.terajoule.squares import munition_code, squares_of
from rules.wording import counted, listed
from templates import layout, typeface
from templates.shapes import Drawing, Text
from templates.terajoule.grid import strip

CARDS_ACROSS = 3
CARD_SPACING = 6.0
CARD_PAD = 5.0
MOST_CARD_TICKS = 45
MOST_CARD_SQUARES = 99
SMALL = 6.5


def blast_text(craft: Craft) -> str:
    figures = weapons.blast_by_distance(craft)
    what = "hits" if craft.has("ablative-nukes") else "damage"
    more = ", and so on" if len(figures) > 8 else ""
    return f"Nuke {what} at 0, 1, 2… hexes: {' / '.join(f'{n:,}' for n in figures[:8])}{more}" if figures else ""


def _details(munition: Craft) -> str:
    others = [
        f"{row.system.name}: {yields.system_text(munition, row)}"
        for row in munition.systems
        if not (row.system.blast or row.system.fuel)
    ]
    lines = [
        f"Mass {munition.mass}, acceleration {munition.acceleration}, {counted(munition.burns, 'burn')}",
        blast_text(munition),
        listed(others, most=6),
    ]
    return ". ".join(filter(None, lines)) + "."


def _short_ticks(label: str, count: int, width: float) -> list[Drawing]:
    if count > MOST_CARD_TICKS:
        return layout.paragraph(f"{label}: {count:,}. Used: ________", width, SMALL)
    return layout.ticks(label, range(count, 0, -1), width, label_width=34)


def _card_body(torpedo: Craft, width: float) -> Drawing:
    squares = squares_of(torpedo)
    blocks = [*layout.paragraph(_details(torpedo), width, SMALL)[:12], layout.gap(2)]
    blocks += [strip(squares[:MOST_CARD_SQUARES], int(width // layout.TICK), layout.TICK), layout.gap(2)]
    if len(squares) > MOST_CARD_SQUARES:
        blocks += layout.paragraph(f"And {counted(len(squares) - MOST_CARD_SQUARES, 'more square')}.", width, SMALL)
    blocks += _short_ticks("Burns", torpedo.burns, width)
    for index, carried in enumerate(torpedo.munitions[:3]):
        blocks += _short_ticks(munition_code(torpedo, index), carried.count, width)
    return layout.stack(
        [*blocks, *layout.paragraph("Hex _____  Vector _____  Alt. _____", width, SMALL + 1, ink="muted")]
    )


def _aboard(carrier: Craft, prefix: str = "", carriers: int = 1) -> Iterator[tuple[str, Craft, int]]:
    """Each kind of munition at any depth, with its code and how many there are in all."""
    for index, munition in enumerate(carrier.munitions):
        if munition.count:
            code = prefix + munition_code(carrier, index)
            yield code, munition, carriers * munition.count
            yield from _aboard(munition, f"{code}/", carriers * munition.count)


def munition_blocks(craft: Craft, width: float) -> Iterator[Drawing]:
    aboard = list(_aboard(craft))
    missiles = [entry for entry in aboard if entry[1].frame.kind == "missile"]
    if missiles:
        yield layout.heading("Missiles", width)
    for code, missile, count in missiles:
        words = layout.paragraph(f"{code}  {count:,} × {missile.name}. {_details(missile)}", width, 7.5)
        yield replace(layout.stack(words), keep_with_next=True)
        yield from layout.ticks("", range(1, count + 1), width, label_width=0)
    inner = (width - (CARDS_ACROSS - 1) * CARD_SPACING) / CARDS_ACROSS - 2 * CARD_PAD
    cards = []
    for code, torpedo, count in (entry for entry in aboard if entry not in missiles):
        body = _card_body(torpedo, inner)
        for number in range(1, count + 1):
            title = typeface.elided(f"{code} {number}  {torpedo.name}", 8, inner, bold=True)
            cards.append(
                layout.framed(layout.stack([Drawing(inner, 11, [Text(0, 8, title, 8, True)]), body]), CARD_PAD)
            )
    if cards:
        yield from (layout.heading("Torpedoes", width), *layout.flow(cards, width, CARD_SPACING))
