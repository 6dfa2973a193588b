from hypothesis import strategies as st

from catalog.tacship import MOUNTS, ORDNANCE
from rules.tacship.model import Laser, TacshipDesign, TacshipHouseRules
from tests.strategies.common import models, shared_fields, text

laser = models(Laser, power=st.integers(0, 5), mount=st.sampled_from(list(MOUNTS)))

DESIGNS = {
    "tacship": models(
        TacshipDesign,
        **shared_fields(),
        house_rules=st.none() | models(TacshipHouseRules, name=text, points_limit=st.integers(0, 100)),
        crew=st.integers(1, 2),
        damage_boxes=st.integers(0, 45),
        survivability=st.integers(-1, 6),
        thrust=st.integers(0, 35),
        hardpoints=st.integers(0, 10),
        lasers=st.lists(laser, max_size=6).map(tuple),
        ordnance=st.lists(st.sampled_from(list(ORDNANCE)), max_size=5).map(tuple),
    )
}
