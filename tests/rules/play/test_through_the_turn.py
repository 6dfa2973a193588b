"""What lasts for a turn, what its end does, and what the log says of it."""

from random import Random

import pytest

from rules.play import edits, setup
from rules.play.table import AnswerWanted, Table
from tests.games import clicked, hit, marked, ordered, ship
from tests.ships import PICKET, craft, munition, slag, stock

# Size 1, with one engine for thrust 1.
BOOK_SHIP, ENGINE = slag(PICKET), "box/5,1"
GUNBOAT = craft("destroyer", "laser:1 armor:6 fuel:45", [(1, munition("torpedo-1", "nuke:3", name="Pike"))])
FRIGATE = stock("Example Frigate (illustration)").but(integrity=1000, armor_value=5000, protection=30)


def first(play):
    return edits.ship_in(play, "A1")


def thrust_and_to_hit(play):
    return [first(play).condition.figures[label] for label in ("Thrust", "To hit")]


def test_the_thrust_at_the_end_of_movement_counts_for_the_rest_of_the_turn():
    fresh = marked(BOOK_SHIP)
    by_hand = clicked(fresh, ENGINE)
    shot = hit(first(fresh), [ENGINE], weapon="Laser", arc="rear", damage=3)
    for play in (by_hand, edits.with_marks(fresh, "A1", shot)):
        assert thrust_and_to_hit(play) == ["0", "0"] and "thrust 1" in first(play).condition.reminder
        assert thrust_and_to_hit(later := edits.turn_ended(play)) == ["0", "+1"] and later.ships[0].marks == (ENGINE,)
    assert clicked(by_hand, ENGINE) == fresh


def test_only_this_turns_engines_still_count():
    kestrel = stock("Kestrel")
    one, other = (f"box/{box.row},{box.col}" for box in kestrel.boxes if box.system == "AM")
    play = clicked(edits.turn_ended(clicked(marked(kestrel), one)), other)
    # Size 1; thrust 5 as built, and 2 with one drive.
    assert thrust_and_to_hit(play) == ["0", "−1"]
    assert thrust_and_to_hit(clicked(play, one)) == ["2", "−4"]
    assert clicked(play, one, other).ships[0].marks == ()


def test_an_engine_that_a_mine_takes_is_lost_before_movement_ends():
    target = ship(BOOK_SHIP)
    weapons = target.tracker.hit_settings({}, [])[0].choices
    chosen = {"weapon": weapons.index("Space Mines"), "arc": 2, "hits": 1}
    marks = target.tracker.take_hit({}, chosen, [], Table([ENGINE], picks=True))
    assert thrust_and_to_hit(edits.with_marks(marked(BOOK_SHIP), "A1", marks)) == ["0", "+1"]


def test_the_log_warns_of_an_explosion_and_tells_of_a_loss_until_they_are_taken_back():
    fresh = marked(slag("H AM S"))
    play = clicked(fresh, "box/0,1", "box/0,0")
    assert "It explodes" in play.log[0].text and play.log[-1].text == "The ship is lost."
    assert clicked(play, "box/0,1", "box/0,0") == fresh
    assert "explodes" not in clicked(fresh, "box/0,1=shut-down").log[0].text


def test_firing_a_rack_is_no_damage_and_is_logged_as_a_mark_is():
    fired = ordered(marked(BOOK_SHIP), "Fire Missiles")
    assert fired == clicked(marked(BOOK_SHIP), "box/0,1=used") and first(fired).verdict == "Undamaged"


def test_hits_that_the_screens_stop_are_told_once():
    target, table = ship(slag("FS FS FS AP H / PD S H . ."), "defence=screens-3"), Table((), Random(0), picks=True)
    weapons = target.tracker.hit_settings({}, [])[0].choices
    target.tracker.take_hit(target.marks, {"weapon": weapons.index("Missiles"), "arc": 0, "hits": 3}, [], table)
    assert len(table.said) == 2 and table.said[1].startswith("The screens stop 3 hits")


def test_hits_for_overheating_stay_due_until_they_are_taken():
    # Of 4 heat, 1 is radiated and the sink holds 1.
    play = edits.turn_ended(marked(GUNBOAT, "heat=4"))
    assert first(play).verdict == "Must take 2 hits"
    assert first(edits.turn_ended(play)).hits_due == 2 + 1
    assert hit(first(play), [6, 1], kind="Overheating", hits=1)["hits-due"] == "1"
    assert "hits-due" not in hit(first(play), [6, 1, 6, 1], kind="Overheating", hits=2)


@pytest.mark.parametrize("order", ["Burn", "Fire"])
def test_a_second_burn_or_shot_in_a_turn_is_allowed_with_a_warning(order):
    once = ordered(marked(GUNBOAT), order)
    recharged = edits.marked(once, "A1", "energy", None)
    assert "more than once" in ordered(recharged, order).log[-1].text
    assert "more than once" not in ordered(edits.turn_ended(once), order).log[-1].text


def test_a_terajoule_hit_says_how_many_squares_it_wants():
    # The armor takes all that it can of a blast, and the rest goes inside.
    inside = 15 - sum(spot.startswith("square/armor") for spot in ship(GUNBOAT).tracker.spots)
    for answers, settings, words in (([1, 4], {}, "1 of 4"), ([6], {"kind": "A nuke", "blast": 15}, f"1 of {inside}")):
        with pytest.raises(AnswerWanted) as wanted:
            hit(ship(GUNBOAT), answers, **settings)
        assert wanted.value.ask.question.endswith(f"square {words}")


def test_junction_morale_moves_one_a_turn_toward_its_target():
    start, drives = ship(FRIGATE).tracker.facts.morale, [it for it in ship(FRIGATE).tracker.spots if "drives/" in it]
    drives = [spot for spot in drives if spot.startswith("drives/")]
    play, seen = marked(FRIGATE, *drives), []
    for turn in range(6):
        play = edits.turn_ended(clicked(play, *drives) if turn == 3 else play)
        seen.append(int(first(play).value_at("morale")) - start)
    assert seen == [-1, -2, -2, -1, 0, 0] and play.ships[0].marks == ()


def test_a_junction_hit_goes_by_its_warhead_and_guidance():
    def struck(answers, **settings):
        return hit(ship(FRIGATE), answers, **settings)

    assert struck([100], attack=40, kind="Nuclear") == {"armor-value": "4600", "integrity": "990"}
    assert struck([100], attack=40, kind="Particle", protection=15) == {"armor-value": "4985", "integrity": "975"}
    # 1% dealt is a 10% chance, which a seeker triples. It needs no d3.
    assert "critical/propellant-leak/1" in struck([30, 1], attack=40, guidance="Heat")
    assert "critical/sensors-damaged/1" in struck([30, 1], attack=40, guidance="Imaging")
    assert "critical/ecm-damaged/1" in struck([10], attack=40, guidance="Home")
    assert len(struck([31], attack=40, guidance="Heat")) == len(struck([11], attack=40, guidance="Remote")) == 2
    with pytest.raises(AnswerWanted) as wanted:
        struck([], attack=150)
    assert wanted.value.ask.question == "1 critical hit is certain. Roll a d100: 20 or less is one more"


def test_marking_a_bay_says_what_becomes_of_its_craft():
    play = clicked(setup.started(slag("FB H FB\nH H H\nH H H\nJD PD B")), "box/0,0")
    assert play.log[0].text.endswith("Any craft in it are out of use until it is repaired.")
