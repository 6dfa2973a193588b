from itertools import product

from rules.slag.analysis.chains import Chain
from rules.slag.analysis.weak_spots import AIMS, Spot, WeakSpots
from rules.slag.analysis.yardstick import Yardstick, peers_of
from rules.slag.combat.arcs import ARCS
from rules.slag.narration.highlights import highlights
from rules.slag.ship import Ship
from tests.rules.slag.targets import sized, weapon


def table(changes=(), chains=()):
    """Every figure is 10 but for these."""
    hits = dict.fromkeys(product("LM", ARCS, AIMS), 10) | dict(changes)
    return WeakSpots([weapon("L"), weapon("M")], {key: Spot(it, True, {}) for key, it in hits.items()}, list(chains))


def told(own, *peers):
    return [highlight[:3] for highlight in highlights(own, Yardstick(4, peers))]


def test_the_quickest_kill_and_the_worst_and_best_beside_other_ships():
    proof = dict.fromkeys(product("L", ARCS, AIMS))
    own = table({("M", "rear", "destroy"): 4, ("M", "side", "move"): 5, ("M", "side", "fire"): 3, **proof})
    frail = {("M", "side", "fire"): 3}
    peers = table(frail), table({("M", "rear", "destroy"): 6, **frail}), table(proof)
    assert told(own, *peers) == [
        ("Quickest kill", "Missiles from the rear: 4 hits to destroy it.", "Stock ships of Size 4: 6 to 10 hits."),
        ("Weakest for its Size", "Missiles from the side: 5 hits to stop it.", "Stock ships of Size 4: 10 hits."),
        (
            "Strongest for its Size",
            "Laser Cannon from any side cannot destroy it.",
            "Stock ships of Size 4: 10 hits, and never for 1 of 3.",
        ),
    ]


def test_with_nothing_to_compare_it_gives_the_quickest_ends_and_any_fatal_flaw():
    assert [title for title, _, _ in told(table())] == ["Quickest kill", "Soonest disarmed", "Soonest stopped"]
    assert told(table(chains=[Chain("It blows up.", (), fatal=True)]))[1] == ("Fatal flaw", "It blows up.", "")


def test_peers_are_the_other_fighting_ships_of_the_same_size():
    own, rival = sized(2, "L"), sized(2, "M")
    others = [sized(2, "L", name="Itself"), rival, sized(3, "M"), sized(2, "S", role="civilian")]
    assert peers_of(Ship(own), others) == (rival,)
