import pytest

from rules.report import evaluate
from rules.terajoule import endurance, troubles, yields
from rules.terajoule.craft import Craft
from tests.ships import codes, craft, finding, fixed, munition, stats

# It stores 12 and makes 12. Its lasers take 12 and 3, a burn takes 4, and its payload is full.
LANCER = craft(
    "destroyer", "laser:4 laser:1 capacitor:8 generator:8 heat-sink:6 radiator:4 point-defense:3 armor:5 ecm:2"
)
SPARK = munition("missile", "nuke:1", name="Spark")


def messages(design):
    return {found.code.removeprefix("terajoule."): found.message for found in evaluate(design).findings}


def skipped(design, burn_turns=20):
    ship = Craft(design)
    turns = endurance.simulate(ship, endurance.Plan(burn_turns, ship.weapons))
    return [remark.text for remark in troubles.skipped(ship, turns)]


def test_a_volley_beyond_the_capacitors_is_never_said_to_recharge():
    said = messages(LANCER)
    assert set(said) == {"burn-and-fire", "split-volley"}
    assert "15 energy and the capacitors hold 12, so it can never be fired whole" in said["split-volley"]
    assert "4-point Laser can never fire after a burn: together they take 16" in said["burn-and-fire"]
    assert finding(LANCER, "terajoule.burn-and-fire").targets == ("/systems/0",)


def test_a_full_ship_trades_a_point_of_the_weapon_for_capacitors():
    mended = fixed(LANCER, "terajoule.burn-and-fire")
    assert (mended.systems[0].points, stats(mended)["capacity"]) == (3, 4 + 9)
    assert not codes(mended) and "burn-and-fire" not in messages(mended)


@pytest.mark.parametrize(
    ("code", "systems"),
    [
        ("cannot-fire", "laser:1"),
        ("burn-and-fire", "laser:1"),
        ("split-volley", "laser:1 laser:1 capacitor:3"),
        ("slow-recharge", "laser:1 capacitor:3 generator:1"),
        ("overheat", "laser:1"),
        ("railgun-load", "railgun:1"),
        ("wasted-power", "generator:1"),
    ],
)
def test_each_check_holds_two_munitions_deep(code, systems):
    bus = munition("missile", "", [(1, munition("torpedo-3", systems, name="Deep"))])
    ship = craft("destroyer", "", [(2, bus)])
    found = finding(ship, f"terajoule.{code}")
    assert found.message.startswith("In “Deep”") and found.targets[0].startswith("/munitions/0/design/munitions/0")
    if code != "railgun-load":
        mended = fixed(ship, found.code)
        assert code not in messages(mended) and not codes(mended)


def test_a_plan_names_each_weapon_that_it_skips_and_why():
    assert skipped(LANCER) == [
        "The 4-point Laser is skipped on every turn with a burn: it takes 12 energy, and a burn leaves 8 at most."
    ]
    assert skipped(LANCER, 0) == [
        "The 1-point Laser is first skipped on turn 1: it takes 3 energy, and only 0 is left after earlier shots."
    ]
    assert skipped(craft("destroyer", "laser:2"), 0) == [
        "The 2-point Laser never fires: it takes 6 energy, and the capacitors hold 4."
    ]
    assert skipped(craft("destroyer", "laser:2 capacitor:2"), 0)[0].endswith("only 4 has been recharged.")
    assert skipped(craft("destroyer", "laser:1 laser:1"), 0)[0].startswith("The 2nd 1-point Laser is first skipped")


def test_a_railgun_stops_when_all_that_it_can_throw_is_gone():
    gunboat = craft("destroyer", "railgun:2 nuke:1", [(1, munition("torpedo-2")), (3, SPARK)])
    assert skipped(gunboat, 0) == ["The 2-point Railgun is skipped from turn 5: all that it can throw is gone."]
    assert (
        "never fires: nothing aboard is of 1 mass or less" in skipped(craft("destroyer", "railgun:1", [(1, SPARK)]))[0]
    )


def test_the_munitions_aboard_are_flown_too():
    bus = munition("torpedo-3", "", [(1, munition("missile", "laser:1", name="Eye"))], name="Bus")
    assert list(troubles.aboard(Craft(craft("destroyer", "", [(1, bus)])))) == [
        ("Bus: released; 5 burns for a delta-v of 20.", False),
        ("Eye in Bus: released; 1 burn for a delta-v of 8.", False),
        ("In Eye in Bus: The 1-point Laser never fires: it takes 3 energy, and the capacitors hold 0.", True),
    ]


def test_leftover_points_join_a_bank():
    ship = Craft(craft("destroyer", "armor:12 capacitor:7", bank_size=5))
    assert [yields.banks_text(ship, row) for row in ship.systems] == [
        "banks: 2 of 6 mass",
        "banks, with the frame's own: 1 of 5 mass and 1 of 6 mass",
    ]
