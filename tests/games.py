"""Short ways to play games in tests."""

from rules.play import edits, setup
from rules.play.table import Table
from rules.report import evaluate


def marked(design, *marks):
    """A game of one ship, A1, with these marks."""
    play = setup.started(design)
    return play.but(ships=(play.ships[0].but(marks=marks),))


def ship(design, *marks):
    found = edits.ship_in(marked(design, *marks), "A1")
    assert not found.strays
    return found


def figures(design, *marks):
    return ship(design, *marks).condition.figures


def hit(target, answers, **settings):
    """The marks after a hit, which must use up the answers. A choice is given by the start of its words."""
    offered = target.tracker.hit_settings(target.marks, [])
    chosen = {setting.id: setting.low for setting in offered}
    for setting in (setting for setting in offered if setting.id in settings):
        value = settings[setting.id]
        starts = (place for place, words in enumerate(setting.choices) if words.startswith(value))
        chosen[setting.id] = next(starts) if setting.choices else value
    table = Table(answers)
    marks = target.tracker.take_hit(target.marks, chosen, [], table)
    assert table._used == len(answers)
    return marks


def ordered(play, start, ship="A1"):
    """The game after the first of the ship's orders whose words start so."""
    state = edits.ship_in(play, ship)
    outcome = next(it for it in state.tracker.orders(state.marks) if it.label.startswith(start)).carry_out()
    return edits.with_marks(play, ship, outcome.marks, outcome.words)


def clicked(play, *marks, ship="A1"):
    for mark in marks:
        play = edits.toggled(play, ship, mark)
    return play


def stats_of(play):
    return evaluate(play).stats


def click(player, mark):
    """On the sheet of the ship in front."""
    view = player.editor.view
    target = next(target for target in view.sheet.targets if target.mark == mark)
    view.reveal(target)
    player.click(view.viewport(), view.position_of(target))


def turn_to(player, ship):
    view = player.control(f"Ships of side {ship[0]}")
    row = [each.id for each in view.ships.ships].index(ship)
    player.click(view.viewport(), view.visualRect(view.ships.index(row)).center())


def order(player, start):
    """Chooses from the crew's menu."""
    menu = player.editor.panel.crew
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith(start)).trigger()


def marks_on(player, ship):
    return player.design.ships[player.design.place_of(ship)].marks
