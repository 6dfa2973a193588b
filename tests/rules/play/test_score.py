"""The score of one game, through repairs and into the next."""

from rules.play import campaign, edits, setup
from rules.play.state import GameState
from tests.games import clicked, marked, stats_of
from tests.ships import PICKET, slag, stock

# Ten boxes at 0.4 points each.
BOOK_SHIP = slag(PICKET)
FRESH = setup.started(BOOK_SHIP, BOOK_SHIP)
FOUGHT = clicked(FRESH, "box/0,1=used", "box/2,0", "box/5,1")


def lost(play):
    return stats_of(play)["points_lost"][0]


def test_repairs_and_refits_leave_the_score_as_it_was():
    play = edits.marked(FOUGHT, "A1", "rescued", "3")
    mended = campaign.repaired(play, {"A1": {"box/5,1", "box/2,0"}})
    refitted = campaign.refitted(mended, "A1", stock("Kestrel"))
    assert mended.ships[0].marks == ("box/0,1=used", "rescued=3")
    for each in (play, mended, refitted):
        assert (lost(each), GameState(each).score_text) == (1.2, "A is ahead by 1.8 points")
    assert edits.game_reset(mended) == edits.ship_reset(mended, "A1") == FRESH


def test_damage_from_an_earlier_game_counts_for_nothing():
    later = campaign.next_game(campaign.repaired(FOUGHT, {"A1": {"box/0,1"}}))
    assert lost(later) == 0 and lost(clicked(later, "box/3,0")) == 0.4
    assert lost(clicked(later, "box/2,0", "box/3,0")) == 0.4
    assert lost(campaign.repaired(clicked(later, "box/3,0"), {"A1": {"box/2,0", "box/3,0"}})) == 0.4
    assert lost(clicked(later, "lost")) == 3.2
    assert edits.game_reset(later).ships == FRESH.ships


def test_terajoules_mass_lost_is_also_one_games():
    play = marked(stock("Quiver"), "square/fuel/1")
    assert lost(play) == lost(campaign.repaired(play, {"A1": {"square/fuel/1"}})) == 1
    assert lost(campaign.next_game(play)) == 0


def test_the_score_says_when_a_side_is_gone():
    assert GameState(clicked(FOUGHT, "lost", ship="B1")).score_text == "B has no ships left: A wins by 2.8 points"
    assert GameState(clicked(clicked(FRESH, "lost"), "lost", ship="B1")).score_text.endswith("a ship left: a draw")
    unscored = setup.started(stock("Valkyrie"), stock("Valkyrie"))
    assert GameState(clicked(unscored, "lost")).score_text == "A has no ships left"
