"""What holds of marks whatever the game."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from designer import api
from designer.files import export
from rules import registry
from rules.play import campaign, edits, setup
from rules.play.table import Table
from rules.report import evaluate
from tests.strategies import designs
from tests.strategies.play import marks_for

every_game = pytest.mark.parametrize("kind", registry.GAMES)


@every_game
@settings(max_examples=20)
@given(data=st.data())
def test_any_marks_round_trip_and_clearing_them_gives_back_the_undamaged_figures(kind, data):
    fresh = setup.started(data.draw(designs(kind)))
    marks = data.draw(marks_for(edits.ship_in(fresh, "A1").tracker, 30))
    play = edits.with_marks(fresh, "A1", marks)
    for form in ("json", "code"):
        opened = api.loads(export.FORMATS[form].write(play))
        again = edits.ship_in(opened, "A1")
        assert (opened, again.marks, again.strays) == (play, marks, [])
        assert evaluate(opened).stats == evaluate(play).stats
    assert edits.game_reset(opened) == edits.ship_reset(opened, "A1") == fresh
    for key in data.draw(st.permutations(list(marks))):
        opened = edits.marked(opened, "A1", key, None)
    cleared = edits.ship_in(opened, "A1")
    assert opened.ships == fresh.ships
    assert cleared.tracker.condition(cleared.marks) == edits.ship_in(fresh, "A1").condition


@every_game
@settings(max_examples=10)
@given(data=st.data(), seed=st.integers(0, 99))
def test_hits_orders_turns_and_repairs_make_only_marks_that_mean_something(kind, data, seed):
    play = setup.started(data.draw(designs(kind)))
    play = edits.with_marks(play, "A1", data.draw(marks_for(edits.ship_in(play, "A1").tracker)))
    target = edits.ship_in(play, "A1")
    tracker, marks = target.tracker, target.marks
    if offered := tracker.hit_settings(marks, [tracker]):
        ranges = {it.id: (0, len(it.choices) - 1) if it.choices else (it.low, min(it.high, 4)) for it in offered}
        chosen = {key: data.draw(st.integers(*ends)) for key, ends in ranges.items()}
        table = Table((), Random(seed), picks=True)
        marks = tracker.take_hit(marks, chosen, [tracker], table)
        assert tracker.take_hit(target.marks, chosen, [tracker], Table(table.answers)) == marks
    for order in tracker.orders(marks)[seed % 3 :][:1]:
        marks = order.carry_out().marks
    play = edits.turn_ended(edits.with_marks(play, "A1", marks))
    assert not edits.ship_in(play, "A1").strays
    mended = campaign.next_game(campaign.repaired(play, {"A1": list(tracker.spots)}))
    assert all(not ship.marks for ship in mended.ships)
