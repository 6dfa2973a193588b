"""Questions and messages, always in plain text."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from designer.window import preferences
from rules.wording import printable, sentence

Role = QMessageBox.ButtonRole
OPENABLE = "Designs and sheets (*.json *.txt *.csv *.tsv *.pdf *.png *.svg);;All files (*)"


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


def ask(parent: QWidget, title: str, text: str, accept: str, destroy: str = "", cancel: str = "Cancel") -> str | None:
    """The label of the button chosen, or None for `cancel`."""
    box = _box(parent, QMessageBox.Icon.Question, title, text)
    default = box.addButton(f"&{accept}", Role.AcceptRole)
    answers: dict[object, str] = {default: accept}
    if destroy:
        answers[box.addButton(f"&{destroy}", Role.DestructiveRole)] = destroy
    box.setEscapeButton(box.addButton(cancel, Role.RejectRole))
    box.setDefaultButton(default)
    box.exec()
    box.deleteLater()
    return answers.get(box.clickedButton())


def pick_one(parent: QWidget, title: str, label: str, choices: Sequence[str]) -> int | None:
    """The place of the player's choice among `choices`, which must all differ."""
    chosen, accepted = QInputDialog.getItem(parent, title, label, choices, editable=False)
    return choices.index(chosen) if accepted else None


def _start_folder() -> Path:
    last = preferences.text("last-folder")
    if last and Path(last).is_dir():
        return Path(last)
    library = preferences.library_folder()
    try:
        library.mkdir(parents=True, exist_ok=True)
    except OSError:
        return Path.home()
    return library


def _chosen(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        preferences.store("last-folder", str(paths[0].parent))
    return paths


def files_to_open(parent: QWidget, title: str = "Open") -> list[Path]:
    dialog = QFileDialog(parent, title, str(_start_folder()), OPENABLE)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return _chosen(dialog)


def file_to_save(parent: QWidget, title: str, stem: str, suffix: str, folder: Path | None = None) -> Path | None:
    dialog = QFileDialog(parent, title, str(folder or _start_folder()), f"{suffix[1:].upper()} files (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix[1:])
    dialog.selectFile(stem + suffix)
    return next(iter(_chosen(dialog)), None)
