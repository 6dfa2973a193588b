"""Settings, and the folders that Hullwright keeps things in. HULLWRIGHT_HOME moves them all to one place."""

import json
import os
from pathlib import Path
from typing import Any, Literal

from PySide6.QtCore import QLocale, QSettings, QStandardPaths

Location = QStandardPaths.StandardLocation
MOST_RECENT = 12
Purpose = Literal["open", "save", "export"]
_FOLDER_KEYS = {"open": "last-folder", "save": "save-folder", "export": "export-folder"}


def _folder(location: Location, name: str = "") -> Path:
    home = os.environ.get("HULLWRIGHT_HOME")
    return Path(home, name) if home else Path(QStandardPaths.writableLocation(location), "Hullwright")


def data_folder() -> Path:
    return _folder(Location.GenericDataLocation)


def cache_folder() -> Path:
    return _folder(Location.GenericCacheLocation, "cache")


def library_folder() -> Path:
    return Path(text("library") or _folder(Location.DocumentsLocation, "library"))


def folder_to(purpose: Purpose) -> Path:
    """Where a file dialog starts. Each purpose has its own memory, so an export never diverts a save."""
    last = text(_FOLDER_KEYS[purpose])
    if last and Path(last).is_dir():
        return Path(last)
    try:
        library_folder().mkdir(parents=True, exist_ok=True)
    except OSError:
        return Path.home()
    return library_folder()


def note_folder(purpose: Purpose, file: Path) -> None:
    store(_FOLDER_KEYS[purpose], str(file.parent))


def _settings() -> QSettings:
    return QSettings(str(_folder(Location.GenericConfigLocation) / "settings.ini"), QSettings.Format.IniFormat)


def store(key: str, value: object) -> None:
    _settings().setValue(key, json.dumps(value))


def _stored(key: str) -> Any:
    try:
        return json.loads(str(_settings().value(key, "null")))
    except ValueError:
        return None


def text(key: str, default: str = "") -> str:
    value = _stored(key)
    return value if isinstance(value, str) else default


def items(key: str, kind: type) -> list[Any]:
    value = _stored(key)
    return [item for item in value if isinstance(item, kind)] if isinstance(value, list) else []


def table(key: str) -> dict[str, Any]:
    value = _stored(key)
    return value if isinstance(value, dict) else {}


def colour() -> bool:
    return _stored("colour") is True


def paper() -> str:
    # The drawing modules are not needed to show the start screen.
    from templates.paper import local_paper

    chosen = text("paper")
    return chosen if chosen in ("a4", "letter") else local_paper(QLocale.system().name())


def recent_files() -> list[Path]:
    return [Path(name) for name in items("recent", str)]


def note_recent(path: Path) -> None:
    store("recent", [str(item) for item in dict.fromkeys([path, *recent_files()])][:MOST_RECENT])
