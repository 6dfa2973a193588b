from typing import get_args

from hypothesis import strategies as st

from catalog.slag import SYSTEMS
from rules.slag.model import (
    IMITABLE,
    Box,
    HouseSystem,
    Layer,
    Midline,
    Mount,
    Role,
    Site,
    SlagDesign,
    SlagHouseRules,
    Tech,
)
from tests.strategies.common import models, shared_fields, text


def mostly(usual, literal):
    return st.sampled_from([usual] * 5 + list(get_args(literal)))


coordinate = st.integers(-2, 4)
boxes = models(
    Box,
    row=coordinate,
    col=coordinate,
    system=st.sampled_from([*SYSTEMS, *["H", "AP", "L", "AM", "FT", "FP"] * 4]),
    layer=mostly("external", Layer),
    mount=mostly("standard", Mount),
    tech=mostly(None, Tech),
    group=st.sampled_from([None] * 5 + ["a", "b"]),
    locked=st.sampled_from([False] * 9 + [True]),
)
house_systems = models(
    HouseSystem,
    name=text,
    note=text,
    acts_like=st.none() | st.sampled_from(IMITABLE),
    thrust=st.none() | st.integers(0, 4),
    carries=st.none() | st.integers(1, 2),
)
house_rules = models(
    SlagHouseRules,
    name=text,
    waived=st.sampled_from([(), ("slag.hull-count",)]),
    max_size=st.none() | st.integers(0, 3),
    systems=st.lists(house_systems, max_size=1).map(tuple),
)

DESIGNS = {
    "slag": models(
        SlagDesign,
        **shared_fields(["optional-systems", "surplus-thrust", "atmosphere-only"]),
        house_rules=st.none() | house_rules,
        tech=mostly("medium", Tech),
        role=mostly("warship", Role),
        site=mostly("space", Site),
        target_size=st.none() | st.integers(0, 6),
        midline=st.none() | models(Midline, row=coordinate, front_cols=st.lists(coordinate, max_size=2).map(tuple)),
        locked_systems=st.sampled_from([(), (), ("L",), ("AM", "JD")]),
        boxes=st.integers(0, 25)
        .flatmap(lambda n: st.lists(boxes, min_size=n, max_size=30, unique_by=lambda box: box.cell))
        .map(tuple),
    ).map(SlagDesign.in_file_order)
}
