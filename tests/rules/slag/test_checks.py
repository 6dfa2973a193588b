from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.report import evaluate, side_effects
from rules.slag.cover import assign_cover
from rules.slag.game import GAME
from rules.slag.geometry import edge_neighbours
from rules.slag.model import Midline
from tests.ships import PICKET, codes, finding, fixed, sized, slag

OPTIONAL = ("optional-systems",)

# Each code with a design that breaks it, and a near one that does not.
CASES = {
    "hull-count": (sized(3, "PD PD PD H H H"), sized(3, "PD PD PD H H H H")),
    "thrust-cap": (sized(0, "AM AM AM"), sized(0, "AM AM PD")),
    "thrust-low": (sized(2, "PD"), sized(3, "AG AP AP")),
    "thrust-pods": (sized(2, "FT FP"), sized(1, "FT FP")),
    "base-engine": (sized(0, "PD", role="base"), sized(0, "(PA)", role="base")),
    "fuel": (sized(3, "OD FT F", tech="very-low"), sized(3, "OD FT F FP", tech="very-low")),
    "pod-count": (sized(0, "FT FP FP"), sized(0, "FT FP")),
    "power": (sized(2, "AG FS FS AP (Ls:a) (AP:a)"), sized(2, "AG FS FS AP AP")),
    "jump-power": (sized(1, "JD FS AP"), sized(1, "JD FS AP (Ls:a) (AP:a)")),
    "orion-size": (sized(2, "OD"), sized(3, "OD")),
    "armor-limit": (sized(1, "A AA", tech="very-low"), sized(1, "A AA")),
    "screen-limit": (sized(3, "FS FS FS"), sized(4, "FS FS FS")),
    "damage-control-limit": (sized(3, "DC DC AI"), sized(3, "DC DC DC")),
    "redundant-limit": (sized(2, "RS"), sized(3, "RS")),
    "field-limit": (sized(1, "AF AF"), sized(1, "AF")),
    "ai": (sized(1, "AI"), sized(0, "AI")),
    "site": (sized(0, "JG"), sized(0, "JG", role="base")),
    "optional": (sized(0, "AA"), sized(0, "AA", options=OPTIONAL)),
    "tech": (sized(0, "G", tech="low"), sized(0, "G@M", tech="low")),
    "tech-mix": (sized(0, "S@H L"), sized(0, "S@H L@H EC@L")),
    "mount": (sized(1, "LD"), sized(2, "LD")),
    "layer": (slag("A (S) H"), slag("A (Ls) H")),
    "dedicated": (slag("(Ls:a) H (AP:a)"), slag("(Ls:a) H H / H (AP:a) H / H H (AP:a)")),
    "internal-limit": (slag("H (H) H H"), slag("H (H) H H H")),
    "core-limit": (sized(3, "(H) (H) (H) (H) [H]"), sized(2, "(H) (H) [H]", role="base")),
    "connected": (slag("H . / . H"), slag("H H / . H")),
    "cover": (slag("H (H) A (B) S"), slag("H (H) A A (B) S")),
    "pod-place": (slag("FT H FP FP"), slag("FP FT H FP")),
    "midline": (slag(PICKET, midline=Midline(row=2)), slag(PICKET, midline=Midline(row=3))),
    "no-bridge": (sized(1, ""), sized(0, "")),
    "no-sensors": (sized(0, "SS"), sized(0, "S")),
    "empty-bay": (sized(2, "HG"), sized(2, "FB")),
    "harmless-weapon": (sized(0, "G"), sized(1, "G")),
    "streamlining": (sized(2, "SR"), sized(2, "SR FS")),
    "base-scout": (sized(0, "SS", role="base"), sized(0, "SS")),
    "no-lifepods": (sized(2, "", role="civilian"), sized(1, "", role="civilian")),
    "rival-fields": (sized(2, "FS ND"), sized(2, "FS FS")),
    "free-boxes": (slag("H H"), sized(0, "")),
    "past-target": (sized(1, "", target_size=0), sized(1, "", target_size=1)),
    "surplus-sensors": (sized(1, "B S S"), sized(1, "B S S S")),
    "surplus-ec": (sized(0, "EC EC EC"), sized(0, "EC EC")),
    "passengers": (slag("H Q"), slag("H Q", role="civilian")),
    "no-jump-drive": (slag("H"), slag("H", tech="low")),
    "antimatter-neighbour": (slag("AM B"), slag("AM H")),
    "exposed-vitals": (sized(2, "H B"), sized(2, "H (B)")),
}


def all_codes(design):
    return {found.code for found in evaluate(design).findings}


def test_every_check_has_a_case():
    assert {check.code for check in GAME.checks} == {f"slag.{code}" for code in CASES} | {"slag.house-limit"}


@pytest.mark.parametrize("name", CASES)
def test_a_check_fires_only_when_broken_and_its_fix_cures_it(name):
    broken, sound, code = *CASES[name], f"slag.{name}"
    assert code in all_codes(broken)
    assert code not in all_codes(sound)
    if finding(broken, code).fix:
        assert code not in all_codes(fixed(broken, code))


