"""The exact chances against counting, and against dice rolled as the rules say."""

from math import comb
from random import Random

import pytest

from rules.terajoule.analysis.damage import damage_of
from rules.terajoule.combat.damage import take_hits
from rules.terajoule.combat.dice import SeededDice
from rules.terajoule.combat.layout import Layout
from rules.terajoule.craft import Craft
from rules.terajoule.squares import cell_of, pieces, squares_of
from tests.ships import craft, munition
from tests.terajoule_play import in_play

ROLLS = 4_000


def engine_lost(ship, hits):
    return damage_of(Layout(ship)).risks[0].chances[:hits]


def test_with_no_armor_the_engine_survives_where_every_mark_misses_it():
    # A bare destroyer has 40 squares, and 10 of them are its engine.
    def survives(*marks):
        return comb(30, sum(marks)) / comb(40, sum(marks))

    die = range(1, 7)
    expected = [1 - sum(map(survives, die)) / 6, 1 - sum(survives(a, b) for a in die for b in die) / 36]
    assert engine_lost(Craft(craft("destroyer")), 2) == pytest.approx(expected)


def test_one_point_of_armor_takes_a_square_from_one_hit_in_six():
    plain = sum(comb(31, marks) / comb(41, marks) for marks in range(1, 7)) / 6
    soaked = sum(comb(30, marks - 1) / comb(40, marks - 1) for marks in range(1, 7)) / 6
    assert engine_lost(Craft(craft("destroyer", "armor:1")), 1) == pytest.approx([1 - (5 * plain + soaked) / 6])


def rolled(ship, hits, random):
    squares = squares_of(ship)
    unmarked = list(range(len(squares)))

    def working_armor():
        broken = {squares[index].unit for index in set(range(len(squares))) - set(unmarked)}
        return [index for index in unmarked if squares[index].piece.code == "ARM" and squares[index].unit not in broken]

    for _ in range(hits):
        damage, armor = random.randint(1, 6), working_armor()
        on_armor = armor[:damage] if any(random.randint(1, 6) == 6 for _ in armor) else []
        unmarked = [index for index in unmarked if index not in on_armor]
        for _ in range(damage - len(on_armor)):
            if squares[unmarked.pop(random.randrange(len(unmarked)))].piece.code == "ENG":
                return True
    return False


@pytest.mark.parametrize("bank_size", [1, 4])
def test_armor_agrees_with_the_dice(bank_size):
    ship, random = Craft(craft("destroyer", "armor:12 laser:2", bank_size=bank_size)), Random(bank_size)
    share = sum(rolled(ship, 3, random) for _ in range(ROLLS)) / ROLLS
    assert engine_lost(ship, 3)[-1] == pytest.approx(share, abs=0.025)


@pytest.mark.parametrize("bank_size", [1, 3])
def test_every_risk_agrees_with_hits_taken_in_play(bank_size):
    design = craft("destroyer", "laser:2 laser:1 armor:7 nuke:2", [(2, munition("torpedo-1"))], bank_size=bank_size)
    ship, dice = in_play(design), SeededDice(bank_size)
    after = [take_hits(ship, 9, dice) for _ in range(2_000)]
    tests = {
        "Engine": lambda it: not it.has_engine,
        "2-point Laser": lambda it: ship.guns[0] not in it.guns,
        "1-point Laser": lambda it: ship.guns[1] not in it.guns,
        "Each Round": lambda it: ship.aboard[1] not in it.aboard,
        "All of its Nuke": lambda it: not it.nukes,
        "Every weapon": lambda it: not (it.guns or it.aboard or it.nukes),
        "All power": lambda it: not it.power,
    }
    shares = {name: sum(map(gone, after)) / len(after) for name, gone in tests.items()}
    exact = {risk.name: risk.chances[8] for risk in damage_of(ship.layout).risks}
    assert exact == pytest.approx(shares, abs=0.035)


def test_armor_is_compared_with_as_much_dead_weight():
    armored, laden = (damage_of(Layout(Craft(craft("destroyer", it)))) for it in ("armor:6", "mission-pod:6"))
    assert armored.risks[0].bare == pytest.approx(laden.risks[0].chances)
    # Six points hold any one hit, which otherwise puts 40 in 46 of its 3.5 squares inside.
    assert armored.saved[0] == pytest.approx((1 - (5 / 6) ** 6) * 3.5 * 40 / 46)


def test_a_missiles_engine_goes_with_its_last_square():
    assert engine_lost(Craft(craft("missile", "nuke:2")), 3) == pytest.approx([4 / 6, 35 / 36, 1])


def test_leftover_points_join_a_bank():
    units = {piece.code: piece.units for piece in pieces(Craft(craft("destroyer", "armor:12 ecm:3", bank_size=5)))}
    assert (units["ARM"], units["ECM"]) == ((6, 6), (3,))


def test_squares_snake_along_the_rows_of_the_d100():
    assert [cell_of(index) for index in (0, 9, 10, 19, 20, 99)] == [(0, 0), (0, 9), (1, 9), (1, 0), (2, 0), (9, 0)]
