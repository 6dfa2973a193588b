from collections import Counter
from random import Random

import pytest

from rules.errors import DesignError
from rules.report import evaluate
from rules.slag.advice.locks import with_locks
from rules.slag.arrange.arranger import arrange, first_layout
from rules.slag.geometry import bounds
from rules.slag.ship import Ship
from tests.rules.slag.arrange.lists import in_a_heap, random_layout, room_inside, score, workable_list
from tests.rules.slag.targets import BOOK_SHIP, design
from tests.ships import stock

FRIGATE = design("S B L L M A H H H PD PD EC JD AP DC")


def systems(ship):
    return Counter((box.system, box.mount, box.tech, box.group) for box in ship.boxes)


def assert_legal_layout_of(arranged, original):
    assert [finding.message for finding in evaluate(arranged).findings if finding.severity == "error"] == []
    assert systems(arranged) == systems(original)
    assert {box for box in arranged.boxes if box.locked} == {box for box in original.boxes if box.locked}


def with_some_locks(ship, random, most):
    return with_locks(ship, [box.cell for box in random.sample(ship.boxes, random.randint(1, most))], True)


def guns_astern(layout):
    ship = Ship(layout)
    return sum(not part.spine and not ship.in_front(part) for code in "LGPRM" for part in ship.having(code))


def spine_base(boxes, inside, **fields):
    group = [{"system": "L", "mount": "spine", "group": "a"}, *[{"system": "AP", "group": "a"}] * (inside - 1)]
    return in_a_heap([*group, *[{"system": "H"}] * (boxes - inside)], **{"role": "base", **fields})


@pytest.mark.parametrize("batch", range(5))
def test_500_random_workable_lists_get_a_legal_layout(batch):
    random = Random(batch)
    for number in range(100):
        heap = workable_list(random, number % 13, crowded=number % 4 == 0)
        assert_legal_layout_of(first_layout(heap, seed=number), heap)


@pytest.mark.parametrize("role", ["civilian", "base"])
def test_the_longest_group_that_the_limits_allow_always_fits_and_one_more_is_refused(role):
    for boxes in range(5, 66):
        inside = room_inside(boxes, role == "base")
        heap = spine_base(boxes, inside, role=role)
        assert_legal_layout_of(first_layout(heap), heap)
        with pytest.raises(DesignError, match=rf"{inside + 1} boxes must .* for {inside}\.$"):
            first_layout(spine_base(boxes, inside + 1, role=role))


@pytest.mark.parametrize("size", [0, 1, 2, 3, 5])
def test_every_alternative_is_legal_and_different_in_layout_and_name(size):
    heap = workable_list(Random(size), size)
    alternatives, present, _ = arrange(heap)
    assert present is None
    assert len({alternative.name for alternative in alternatives}) == len(alternatives)
    assert len({alternative.design for alternative in alternatives}) == len(alternatives) >= min(3, size + 1)
    for alternative in alternatives:
        assert_legal_layout_of(alternative.design, heap)


def test_the_score_of_a_lone_hull_is_the_one_hit_that_destroys_it():
    assert score(design("H", role="base")) == 1


def test_it_looks_like_a_ship():
    ship = Ship(arrange(FRIGATE).alternatives[0].design)
    top, left, bottom, right = bounds(ship.at)
    assert all((row, left + right - col) in ship.at for row, col in ship.at)
    assert (bottom - top + 1) * (right - left + 1) <= 2 * len(ship.at)
    assert all(engine.cell[0] >= bottom - 1 for engine in ship.engines)
    inner = {part.code for part in ship.body if part.layer != "external"}
    assert {"H"} <= inner <= {"H", "B", "PD"}


def test_the_same_seed_gives_the_same_result_and_another_seed_another():
    assert arrange(FRIGATE, seed=7) == arrange(FRIGATE, seed=7) != arrange(FRIGATE, seed=8)


@pytest.mark.parametrize("seed", range(3))
def test_a_legal_ship_never_comes_back_worse(seed):
    random = Random(seed)
    ship = random_layout(workable_list(random, 1 + seed % 2), random) if seed else design(BOOK_SHIP)
    for _ in range(2):
        (first, *_), present, _ = arrange(ship, seed=seed)
        assert present.design == ship and score(first.design) >= score(ship)
        assert all(remark.trend >= 0 for remark in first.remarks)
        ship = first.design


def test_locked_boxes_stay_as_they_are():
    random = Random(1)
    for number in range(60):
        legal = first_layout(workable_list(random, number % 9), seed=number)
        locked = with_some_locks(legal, random, len(legal.boxes))
        assert_legal_layout_of(first_layout(locked, seed=number + 1), locked)


@pytest.mark.parametrize("seed", range(12))
def test_every_alternative_is_legal_with_the_same_systems_and_locks_and_hides_no_loss(seed):
    random = Random(seed)
    ship = with_some_locks(random_layout(workable_list(random, 1 + seed % 3), random), random, 3)
    alternatives, present, _ = arrange(ship, seed, [stock("Halberd")] * (seed % 2))
    for place, alternative in enumerate(alternatives):
        assert_legal_layout_of(alternative.design, ship)
        trends = {remark.trend for remark in alternative.remarks}
        ahead = place < alternatives.index(present)
        assert trends - {0} == (set() if alternative == present else {1} if ahead else {1, -1})
        if guns_astern(alternative.design) > guns_astern(ship):
            assert any(trend < 0 and "to the rear half" in text for trend, text in alternative.remarks)


def test_locks_survive_tuning_and_are_joined_up_in_a_ship_that_was_not_legal():
    heap = design("S . . . L\n. . . . .\n. . (B) . .\nL M A H H H PD PD EC JD AP DC")
    heap = with_locks(heap, [box.cell for box in heap.boxes[:3]], True)
    for alternative in arrange(heap).alternatives:
        assert_legal_layout_of(alternative.design, heap)


def test_locks_that_allow_no_layout_are_named_as_the_cause():
    with pytest.raises(DesignError, match=r"round the locked boxes\. Unlock some"):
        arrange(with_locks(design("H . . . . . PD"), [(0, 0), (0, 6)], True))
    with pytest.raises(DesignError, match=r"these systems and locks.*Sensors"):
        arrange(with_locks(design(". L .\nH (S) M\n. PD ."), [(1, 1)], True))


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        ("S L PD", "needs 1 Hull"),
        ("H FT", "Fuel"),
        ("H PD AP:a C C", "[Gg]roup"),
        ("H PD Ls", "must be internal or core"),
        ("", "nothing to arrange"),
    ],
)
def test_systems_that_allow_no_layout_have_their_rule_named(grid, words):
    with pytest.raises(DesignError, match=words) as refusal:
        arrange(design(grid))
    assert "slag." not in str(refusal.value)


def test_house_systems_and_waived_limits_are_respected():
    house = {"systems": [{"code": "ORB", "layer": "inner"}], "waived": ["slag.internal-limit"]}
    heap = design("ORB ORB H H PD S L L", house_rules=house)
    assert_legal_layout_of(first_layout(heap), heap)


def test_a_pod_for_every_box_still_finds_room():
    systems = [{"system": code} for code in ["FT", "FP"] * 80 + ["H"] * 20]
    heap = in_a_heap(systems, options=("surplus-thrust",))
    assert_legal_layout_of(first_layout(heap), heap)


def test_a_thousand_boxes():
    heap = spine_base(1000, 40)
    assert_legal_layout_of(first_layout(heap), heap)
