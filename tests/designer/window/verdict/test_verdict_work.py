from designer.window.verdict.work import QUICK_RUNS, Fight, Judge, fight_all, remembering
from rules.errors import DesignError
from rules.verdict import USUAL_RUNS, Outcome, Side, Verdict

SIDE = Side("Any", 1, 1, True)


def drawn(fight, runs, spread, progress):
    return Verdict((SIDE, SIDE), (Outcome(None, (0, 0), 1),) * runs, (), (), {})


def effort(fight):
    if not fight.terms["ships"]:
        raise DesignError("it has no ships.")
    return fight.terms["ships"]


def answers_to(begun=(), **ships):
    heard = []
    fights = {key: Fight((None, None), {"ships": count}) for key, count in ships.items()}
    fight_all(Judge(drawn, effort), fights, begun, lambda done, total, answer: heard.append((done / total, answer)))
    assert [share for share, _ in heard] == sorted(share for share, _ in heard)
    return [answer for _, answer in heard]


def test_every_line_has_a_quick_answer_before_any_is_refined_and_cheap_ones_come_first():
    order = [(answer.key, answer.runs) for answer in answers_to(swarm=12, duel=2)]
    assert order == [("duel", QUICK_RUNS), ("swarm", QUICK_RUNS), ("duel", USUAL_RUNS), ("swarm", USUAL_RUNS)]


def test_a_line_that_was_begun_is_only_refined():
    assert [answer.runs for answer in answers_to(["duel"], duel=2)] == [USUAL_RUNS]


def test_a_fight_that_is_refused_does_not_stop_the_others():
    refused, *others = answers_to(empty=0, duel=2)
    assert (refused.refusal, refused.final, others[-1].final) == ("it has no ships.", True, True)


def test_no_task_is_played_twice():
    played = []
    spread = remembering(lambda work, tasks: (played.append(task) or work(task) for task in tasks))
    assert list(spread(abs, [-1, -2, -1])) == [1, 2, 1]
    assert list(spread(abs, [-3, -2])) == [3, 2]
    assert played == [-1, -2, -3]
