"""The panel for being fired on: the number to hit the ship, and the damage that gets through its armor."""

from collections.abc import Iterator, Sequence

from rules.slag import losses, reckoning
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.ship import Ship
from rules.wording import counted, signed
from templates import forms
from templates.panels import Panel
from templates.paper import Frame
from templates.shapes import Drawing, Rect, Shape, Text

# Each kind of gun by the code of one of them. Against armor alone, only a graser differs from the rest.
GUNS = {"Gun": "L", "Graser": "G"}
LINE = 11.0
LABEL = 44.0
NOW_WIDTH = 21.0
DIGIT, WIDEST_COLUMN = 5.0, 22.0

# An armor rating, and what each kind of gun needs against it.
Column = tuple[int, list[int]]


def to_hit(ship: ShipInPlay) -> str:
    return signed(reckoning.to_hit(ship).total)


def _to_hit_block(ship: ShipInPlay, width: float) -> Drawing:
    """The sum as built, whose terms are the tracks' own figures, and a box for what it comes to now."""
    terms, start = reckoning.to_hit(ship), 35.0
    working = [f"Size {terms.size} − thrust {-terms.thrust}"]
    working += [f"− jamming {-terms.countermeasures}"] if terms.countermeasures else []
    total = Text(start / 2, 21, signed(terms.total), 26, True, "center", max_width=start - 2)
    line = Text(start + 2, 0, "", 7.5, ink="muted", max_width=width - start - NOW_WIDTH - 4, tag="figure-note/To hit")
    shapes: list[Shape] = [
        total._replace(tag="figure/To hit"),
        *(line._replace(y=19 - 4.2 * len(working) + 8.4 * n, text=words) for n, words in enumerate(working)),
        Text(width - NOW_WIDTH / 2, 4, "NOW", 6.5, True, "center", "muted"),
        forms.now_box(width - NOW_WIDTH, 6, NOW_WIDTH, forms.TICK, "now/to-hit"),
    ]
    return Drawing(width, 25, shapes)


def _to_hit_line(ship: ShipInPlay, width: float) -> Drawing:
    """The same in one line, for a record whose stat strip is close by."""
    words = "Size − thrust" + " − jamming" * bool(reckoning.jamming(ship)) + " ="
    shapes: list[Shape] = [
        Text(0, 9.5, "To hit", 8.5, True),
        Text(width - NOW_WIDTH - 2, 9.3, words, 7, align="right", max_width=width - NOW_WIDTH - 26),
        forms.now_box(width - NOW_WIDTH, 0, NOW_WIDTH, 13, "now/to-hit"),
    ]
    return Drawing(width, 14, shapes)


def _needs_band(columns: Sequence[Column], width: float, step: float, now: bool) -> Drawing:
    xs = [LABEL + step * (index + 0.5) for index in range(len(columns))]
    shapes: list[Shape] = [Text(2, 6.3, "At armor", 7, ink="muted")]
    shapes += (Text(x, 6.3, str(armor), 7, False, "center", "muted") for x, (armor, _) in zip(xs, columns, strict=True))
    shapes += [Text(width - NOW_WIDTH / 2, 6.3, "now", 7, False, "center", "muted")] if now else []
    for row, (name, code) in enumerate(GUNS.items()):
        top = 8 + row * LINE
        shapes += [] if row % 2 else [Rect(0, top, width, LINE, "band", None)]
        shapes.append(Text(2, top + 8.2, f"{name} needs", 7.5, True, max_width=LABEL - 2))
        shapes += (
            Text(x, top + 8.6, str(needs[row]), 9, True, "center", max_width=step - 1)
            for x, (_, needs) in zip(xs, columns, strict=True)
        )
        shapes += [forms.now_box(width - NOW_WIDTH, top, NOW_WIDTH, LINE, f"needs/{code}")] if now else []
    return Drawing(width, 9.5 + len(GUNS) * LINE, shapes)


def _columns(ship: ShipInPlay) -> list[Column]:
    """One for each rating that the ship can come to, so that no loss outdates the table."""
    return [
        (armor, [reckoning.least_damage(reckoning.unscreened(it), code, "side") for code in GUNS.values()])
        for armor, it in losses.armor_outcomes(ship).items()
    ]


def _needs_table(columns: Sequence[Column], width: float) -> list[Drawing]:
    room, count = width - LABEL - NOW_WIDTH, len(columns)
    narrowest = DIGIT * (len(str(max(columns[0][1]))) + 1) - 1
    bands = -(-count // max(1, int(room // narrowest)))
    across = -(-count // bands)
    step = min(WIDEST_COLUMN, room / across)
    return [_needs_band(columns[at : at + across], width, step, now=not at) for at in range(0, count, across)]


def needs_line(ship: Ship) -> str:
    """The table as a sum, for a card."""
    fresh = reckoning.as_built(ship)
    halved = " (graser: half armor)" if fresh.armor() else ""
    return f"Damage needed: {reckoning.least_damage_unarmored(ship)} + armor{halved}"


def remarks(ship: Ship) -> Iterator[str]:
    """What else changes those figures, and what a missile does."""
    fresh = reckoning.as_built(ship)
    if ship.count["FS"]:
        yield "Screens as armor add to the damage needed (graser: half, rounded down; railgun: none)."
    if (flanks := fresh.armor("side")) != fresh.armor():
        yield f"Its Orion Drives make its armor {flanks} to the side and rear."
    for pods, size in losses.sizes_as_pods_go(fresh).items():
        yield f"With {counted(pods, 'pod')} gone, it is hit as Size {size}."
    boxes, any_layer = reckoning.splash(ship)
    more = f" + {boxes} beside, {'any' if any_layer else 'same'} layer" if boxes else ""
    yield f"A missile: 1 box{more}."


def target_panel(ship: Ship) -> Panel:
    fresh = reckoning.as_built(ship)
    columns, words = _columns(fresh), " ".join(remarks(ship))

    def content(room: Frame) -> list[Drawing]:
        head = Drawing(room.width, 7.5, [Text(2, 6, "DAMAGE NEEDED", 6.5, True)], keep_with_next=True)
        through = [head, *_needs_table(columns, room.width), *forms.small_print(words, room.width)]
        return forms.spread([[_to_hit_block(fresh, room.width)], through], room.height, 0)

    return Panel("To hit it", content)


def target_rows(ship: Ship, width: float) -> list[Drawing]:
    """The panel's figures, for a compact record. Its remarks go with the reminders."""
    fresh = reckoning.as_built(ship)
    return [_to_hit_line(fresh, width), *_needs_table(_columns(fresh), width)]
