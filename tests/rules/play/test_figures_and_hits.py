"""Each game's figures and hits, against its rules."""

from decimal import Decimal

import pytest

from rules.pentagon_war.model import PentagonDesign
from rules.play import campaign, edits, setup
from rules.play.table import PASS, AnswerWanted
from tests.games import figures, hit, marked, ship, stats_of
from tests.ships import PICKET, SPINE_BEAM, craft, munition, slag, stock

BOOK_SHIP = slag(PICKET)
GUNBOAT = craft("destroyer", "laser:1 armor:6 fuel:45", [(1, munition("torpedo-1", "nuke:3", name="Pike"))])
BOXES = {"forward-hull": 4, "engine": 4, "armor": 2, "fuel-tank": 3, "laser": 2, "radar": 2, "repair": 1, "cargo": 9}
RAIDER = PentagonDesign(name="Raider", boxes=BOXES, radar_ratings=(5, 3))
FRIGATE = stock("Example Frigate (illustration)")


def test_slag_figures_follow_the_boxes_and_a_track_overrules_them():
    assert [figures(BOOK_SHIP)[it] for it in ("Thrust", "Sensors", "Armor", "Weapons")] == ["1", "1", "2", "3"]
    damaged = ship(BOOK_SHIP, "box/5,1", "box/3,0", "box/2,0", "box/0,1=used")
    assert [damaged.condition.figures[it] for it in ("Thrust", "Sensors", "Armor", "Weapons")] == ["0", "−2", "1", "2"]
    assert (damaged.verdict, damaged.condition.tenths_lost) == ("Cannot move", 4 * 4)
    # The railgun ahead: sensors −2, and 1 for half its ship's Size.
    assert damaged.condition.totals["total/4/front"] == "−1"
    assert damaged.condition.totals["needs/L"] == "2"
    overruled = figures(BOOK_SHIP, "box/5,1", "thrust=1")
    assert (overruled["Thrust"], overruled["To hit"]) == ("1", "0")


def test_a_spine_weapon_is_out_with_its_power():
    assert set(ship(slag(SPINE_BEAM), "box/2,2").condition.implied) == {"box/1,2"}


def test_the_side_that_has_lost_fewer_points_is_ahead():
    play = setup.started(BOOK_SHIP, BOOK_SHIP)
    play = edits.with_marks(edits.with_marks(play, "A1", {"box/0,1": "used"}), "B1", {"box/2,1": "", "box/4,1": ""})
    assert [stats_of(play)[key] for key in ("points_lost", "ahead", "ships_left")] == [[0.4, 4.0], "A", [1, 0]]
    rammed = edits.with_marks(play, "A1", {"lost": ""})
    assert (stats_of(rammed)["points_lost"], stats_of(rammed)["ahead"]) == ([4.0, 4.0], None)


def test_slag_hits_are_the_books_examples():
    beam = {"weapon": "Particle Beam, any", "arc": "side", "damage": 6}
    assert set(hit(ship(BOOK_SHIP), ["box/3,0", "box/3,1", "box/4,1"], **beam)) == {"box/3,0", "box/3,1", "box/4,1"}
    with pytest.raises(AnswerWanted) as wanted:
        hit(ship(BOOK_SHIP), ["box/3,0"], **beam)
    assert set(wanted.value.ask.spots) == {"box/2,1", "box/3,1", "box/4,1"}


def test_what_screens_have_stopped_lasts_for_the_turn_only():
    screened = slag("FS AP H PD S")
    marks = hit(ship(screened, "defence=screens-1"), [], weapon="Missiles")
    play = edits.with_marks(marked(screened), "A1", marks)
    with pytest.raises(AnswerWanted):
        hit(edits.ship_in(play, "A1"), [], weapon="Missiles")
    assert edits.turn_ended(play).ships[0].marks == edits.at_turn(play, 5).ships[0].marks == ("defence=screens-1",)


def test_terajoule_systems_energy_and_heat_follow_the_squares():
    damaged = ship(GUNBOAT, "square/ENGINE/7", "square/capacitor/1", "square/fuel/2", "square/P1/1=launched")
    now = damaged.condition
    assert [now.figures[it] for it in ("Mass", "Accel.", "Capacitors", "Fuel")] == ["95", "0", "3", "64"]
    assert (damaged.verdict, damaged.value_at("energy"), now.tenths_lost) == ("No engine", "3", 120)
    assert len(now.implied) == 9 + 4


