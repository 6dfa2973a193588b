from rules.slag.analysis.chains import find_chains
from rules.slag.analysis.weak_spots import Attacker, heat, pickers, search_steps, weak_spots
from rules.slag.combat.board import Board
from rules.slag.ship import Ship
from rules.slag.tactics.play import estimate, refine
from tests.rules.slag.targets import BOOK_SHIP, design, sized, weapon
from tests.ships import stock

# The front half is the first two boxes.
DART = design("L\nS\nC\nH\nPD")


def chains(grid):
    return find_chains(Board(Ship(design(grid))))


def test_lasers_on_a_ship_that_can_be_counted_by_hand():
    spots = weak_spots(DART).spots
    found = {
        arc: [spots["L", arc, aim].hits for aim in ("move", "fire", "destroy")] for arc in ("front", "side", "rear")
    }
    # A lost ship neither moves nor fires, so the owner can keep only one of the Hull and the other box to the end.
    assert found == {"front": [4, 2, 5], "side": [4, 4, 5], "rear": [2, 3, 3]}


def test_armor_that_stops_a_weapon_gives_never_until_the_attacker_grows():
    ship = design("A\nA\nL\nH\nPD")
    assert weak_spots(ship).spots["L", "side", "destroy"].text == "never"
    assert weak_spots(ship, Attacker(1, "medium")).spots["L", "side", "destroy"].text == "3"


def test_the_books_ship_is_exact_and_armor_shelters_nothing_from_lasers():
    spots = weak_spots(design(BOOK_SHIP)).spots
    assert all(spot.exact for spot in spots.values())
    # M, M and R; then PD and S from the other half, which bares the inner Hull; then both Hulls.
    assert spots["L", "front", "destroy"].hits == 7


def test_mines_never_harm_a_base():
    assert weak_spots(design(BOOK_SHIP, role="base")).spots["SM", "side", "destroy"].text == "never"


def test_michaels_owner_keeps_its_engines_and_so_still_fires_after_15_missiles():
    ship = Ship(stock("Michael"))
    (picker,) = pickers(Board(ship), weapon("M"), "side", "fire")
    first = estimate(picker)
    assert first.hits >= 15 and refine(picker, first, search_steps(ship)).hits > 15


def test_a_large_ship_is_marked_as_an_estimate():
    # From the side, the owner gives up all of the other 19 boxes before the Hull.
    assert weak_spots(sized(3), search=False).spots["L", "side", "destroy"].text == "≈20"


def test_screens_and_fields_add_the_hits_that_they_stop():
    plain = weak_spots(design("C\nAP\nC\nH\nPD")).spots["M", "rear", "destroy"].hits
    assert weak_spots(design("FS\nAP\nC\nH\nPD")).spots["M", "rear", "destroy"].hits == plain + 1
    # The field holds two and bursts at the third, and of the two boxes that it takes the attacker picks one.
    assert weak_spots(design("AF\nC\nC\nC\nH")).spots["L", "side", "destroy"].hits == 3


def test_no_graser_is_tried_below_medium_tech():
    assert "G" not in [attack.system.code for attack in weak_spots(DART, Attacker(0, "low")).attacks]


def test_the_heat_map_is_hottest_where_boxes_go_first():
    warmth = heat([weak_spots(DART).spots["L", "rear", "destroy"]])
    assert min(warmth[2, 0], warmth[4, 0]) > warmth[3, 0]
    assert (max(warmth.values()), set(warmth)) == (1, {(2, 0), (3, 0), (4, 0)})


def test_empty_and_hull_less_drafts_are_already_lost():
    for grid in ("", "FP", "L . . (PD)"):
        assert {spot.text for spot in weak_spots(design(grid)).spots.values()} == {"–"}


def test_progress_counts_every_figure():
    seen = []
    weak_spots(DART, search=False, progress=lambda done, total: seen.append((done, total)))
    assert seen == [(done, 8 * 3 * 3) for done in range(1, 73)]


def test_an_antimatter_drive_that_takes_the_last_hull_is_pointed_out():
    chain = chains("L\nH\nAM")[0]
    assert chain.text == "One hit on an AM will take the last Hull: it explodes into H."
    assert (chain.cells, chain.victims, chain.fatal) == (((2, 0),), ((1, 0),), True)


def test_a_chain_runs_through_a_second_drive():
    assert "last Hull" in next(chain.text for chain in chains("L\nH\nAM\nAM") if (3, 0) in chain.cells)


def test_feeds_spine_groups_and_pods_are_pointed_out():
    assert any("one AP starves an engine" in chain.text for chain in chains("H\nAP\nAG"))
    assert any("silences P4s, and the ship cannot fire" in chain.text for chain in chains("(Ps:a)\n(AP:a)\nH"))
    assert any("after 1 hit the torches" in chain.text for chain in chains("H\nFT\nFP"))


def test_a_ship_with_spares_of_everything_has_no_chains():
    assert chains("L L\nH H\nPD PD\nPD C") == []


def test_no_estimate_has_a_ship_move_or_fire_after_it_is_destroyed():
    ship = design(". S L S .\nM H (B) H M\nL C (H) C L\nC H (H) C C\n. AM PD AM .")
    spots = weak_spots(ship, search=False).spots
    for (code, arc, _), spot in spots.items():
        assert (spot.hits or 999) <= (spots[code, arc, "destroy"].hits or 999)
