"""What can be done with one row of a fleet."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from designer.fleet.sources import Sources
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.library import picker
from rules.fleet import edits
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.wording import printable

Command = tuple[str, Callable[[], object]]


class SquadronActions(QObject):
    # The path at which a row that was moved now stands.
    moved = Signal(object)

    def __init__(self, owner: QWidget, document: Document[Fleet, Roster], desk: Desk) -> None:
        super().__init__(owner)
        self.owner, self.document, self.desk = owner, document, desk
        self.sources = Sources(owner, document, desk)

    def edit(self, index: int) -> None:
        # If its file still holds the design as it is now, that is no news once the fleet's has been edited.
        self.sources.pass_over(self.document.design.ships[index].design)
        self.desk.part_wanted.emit(self.document, ("ships", index, "design"))

    def split_off(self, index: int, copy: int) -> None:
        if self.document.edit("Split off a variant", lambda fleet: edits.split_off(fleet, index, copy)):
            self.edit(index + 1)

    def move(self, index: int, to: int) -> None:
        self.document.edit("Move a row", lambda fleet: edits.move(fleet, index, to))
        self.moved.emit(("ships", to))

    def replace(self, index: int) -> None:
        old = self.document.design.ships[index].design
        title = f"Replace {printable(old.name)}"
        for chosen in picker.choose_designs(self.owner, self.desk, title, [old.game], several=False):
            self.document.edit(title, partial(edits.replace, index=index, design=chosen))

    def show_menu(self, index: int, button: QWidget) -> None:
        menu = QMenu(self.owner)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, run in self._more(index):
            menu.addAction(text).triggered.connect(lambda _=False, run=run: run())
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _more(self, index: int) -> Iterator[Command]:
        fleet = self.document.design
        squadron = fleet.ships[index]
        if index > 0:
            yield "Move &Up", partial(self.move, index, index - 1)
        if index < len(fleet.ships) - 1:
            yield "Move &Down", partial(self.move, index, index + 1)
        yield "&Replace with Another Design…", partial(self.replace, index)
        if squadron.count > 1:
            yield "&Split One Off as a Variant", partial(self.split_off, index, squadron.count - 1)
        if fleet.keeps_numbers:
            renumber = partial(edits.keep_numbers, keep=False)
            yield "&Number the Ships in Order", partial(self.document.edit, "Number the ships", renumber)
        yield "Open a &Copy, Outside the Fleet", partial(self.desk.copy_wanted.emit, squadron.design)
        if source := self.sources.changed(fleet, index):
            yield "&Keep the Fleet's Version", partial(self.sources.pass_over, source.design)
