"""A craft as rows of the budget editor."""

from collections.abc import Iterator
from functools import partial

from catalog.pentagon_war import BOXES, EXTRAS, GUN_TYPES
from designer.window.budget.rows import Row
from designer.window.document.fields import Field, Flag, Number, Words, member_flag
from rules import limits, paths
from rules.pentagon_war import edits, options
from rules.pentagon_war.craft import Craft
from rules.pentagon_war.figures import fraction_text, repair_text
from rules.pentagon_war.model import PentagonDesign
from rules.wording import number

# The design's field that counts each kind of bomb.
BOMB_FIELDS = {"suicide-bomb": "suicide_bombs", "hyper-bomb": "hyper_bombs"}


def _gun_field(gun_type: str, name: str) -> Number:
    path = ("gun_types", gun_type)
    return Number(
        name,
        path,
        "How many of the guns are of this type.",
        write=lambda design, count: edits.set_gun_type(design, gun_type, count),
        read=partial(paths.get, path=path, default=0),
    )


def _ratings_text(design: PentagonDesign) -> str:
    return " ".join(map(str, design.radar_ratings))


def _details(kind: str) -> list[Field]:
    directional, help = options.DIRECTIONAL_SCREENS, "One for each box, from your rulebook, the undamaged rating first."
    details: dict[str, list[Field]] = {
        "gun": [_gun_field(*item) for item in GUN_TYPES.items()],
        "radar": [Words("Ratings", ("radar_ratings",), help, edits.set_radar_track, _ratings_text, "best first")],
        "screen": [member_flag("Directional", ("options",), directional.id, directional.help)],
    }
    return details.get(kind, [])


def _gives(craft: Craft, kind: str) -> str:
    if kind == "engine":
        burns = craft.burns
        accelerations = " / ".join(fraction_text(burn.acceleration) for burn in burns)
        return f"Acceleration {accelerations} takes {' / '.join(str(burn.engines) for burn in burns)}"
    return repair_text(craft) if kind == "repair" else ""


def _cost(craft: Craft, kind: str) -> str:
    cost = craft.bill.cost_of(kind)
    if kind in craft.bill.unpriced:
        return f"≥ {number(cost)}" if cost else "?"
    return number(cost)


def craft_rows(craft: Craft) -> Iterator[Row]:
    design = craft.design
    budget = Number("Points agreed", ("budget",), "The most it may cost.", maximum=limits.POINTS, unset="no limit")
    manned = Flag("Manned", ("manned",), "A manned craft accelerates far more gently.")
    yield Row(("manned",), "", [manned], more=[budget])
    for kind, box in BOXES.items():
        if kind in design.boxes:
            count = Number(f"{box.name} boxes", ("boxes", kind), box.note)
            yield Row(count.path, box.name, [count], _gives(craft, kind), _cost(craft, kind), True, more=_details(kind))
    for key, field in BOMB_FIELDS.items():
        extra = EXTRAS[key]
        if getattr(design, field):
            count = Number(f"{extra.name}s", (field,), extra.note, minimum=1)
            yield Row(count.path, extra.name, [count], extra.note, _cost(craft, key), True)
    if craft.has(options.SPECIAL_ELECTRONICS):
        extra = EXTRAS[options.SPECIAL_ELECTRONICS.id]
        yield Row(("options", design.options.index(extra.id)), extra.name, (), extra.note, str(extra.price), True)
