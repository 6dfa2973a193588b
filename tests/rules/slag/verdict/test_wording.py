from designer.window.verdict.page import standing
from designer.window.verdict.runs import run_choices
from rules.slag.battle.forces import force_of
from rules.slag.verdict.notes import notes
from rules.slag.verdict.obstacles import obstacles, whole
from rules.slag.verdict.strategy import Strategy
from rules.verdict import Outcome, Side, Tally, Verdict
from tests.rules.slag.targets import sized

WON, LOST = Outcome(0, (0, 9), 5), Outcome(1, (4, 0), 5)


def verdict(*outcomes):
    return Verdict((Side("Mine", 1, 9, True), Side("Other", 1, 9, True)), outcomes, (), (), {})


def test_the_standing_says_of_how_many_and_does_not_call_an_unclear_lead_level():
    verdicts = [verdict(WON), verdict(WON, WON, LOST), verdict(WON, LOST), verdict(LOST)]
    assert standing(verdicts, 4) == "Beats 1 of 4, is level with 1, is unclear against 1 and loses to 1"
    assert standing(verdicts[3:], 4) == "Loses to 1 of 4 so far"
    assert verdict(LOST).tally.to_you == "you lose 100%"


def test_the_typical_battle_is_near_the_losses_of_both_sides_and_says_what_it_stands_for():
    # The means are 5 and 5. The bloodless battle has their margin, but not their losses.
    even = verdict(Outcome(None, (1, 1), 5), Outcome(0, (5, 6), 5), Outcome(1, (9, 8), 5))
    assert even.typical_run == 1
    assert "(typical of the 75% lost)" in run_choices(verdict(*[LOST] * 30, *[WON] * 10))[0][1]


def test_only_a_ship_that_fits_a_bay_is_said_to_need_a_carrier():
    def said(size):
        force = force_of(sized(size, "B", name="dart"), 2)
        return list(notes((force, force), Strategy(({}, {}), {}), Tally.of([Outcome(None, (0, 0), 1, True)])))

    assert said(1) == ["With no Jump Drive, dart would need a carrier, whose points are not counted here."]
    assert said(2) == ["With no Jump Drive, dart could not jump to a battle, and is too large for any bay to carry."]


def test_a_gun_too_weak_for_a_bare_hull_is_said_to_be():
    small, large = (whole(force_of(it).boards[0]) for it in (sized(1, "L", "S", "B"), sized(8, "B")))
    assert list(obstacles(small, 1, large, 0, "none")) == ["your L3 cannot harm a ship as large as Size 8"]
