from random import Random

import pytest

from catalog.slag import SYSTEMS, TECH_LEVELS
from rules.slag.model import Box, SlagDesign
from rules.slag.proving.attacks import EFFECTS, RAM, ram, standard_attack
from rules.slag.proving.board import ARCS
from rules.slag.proving.conclusion import conclusion
from rules.slag.proving.condition import defences_of
from rules.slag.proving.matchup import Terms, match_up
from rules.slag.proving.steps import PASS
from rules.slag.proving.trial import Trial
from tests.rules.slag.proving.ships import BOOK_SHIP, design, sized, weapon

LASER = weapon("L", 3)


def figures(trial):
    return {figure.label: figure.value for figure in trial.figures()}


def shoot(trial, box, attack=LASER):
    trial.fire(attack, "side")
    trial.pick(box)


def test_the_stat_block_follows_the_damage_and_undo_takes_it_back():
    trial = Trial(design(BOOK_SHIP))
    whole = figures(trial)
    assert whole == {"Hull": "2", "Thrust": "1", "Sensors": "1", "Armor/Shields": "2/0", "Weapons": "M M R"}
    shoot(trial, 9)
    shoot(trial, 5)
    assert figures(trial) == whole | {"Thrust": "0", "Sensors": "-2"}
    assert trial.verdict == "The ship can fire, but not move."
    trial.undo()
    assert (trial.question, figures(trial)["Sensors"]) == ("The owner picks the first box.", "1")
    trial.restart()
    assert (figures(trial), trial.can_undo) == (whole, False)


def test_a_box_that_is_not_on_offer_is_refused():
    trial = Trial(design(BOOK_SHIP))
    shoot(trial, 3)
    assert (trial.destroyed, trial.question) == ([], "The owner picks the first box.")


def test_the_program_plays_one_side_and_waits_for_the_other():
    trial = Trial(design("L\nC\nH\nPD"))
    trial.automatic = ["attacker"]
    trial.aim = "destroy"
    shoot(trial, PASS)
    assert (trial.destroyed, trial.now.log[-1]) == ([(2, 0)], "The ship is lost.")


def test_the_programs_owner_gives_up_what_matters_least():
    trial = Trial(design("L\nC\nH\nPD"))
    trial.fire(LASER, "side")
    trial.pick_well()
    assert trial.destroyed == [(1, 0)]


def test_damage_control_repairs_once_and_never_an_antimatter_drive():
    trial = Trial(sized(1, "AM", "C", "DC", "S"))
    shoot(trial, 0)
    shoot(trial, 3)
    assert trial.board.cells(trial.repairable) == [(1, 0), (3, 0)]
    trial.repair(3)
    assert (trial.destroyed, trial.repairable) == ([(0, 0), (1, 0)], 0)


def test_damage_control_reloads_a_fired_rack():
    trial = Trial(sized(1, "M", "DC"))
    trial.expend(0)
    assert figures(trial)["Weapons"] == "none"
    trial.repair(0)
    assert figures(trial)["Weapons"] == "M"


def test_vented_fuel_is_2_armor_for_one_turn():
    trial = Trial(sized(1, "F", "F"))
    trial.vent()
    trial.fire(weapon("L", 2), "side")
    assert (trial.ready, trial.can_vent) == (True, False)
    trial.end_turn()
    trial.fire(weapon("L", 2), "side")
    assert not trial.ready


@pytest.mark.parametrize(("size", "fate"), [(0, "is destroyed"), (1, "damage 11 in return"), (3, "damage 9 in return")])
def test_the_rammers_own_fate_is_told(size, fate):
    trial = Trial(design(BOOK_SHIP))
    trial.fire(ram(size), "front")
    assert fate in trial.now.log[0]


def test_an_orion_drives_fuel_cannot_be_vented():
    assert not Trial(sized(3, "OD", "F")).can_vent


def test_a_field_sheds_size_plus_1_a_turn():
    trial = Trial(sized(1, "AF"))
    for _ in range(3):
        trial.fire(LASER, "side")
    trial.end_turn()
    assert figures(trial)["Field"] == "1 of 4"


@pytest.mark.parametrize("seed", range(12))
def test_any_draft_can_be_shot_at_and_damage_only_grows(seed):
    random = Random(seed)
    cells = random.sample([(row, col) for row in range(7) for col in range(5)], random.randint(1, 30))
    boxes = [
        Box(
            row=row,
            col=col,
            system=random.choice([*SYSTEMS, *["H", "ZAP"] * 6]),
            layer=random.choice(["external", "external", "internal", "core"]),
            mount=random.choice(["standard", "spine", "array"]),
            group=random.choice([None, None, None, "a", "b"]),
        )
        for row, col in cells
    ]
    house = {"systems": [{"code": "ZAP", "damage": 3, "thrust": 2, "armor": 1}]}
    draft = SlagDesign.of(name="Draft", boxes=boxes, house_rules=house)
    assert conclusion(match_up(draft, draft, terms=Terms(close=True, dice="2d6")))
    trial = Trial(draft)
    trial.automatic = ["owner", "attacker"]
    for code in random.sample([*EFFECTS, RAM], 8):
        before = set(trial.destroyed)
        trial.run_defence(random.choice(defences_of(trial.board)))
        trial.fire(standard_attack(code, trial.ship.size, TECH_LEVELS["high"], "spine"), random.choice(ARCS))
        assert not trial.question
        assert before <= set(trial.destroyed) <= set(cells)
        assert (
            int(figures(trial)["Hull"]) == sum(b.system == "H" and b.cell not in trial.destroyed for b in boxes)
            or trial.lost
        )
