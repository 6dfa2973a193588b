"""Figures within a sheet's words follow the marks too."""

from rules.play import edits
from rules.play.state import GameState
from templates.play import pencil, records
from templates.record import Recorder
from tests.games import marked
from tests.ships import craft, munition, stock

ARGUS = stock("Battle Line").ships[1].design
GUNBOAT = craft("destroyer", "laser:1 fuel:51", [(1, munition("torpedo-1", "nuke:3", name="Pike"))])


def strokes(design, *marks):
    play = marked(design, *marks)
    ship = edits.ship_in(play, "A1")
    return pencil.strokes(records.on_screen(ship, records.posting(GameState(play), ship), Recorder()), ship)


def changed(design, *marks):
    return " | ".join(it.text for it in strokes(design, *marks) if it.style == "changed figure")


def boxes(code):
    return [f"box/{box.row},{box.col}" for box in ARGUS.boxes if box.system == code]


def test_a_slag_sheet_counts_its_racks_and_jammers_again():
    assert not changed(ARGUS)
    assert "1 × M" in changed(ARGUS, f"{boxes('M')[0]}=used")
    # Size 4 less thrust 2, with no jamming against anyone.
    assert "Very Low +2, Low +2, High +2" in changed(ARGUS, *boxes("EC"))


def test_the_heat_track_tells_the_hits_due_after_radiating():
    def notes(*marks):
        by_tag = {getattr(it.on, "tag", ""): it.text for it in strokes(GUNBOAT, *marks)}
        return [by_tag[f"figure/heat/{heat}"] for heat in range(4)]

    assert notes() == ["safe", "safe", "safe", "1 hit"]
    assert notes("square/radiator/1", "square/heat-sink/1") == ["safe", "1 hit", "2 hits", "3 hits"]
    assert "Shed 0 heat › Each heat over 0" in changed(GUNBOAT, "square/radiator/1", "square/heat-sink/1")


def test_a_munitions_card_says_what_has_become_of_it():
    assert any(it.text.startswith("Stowed") for it in strokes(GUNBOAT))
    assert "LAUNCHED" in changed(GUNBOAT, "square/P1/1=launched")
    assert "DESTROYED" in changed(GUNBOAT, "square/P1/2")
