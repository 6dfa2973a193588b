from hypothesis import strategies as st

from catalog.terajoule import FRAMES, SYSTEMS
from rules.terajoule.model import Fitting, Load, Munition, TerajouleDesign, TerajouleHouseRules
from tests.strategies.common import models, shared_fields, text

frames = st.sampled_from(list(FRAMES))
antimatter = st.sampled_from([0, 0, 0, 5, 50, 57])
fitting = models(Fitting, system=st.sampled_from(list(SYSTEMS)), points=st.integers(0, 5), count=st.integers(0, 2))


def loads(depth):
    if not depth:
        return st.just(())
    munition = models(
        Munition,
        name=text,
        frame=frames,
        antimatter=antimatter,
        systems=st.lists(fitting, max_size=2).map(tuple),
        munitions=loads(depth - 1),
    )
    return st.lists(models(Load, count=st.integers(0, 2), design=munition), max_size=2).map(tuple)


DESIGNS = {
    "terajoule": models(
        TerajouleDesign,
        **shared_fields(["point-defense-on-6", "undermass-railgun", "railgun-volley", "ablative-nukes"]),
        house_rules=st.none() | models(TerajouleHouseRules, name=text, max_antimatter=st.integers(0, 50)),
        frame=frames,
        antimatter=antimatter,
        bank_size=st.integers(1, 4),
        systems=st.lists(fitting, max_size=6).map(tuple),
        munitions=loads(2),
    )
}
