from hypothesis import strategies as st

from rules.house.model import RuleSet
from rules.terajoule.model import HouseFrame, TerajouleHouseRules
from tests.strategies.common import models, shared_fields, text
from tests.strategies.slag import house_rules

frames = st.lists(models(HouseFrame, name=text, fuel=st.integers(0, 30)), max_size=2).map(tuple)
sections = {"slag": house_rules, "terajoule": models(TerajouleHouseRules, frames=frames)}

DESIGNS = {"house-rules": models(RuleSet, **shared_fields(), games=st.fixed_dictionaries({}, optional=sections))}
