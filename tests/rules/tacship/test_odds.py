"""The odds, against the damage rule played out roll by roll."""

from collections import Counter
from fractions import Fraction

import pytest

from rules.tacship.odds import Hull, alternatives, chances_destroyed, mean_hits, percent


def struck(marked, hull, power, roll):
    """The boxes marked after a hit, or None if it destroys the fighter."""
    free = [box for box in range(min(roll + hull.survivability, hull.boxes), 0, -1) if box not in marked]
    return marked | frozenset(free[:power]) if len(free) >= power else None


def played_out(hull, power):
    alive, chances = Counter({frozenset(): 1}), []
    while alive:
        before, alive = alive, Counter()
        for marked, ways in before.items():
            for roll in range(1, 21):
                if (after := struck(marked, hull, power, roll)) is not None:
                    alive[after] += ways
        chances.append(1 - Fraction(alive.total(), 20 ** (len(chances) + 1)))
    return tuple(chances)


def test_the_model_in_this_file_follows_the_rules_examples():
    hull = Hull(11, 0)
    assert struck(frozenset(), hull, 3, 8) == {8, 7, 6}
    assert struck(frozenset({7, 6}), hull, 3, 8) == {8, 7, 6, 5, 4}
    assert struck(frozenset(), hull, 2, 1) is None


@pytest.mark.parametrize("power", [1, 2, 3])
@pytest.mark.parametrize("hull", [Hull(10, 2), Hull(1, 0), Hull(0, 0), Hull(3, 4), Hull(9, 0), Hull(6, -2)], ids=str)
def test_the_odds_are_exact(hull, power):
    assert chances_destroyed(hull, power) == played_out(hull, power)


def test_a_first_hit_kills_only_from_a_box_below_its_power():
    assert [chances_destroyed(Hull(10, 0), power)[0] * 20 for power in (1, 2, 3)] == [0, 1, 2]
    assert [chances_destroyed(Hull(10, 1), power)[0] * 20 for power in (1, 2, 3)] == [0, 0, 1]


def test_boxes_that_no_hit_reaches_change_nothing():
    assert chances_destroyed(Hull(28, 1), 1) == chances_destroyed(Hull(21, 1), 1)


def test_the_mean_number_of_hits():
    # Two boxes survive one Laser-2 unless it starts at box 1, and never survive two.
    assert mean_hits(Hull(2, 0), 2) == Fraction(39, 20)
    assert mean_hits(Hull(24, 4), 1) is not None
    assert mean_hits(Hull(20_000, 20_000), 1) is None


def test_only_legal_alternatives_are_offered():
    assert [hull for _, hull in alternatives(Hull(1, 0))] == [(2, 0), (1, 1)]
    assert [hull for _, hull in alternatives(Hull(5, 4))] == [(6, 4), (6, 3)]


def test_rounding_never_claims_certainty():
    chances = (0, Fraction(1, 10**6), Fraction(1, 8), 1 - Fraction(1, 10**6), 1)
    assert [percent(Fraction(chance)) for chance in chances] == ["0%", "<0.1%", "12.5%", ">99.9%", "100%"]
