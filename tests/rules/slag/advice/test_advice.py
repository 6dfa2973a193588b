from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from designer import api
from rules.fleet.model import Fleet, Squadron
from rules.slag.advice import improve as improving
from rules.slag.advice import proof
from rules.slag.advice import propose as proposing
from rules.slag.advice.brief import Brief
from rules.slag.advice.improve import improve
from rules.slag.advice.propose import propose
from rules.slag.advice.race import Heat
from rules.slag.advice.reinforce import reinforce
from rules.slag.advice.trim import trimmed
from rules.slag.advice.words import describe
from rules.slag.arrange.arranger import first_layout
from rules.slag.battle.setup import Setup
from rules.slag.geometry import bounds
from rules.slag.ship import Ship
from rules.slag.verdict import runs
from rules.slag.verdict.gauntlet import Gauntlet
from tests.rules.slag.arrange.lists import workable_list
from tests.ships import SPINE_BEAM, SPINE_GRASER, slag, stats, stock

BRICK = Gauntlet((stock("Space Brick"),))
QUICK = Gauntlet((stock("Halberd"),), Setup("one page", turns=5), equal_points=False)


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(proposing, "STEPS", 40)
    monkeypatch.setattr(proposing, "HEATS", (Heat(15, 1),))
    monkeypatch.setattr(improving, "FIRST_RACE", (Heat(6, 1),))
    monkeypatch.setattr(improving, "WIDER_RACE", (Heat(6, 1),))
    monkeypatch.setattr(proof, "MOST_RUNS", 6)


def test_improve_finds_the_graser_for_the_beam():
    best, *others = improve(slag(SPINE_BEAM), BRICK)
    assert best.title == "Swap spine Particle Beam (P8s) for spine Graser (G7s)"
    assert best.design == slag(SPINE_GRASER) and best.cells == {(1, 2)}
    assert best.lines[0].startswith("Against Space Brick: stand-off → wins")
    assert len({advice.title for advice in others}) == len(others) <= 2


def test_a_gain_that_the_first_race_leaves_out_is_found_by_the_wider_one(monkeypatch):
    monkeypatch.setattr(improving, "FIRST_RACE", (Heat(0, 1),))
    assert improve(slag(SPINE_BEAM), BRICK)[0].lines[0].startswith("Against Space Brick: stand-off → wins")


def test_a_seed_repeats_and_the_figures_come_from_seeds_that_the_search_did_not_see(monkeypatch, hurried):
    fight, seeds = runs.fight, Counter()
    monkeypatch.setattr(runs, "fight", lambda *given: seeds.update([given[2].seed.split("/")[1]]) or fight(*given))
    shown = []
    advice = improve(slag(SPINE_BEAM), BRICK, 7, progress=lambda done, total, so_far: shown.append(so_far))
    assert set(seeds) == {"search", "proof"}
    assert advice and {it.title for it in advice} == {it.title for it in [it for it in shown if it is not None][-1]}
    assert advice == improve(slag(SPINE_BEAM), BRICK, 7)


def test_nothing_helps_a_ship_that_is_full_and_wholly_locked():
    ship = stock("Space Brick")
    full = ship.but(boxes=[box.but(locked=True) for box in ship.boxes])
    assert improve(full, BRICK) == []


def test_an_illegal_ship_is_told_what_to_mend():
    with pytest.raises(api.DesignError, match=r"only a legal ship.*Hull"):
        improve(slag("L AM"), BRICK)


