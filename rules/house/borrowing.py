"""Takes house parts from one design's rules into another's."""

from rules import registry
from rules.generics import D
from rules.model import Design, HousePart


def with_parts_of(design: D, lender: Design) -> D:
    """The design with those of the lender's house parts that it names and lacks."""
    game = registry.game(design.game)
    lacking = {part.name for part in game.unknown_parts(design)}
    if not lacking or lender.house_rules is None:
        return design
    house = design.house_rules or game.house_model(name=lender.house_rules.name)
    for field, value in lender.house_rules:
        if isinstance(value, tuple):
            lent = [part for part in value if isinstance(part, HousePart) and part.key in lacking]
            if lent:
                held = getattr(house, field)
                house = house.but(**{field: (*held, *(part for part in lent if part.key not in {h.key for h in held}))})
    return design.but(house_rules=house)
