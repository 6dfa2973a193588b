"""Figures within a sheet's words follow the marks too."""

from rules.play import edits
from rules.play.state import GameState
from templates.play import pencil, records
from templates.play.targets import Target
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


def boxes(code, design=ARGUS):
    return [f"box/{box.row},{box.col}" for box in design.boxes if box.system == code]


def readouts(design, *marks):
    return {it.on.mark: it.text for it in strokes(design, *marks) if isinstance(it.on, Target) and not it.on.spot}


def test_a_slag_sheet_counts_its_racks_and_sensors_again():
    assert not changed(ARGUS)
    assert "1 × M" in changed(ARGUS, f"{boxes('M')[0]}=used")
    # With no Sensors it has −2, and its Scout Sensors give Size + 2.
    assert "at Sensors −2, spine 6" in changed(ARGUS, *boxes("S"))


def test_the_spine_ratings_go_with_the_scout_sensors():
    assert "spine 9" in [it.text for it in strokes(ARGUS)]
    assert not [it for it in strokes(ARGUS, *boxes("SS")) if it.text.startswith("spine")]


def test_the_notes_of_the_stat_strip_follow_the_marks():
    assert "7 in the spine" in changed(ARGUS, *boxes("SS"))
    assert "seen as 3" in changed(ARGUS, boxes("EC")[0])


def test_the_number_to_hit_follows_thrust_and_jamming_together():
    whisper = stock("Silent Runner")
    assert readouts(whisper)["now/to-hit"] == "−2"
    # Size 4 − thrust 2 − jamming 1.
    assert readouts(whisper, boxes("PD", whisper)[0], boxes("EC", whisper)[0])["now/to-hit"] == "+1"


def test_the_damage_needed_follows_armor_and_screens():
    ship = stock("Resolute")
    now = readouts(ship, boxes("A", ship)[0], "defence=screens-1")
    assert (now["needs/L"], now["needs/G"]) == (str(1 + 2 + 3 + 1), str(1 + 2 + 1 + 0))


def test_figures_that_follow_the_marks_are_not_called_as_built():
    for design in (ARGUS, GUNBOAT):
        words = " ".join(it.text for it in strokes(design))
        assert "MARKED" in words and "built" not in words.lower()


def test_mass_falls_with_launches_and_safe_heat_with_hits():
    now = readouts(stock("Quiver"), "square/H1/1=launched", "H1/square/S1/1=launched", "square/radiator/1")
    assert (now["now/mass"], now["H1/now/mass"], now["now/safe-heat"]) == ("80", "18", "1")


def test_a_munitions_blast_follows_its_marks():
    assert "1,200 / 120 / 12" in changed(GUNBOAT, "P1/square/nuke/1").replace("| ", "")
    assert "2 points" in changed(stock("Maul"), "square/nuke/1") and "1,200" in changed(stock("Maul"), "square/nuke/1")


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
