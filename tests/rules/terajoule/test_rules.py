from fractions import Fraction

import pytest
from hypothesis import given

from rules.report import evaluate
from rules.terajoule import endurance, figures, weapons
from rules.terajoule.craft import Craft
from rules.terajoule.squares import pieces
from tests.ships import codes, craft, finding, fixed, munition, stats
from tests.strategies import designs

DART, SPARK = munition("missile"), munition("missile", "nuke:1", name="Spark")


@pytest.mark.parametrize(
    ("frame", "expected"),
    [
        ("destroyer", (40, 100, 60, 3, 20, 60)),
        ("frigate", (58, 100, 42, 4, 30, 120)),
        ("torpedo-1", (2, 5, 3, 4, 5, 20)),
        ("torpedo-2", (3, 10, 7, 4, 5, 20)),
        ("torpedo-3", (6, 20, 14, 4, 5, 20)),
        ("missile", (1, None, None, 8, 1, 8)),
    ],
)
def test_bare_frames(frame, expected):
    found = stats(craft(frame))
    assert (
        tuple(found[key] for key in ("mass", "mass_limit", "payload_limit", "acceleration", "burns", "delta_v"))
        == expected
    )


def test_systems_and_nested_munitions_add_up():
    bus = munition("torpedo-3", "fuel:2", [(3, SPARK)])
    found = stats(
        craft("destroyer", "laser:2 railgun:1 capacitor:5 generator:2 radiator:3 heat-sink:4 fuel:1", [(2, bus)])
    )
    assert found["payload"] == 8 + 3 + 5 + 2 + 6 + 4 + 1 + 2 * (6 + 2 + 3 * 2)
    assert [found[key] for key in ("volley_energy", "volley_heat", "capacity", "power")] == [8, 5, 9, 6]
    assert [found[key] for key in ("radiators", "heat_sinks", "fuel")] == [4, 5, 21]
    assert (stats(craft("torpedo-3", "fuel:1"))["burns"], stats(craft("missile", "fuel:1"))["fuel"]) == (7, 2)


def test_antimatter():
    found = stats(craft("destroyer", "generator:2", antimatter=15))
    assert (found["power"], found["acceleration"], found["mass"]) == (6 + 3 * 6, 4, 42)


@pytest.mark.parametrize(
    ("code", "broken", "sound"),
    [
        ("mass-limit", craft("frigate", "fuel:43"), craft("frigate", "fuel:42")),
        ("mass-limit", craft("destroyer", "", [(1, munition("torpedo-1", "nuke:4"))]), craft("missile", "nuke:99")),
        ("carried", craft("missile", "", [(1, munition("frigate"))]), craft("torpedo-1", "", [(1, DART)])),
        ("antimatter", craft("frigate", antimatter=55), craft("frigate", antimatter=50)),
        ("antimatter", craft("frigate", antimatter=7), craft("frigate", antimatter=5)),
        ("cannot-fire", craft("destroyer", "laser:2"), craft("destroyer", "laser:1 laser:1")),
        ("burn-and-fire", craft("destroyer", "laser:1 capacitor:2"), craft("destroyer", "laser:1 capacitor:3")),
        (
            "burn-and-fire",
            craft("destroyer", "laser:1 laser:2 capacitor:5"),
            craft("destroyer", "laser:1 laser:2 capacitor:6"),
        ),
        (
            "split-volley",
            craft("destroyer", "laser:1 laser:1 capacitor:1"),
            craft("destroyer", "laser:1 laser:1 capacitor:2"),
        ),
        ("overheat", craft("destroyer", "laser:1"), craft("destroyer", "laser:1 radiator:1")),
        ("railgun-load", craft("destroyer", "railgun:1", [(1, SPARK)]), craft("destroyer", "railgun:1 nuke:1")),
        ("heavy-missile", craft("missile", "nuke:20"), craft("missile", "nuke:19")),
        ("unused-payload", craft("destroyer"), craft("destroyer", "armor:60")),
        ("wasted-power", craft("destroyer", "generator:1"), craft("destroyer")),
        (
            "slow-recharge",
            craft("destroyer", "laser:2 capacitor:2"),
            craft("destroyer", "laser:2 capacitor:2 generator:2"),
        ),
    ],
)
def test_a_check_fires_only_when_broken_and_its_fix_cures_it(code, broken, sound):
    def has(design):
        return any(found.code == f"terajoule.{code}" for found in evaluate(design).findings)

    assert has(broken) and not has(sound)
    if finding(broken, f"terajoule.{code}").fix:
        assert not has(fixed(broken, f"terajoule.{code}"))


def test_a_fault_deep_inside_leads_to_its_row():
    ship = craft("destroyer", "", [(1, DART), (1, munition("torpedo-3", "", [(1, munition("torpedo-1", "nuke:4"))]))])
    assert codes(ship) == {"terajoule.mass-limit"}
    assert finding(ship, "terajoule.mass-limit").targets == ("/munitions/1/design/munitions/0",)


def test_lasers_nukes_and_railguns():
    ship = Craft(craft("destroyer", "laser:2 railgun:5 nuke:2", [(1, SPARK), (1, munition("torpedo-3"))]))
    assert [weapons.laser_hits(ship.weapons[0], distance) for distance in range(6)] == [5, 4, 3, 2, 1, 0]
    assert weapons.blast_by_distance(ship) == [1200, 120, 12, 1]
    assert weapons.throwable(ship, ship.weapons[1]) == [("Spark", 10, 1), ("a nuke", 10, 1)]
    optional = Craft(ship.design.but(options=("undermass-railgun", "railgun-volley", "ablative-nukes")))
    assert weapons.throwable(optional, optional.weapons[1])[0] == ("Spark", 20, 2)
    assert weapons.blast_by_distance(optional) == [30, 15]


def test_a_plan_runs_dry_of_fuel_after_its_last_burn():
    turns = endurance.simulate(Craft(craft("torpedo-1")), endurance.Plan(20, []))
    assert endurance.first_troubles(turns) == [(6, "runs out of fuel")]


def test_the_rate_of_fire_is_held_back_by_energy_or_by_heat():
    def rate(systems, burning=False):
        ship = Craft(craft("destroyer", systems))
        return endurance.sustained_rate(ship, ship.weapons, burning=burning)

    assert rate("laser:2 capacitor:8 radiator:3") == Fraction(4, 6)
    assert rate("laser:1 heat-sink:3") == Fraction(1, 2)
    assert rate("laser:1 capacitor:9 radiator:3", burning=True) == 0
    assert rate("laser:2") == 0


def test_banks_and_whole_systems():
    ship = Craft(craft("frigate", "laser:2 radiator:3 capacitor:2", bank_size=2))
    units = {piece.code: piece.units for piece in pieces(ship)}
    assert (units["ENG"], units["LAS"], units["SNK"]) == ((15,), (8,), (2,))
    assert (units["RAD"], units["CAP"]) == ((1 + 2, 2 + 2), (2, 2, 3))


@given(designs("terajoule"))
def test_the_budget_and_the_squares_both_add_up_to_the_mass(design):
    ship = Craft(design)
    assert figures.budget(ship).used == sum(piece.mass for piece in pieces(ship)) == ship.mass


@given(designs("terajoule"))
def test_the_figures_ignore_the_order_of_the_rows(design):
    assert stats(design.but(systems=design.systems[::-1], munitions=design.munitions[::-1])) == stats(design)
