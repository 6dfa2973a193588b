from hypothesis import given, settings
from hypothesis import strategies as st

from rules.report import evaluate
from rules.slag import offers
from tests.strategies import designs


@settings(max_examples=40)
@given(designs("slag"), st.booleans())
def test_the_boxes_that_the_palette_passes_over_change_none_of_its_figures(design, one_tech):
    if one_tech:
        design = design.but(boxes=[box.but(tech=None) for box in design.boxes])
    ship = evaluate(design).planned
    from_every_box = offers._listed(design, ship.size, offers.with_next_box(ship).size)
    assert [(offer.key, offer.gives, offer.help) for offer in offers.offers(ship)] == [
        (offer.key, offer.gives, offer.help) for _, offer in from_every_box
    ]
