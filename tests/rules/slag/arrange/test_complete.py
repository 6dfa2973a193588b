from collections import Counter

import pytest

from rules.report import evaluate
from rules.slag.arrange.complete import complete, describe_completion
from tests.rules.slag.targets import BOOK_SHIP, design


@pytest.mark.parametrize(
    ("grid", "added"),
    [
        ("", {"H": 1}),
        ("S L PD", {"H": 1}),
        ("FT FT\nFP .", {"F": 1, "H": 1}),
        ("JD PD", {"AP": 1, "H": 1}),
        # Fuel and power make six boxes, so Size 1: that takes two Hull and a Bridge.
        ("S FS AG FT", {"F": 1, "AP": 2, "H": 2, "B": 1}),
        # Size 1 takes two Hull and a Bridge, which make Size 2, and that takes a third Hull.
        ("S L L L L L PD PD", {"H": 3, "B": 1}),
    ],
)
def test_it_adds_what_is_lacking_as_the_size_grows(grid, added):
    draft = design(grid)
    done = complete(draft)
    assert Counter(box.system for box in set(done.boxes) - set(draft.boxes)) == added
    assert set(draft.boxes) <= set(done.boxes)
    assert not {"slag.hull-count", "slag.fuel", "slag.power"} & {it.code for it in evaluate(done).findings}


def test_a_complete_ship_is_left_alone():
    assert complete(design(BOOK_SHIP)) == design(BOOK_SHIP)


def test_it_says_what_it_added():
    draft = design("S L L L L L PD PD")
    assert describe_completion(draft, complete(draft)) == "Added 3 Hull and 1 Bridge. The Size grew from 1 to 2."
