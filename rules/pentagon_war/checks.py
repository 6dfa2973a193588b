"""Every Pentagon War check."""

from collections.abc import Iterator

from catalog.pentagon_war import BOXES, CRAFT
from rules import limits
from rules.checks import Checks, Fault, Fix
from rules.fixes import set_to
from rules.pentagon_war import edits, options
from rules.pentagon_war.bill import guns_by_type
from rules.pentagon_war.craft import Craft
from rules.pentagon_war.figures import class_text
from rules.pentagon_war.model import PentagonDesign
from rules.report import with_option
from rules.wording import counted, listed

checks = Checks[PentagonDesign, Craft]()


def _add(craft: Craft, kind: str, count: int = 1) -> Fix[PentagonDesign] | None:
    if craft.counts.total() + count > limits.CRAFT_SIZE:
        return None
    if craft.bill.limit is not None and Craft(edits.add_boxes(craft.design, kind, count)).bill.over:
        return None
    name = BOXES[kind].name.lower()
    label = f"Add {counted(count, f'{name} box', f'{name} boxes')}"
    return Fix(label, lambda design: edits.add_boxes(design, kind, count))


def _add_engines(craft: Craft) -> Fix[PentagonDesign] | None:
    """New engines can raise the class, and so call for yet more."""
    design: PentagonDesign = craft.design
    more = craft.engines_standard - craft.engines
    while craft.counts.total() + more <= limits.CRAFT_SIZE:
        grown = Craft(edits.add_boxes(design, "engine", more))
        if grown.engines >= grown.engines_standard:
            break
        more = grown.engines_standard - craft.engines
    return _add(craft, "engine", more)


@checks.error("pentagon-war.budget", "Points")
def budget(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """The craft costs no more than the points agreed, or than the house rules allow."""
    bill = craft.bill
    if bill.over:
        dearest = sorted((kind for kind in craft.counts if bill.cost_of(kind)), key=bill.cost_of, reverse=True)
        targets = [*["/hyper_bombs"] * bool(craft.design.hyper_bombs), *(f"/boxes/{kind}" for kind in dearest[:3])]
        yield Fault(
            f"The limit is {counted(bill.limit or 0, 'point')}; this craft costs {bill.total_text}.", tuple(targets)
        )


@checks.error("pentagon-war.suicide-bomb", "Explosions")
def suicide_bomb(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """A craft has one suicide bomb at most."""
    if (bombs := craft.design.suicide_bombs) > 1:
        fix = set_to("Keep one", ("suicide_bombs",), 1)
        yield Fault(f"A craft may have 1 suicide bomb; this one has {bombs:,}.", ("/suicide_bombs",), fix)


@checks.error("pentagon-war.hyper-bomb", "Explosions")
def hyper_bomb(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """A hyper bomb goes on a missile."""
    if (bombs := craft.design.hyper_bombs) and not craft.counts["missile"]:
        message = f"A hyper bomb goes on a missile; this craft has {counted(bombs, 'hyper bomb')} and 0 missiles."
        yield Fault(message, ("/hyper_bombs",), _add(craft, "missile"))


@checks.warning("pentagon-war.unpriced", "Points")
def unpriced(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """Every kind of box in the craft has a price, so that its total is known."""
    if kinds := craft.bill.unpriced:
        names = listed((BOXES[kind].name.lower() for kind in kinds), most=len(BOXES))
        yield Fault(
            f"The cost is {craft.bill.points_text}, with {counted(len(kinds), 'kind')} unpriced: {names}. "
            "Enter their prices from your rulebook in the price list.",
            tuple(f"/boxes/{kind}" for kind in kinds),
        )


@checks.warning("pentagon-war.engines", "Acceleration")
def engines(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """A craft with engines has enough for standard acceleration."""
    if 0 < craft.engines < craft.engines_standard:
        needs = f"Standard acceleration at {class_text(craft)} takes {counted(craft.engines_standard, 'engine')}"
        yield Fault(f"{needs}; this craft has {craft.engines:,}.", ("/boxes/engine",), _add_engines(craft))


@checks.warning("pentagon-war.no-control", "Boxes", to_do=True)
def no_control(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """A craft has a main or auxiliary control box."""
    if not craft.counts["main-control"] + craft.counts["aux-control"]:
        yield Fault("A craft should have at least 1 control box; this one has 0.", fix=_add(craft, "main-control"))


@checks.warning("pentagon-war.unmanned-repair", "Repair")
def unmanned_repair(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """Repair boxes are on a manned craft."""
    if (count := craft.counts["repair"]) and not craft.design.manned:
        yield Fault(
            f"This craft is unmanned, so its {counted(count, 'repair box', 'repair boxes')} will work only while "
            "it is joined to a manned one.",
            ("/boxes/repair",),
            Fix("Remove the repair boxes", lambda design: edits.remove_kind(design, "repair")),
        )


@checks.warning("pentagon-war.no-screens", "Speed limit", to_do=True)
def no_screens(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """A craft has a screen, without which the speed-limit option damages it."""
    if not craft.counts["screen"]:
        takes = "it takes" if craft.has(options.SPEED_LIMIT) else "the speed-limit option would deal it"
        message = f"With 0 screens, {takes} 1 damage a turn while A or C is beyond {CRAFT.speed_limit} either way."
        yield Fault(message, fix=_add(craft, "screen"))


@checks.advice("pentagon-war.radar-track", "Boxes")
def radar_track(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """Each radar box has its rating entered."""
    boxes, ratings = craft.counts["radar"], craft.design.radar_ratings
    if boxes != len(ratings):
        fix = set_to("Drop the spare ratings", ("radar_ratings",), ratings[:boxes]) if len(ratings) > boxes else None
        message = f"The radar track has {counted(boxes, 'box', 'boxes')} and {counted(len(ratings), 'rating')}."
        yield Fault(message, ("/boxes/radar",), fix)


@checks.advice("pentagon-war.gun-types", "Boxes")
def gun_types(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """No more guns are given a type than there are gun boxes."""
    typed, guns = sum(craft.design.gun_types.values()), craft.counts["gun"]
    if typed > guns:
        fix = set_to("Drop the spare types", ("gun_types",), guns_by_type(craft.design))
        yield Fault(f"Types are given for {counted(typed, 'gun')}; the craft has {guns:,}.", ("/boxes/gun",), fix)


@checks.advice("pentagon-war.movable-base", "Bases")
def movable_base(craft: Craft) -> Iterator[Fault[PentagonDesign]]:
    """Only a base, which has no engines, is declared movable."""
    if craft.engines and craft.has(options.MOVABLE_BASE):
        fix = Fix[PentagonDesign](
            "Remove the option", lambda design: with_option(design, options.MOVABLE_BASE.id, False)
        )
        yield Fault(f"A movable base has 0 engines; this craft has {craft.engines:,}.", ("/boxes/engine",), fix)
