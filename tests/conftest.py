import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the player's own settings, library and journal."""
    monkeypatch.setenv("HULLWRIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def player(qtbot, monkeypatch):
    """A real main window, with someone to click and type in it."""
    from tests.player import Player

    seated = Player(qtbot, monkeypatch)
    yield seated
    seated.leave()
