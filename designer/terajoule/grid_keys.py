"""The keyboard on the grid. It takes hold with the same gestures as the mouse; Enter ends one and Esc calls it off."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from designer.files.searching import searchable
from designer.terajoule import changes
from designer.terajoule.gestures import Moving, Placing, Resizing
from designer.terajoule.lattice import lattice_of
from designer.terajoule.workspace import Workspace
from designer.window.controls.keyboard import latin_text
from designer.window.controls.layers import Cell
from rules.terajoule.craft import Craft

Key, Modifier = Qt.Key, Qt.KeyboardModifier
ARROWS: dict[int, Cell] = {Key.Key_Up: (-1, 0), Key.Key_Down: (1, 0), Key.Key_Left: (0, -1), Key.Key_Right: (0, 1)}
STEPS = {"+": 1, "=": 1, "-": -1}
MOST_DIGITS = 5


def parts_starting(craft: Craft, letters: str) -> list[str]:
    """The palette's keys for the parts with such a code, and then for those with such a word in their name."""
    coded = [f"system {it.id}" for it in craft.ruleset.systems.values() if it.code.lower().startswith(letters)]
    names = {offer.key: searchable(offer.name).split() for offer in changes.offers(craft)}
    del names[changes.FROM_A_FILE]
    first = [key for key, words in names.items() if "".join(words).startswith(letters)]
    later = [key for key, words in names.items() if any(word.startswith(letters) for word in words)]
    return list(dict.fromkeys([*coded, *first, *later]))


class GridKeys:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        # What has been typed during the gesture.
        self._letters = self._digits = ""

    def press(self, event: QKeyEvent) -> bool:
        """Says whether the key meant anything."""
        workspace, key, text = self.workspace, event.key(), latin_text(event)
        command = bool(event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier))
        if workspace.gesture is None:
            self._letters = self._digits = ""
        if key in ARROWS:
            self._arrow(ARROWS[key], carrying=bool(event.modifiers() & Modifier.ControlModifier))
        elif command:
            return False
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self._enter()
        elif key == Key.Key_Escape:
            workspace.let_go()
        elif key == Key.Key_Backspace:
            workspace.delete()
        elif key in (Key.Key_Home, Key.Key_End):
            self._move_cursor(0 if key == Key.Key_Home else workspace.craft.mass)
        elif key in (Key.Key_PageUp, Key.Key_PageDown):
            self._next_system(backward=key == Key.Key_PageUp)
        elif text in STEPS or (text.isascii() and text.isdigit()):
            self._set_amount(text)
        elif text.isalpha():
            self._name_a_part(searchable(text))
        else:
            return False
        return True

    def _enter(self) -> None:
        workspace, gesture = self.workspace, self.workspace.gesture
        if gesture is None:
            workspace.enter()
            return
        workspace.finish()
        if isinstance(gesture, Placing) and (run := workspace.selected_run):
            # As in text, what is typed next goes after it.
            workspace.cursor = run.end
            workspace.changed.emit()

    def _arrow(self, step: Cell, *, carrying: bool) -> None:
        workspace = self.workspace
        if carrying and not workspace.gesture and (run := workspace.selected_run):
            workspace.hold(Moving(workspace, run, run.start), by_keyboard=True)
        if isinstance(workspace.gesture, Moving | Resizing):
            self._digits = ""
            workspace.gesture.step(sum(step))
            return
        lattice = lattice_of(workspace.craft)
        row, col = lattice.cell(workspace.cursor)
        if 0 <= row + step[0] <= workspace.last_square // lattice.across:
            self._move_cursor(lattice.square(row + step[0], col + step[1]))

    def _move_cursor(self, square: int) -> None:
        workspace = self.workspace
        if isinstance(workspace.gesture, Placing):
            workspace.cursor = square
            workspace.gesture.drag(square)
        else:
            workspace.let_go()
            workspace.go_to(square)

    def _next_system(self, *, backward: bool) -> None:
        workspace = self.workspace
        starts = [0, *(run.start for run in workspace.runs if run.mass and not run.fixed), workspace.craft.mass]
        earlier = [start for start in starts if start < workspace.cursor]
        later = [start for start in starts if start > workspace.cursor]
        for start in earlier[-1:] if backward else later[:1]:
            self._move_cursor(start)

    def _set_amount(self, typed: str) -> None:
        workspace = self.workspace
        if not workspace.gesture and (run := workspace.selected_run):
            workspace.hold(Resizing(workspace, run), by_keyboard=True)
        if gesture := workspace.gesture:
            self._digits = "" if typed in STEPS else (self._digits + typed)[:MOST_DIGITS]
            if typed in STEPS:
                gesture.step(STEPS[typed])
            else:
                gesture.set_amount(int(self._digits))

    def _name_a_part(self, letter: str) -> None:
        """As in a list: more letters narrow the choice, and the same letter again goes on to the next part."""
        workspace, letters = self.workspace, self._letters + letter
        keys = parts_starting(workspace.craft, letters)
        if not keys and set(letters) == {letter} and (alike := parts_starting(workspace.craft, letter)):
            keys = [alike[(len(letters) - 1) % len(alike)]]
        if keys:
            self._letters, self._digits = letters, ""
            workspace.hold(Placing(workspace, keys[0], workspace.cursor), by_keyboard=True)
        else:
            workspace.document.said.emit(f"No part's name or code starts with “{letters}”.")
