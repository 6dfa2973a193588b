from hypothesis import given
from hypothesis import strategies as st

from designer import api
from designer.files import json_writer
from rules.fleet import edits
from rules.fleet.model import Berth, Fleet, Squadron
from rules.fleet.roster import Roster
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


def berths_by_name(fleet):
    names = ["", *(vessel.name for vessel in Roster(fleet).vessels)]
    return sorted(names), {names[berth.ship]: (names[berth.carrier], berth.bay) for berth in fleet.berths}


@given(st.data())
def test_ships_keep_their_names_and_berths_through_any_rearranging(data):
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


def test_a_chosen_bay_is_kept_free_and_holds_no_more_than_it_can():
    fleet = FLEET.but(berths=[Berth(ship=1, carrier=4), Berth(ship=2, carrier=4, bay=1)])
    assert Roster(fleet).places == {1: (4, 2), 2: (4, 1), 3: (5, 1)}
    for bay in (1, 3):
        findings = api.evaluate(edits.set_berth(fleet, 3, 4, bay)).findings
        assert any(f"#3 Blue on #4 Alpha, in bay {bay}" in finding.message for finding in findings)


def test_only_bays_and_pilots_need_version_2():
    plain = edits.split_off(edits.move(FLEET.but(berths=FLEET.berths[1:]), 0, 2), 0, 0)
    piloted = edits.set_pilot(plain, 0, 0, Pilot(initiative=3))
    assert [fleet.to_data()["version"] for fleet in (plain, FLEET, piloted)] == [1, 2, 2]
    assert api.loads(json_writer.dumps(piloted)) == piloted
