import pytest

from rules.slag.advice.locks import with_locks
from rules.slag.arrange.arranger import arrange
from rules.slag.arrange.choices import choices
from rules.slag.arrange.trade_offs import Remark, trade_offs
from rules.slag.arrange.yardstick import Yardstick
from rules.slag.ship import Ship
from tests.rules.slag.arrange.lists import layout_of
from tests.rules.slag.targets import design
from tests.ships import stock

# Both its missile racks are in the front half, and its Bridge is in the core.
RESOLUTE = stock("Resolute")


def exchanged(ship, *pairs):
    """The boxes of each pair of systems change places."""
    boxes = list(ship.boxes)
    for pair in pairs:
        one, other = ([place for place, box in enumerate(ship.boxes) if box.system == code] for code in pair)
        for first, second in zip(one, other, strict=False):
            boxes[first], boxes[second] = boxes[first].but(system=pair[1]), boxes[second].but(system=pair[0])
    return ship.but(boxes=boxes)


def losses(remarks):
    return " ".join(text for trend, text in remarks if trend < 0)


@pytest.mark.parametrize("seed", range(3))
def test_racks_do_not_go_astern_nor_the_bridge_out_of_the_core_unless_that_is_said(seed):
    for place, layout in enumerate(arrange(RESOLUTE, seed).alternatives):
        ship = Ship(layout.design)
        forward, in_core = all(map(ship.in_front, ship.having("M"))), ship.having("B")[0].layer == "core"
        assert (forward and in_core) or (place > 0 and not layout.advised)
        assert forward == ("Missiles" not in losses(layout.remarks))
        assert in_core == ("Bridge" not in losses(layout.remarks))


def test_each_weapon_in_the_wrong_half_costs_two_hits():
    forward, astern = layout_of(RESOLUTE), layout_of(exchanged(RESOLUTE, ("M", "EC")))
    assert Remark(-1, "2 × Missiles to the rear half: 4 fewer hits ahead, 4 more astern") in trade_offs(forward, astern)
    assert Remark(1, "2 × Missiles to the front half: 4 more hits ahead") in trade_offs(astern, forward)
    assert Remark(0, "Moving weapons forward costs 4 hits astern") in trade_offs(astern, forward)
    assert astern.readiness < forward.readiness


def test_a_bridge_out_of_the_core_is_a_loss():
    inside = layout_of(exchanged(RESOLUTE, ("B", "H")))
    assert Remark(-1, "Bridge inside, more exposed than in the core") in trade_offs(layout_of(RESOLUTE), inside)
    assert inside.readiness < layout_of(RESOLUTE).readiness


def test_the_bridge_of_an_unarmed_ship_is_told_too():
    sheltered = design(". C .\nC C C\nH (B) H\nC PD C", role="civilian")
    exposed = exchanged(sheltered, ("B", "H"))
    assert "Bridge outside" in losses(trade_offs(layout_of(sheltered), layout_of(exposed)))


def test_a_layout_differs_from_itself_in_nothing():
    assert trade_offs(layout_of(RESOLUTE), layout_of(RESOLUTE)) == ()


def test_it_says_so_when_the_present_layout_is_best():
    gnat = stock("Gnat")
    locked = with_locks(gnat, [box.cell for box in gnat.boxes], True)
    alternatives, present, summary = arrange(locked)
    assert alternatives == [present] and present.design == locked
    assert summary.startswith("Your layout is the best")


def test_the_opponents_weapons_take_the_place_of_the_standard_ones():
    ship = Ship(design("S L M H PD"))

    def faced(*opponents):
        return {attack.system.code for attack in Yardstick(ship, opponents).attacks}

    assert faced(design("S R R H PD")) == {"R"}
    assert faced() == faced(design("S C C H PD")) == {"L", "M", "P"}


def test_fire_astern_is_owned_up_to_and_an_outdone_layout_is_not_first():
    astern, forward = layout_of(design(". S .\nH PD A\n. M .")), layout_of(design(". M .\nH PD A\n. S ."))
    assert choices([forward], astern).summary.endswith("gives up only some fire astern.")
    assert choices([astern, forward], None).alternatives[0].design == forward.design


def test_a_locked_box_is_said_to_stand_elsewhere_in_a_new_outline():
    tall, flat = (with_locks(design(it), [(2, 0)], True) for it in ("S .\nL .\nH A\nPD .", ". .\nS L\nH A\nPD ."))
    told = Remark(0, "Laid out round the locked Hull, which is now in row 2 of 3, from 3 of 4")
    assert told in trade_offs(layout_of(tall), layout_of(flat))
    assert not trade_offs(layout_of(tall), layout_of(tall))
