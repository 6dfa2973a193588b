import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer import api
from designer.files import json_writer
from rules.errors import DesignError
from rules.fleet import edits
from rules.fleet.model import Berth, Fleet, Squadron
from rules.fleet.roster import Roster
from rules.play import setup
from rules.tacship.pilots import Pilot
from tests.ships import slag, stock

# Size 2 (11 to 15 boxes), so each Fighter Bay holds one craft.
TENDER = slag("FB H FB\nH H H\nH H H\nJD AM B", name="Tender")
FLEET = Fleet(
    name="Group",
    ships=[
        Squadron(count=3, names=("Red", "Green", "Blue"), design=stock("Gnat")),
        Squadron(count=2, names=("Alpha", "Bravo"), design=TENDER),
        Squadron(names=("Scout",), design=stock("Kestrel")),
    ],
    berths=[Berth(ship=1, carrier=5, bay=2), Berth(ship=2, carrier=0), Berth(ship=3, carrier=4)],
)


def numbers_by_name(fleet):
    return {vessel.name: vessel.number for vessel in Roster(fleet).vessels}


def berths_by_name(fleet):
    names = {0: ""} | {vessel.number: vessel.name for vessel in Roster(fleet).vessels}
    return sorted(names.values()), {names[berth.ship]: (names[berth.carrier], berth.bay) for berth in fleet.berths}


@given(st.data())
def test_ships_keep_their_numbers_names_and_berths_through_any_rearranging(data):
    fleet = FLEET
    for _ in range(6):
        rows = st.integers(0, len(fleet.ships) - 1)
        index = data.draw(rows)
        count = fleet.ships[index].count
        if count > 1 and data.draw(st.booleans()):
            fleet = edits.split_off(fleet, index, data.draw(st.integers(0, count - 1)))
        else:
            fleet = edits.move(edits.replace(fleet, index, stock("Needle")), index, data.draw(rows))
    assert berths_by_name(fleet) == berths_by_name(FLEET)
    assert numbers_by_name(api.loads(json_writer.dumps(fleet))) == numbers_by_name(FLEET)


def test_kept_numbers_outlast_a_removal_and_a_new_ship_takes_the_lowest_that_is_free():
    fleet = edits.set_count(edits.keep_numbers(FLEET, True), 0, 1)
    assert fleet.numbers() == [[1], [4, 5], [6]]
    fleet = edits.set_count(edits.enlist(fleet, stock("Needle")), 1, 4)
    assert fleet.numbers() == [[1], [4, 5, 3, 7], [6], [2]]
    assert edits.dismiss(fleet, 0).numbers() == [[4, 5, 3, 7], [6], [2]]


def test_a_new_ship_does_not_get_the_berth_of_the_one_whose_number_it_takes():
    fleet = edits.enlist(edits.dismiss(edits.keep_numbers(FLEET, True), 0), stock("Gnat"))
    assert (fleet.numbers(), fleet.berths) == ([[4, 5], [6], [1]], ())


def test_ships_can_be_counted_down_the_roster_again_and_their_berths_follow():
    fleet = edits.keep_numbers(edits.move(FLEET, 1, 0), False)
    assert numbers_by_name(fleet) == {"Alpha": 1, "Bravo": 2, "Red": 3, "Green": 4, "Blue": 5, "Scout": 6}
    assert berths_by_name(fleet) == berths_by_name(FLEET)


def test_two_ships_may_not_share_an_id():
    data = edits.keep_numbers(FLEET, True).to_data()
    data["ships"][2]["ids"] = [4]
    with pytest.raises(DesignError, match="two ships have the id 4"):
        api.loads(json.dumps(data))


def test_a_game_in_play_knows_ships_and_carriers_by_their_lasting_numbers():
    play = setup.started(edits.move(FLEET, 1, 0))
    assert [(ship.id, ship.name, ship.carrier) for ship in play.ships] == [
        ("A1", "Red", "A5"),
        ("A2", "Green", None),
        ("A3", "Blue", "A4"),
        ("A4", "Alpha", None),
        ("A5", "Bravo", None),
        ("A6", "Scout", None),
    ]


def test_a_chosen_bay_is_kept_free_and_holds_no_more_than_it_can():
    fleet = FLEET.but(berths=[Berth(ship=1, carrier=4), Berth(ship=2, carrier=4, bay=1)])
    assert Roster(fleet).places == {1: (4, 2), 2: (4, 1), 3: (5, 1)}
    for bay in (1, 3):
        findings = api.evaluate(edits.set_berth(fleet, 3, 4, bay)).findings
        assert any(f"#3 Blue on #4 Alpha, in bay {bay}" in finding.message for finding in findings)


def test_only_bays_pilots_and_lasting_numbers_need_version_2():
    plain = FLEET.but(berths=FLEET.berths[1:])
    piloted, moved = edits.set_pilot(plain, 0, 0, Pilot(initiative=3)), edits.move(plain, 0, 2)
    older = (
        edits.dismiss(edits.set_count(plain, 0, 5), 1),
        edits.split_off(plain, 0, 2),
        edits.keep_numbers(moved, False),
    )
    assert [fleet.to_data()["version"] for fleet in (*older, FLEET, piloted, moved)] == [1, 1, 1, 2, 2, 2]
    assert api.loads(json_writer.dumps(piloted)) == piloted