@pytest.mark.parametrize("seed", range(10))
def test_every_change_is_legal_within_its_points_and_keeps_every_lock(seed, monkeypatch, hurried):
    # Every change that is tried is offered, so that each is checked.
    monkeypatch.setattr(improving, "is_gain", lambda comparisons: True)
    monkeypatch.setattr(improving, "OFFERED", 6)
    random = Random(seed)
    ship = first_layout(workable_list(random, random.randint(1, 4)))
    locked = random.sample(sorted({box.system for box in ship.boxes}), 2)
    ship = ship.but(boxes=[box.but(locked=random.random() < 0.25) for box in ship.boxes], locked_systems=locked)
    found = improve(ship, QUICK._replace(setup=Setup(turns=1)), seed)
    assert found
    for advice in found:
        after = advice.design
        assert api.evaluate(after).legal and stats(after)["cost"] <= stats(ship)["cost"] and after != ship
        assert {box for box in ship.boxes if box.locked} == {box for box in after.boxes if box.locked}
        for code in locked:
            assert sum(box.system == code for box in after.boxes) >= sum(box.system == code for box in ship.boxes)


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("H L", "H L/. S", "Add Sensors, at no cost"),
        ("H L L", "H M M", "Swap 2 × Laser Cannon (L2) for 2 × Missiles"),
        ("A/H/L", "L/H/A", "Move Laser Cannon (L2) forward, in exchange for Armor"),
        ("A H A", "A (H) A", "Move Hull inside"),
    ],
)
def test_a_change_is_put_in_words(before, after, words):
    assert describe(slag(before), slag(after)) == words


@pytest.mark.parametrize(
    "brief",
    [
        Brief(1),
        Brief(10, thrust=5, missiles=False),
        Brief(15, "very-low"),
        Brief(13, "low", systems=("DC", "C")),
        Brief(25, fighters=6, thrust=2),
        Brief(13, "high", optional_systems=True),
        Brief(9, without=("L", "AM", "PD", "A", "C")),
    ],
    ids=str,
)
def test_every_proposal_is_legal_within_its_points_and_has_its_must_haves(brief, hurried):
    proposals = propose(brief, QUICK._replace(setup=Setup(turns=1)))
    assert len({proposal.design.name for proposal in proposals}) == len(proposals) >= 2
    for proposal in proposals:
        ship, figures = proposal.design, stats(proposal.design)
        codes = Counter(box.system for box in ship.boxes)
        assert api.evaluate(ship).legal and figures["cost"] <= brief.points and ship.tech == brief.tech
        assert figures["thrust"] >= brief.thrust and codes >= Counter(brief.systems)
        assert codes["FB"] * (figures["size"] - 1) >= brief.fighters and (brief.missiles or not codes["M"])
        assert bool(codes["JD"]) == (brief.tech in ("medium", "high") and figures["size"] > 0)
        assert len(proposal.verdicts) == 1 and not any(codes[code] for code in brief.without)


def test_proposals_differ_in_their_weapons_and_look_like_ships(hurried):
    ships = [Ship(it.design) for it in propose(Brief(16), QUICK._replace(setup=Setup(turns=1)))]
    assert len(ships) == 3 and not all(any(part.spine for part in ship.parts) for ship in ships)
    for ship in ships:
        top, left, bottom, right = bounds(ship.at)
        assert {(row, left + right - col) for row, col in ship.at} == set(ship.at)
        assert all(part.system.kind in ("Sensors", "Weapons", "Defences") for part in ship.parts if part.cell[0] == top)
        assert all(engine.cell[0] > (top + bottom) / 2 for engine in ship.engines)


def test_trimming_puts_sensors_at_the_bow_and_like_boxes_opposite():
    assert (
        trimmed(slag(". AP .\nH B L\nL S H\n. PD .")).in_file_order()
        == slag(". S .\nL B L\nH AP H\n. PD .").in_file_order()
    )


def test_streamlining_is_required_in_full_and_does_not_shrink_the_ship(hurried):
    ship = Ship(propose(Brief(16, systems=("SR",)), QUICK._replace(setup=Setup(turns=1)))[0].design)
    assert ship.size == 3 and ship.count["SR"] == ship.streamlining_required > 1


def test_a_ship_with_every_weapon_forbidden_is_an_auxiliary(hurried):
    brief = Brief(4, without=("L", "P", "G", "M", "R", "SM", "BP"))
    (only,) = propose(brief, QUICK._replace(setup=Setup(turns=1)))
    assert only.details[0].startswith("Auxiliary") and only.details[-1] == "No weapons."


