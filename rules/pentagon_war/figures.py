"""The stat block, the meters and the points budget, each with how it was worked out."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

from catalog.pentagon_war import BOXES, CRAFT, EXTRAS
from rules.budget import Budget
from rules.game import Figure, Meter, Summary
from rules.pentagon_war import options
from rules.pentagon_war.craft import Craft
from rules.wording import counted, listed, number

GROUPS = tuple(dict.fromkeys(box.group for box in BOXES.values()))
CRASH_LIMITS = (
    "At crash acceleration, above standard, it may not evade, use ECM or magnetic beams, or fire at two targets."
)


def fraction_text(value: Fraction) -> str:
    return number(float(value))


def class_text(craft: Craft) -> str:
    return f"{'mass' if craft.goes_by_mass else 'size'} class {fraction_text(craft.moving_class)}"


def repair_text(craft: Craft) -> str:
    mended = ["all hull and repair boxes", *(f"{count:,} {what}" for what, count in craft.repairs.items())]
    return f"Between battles it mends {listed(mended)}." if craft.counts["repair"] else "It has no repair boxes."


def _json_number(value: Fraction | Decimal) -> float:
    return int(value) if value == int(value) else float(value)


def stats(craft: Craft) -> dict[str, Any]:
    return {
        "boxes": craft.boxes,
        "size_class": craft.size_class,
        "mass_points": craft.mass_points,
        "mass_class": _json_number(craft.mass_class),
        "engines_standard": craft.engines_standard,
        "explosion": craft.explosion,
        "points": _json_number(craft.bill.points),
        "points_limit": craft.bill.limit,
        "unpriced": craft.bill.unpriced,
    }


def summary(craft: Craft) -> Summary:
    base = "movable base" if craft.has(options.MOVABLE_BASE) else "base"
    kind = f"{'Manned' if craft.design.manned else 'Unmanned'} {'craft' if craft.engines else base}"
    return Summary(kind, craft.bill.points, craft.size_class, bool(craft.bill.unpriced))


def _points_working(craft: Craft) -> str:
    spent = " + ".join(f"{number(cost)} for {name.lower()}" for name, cost in points_budget(craft).shares if cost)
    unpriced = listed((BOXES[kind].name.lower() for kind in craft.bill.unpriced), most=len(BOXES))
    return f"{spent or 'Nothing in it has a price'}." + (
        f" Not counted, for want of a price: {unpriced}." * bool(unpriced)
    )


def _explosion_working(craft: Craft) -> str:
    terms = [
        f"{count:,} × {fraction_text(each)} ({BOXES[kind].name.lower()})"
        for kind, count in craft.counts.items()
        if (each := craft.blast_of(kind))
    ]
    terms += [f"{craft.suicide_blast} (suicide bomb)"] if craft.suicide_blast else []
    return f"{' + '.join(terms) or '0'}, rounded down. It falls by {CRAFT.blast_loss_per_hex} a hex."


def figures(craft: Craft) -> list[Figure]:
    bill, best, ecm = craft.bill, craft.best_acceleration, craft.ecm_limit
    rounded = "" if craft.has(options.FRACTIONAL_MASS) else ", rounded up"
    pace = f"Standard is {fraction_text(craft.standard)} hexes a turn per turn; more engines give up to double."
    shown = [
        Figure("Points", f"{'≥ ' * bool(bill.unpriced)}{number(bill.points)}", _points_working(craft)),
        Figure(
            "Boxes + radar",
            f"{craft.boxes:,} + {craft.counts['radar']:,}",
            f"{craft.counts.total():,} in all. Radar does not count toward the size class.",
        ),
        Figure(
            "Size class",
            str(craft.size_class),
            f"1 up to {CRAFT.first_class_boxes} boxes, and one more for each doubling.",
        ),
        Figure(
            "Mass class",
            fraction_text(craft.mass_class),
            f"{craft.mass_points:,} mass points ÷ {CRAFT.mass_per_class}{rounded}.",
        ),
        Figure("Mass points", f"{craft.mass_points:,}", "60 a ramming weight, 4 an armor box, 2 any other but radar."),
        Figure("Best accel.", "–" if best is None else fraction_text(best), f"{pace} It has {craft.engines:,}."),
        Figure("Explosion", f"{craft.explosion:,}", _explosion_working(craft)),
        Figure(
            "ECM limit",
            "?" if ecm is None else str(ecm),
            "For ECM and for ECCM: the radar rating, doubled by special electronics.",
        ),
    ]
    if craft.counts["drone"]:
        shown.append(Figure("Drones an impulse", f"up to {craft.size_class}", "The size class.", False))
    if craft.counts["magnetic-beam"]:
        thrust = f"up to {counted(float(craft.beam_thrust), 'engine')}"
        shown.append(Figure("Magnetic beam thrust", thrust, f"Twice its {class_text(craft)}.", False))
    return shown


def meters(craft: Craft) -> list[Meter]:
    shown = []
    if (limit := craft.bill.limit_to_show) is not None:
        shown.append(Meter("Points", float(craft.bill.points), limit, _points_working(craft)))
    top = CRAFT.first_class_boxes << craft.size_class - 1
    shown.append(
        Meter(
            f"Boxes in class {craft.size_class}",
            craft.boxes,
            top,
            f"Radar aside, box {top + 1:,} raises the size class.",
        )
    )
    if craft.engines:
        working = f"Standard acceleration at {class_text(craft)}."
        shown.append(Meter("Engines", craft.engines, craft.engines_standard, working, minimum=True))
    return shown


def points_budget(craft: Craft) -> Budget:
    bill = craft.bill
    kinds = {group: [kind for kind in craft.counts if BOXES[kind].group == group] for group in GROUPS}
    shares = [(name, sum(map(bill.cost_of, held), Decimal(0))) for name, held in {**kinds, "Extras": [*EXTRAS]}.items()]
    return Budget("points, at least" if bill.unpriced else "points", bill.limit_to_show, shares)
