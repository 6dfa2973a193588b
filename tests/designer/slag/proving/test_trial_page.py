from tests.chooser import choosing
from tests.rules.slag.targets import BOOK_SHIP, design, sized


def lit(page):
    return {cell for cell, (ink, _) in page.view.washes.items() if ink == "accent"}


def test_the_books_particle_beam_by_mouse(player, ground, click_box):
    page = ground("Test Fire")
    player.choose("Weapon", "Particle Beam")
    player.fill("Damage", 6)
    player.choose("Arc", "From the side")
    player.click(player.control("Fire"))
    assert page.question.text() == "The owner picks the first box."
    click_box(page.view, (3, 0))
    assert (page.question.text(), lit(page)) == ("The attacker picks the beam's next box.", {(2, 1), (3, 1), (4, 1)})
    click_box(page.view, (0, 1))
    click_box(page.view, (3, 1))
    assert lit(page) == {(2, 2), (4, 1)}
    click_box(page.view, (4, 1))
    assert "Hull: 1  (was 2)" in page.figures.text()
    assert "Strength 4 (6 − 2 armor)" in page.log.toPlainText()
    assert (player.design, player.tab.document.modified) == (design(BOOK_SHIP), False)


def test_by_keyboard_and_undo_takes_back_a_pick_not_an_edit(player, ground):
    page = ground("Test Fire")
    player.tab.document.edit("Rename", lambda ship: ship.but(name="Renamed"))
    player.press("Space", "Down", "Return")
    assert page.wrecked == [(1, 1)]
    player.press("Ctrl+Z")
    assert (page.wrecked, player.design.name) == ([], "Renamed")


def test_the_program_plays_either_side(player, ground):
    page = ground("Test Fire", design("L\nC\nH\nPD"))
    player.choose("Arc", "From the side")
    player.choose("Who picks", "You are the attacker")
    player.click(player.control("Fire"))
    assert page.wrecked == [(1, 0)]
    player.choose("Who picks", "You are the owner")
    player.choose("What the program's picks are about", "Destroy")
    player.click(player.control("Fire"))
    player.click(player.control("Let the attacker pick"))
    assert (page.question.text(), page.fire_button.isEnabled()) == ("The ship is lost.", False)
    player.click(player.control("Restart"))
    assert page.wrecked == []


def test_damage_control_from_the_crew_menu(player, ground, click_box):
    page = ground("Test Fire", sized(1, "S", "DC"))
    player.click(player.control("Fire"))
    click_box(page.view, (0, 0))
    page.crew.popup(page.crew_button.pos())
    player.press("Down", "Return")
    assert page.wrecked == []
    assert page.log.toPlainText().endswith("Damage Control repairs S. DC is used up.")
    assert page.view.remark((1, 0)) == "Used."


def test_another_ship_brings_its_own_weapons(player, ground):
    player.open(sized(3, "(Ps)", "M", "AM", "AM", name="<b>Foe</b>"))
    page = ground("Test Fire")
    page.weapons.source.setFocus()
    with choosing(player, "<b>Foe</b>"):
        player.press("Down")
    weapons = player.control("Weapon")
    assert [weapons.itemText(index) for index in range(3)] == ["Particle Beam, damage 6", "Missiles", "Ram, Size 3"]
    assert page.weapons.source.currentText() == "<b>Foe</b>"


def test_the_overlay_names_a_boxs_adjacent_boxes(player, ground, click_box):
    page = ground("Test Fire")
    player.tick("Show adjacent boxes")
    click_box(page.view, (2, 0))
    assert page.view.accessibleDescription().endswith("Adjacent: M, H, S, B.")


def test_an_edit_to_the_boxes_starts_the_fight_again(player, ground):
    page = ground("Test Fire")
    player.click(player.control("Fire"))
    player.click(player.control("Pick for me"))
    assert page.wrecked
    player.tab.document.edit("Clear", lambda ship: ship.but(boxes=()))
    assert (page.wrecked, page.question.text()) == ([], "A ship with no Hull is already lost.")
    assert not page.grab().isNull()


def test_split_screens_and_a_drifting_ship(player, ground):
    page = ground("Test Fire", sized(1, "FS", "FS", "AP", "PD"))
    player.choose("Defence that is running", "Screens: 1 armor, 1 for missiles")
    assert "Armor/Shields: 0/1" in page.figures.text()
    player.choose("Weapon", "Space Mines")
    player.click(player.control("Fire"))
    player.choose("Movement", "Drifting")
    player.click(player.control("Fire"))
    assert [line.partition("front. ")[2] for line in page.log.toPlainText().splitlines()] == [
        "The screens stop it: 1 of 2 this turn.",
        "Mines strike only a ship that is moving by its own engines.",
    ]
