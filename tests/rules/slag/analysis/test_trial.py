from random import Random

import pytest

from catalog.slag import RAM, SYSTEMS, TECH_LEVELS
from rules.slag.analysis.trial import Trial
from rules.slag.combat import upkeep
from rules.slag.combat.arcs import ARCS
from rules.slag.combat.attacks import standard_attack
from rules.slag.combat.in_play import defences_of
from rules.slag.combat.steps import PASS
from rules.slag.model import Box, SlagDesign
from rules.slag.narration import condition, fight
from tests.rules.slag.targets import BOOK_SHIP, design, numbers, ram, sized, weapon

LASER = weapon("L", 3)


def figures(trial):
    return {figure.label: figure.value for figure in (*condition.figures(trial.ship), *condition.stores(trial.ship))}


def log(trial):
    return [fight.log_line(trial.board, entry).strip() for entry in trial.now.log]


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
    assert condition.verdict(trial.ship) == "The ship can fire, but not move."
    trial.undo()
    assert (fight.question(trial.state), figures(trial)["Sensors"]) == ("The owner picks the first box.", "1")
    trial.restart()
    assert (figures(trial), trial.can_undo) == (whole, False)


def test_a_box_that_is_not_on_offer_is_refused():
    trial = Trial(design(BOOK_SHIP))
    shoot(trial, 3)
    assert (trial.ship.lost, fight.question(trial.state)) == (0, "The owner picks the first box.")


def test_the_program_plays_one_side_and_waits_for_the_other():
    trial = Trial(design("L\nC\nH\nPD"))
    trial.automatic = ["attacker"]
    trial.aim = "destroy"
    shoot(trial, PASS)
    assert log(trial) == [
        "Hit 1: Laser Cannon, damage 3, from the side. Strength 3.",
        "The owner lets the attacker pick.",
        "The attacker picks H as the first box. H is destroyed. The ship is lost.",
    ]


def test_the_programs_owner_gives_up_what_matters_least():
    trial = Trial(design("L\nC\nH\nPD"))
    trial.fire(LASER, "side")
    trial.pick_well()
    assert numbers(trial.ship.lost) == {2}


def test_the_crews_orders_are_logged_and_one_that_is_not_allowed_is_not():
    trial = Trial(sized(1, "M", "DC", "F", "AM"))
    for action, box in (
        (upkeep.expend, 0),
        (upkeep.repair, 0),
        (upkeep.vent, 2),
        (upkeep.shut_down, 3),
        (upkeep.vent, 0),
    ):
        trial.order(action, box)
    assert log(trial) == [
        "M is used up.",
        "Damage Control reloads M. DC is used up.",
        "F is vented: +2 armor against lasers and particle beams this turn.",
        "AM is shut down for good.",
    ]


def test_the_crew_waits_until_a_hit_is_over():
    trial = Trial(sized(1, "F"))
    trial.fire(LASER, "side")
    trial.order(upkeep.vent, 0)
    trial.end_turn()
    assert (trial.ship.lost, trial.now.turn, trial.ready) == (0, 1, False)


@pytest.mark.parametrize(("size", "fate"), [(0, "rammer is destroyed"), (1, "in return"), (3, "The ship is lost")])
def test_the_rammers_own_fate_is_told(size, fate):
    trial = Trial(design(BOOK_SHIP))
    trial.fire(ram(size), "front")
    assert fate in log(trial)[0]


def test_a_field_sheds_at_the_end_of_the_turn():
    trial = Trial(sized(1, "AF"))
    for _ in range(3):
        trial.fire(LASER, "side")
    trial.end_turn()
    assert (figures(trial)["Field"], log(trial)[-1]) == ("1 of 4", "The field sheds, and now holds 1. Turn 2.")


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
    trial = Trial(SlagDesign.of(name="Draft", boxes=boxes, house_rules=house))
    trial.automatic = ["owner", "attacker"]
    for system in random.sample([*(system for system in SYSTEMS.values() if system.effect), RAM], 8):
        before = numbers(trial.ship.lost)
        trial.defence = random.choice(defences_of(trial.board))
        trial.fire(standard_attack(system, trial.ship.size, TECH_LEVELS["high"], "spine"), random.choice(ARCS))
        assert not trial.state.steps and all(log(trial))
        assert before <= numbers(trial.ship.lost) <= set(range(1, len(cells) + 1))
        lost = trial.board.cells(trial.ship.lost)
        assert int(figures(trial)["Hull"]) == sum(box.system == "H" and box.cell not in lost for box in boxes)
