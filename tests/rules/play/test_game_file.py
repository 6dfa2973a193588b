"""The file of a game in play, and what happens between games."""

import json
from pathlib import Path

import pytest

from designer import api
from designer.cli.main import main
from rules.errors import DesignError
from rules.fleet.model import Fleet, Squadron
from rules.pentagon_war.model import PentagonDesign
from rules.play import campaign, edits, setup
from rules.report import evaluate
from tests.games import marked, ship, stats_of
from tests.ships import PICKET, codes, finding, fixed, slag, stock

BOOK_SHIP = slag(PICKET)
SAMPLES = sorted((Path(__file__).parents[2] / "formats").glob("version-*/play*.json"))


def loaded(ships, **fields):
    data = {"version": 2, "game": "play", "name": "G", "ships": ships, "designs": [BOOK_SHIP.to_data()], **fields}
    return api.loads(json.dumps(data))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_mark_of_a_saved_game_still_means_something(path):
    game = evaluate(api.load(path)).facts
    assert all(ship.marks and not ship.strays for ship in game.ships)


def test_a_fleet_brings_its_names_berths_and_each_design_once():
    play = setup.started(stock("Battle Line"), stock("Carrier Group"))
    assert play.name == "Battle Line against Carrier Group" and play.to_data()["version"] == 2
    assert [ship.id for ship in play.ships[4:7]] == ["A5", "B1", "B2"]
    assert {ship.carrier for ship in play.ships} == {None, "B1"} and len(set(play.designs)) == len(play.designs)
    without_carrier = setup.without_ship(play, "B1")
    assert [ship.id for ship in without_carrier.ships[4:6]] == ["A5", "B2"]
    assert api.loads(json.dumps(without_carrier.to_data())) == without_carrier


@pytest.mark.parametrize("stray", ["box/9,9", "box/2,1=vented", "thrust=fast", "log/3/heat=1", "", "damage/1"])
def test_a_mark_with_no_meaning_is_kept_and_reported(stray):
    play = edits.toggled(loaded([{"id": "A1", "design": 1, "marks": [stray]}]), "A1", "box/0,1")
    assert stray in play.ships[0].marks and stats_of(play)["points_lost"] == [0.4, 0]
    assert codes(play, "warning") == {"play.stray-mark"} and f"“{stray}”" in finding(play, "play.stray-mark").message
    assert fixed(play, "play.stray-mark").ships[0].marks == ("box/0,1",)


@pytest.mark.parametrize(
    ("ships", "said"),
    [
        ([{"id": "C1", "design": 1}], "/ships/0/id: .* such as A1"),
        ([{"id": "A1", "design": 1}] * 2, "/ships/1/id: two ships have the id A1"),
        ([{"id": "A1", "design": 2}], "/ships/0/design: A1 has design 2, but the game holds 1"),
        ([{"id": "A1", "design": 1, "carrier": "A2"}], "/ships/0/carrier: A1 cannot be aboard A2"),
        ([{"id": "A1", "design": 1, "marks": ["heat=1", "heat=2"]}], "/ships/0/marks: “heat” is marked more than once"),
        ([{"id": "A1", "design": 1, "mark": []}], "unknown field “mark”. Did you mean “marks”"),
        ([{"id": "A1", "design": 1, "marks": ["x"] * 50_001}], "the limit is 50,000"),
        ([{"id": "A1", "design": 1}] * 2_001, "the limit is 2,000"),
    ],
)
def test_a_game_that_has_no_meaning_is_refused_by_name(ships, said):
    with pytest.raises(DesignError, match=said):
        loaded(ships)


def test_a_game_holds_only_ships_and_only_so_many_boxes():
    with pytest.raises(DesignError, match="/designs/0/game"):
        loaded([], designs=[setup.started(BOOK_SHIP).to_data()])
    huge = PentagonDesign(name="Huge", boxes={"cargo": 20_000})
    play = setup.started(Fleet(name="Many", ships=(Squadron(count=26, design=huge),)))
    with pytest.raises(DesignError, match="more than 500,000 boxes"):
        api.loads(json.dumps(play.to_data()))


def test_marking_and_clearing_a_box_leaves_nothing_even_in_the_log():
    fresh = marked(BOOK_SHIP)
    crossed = edits.toggled(fresh, "A1", "box/2,1")
    assert [line.text for line in crossed.log] == ["Hull (3rd row, 2nd column) destroyed."]
    assert edits.toggled(crossed, "A1", "box/2,1") == fresh


def test_slag_repairs_cost_the_campaign_prices_and_what_is_left_goes_on():
    # Ten boxes are 100 million: 10 each, doubled for a weapon and halved for a Hull.
    play = setup.joined(marked(BOOK_SHIP, "box/0,1=used", "box/2,1", "thrust=0"), 1, "B", setup.recruits_of(BOOK_SHIP))
    assert [item.price for item in campaign.bill_for(edits.ship_in(play, "A1"))] == [20, 5]
    play = campaign.repaired(edits.toggled(play, "B1", "lost"), {"A1": {"box/0,1"}, "B1": {"lost"}})
    assert play.log[-1].text == "1 repair for 20 million credits."
    later = campaign.next_game(play.but(turn=7))
    assert [(ship.id, ship.marks) for ship in later.ships] == [("A1", ("box/2,1",))]
    assert (later.turn, later.log, campaign.next_game(later).name) == (1, (), "Test against B, game 3")


def test_a_slag_refit_pays_for_the_systems_that_it_lacks():
    lasers = slag(PICKET.replace("M", "L"))
    assert campaign.refit_quote(ship(BOOK_SHIP), lasers).price == 2 * 20
    assert campaign.refit_quote(ship(BOOK_SHIP, "box/0,1", "box/5,1"), lasers).price == 2 * 20 + 5
    price, words = campaign.refit_quote(ship(BOOK_SHIP), slag(f"{PICKET} / . C ."))
    assert price is None and "121 million credits" in words
    play = campaign.refitted(marked(BOOK_SHIP, "box/0,1"), "A1", lasers)
    assert (play.designs, play.ships[0].marks) == ((lasers,), ()) and "for 40 million" in play.log[-1].text


@pytest.mark.parametrize(
    ("name", "mark"), [("Valkyrie", "damage/3"), ("Quiver", "square/fuel/1"), ("Lancer", "cargo/1")]
)
def test_no_price_is_invented(name, mark):
    damaged = ship(stock(name), mark)
    assert [item.price for item in campaign.bill_for(damaged)] == [None]
    price, words = campaign.refit_quote(damaged, stock(name))
    assert price is None and "no price" in words


@pytest.mark.parametrize("names", [("CAM 117", "Halberd"), ("Carrier Group", "Halberd"), ("Quiver", "Trebuchet")])
def test_a_battles_end_is_saved_as_a_game_with_that_runs_losses(names, tmp_path, capsys):
    for name in names:
        api.save(stock(name), tmp_path / name)
    words = ["--runs", "1", "--cores", "1", "--json", "-o", str(tmp_path / "end.json")]
    assert main(["battle", *(str(tmp_path / name) for name in names), *words]) == 0
    report = evaluate(api.load(tmp_path / "end.json"))
    assert report.stats["points_lost"] == json.loads(capsys.readouterr().out)["points_lost"] != [0, 0]
    assert not report.findings
