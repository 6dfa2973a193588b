"""A craft in play answers for what still works."""

from hypothesis import given, settings

from rules.terajoule.combat import turn
from rules.terajoule.combat.damage import take_hit, take_hits, wrecked
from rules.terajoule.model import HouseSystem, TerajouleHouseRules
from tests.ships import craft, munition, stock
from tests.strategies.terajoule import DESIGNS
from tests.terajoule_play import FixedDice, in_play, marking, squares


def plant(ship):
    return ship.power, ship.capacity, ship.radiators, ship.heat_sinks, ship.tanks


@settings(max_examples=25)
@given(DESIGNS["terajoule"])
def test_a_whole_craft_has_its_designs_figures_and_a_wreck_has_nothing(design):
    ship = in_play(design)
    built, wreck = ship.layout.craft, wrecked(ship)
    assert plant(ship) == (built.power, built.capacity, built.radiators, built.heat_sinks, built.fuel)
    assert plant(wreck) == (0, 0, 0, 0, 0)
    assert (wreck.destroyed, wreck.acceleration, wreck.guns, wreck.aboard, wreck.nukes) == (True, 0, [], [], 0)


def test_one_square_takes_a_whole_engine_laser_or_munition():
    ship = marking(in_play(craft("destroyer", "laser:2 laser:1", [(2, munition("torpedo-1"))])), "ENG", "LAS", "R1")
    assert (ship.acceleration, ship.can_burn) == (0, False)
    assert [gun.name for gun in ship.guns] == ["Laser 2"]
    assert [carried.id for carried in ship.aboard] == ["R2"]


def test_anything_else_loses_a_point_and_what_that_held():
    ship = marking(in_play(stock("Lighthouse")), "PWR", "CAP", "CAP", "RAD", "SNK", "FUEL", "ECM", "PD")
    assert plant(ship) == (11, 14, 7, 4, 19)
    assert (ship.fuel, ship.energy, ship.ecm, ship.point_defense) == (19, 14, 2, 2)


def test_a_square_takes_its_whole_bank_and_a_mark_can_be_rubbed_out():
    ship = marking(in_play(craft("destroyer", "armor:12", bank_size=5)), "ARM")
    assert (ship.armor, ship.with_marks(0).armor) == (6, 12)


def test_a_house_system_takes_its_figures_with_it():
    house = TerajouleHouseRules(systems=[HouseSystem(name="Pile", mass=2, power=3)])
    ship = in_play(craft("destroyer", "pile:2", house_rules=house, antimatter=5))
    assert (ship.power, marking(ship, "PIL").power) == (4 + 4 + 6 + 4, 4 + 4 + 3 + 2)


def test_a_six_puts_the_damage_on_the_armor_and_the_rest_is_rolled_again_where_marked():
    ship = in_play(craft("destroyer", "armor:2"))
    armor, engine = squares(ship, "ARM"), squares(ship, "ENG")
    dice = FixedDice(3, 6, 3, [armor[0]], [engine[0]])
    after = take_hit(ship, dice).craft
    assert (after.armor, after.has_engine, after.marked.bit_count(), dice.rolls) == (0, False, 3, [])


def test_more_hits_than_squares_need_no_dice():
    assert take_hits(in_play(stock("Mastiff")), 100, FixedDice()).destroyed


def test_a_turn_spends_radiates_and_generates():
    ship = in_play(stock("Lighthouse"))
    ship = turn.fire(turn.burn(ship), ship.guns[0])
    assert (ship.fuel, ship.energy, ship.heat, ship.can_fire(ship.guns[0])) == (19, 0, 9, False)
    ship = turn.generate(turn.radiate(ship))
    assert (ship.energy, ship.heat, turn.heat_hits(ship)) == (12, 1, 0)


def test_a_launched_munition_lightens_its_carrier_and_keeps_its_own_load():
    ship = in_play(stock("Quiver"))
    ship, hive = turn.launch(ship, ship.aboard[-1])
    assert (ship.mass, ship.open_squares.bit_count(), hive.mass) == (80, 80, 20)
    assert [carried.id for carried in hive.aboard] == ["S1", "S2", "S3", "S4", "S5", "S6"]
