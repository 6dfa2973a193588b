from rules.slag.advice.proof import Comparison, Proved
from rules.verdict import Outcome, Side, Verdict

STOOD_OFF, WON = Outcome(None, (0, 0), 10, stand_off=True), Outcome(0, (0, 9), 4)
LOST = Outcome(1, (9, 0), 4)


def proved(*outcomes):
    sides = Side("Yours", 1, 9, True), Side("Its", 1, 9, True)
    return Proved(Verdict(sides, outcomes, (), (), {}), [float(outcome is WON) for outcome in outcomes])


def test_a_stand_off_that_is_partly_won_says_so():
    before, after = proved(*[STOOD_OFF] * 20), proved(*[STOOD_OFF] * 12, *[WON] * 8)
    assert Comparison(before, after).words == "stand-off → stand-off 60%, wins 40%"
    assert Comparison(before, proved(*[WON] * 20)).words == "stand-off → wins 100%"


def test_a_close_fight_gives_both_shares_by_name():
    assert proved(*[WON] * 2, *[LOST] * 6).words == "wins 25%, loses 75%"
    assert proved(*[WON] * 10, *[LOST] * 10).words == "wins 50%, loses 50%"
