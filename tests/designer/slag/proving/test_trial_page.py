from tests.rules.slag.proving.ships import BOOK_SHIP, design, sized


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
    assert page.trial.destroyed == [(1, 1)]
    player.press("Ctrl+Z")
    assert (page.trial.destroyed, player.design.name) == ([], "Renamed")


def test_the_program_plays_either_side(player, ground):
    page = ground("Test Fire", design("L\nC\nH\nPD"))
    player.choose("Arc", "From the side")
    player.choose("Who picks", "You are the attacker")
    player.click(player.control("Fire"))
    assert page.trial.destroyed == [(1, 0)]
    player.choose("Who picks", "You are the owner")
    player.choose("What the program's picks are about", "Destroy")
    player.click(player.control("Fire"))
    player.click(player.control("Let the attacker pick"))
    assert (page.question.text(), page.fire_button.isEnabled()) == ("The ship is lost.", False)
    player.click(player.control("Restart"))
    assert page.trial.destroyed == []


def test_damage_control_from_the_crew_menu(player, ground, click_box):
    page = ground("Test Fire", sized(1, "S", "DC"))
    player.click(player.control("Fire"))
    click_box(page.view, (0, 0))
    page.crew.popup(page.crew_button.pos())
    player.press("Down", "Return")
    assert page.trial.destroyed == []
    assert page.log.toPlainText().endswith("Damage Control repairs S.")


def test_a_library_ship_brings_its_own_weapons(player, ground, library_gives):
    page = ground("Test Fire")
    library_gives(sized(3, "(Ps)", "M", name="<b>Foe</b>"))
    page.weapons.source.setFocus()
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
    assert page.trial.destroyed
    player.tab.document.edit("Clear", lambda ship: ship.but(boxes=()))
    assert (page.trial.destroyed, page.question.text()) == ([], "A ship with no Hull is already lost.")
    assert not page.grab().isNull()
