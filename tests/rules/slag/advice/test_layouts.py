import pytest

from rules.slag.advice import layouts
from rules.slag.advice.layouts import UNTRIED, arrange_against
from rules.slag.advice.locks import with_locks
from rules.slag.advice.proof import Proved
from rules.slag.arrange.arranger import arrange
from rules.slag.verdict import runs
from rules.slag.verdict.gauntlet import Gauntlet
from tests.rules.slag.targets import design
from tests.ships import stock

STERN_CHASER = design(". S .\nH PD A\n. M .")
NEEDLE = Gauntlet((stock("Needle"),))


def test_a_seed_repeats_and_every_battle_is_fought_after_the_search(monkeypatch):
    events, fight = [], runs.fight
    monkeypatch.setattr(runs, "fight", lambda *given: events.append("battle") or fight(*given))
    result = arrange_against(STERN_CHASER, NEEDLE, 3, progress=lambda *told: told[2] and events.append(told[2]))
    searched = events[0]
    assert all(UNTRIED in it.remarks for it in searched.alternatives) and events[1] == "battle"
    assert {it.design for it in result.alternatives} == {it.design for it in searched.alternatives}
    assert all(it.battles and UNTRIED not in it.remarks for it in result.alternatives)
    assert result == arrange_against(STERN_CHASER, NEEDLE, 3)


@pytest.mark.parametrize("ship", [STERN_CHASER, design("S . A . M . H . PD")], ids=["legal", "heap"])
def test_results_come_a_layout_at_a_time_and_progress_never_goes_back(ship):
    told = []
    result = arrange_against(ship, NEEDLE, progress=lambda *step: told.append(step))
    shares = [done / total for done, total, _ in told]
    assert shares == sorted(shares) and shares[-1] == 1
    fought = [sum(bool(it.battles) for it in so_far.alternatives) for _, _, so_far in told if so_far]
    assert set(fought) >= {0, *range(2, len(result.alternatives) + 1)}


def test_with_no_opponents_it_is_plain_arrange():
    assert arrange_against(STERN_CHASER, Gauntlet(()), 1) == arrange(STERN_CHASER, 1)


def test_a_ship_with_no_other_layout_still_gets_its_record():
    locked = with_locks(STERN_CHASER, [box.cell for box in STERN_CHASER.boxes], True)
    (only,), _, summary = arrange_against(locked, NEEDLE)
    assert only.design == locked and only.remarks[0].text.startswith("Against Needle: ")
    assert summary.startswith("Your layout is the best")


@pytest.mark.parametrize(("at_first", "looked_at_closely", "trend"), [(1, 1, 1), (-1, -1, -1), (1, 0, 0), (-1, 0, 0)])
def test_only_what_a_second_look_confirms_is_told(monkeypatch, at_first, looked_at_closely, trend):
    one_verdict = layouts.prove(NEEDLE.matches(STERN_CHASER)[0], 0, map).verdict

    def rigged(match, seed, spread, *, closely):
        lead = 0 if match.designs[0] == STERN_CHASER else looked_at_closely if closely else at_first
        outcomes = (one_verdict.outcomes[0]._replace(points_lost=(2 - lead, 2)),) * 6
        return Proved(one_verdict._replace(outcomes=outcomes), [lead] * 6)

    monkeypatch.setattr(layouts, "prove", rigged)
    alternatives, present, summary = arrange_against(STERN_CHASER, NEEDLE)
    for other in (it for it in alternatives if it != present):
        assert [it.trend for it in other.remarks if it.text.startswith("Against Needle")] == [trend] * abs(trend)
    assert ("does better in battle" in summary) == (trend > 0)
    assert (alternatives[0] == present) == (trend < 0)
