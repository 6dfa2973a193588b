from designer import api
from designer.files.export import as_code, sheet_pdf
from rules.fleet.model import Fleet, FleetHouseRules, Squadron
from rules.house.model import RuleSet
from rules.house.organiser import evaluate_under
from rules.slag import edits
from rules.slag.model import HouseSystem, SlagHouseRules
from rules.terajoule import edits as terajoule_edits
from rules.terajoule import model as terajoule
from tests.sheets import pdf_text
from tests.ships import codes, craft, finding, slag, stats, stock

ION = HouseSystem(code="ION", name="Ion Drive", thrust=4, armor=1, limit=1, tech="medium")
CLUB = SlagHouseRules(name="Club", systems=(ION,))
SKIFF = edits.place(slag("S H", house_rules=CLUB), [(0, 2)], "ION")
BARGE = terajoule.HouseFrame(name="Big Barge", mass_limit=150, engine_mass=20, acceleration=2, fuel_mass=10, fuel=10)


def errors_under(design, **sections):
    report = evaluate_under(RuleSet(name="Open", games=sections), design)
    return {found.code for found in report.findings if found.severity == "error"}


def test_an_added_slag_system_works_and_travels_with_the_design():
    copy = api.loads(as_code(SKIFF))
    assert (stats(copy)["thrust"], stats(copy)["armor"], codes(copy)) == (4, 1, set())
    assert "slag.house-limit" in codes(edits.place(SKIFF, [(0, 3)], "ION"))
    assert "slag.tech" in codes(SKIFF.but(tech="low"))
    assert "House rules: Club" in pdf_text(sheet_pdf([SKIFF], "a4"))


def test_an_added_terajoule_frame_and_system():
    house = terajoule.TerajouleHouseRules(
        frames=(BARGE,), systems=(terajoule.HouseSystem(name="Cell", mass=2, capacity=5),)
    )
    found = stats(craft("big-barge", "cell:3", house_rules=house))
    assert (found["mass"], found["payload_limit"], found["capacity"], found["delta_v"]) == (36, 120, 15, 20)
    huge_torpedo = house.but(frames=[BARGE.but(kind="torpedo")])
    assert codes(craft("big-barge", house_rules=huge_torpedo)) == {"terajoule.house-limit"}
    loaded = terajoule_edits.load_design(craft("destroyer"), (), craft("missile", "cell:1", house_rules=house))
    assert stats(loaded)["payload"] == 3 and not loaded.house_rules.frames


def test_a_waived_finding_stays_listed():
    ship = slag("S PD", house_rules=SlagHouseRules(waived=("slag.hull-count",)))
    found = finding(ship, "slag.hull-count")
    assert api.evaluate(ship).legal and found.waived and found.message.startswith("Waived")


def test_the_organisers_set_replaces_the_designs_own():
    assert errors_under(SKIFF, slag=CLUB) == set()
    assert errors_under(SKIFF) == {"house.unknown-part"}
    assert errors_under(slag("S PD", house_rules=SlagHouseRules(waived=("slag.hull-count",)))) == {"slag.hull-count"}
    assert (
        evaluate_under(RuleSet(name="Open", games={"slag": CLUB.but(systems=[ION.but(thrust=2)])}), SKIFF).stats[
            "thrust"
        ]
        == 2
    )


def test_a_clubs_limits():
    for limit in ({"max_points": 14}, {"max_size": 3}, {"tech_levels": ("medium",)}):
        assert errors_under(stock("Michael"), slag=SlagHouseRules(**limit)) == {"slag.house-limit"}
    assert errors_under(stock("Michael"), slag=SlagHouseRules(allowed_options=())) == {"house.option"}
    assert errors_under(stock("Mercury"), terajoule=terajoule.TerajouleHouseRules(max_antimatter=0)) == {
        "terajoule.house-limit"
    }


def test_the_set_reaches_every_ship_of_a_fleet():
    assert errors_under(stock("Battle Line"), fleet=FleetHouseRules(max_points=99)) == {"fleet.points"}
    assert errors_under(stock("Battle Line"), slag=SlagHouseRules(max_size=3)) == {"fleet.ship"}
    report = evaluate_under(RuleSet(name="Open"), Fleet(name="F", ships=[Squadron(design=SKIFF)]))
    assert report.findings[0].targets == ("/ships/0/design/boxes/2/system",)


def test_a_set_warns_of_its_own_slips():
    slips = RuleSet(name="X", games={"slag": SlagHouseRules(waived=("slag.hul-count",), systems=(ION, ION))})
    assert codes(slips, "warning") == {"house.unknown-check", "house.repeated-part"}
