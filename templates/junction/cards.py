"""A card for each guided weapon that a rack or a ship carries."""

from collections.abc import Iterator, Sequence

from rules.junction.weapon.figures import kind_text, part_text
from rules.junction.weapon.guided import Guided
from rules.wording import listed, number
from templates import forms, layout, typeface
from templates.layout import Column
from templates.shapes import Drawing, Placed, Rect, Text

NARROWEST = 160.0
SPACING = 6.0
PAD = 4.0
SMALL = 7.0
MOST_TICKS = 40
MOST_CARDS = 60


def tally(weapon: Guided, count: int, width: float) -> list[Drawing]:
    if count > MOST_TICKS:
        return layout.paragraph(f"{count:,} in all. Launched: __________", width, SMALL)
    return forms.tick_boxes("", range(1, count + 1), width, weapon.spot, label_width=0)


def _load_text(weapon: Guided) -> str:
    return listed((f"{inner.count:,} × {inner.name[:40]}" for inner in weapon.load if inner.count), most=4)


def card_lines(weapon: Guided, width: float) -> list[Drawing]:
    """Everything that play needs, in a few lines."""
    motor = weapon.propulsion
    figures = (
        f"Acceleration {motor.acceleration}, delta-v {motor.delta_v}, "
        f"durability {weapon.durability}, sensors {weapon.size.sensors}"
    )
    lines = [
        part_text(weapon, weapon.payload) + (f" Load: {_load_text(weapon)}." if weapon.loaded else ""),
        f"{weapon.guidance.name}. {part_text(weapon, weapon.guidance)}",
        f"{motor.name} motor. {motor.note} Point defence reaches it within {weapon.size.point_defence_reach}.",
    ]
    blocks = layout.paragraph(figures, width, SMALL, bold=True)
    for line in lines:
        blocks += [layout.gap(1.5), *layout.paragraph(line, width, SMALL)]
    return blocks


def _card_content(name: str, weapon: Guided, count: int, width: float) -> Drawing:
    title = Text(0, 8, typeface.elided(name, 9.5, width, bold=True), 9.5, True)
    kind = Text(0, 17, f"{kind_text(weapon)}, price {number(weapon.price)}", SMALL, ink="muted", max_width=width)
    head = Drawing(width, 20, [title, kind])
    return layout.stack([head, *card_lines(weapon, width), layout.gap(2), *tally(weapon, count, width)])


def _aboard(load: Sequence[Guided], carriers: int = 1, within: str = "") -> Iterator[tuple[str, Guided, int]]:
    """Each row of weapons at any depth, with its title and how many there are in all."""
    for weapon in load:
        if weapon.count:
            yield weapon.name + within, weapon, carriers * weapon.count
            yield from _aboard(weapon.load, carriers * weapon.count, f", in {weapon.name}")


def weapon_cards(load: Sequence[Guided], width: float) -> Iterator[Drawing]:
    aboard = list(_aboard(load))
    across = max(1, min(len(aboard), int(width // NARROWEST)))
    outer = (width - (across - 1) * SPACING) / across
    for start in range(0, min(len(aboard), MOST_CARDS), across):
        contents = [_card_content(*entry, outer - 2 * PAD) for entry in aboard[start : start + across]]
        height = max(content.height for content in contents) + 2 * PAD
        edge = Rect(0, 0, outer, height, None, "muted", radius=3)
        cards = [Drawing(outer, height, [edge, Placed(PAD, PAD, content)]) for content in contents]
        yield layout.stack([layout.gap(SPACING if start else 0), layout.beside(cards, SPACING)])
    if rest := aboard[MOST_CARDS:]:
        columns = [Column("Further weapons", 3, "left"), Column("Number"), Column("Parts", 5, "left")]
        rows = [
            [weapon.name, count, f"{kind_text(weapon)}, {weapon.guidance.name}, {weapon.propulsion.name}"]
            for _, weapon, count in rest
        ]
        yield from forms.banded_table(columns, rows, width, size=SMALL)
