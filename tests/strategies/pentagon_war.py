from hypothesis import strategies as st

from catalog.pentagon_war import BOXES, GUN_TYPES
from rules.pentagon_war.model import PentagonDesign, PentagonHouseRules, PriceList
from rules.pentagon_war.options import OPTIONS
from tests.strategies.common import models, shared_fields, text

kinds = st.sampled_from(list(BOXES))
prices = st.dictionaries(kinds, st.decimals(0, 50, places=2)).map(PriceList.model_validate)

DESIGNS = {
    "pentagon-war": models(
        PentagonDesign,
        **shared_fields([option.id for option in OPTIONS]),
        house_rules=st.none()
        | models(PentagonHouseRules, name=text, prices=prices, points_limit=st.none() | st.integers(0, 2000)),
        manned=st.booleans(),
        budget=st.none() | st.integers(0, 2000),
        boxes=st.dictionaries(kinds, st.integers(0, 60), max_size=8),
        gun_types=st.dictionaries(st.sampled_from(list(GUN_TYPES)), st.integers(0, 3)),
        radar_ratings=st.lists(st.integers(0, 12), max_size=4).map(tuple),
        suicide_bombs=st.integers(0, 2),
        hyper_bombs=st.integers(0, 1),
    )
}