def test_terajoule_orders_spend_and_the_turns_end_radiates_and_generates():
    play = marked(GUNBOAT, "heat=1")
    (fire,) = (it for it in edits.ship_in(play, "A1").tracker.orders({"heat": "1"}) if it.label.startswith("Fire"))
    play = edits.with_marks(play, "A1", fire.carry_out().marks)
    assert play.ships[0].marks == ("energy=1", "heat=3", "this-turn/fired/1")
    play = edits.turn_ended(play)
    assert play.ships[0].marks == ("heat=2", "hits-due=1", "log/1/energy=4", "log/1/fuel=65", "log/1/heat=2")
    assert "1 hit" in play.log[-1].text and play.turn == 2


def test_terajoule_takes_the_players_dice_and_rolls_again_on_a_marked_square():
    # The laser is first on the grid, and the engine is its last row.
    assert set(hit(ship(GUNBOAT), [5, 2, 0, 0, 90])) == {"square/laser/1", "square/ENGINE/10"}
    assert set(hit(ship(GUNBOAT), [6, 2])) == {"square/armor/1", "square/armor/2"}


def test_tacship_hits_are_the_rules_examples():
    fighter = stock("Valkyrie").but(damage_boxes=11, survivability=0)
    assert set(hit(ship(fighter), [8], source="Laser-3")) == {"damage/8", "damage/7", "damage/6"}
    again = hit(ship(fighter, "damage/7", "damage/6"), [8], source="Laser-3")
    assert (
        set(again) == {f"damage/{box}" for box in (8, 7, 6, 5, 4)} and figures(fighter, *again)["Damage boxes"] == "6"
    )
    assert ship(fighter, *hit(ship(fighter), [1], source="Laser-2")).standing == "lost"
    assert len(hit(ship(fighter), [5, 20], source="Blast 1 hex")) == 3


def test_pentagon_war_mass_and_explosion_follow_the_boxes():
    labels = "Mass points", "Explosion", "ECM limit"
    assert [figures(RAIDER)[it] for it in labels] == ["54", "12", "5"]
    damaged = figures(RAIDER, "engine/1", "armor/2", "fuel-tank/1=empty", "laser/1", "radar/1")
    assert [damaged[it] for it in labels] == ["50", "8", "3"]


def test_pentagon_war_hits_go_by_the_chart_and_ask_where_it_runs_out():
    assert set(hit(ship(RAIDER), [2, 4, 2, 4, 6, 6], hits=3)) == {"engine/1", "engine/2", "laser/1"}
    assert (hit(ship(RAIDER), [4, 1, PASS]), hit(ship(RAIDER), [4, 1, "cargo/1"])) == ({}, {"cargo/1": ""})


def test_pentagon_war_repair_boxes_mend_their_allowance():
    damage = [f"{kind}/{nth}" for kind in ("forward-hull", "engine", "cargo") for nth in (1, 2, 3, 4)]
    damaged = ship(RAIDER, *damage)
    mended = sorted(spot.partition("/")[0] for spot in damaged.tracker.free_repairs(damaged.marks))
    assert mended == ["cargo"] * 3 + ["engine"] * 2 + ["forward-hull"] * 4
    assert not damaged.tracker.free_repairs({**damaged.marks, "repair/1": ""})


def test_junction_hits_wear_armor_and_roll_criticals():
    design = FRIGATE.but(integrity=1000, armor_value=100, protection=30)
    # 105 dealt is 11%: one critical for certain, and a 10% chance of another.
    marks = hit(ship(design), [11, 1, 1], attack=135)
    assert marks == {"armor-value": "70", "integrity": "895", "critical/propellant-leak/1": ""}
    assert hit(ship(design, "armor-value=70"), [30, 100], attack=20) == {"armor-value": "70", "integrity": "980"}


def test_junction_criticals_change_the_figures_and_have_the_rules_prices():
    damaged = ship(FRIGATE, "critical/reactor-offline/1", "critical/radiators-damaged/1", "integrity=7")
    assert (figures(FRIGATE)["Energy"], damaged.condition.figures["Energy"]) == ("200", "50")
    plant = FRIGATE.power_plants[0].volume
    assert {item.spot: item.price for item in campaign.bill_for(damaged)} == {
        "integrity": None,
        "critical/radiators-damaged/1": Decimal(2 * plant),
        "critical/reactor-offline/1": Decimal(2 * plant),
    }
