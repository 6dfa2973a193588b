from hypothesis import strategies as st

from rules import registry
from rules.fleet.model import Berth, Fleet, Squadron
from tests.strategies import designs
from tests.strategies.common import models, shared_fields, text


def squadrons(kind):
    squadron = models(
        Squadron, count=st.integers(0, 3), names=st.lists(text, max_size=2).map(tuple), design=designs(kind)
    )
    return st.lists(squadron, max_size=2).map(tuple)


DESIGNS = {
    "fleet": models(
        Fleet,
        **shared_fields(),
        points=st.none() | st.integers(0, 100),
        max_size=st.none() | st.integers(0, 4),
        tech_levels=st.sampled_from([None, (), ("medium",)]),
        optional_systems=st.booleans(),
        berths=st.lists(models(Berth, ship=st.integers(0, 4), carrier=st.integers(0, 4)), max_size=2).map(tuple),
        ships=st.sampled_from(["slag", *registry.GAMES]).flatmap(squadrons),
    )
}