@pytest.mark.parametrize(
    ("design", "code", "severity"),
    [
        (sized(0, "AM AM AM", options=("surplus-thrust",)), "slag.thrust-cap", "warning"),
        (sized(7, "AM AM AM"), "slag.thrust-cap", "warning"),
        (sized(7, "AM AM AM AM"), "slag.thrust-cap", "error"),
        (sized(2, "PD", role="civilian"), "slag.thrust-low", "warning"),
        (sized(3, "OD FP FT", tech="very-low"), "slag.fuel", "error"),
        (sized(2, "FT", options=("atmosphere-only",)), "slag.fuel", "error"),
        (sized(0, "JD"), "slag.power", "error"),
        (sized(0, "H@H"), "slag.tech-mix", "error"),
        (sized(0, "OD"), "slag.tech", "error"),
        (sized(0, "AI BP"), "slag.ai", "error"),
        (sized(0, "", role="base", site="gas-giant"), "slag.site", "error"),
        (sized(0, "(PA)", role="base"), "slag.site", "error"),
        (sized(0, "M0s"), "slag.mount", "error"),
        (sized(0, "PA"), "slag.layer", "error"),
        (sized(0, "(AP:a)"), "slag.dedicated", "error"),
        (slag("H FP H"), "slag.connected", "error"),
        (slag("FP (H) H"), "slag.cover", "error"),
        (sized(0, "", options=("warp",)), "slag.unknown-option", "warning"),
    ],
)
def test_edge_cases(design, code, severity):
    assert finding(design, code).severity == severity


def test_atmosphere_craft_and_bases_are_excused():
    assert "slag.fuel" not in codes(sized(1, "FT", options=("atmosphere-only",)))
    assert not codes(slag("H", role="base"))


def test_a_finding_gives_both_numbers_its_boxes_and_its_section():
    found = finding(sized(3, "PD PD PD H H H"), "slag.hull-count")
    assert found.message == "Size 3 with 3 engines needs 4 Hull; this ship has 3."
    assert set(found.targets) == {f"/boxes/{index}" for index in range(6)} and found.section == "Engines"


def test_a_fix_allows_for_growth_and_says_so_beforehand():
    full = slag("S M M M PD")
    mended = fixed(full, "slag.hull-count")
    assert [box.system for box in mended.boxes].count("H") == 2 and not codes(mended)
    assert side_effects(evaluate(full), mended) == "Size 0 → 1, cost 1 → 4, thrust 2 → 1"


def test_fixes_on_a_very_large_draft_do_just_enough():
    # 300 boxes and h Hull need half their Size: 333 boxes are Size 66, which takes 33.
    assert len(fixed(slag("/".join(["C " * 20] * 15)), "slag.hull-count").boxes) == 333
    # Size 59 allows 60 Armor.
    assert len(fixed(slag("/".join(["A " * 20] * 15)), "slag.armor-limit").boxes) == 60


def test_the_thrust_fix_swaps_for_a_weaker_engine():
    assert sorted(box.system for box in fixed(slag("H AM AM AM"), "slag.thrust-cap").boxes) == ["AM", "AM", "H", "PD"]


@pytest.mark.parametrize(
    ("role", "layers"),
    [
        ("warship", text)
        for text in ["4/1/0", "8/2/0", "12/3/0", "16/4/0", "20/4/1", "24/5/1", "28/6/1", "32/7/1", "35/8/2"]
    ]
    + [
        ("base", text)
        for text in ["4/1/0", "8/2/0", "12/2/1", "16/3/1", "19/4/2", "23/5/2", "26/6/3", "30/7/3", "33/8/4"]
    ],
)
def test_the_books_typical_layers_can_be_built(role, layers):
    external, internal, core = map(int, layers.split("/"))
    rows = (
        ["H (H) H", ". [H] .", "H (H) H"] * core
        + ["H (H) H"] * (internal - 2 * core)
        + [". H ."] * (external - 2 * internal)
    )
    assert not codes(slag("/".join(rows), role=role)) - {"slag.thrust-low"}


def test_cover_names_the_contested_box():
    (shortage,) = evaluate(slag("H (H) A (B) S")).facts.cover.shortages
    assert (shortage.inner, shortage.contested) == (((0, 1), (0, 3)), ((0, 2),))


@given(
    st.dictionaries(
        st.tuples(st.integers(0, 2), st.integers(0, 3)), st.sampled_from(["external"] * 2 + ["internal"]), min_size=7
    )
)
def test_cover_agrees_with_brute_force(layers):
    pairs = [
        combinations([near for near in edge_neighbours(cell) if layers.get(near) == "external"], 2)
        for cell, layer in layers.items()
        if layer == "internal"
    ]
    possible = any(len({cell for pair in choice for cell in pair}) == 2 * len(choice) for choice in product(*pairs))
    assert possible == (not assign_cover(layers).shortages)