def test_an_eager_search_shows_its_ships_before_their_battles_and_gives_the_same_answer(hurried):
    gauntlet, shown = QUICK._replace(setup=Setup(turns=1)), []
    found = propose(Brief(1), gauntlet, progress=lambda *told: told[2] and shown.append(told[2]), eager=True)
    assert found == propose(Brief(1), gauntlet)
    assert [sum(len(it.proofs) for it in so_far) for so_far in shown] == list(range(len(found) + 1))
    assert len({tuple(it.title for it in so_far) for so_far in shown}) == 1


def test_a_proposal_repeats_with_its_seed_and_beats_its_opponent(hurried):
    gauntlet = Gauntlet((stock("Kestrel"),))
    proposals = propose(Brief(9), gauntlet, 3)
    assert proposals == propose(Brief(9), gauntlet, 3) and proposals[0].verdicts[0].tally.result == "wins"


@pytest.mark.parametrize(
    ("brief", "reason"),
    [
        (Brief(0.5), "smallest Medium tech ship costs 1"),
        (Brief(25, "low", jump=True), "Jump Drive needs Medium tech"),
        (Brief(25, thrust=9), "more than thrust 8"),
        (Brief(4, fighters=1), "carrier needs Size 2"),
        (Brief(9, fighters=14), "the must-haves take 15"),
        (Brief(9, systems=("ZZ",)), "“ZZ” is not"),
        (Brief(9, missiles=False, systems=("M",)), "and no missiles"),
        (Brief(9, without=("ZZ",)), "“ZZ” is not"),
        (Brief(9, without=("H",)), "Hull cannot be forbidden"),
        (Brief(9, jump=True, without=("JD",)), "Jump Drive and no Jump Drive"),
        (Brief(9, fighters=2, without=("FB",)), "2 fighters with no Fighter Bay"),
        (Brief(9, systems=("FS",), without=("AP",)), "Force Screen needs Auxiliary Power Unit"),
        (Brief(9, "very-low", without=("FT",)), "every engine of Very Low tech is forbidden"),
        (Brief(9, "very-low", without=("F",)), "Fusion Torch needs Fuel"),
        (Brief(9, systems=("A",) * 5), "Size 2 allows 3 Armor"),
        (Brief(13, "high", systems=("FS", "ND")), "Only 1 of ND, FS and AF"),
    ],
)
def test_a_brief_that_cannot_be_met_says_why(brief, reason):
    with pytest.raises(api.DesignError, match=reason):
        propose(brief, BRICK)


def test_a_fleet_is_filled_within_its_points_and_limits(hurried):
    fleet = Fleet(name="Patrol", points=30, max_size=3, ships=[Squadron(design=stock("Halberd"))])
    offered = [stock(name) for name in ("Gnat", "Kestrel", "No See-um", "Space Brick", "Lighthouse")]
    proposals = reinforce(fleet, offered, QUICK._replace(setup=Setup(turns=1)))
    # Of 14 points: three Kestrels, or No See-um and one. Gnats have no berth.
    assert {proposal.about for proposal in proposals} == {
        "Add 3 × Kestrel. 3 ships for 12 points, leaving 2",
        "Add No See-um and Kestrel. 2 ships for 13 points, leaving 1",
    }
    assert all(api.evaluate(it.design).legal and stats(it.design)["cost"] <= Decimal(30) for it in proposals)
    with pytest.raises(api.DesignError, match="no agreed points"):
        reinforce(fleet.but(points=None), offered, QUICK)
    with pytest.raises(api.DesignError, match="spent all"):
        reinforce(fleet.but(points=16), offered, QUICK)
    with pytest.raises(api.DesignError, match=r"keeps to the fleet's limits\. With Gnat: "):
        reinforce(fleet, [stock("Gnat")], QUICK)


def test_a_fleet_is_not_filled_with_bases_or_liners_while_warships_fit(hurried):
    offered = [stock(name) for name in ("Ceres Watch", "Meridian", "Halberd")]
    (only,) = reinforce(Fleet(name="Patrol", points=25), offered, QUICK._replace(setup=Setup(turns=1)))
    assert only.title == "Add Halberd"
