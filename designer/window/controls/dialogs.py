"""Questions and messages, always in plain text."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from designer.files.writing import with_suffix
from designer.window import preferences
from rules.wording import printable, sentence

Role = QMessageBox.ButtonRole
OPENABLE = "Designs and sheets (*.json *.txt *.csv *.tsv *.pdf *.png *.svg *.eml);;All files (*)"


def _box(parent: QWidget, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(icon, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def tell(parent: QWidget, title: str, text: str) -> None:
    box = _box(parent, QMessageBox.Icon.Warning, title, text)
    box.exec()
    box.deleteLater()


def tell_unreadable(parent: QWidget, path: Path, error: Exception) -> None:
    tell(parent, "Not opened", f"{printable(path.name)} cannot be opened.\n\n{sentence(error)}")


def ask(
    parent: QWidget,
    title: str,
    text: str,
    accept: str,
    destroy: str = "",
    cancel: str = "Cancel",
    *,
    amid_typing: bool = False,
) -> str | None:
    """The label of the button chosen, or None for `cancel`. `amid_typing`, no stray letter chooses `destroy`."""
    box = _box(parent, QMessageBox.Icon.Question, title, text)
    default = box.addButton(f"&{accept}", Role.AcceptRole)
    answers: dict[object, str] = {default: accept}
    if destroy:
        answers[box.addButton(destroy if amid_typing else f"&{destroy}", Role.DestructiveRole)] = destroy
    box.setEscapeButton(box.addButton(cancel, Role.RejectRole))
    box.setDefaultButton(default)
    box.exec()
    box.deleteLater()
    return answers.get(box.clickedButton())


def pick_one(parent: QWidget, title: str, label: str, choices: Sequence[str]) -> int | None:
    """The place of the player's choice among `choices`, which must all differ."""
    chosen, accepted = QInputDialog.getItem(parent, title, label, choices, editable=False)
    return choices.index(chosen) if accepted else None


def _chosen(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    return paths


def files_to_open(parent: QWidget, title: str = "Open") -> list[Path]:
    dialog = QFileDialog(parent, title, str(preferences.folder_to("open")), OPENABLE)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    if paths := _chosen(dialog):
        preferences.note_folder("open", paths[0])
    return paths


def folder_to_save(parent: QWidget, title: str) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, title, str(preferences.folder_to("export")))
    return Path(chosen) if chosen else None


def file_to_save(parent: QWidget, title: str, proposed: Path) -> Path | None:
    """The file always ends as `proposed` does, whatever dots the player types."""
    suffix = proposed.suffix
    dialog = QFileDialog(parent, title, str(proposed.parent), f"{suffix[1:].upper()} files (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix[1:])
    dialog.selectFile(proposed.name)
    typed = next(iter(_chosen(dialog)), None)
    path = typed and with_suffix(typed, suffix)
    # The dialog has asked about the name as it was typed, but not about this one.
    if path and path != typed and path.exists():
        return path if ask(parent, title, f"{printable(path.name)} exists already. Replace it?", "Replace") else None
    return path
