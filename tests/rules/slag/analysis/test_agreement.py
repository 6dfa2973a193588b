"""Match-up and Test fire give one answer, on any two drafts, damaged or not, under any defence."""

from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from catalog.slag import SYSTEMS
from rules.slag.analysis.matchup import Terms, match_up
from rules.slag.analysis.trial import Trial
from rules.slag.combat import events, gunnery
from rules.slag.combat.arcs import ARC_OF, BEARINGS
from rules.slag.combat.attacks import attack_of
from rules.slag.combat.in_play import Defence, Motion, defences_of
from rules.slag.narration import condition
from rules.slag.narration.conclusion import conclusion, note
from rules.slag.narration.fight import log_line
from tests.rules.slag.targets import design, in_play, placed, weapon

# What an attacker meets, made likelier than in an even draw.
DEFENCES = ["FS", "AP", "AP", "AF", "ND", "A", "AA", "AG", "PD", "FT", "F", "OD", "H"]
CELLS = [*SYSTEMS, *DEFENCES * 3, "(PA)", "(PA)", "Ld", "(Ps:a)", "(AP:a)", "(H)", "."]


@st.composite
def drafts(draw):
    rows = draw(st.lists(st.lists(st.sampled_from(CELLS), min_size=3, max_size=3), min_size=2, max_size=8))
    tech = draw(st.sampled_from(["very-low", "low", "medium", "high"]))
    role = draw(st.sampled_from(["warship", "warship", "warship", "base"]))
    return design("\n".join(" ".join(row) for row in [*rows, ["H", "H", "H"]]), tech=tech, role=role)


def hit_with(trial, attacks, arc):
    """Fires until a hit is neither screened nor stopped by a screen that it drops. Gives that hit's events."""
    for attack in attacks:
        hits = trial.now.hits
        trial.fire(attack, arc)
        entry = next(entry for entry in trial.now.log[::-1] if getattr(entry[0], "number", 0) == hits + 1)
        harmless = trial.now.log[-1] is entry and trial.ready
        if not (harmless and any(isinstance(it, events.Screened | events.ScreenDropped) for it in entry)):
            return entry
    raise AssertionError("every hit was screened")


@settings(max_examples=150)
@given(drafts(), drafts(), st.data())
def test_match_up_and_test_fire_agree(ours, theirs, data):
    trial = Trial(theirs)
    trial.defence = data.draw(st.sampled_from([*defences_of(trial.board), Defence("none")]))
    trial.motion = data.draw(st.sampled_from(get_args(Motion)))
    for _ in range(data.draw(st.integers(0, 2))):
        trial.fire(weapon("L", 30), "side")
        while trial.state.steps:
            trial.pick(data.draw(st.sampled_from(trial.state.prompt.picks)))
        trial.end_turn()
    if not trial.ready:
        return
    attacker, target = placed(in_play(ours)), placed(trial.ship, bearing=data.draw(st.sampled_from(BEARINGS)))
    match = match_up(attacker, target, Terms(close=data.draw(st.booleans())))
    assert conclusion(match)

    shown = {figure.label: figure.value for figure in condition.figures(trial.ship)}
    if trial.motion == "manoeuvring":
        assert gunnery.hit_sum(placed(in_play("L")), 0, target, 0, False).thrust == -int(shown["Thrust"])
    start = trial.now
    for battery in match.yours.batteries:
        note(battery)
        system, ship = battery.attack.system, attacker.ship
        alike = [attack_of(ship, box) for box in ship.weapons if ship.board.parts[box].system is system]
        sources = [it.source for it in alike][: battery.weapons] if battery.attack.source else [""]
        attacks = [battery.attack._replace(source=source) for source in sources] * 200
        entry = hit_with(trial, attacks, "side" if system.delivery == "mine" else ARC_OF[target.position.bearing])
        assert log_line(trial.board, entry)

        ship = trial.state.ship
        harmed = bool(trial.state.steps) or ship.lost & ship.board.body != start.state.ship.lost & ship.board.body
        harmed |= trial.now.log[-1] is not entry or ship.wear != start.state.ship.wear
        assert battery.gets_through == harmed
        assert battery.strength == next((it.total for it in entry if isinstance(it, events.Strength)), None)
        if battery.attack.counts_as_missile and battery.gets_through:
            assert ship.turn.missiles_stopped == match.yours.target_defence.screens
        while trial.now is not start:
            trial.undo()
