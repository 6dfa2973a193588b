"""Three turns of two games, by mouse and keyboard. Run as a program, it prints them and then waits to be killed."""

import sys
from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer.files import export
from rules.play import setup
from tests.games import click, order, turn_to
from tests.player import Player
from tests.ships import PICKET, craft, munition, slag


def slag_turns(player):
    player.open(setup.started(slag(PICKET, name="Lance"), slag(PICKET, name="Pike")))
    order(player, "Fire Missiles (1st row")
    turn_to(player, "B1")
    player.click(player.control("Take a Hit"))
    player.choose("Weapon", "Particle Beam, any")
    player.fill("Damage", 6)
    player.choose("From the", "side")
    player.click(player.control("Step by Step"))
    for box in ("box/3,0", "box/3,1", "box/4,1"):
        click(player, box)
    player.click(player.control("End Turn"))
    turn_to(player, "A1")
    click(player, "box/5,1")
    click(player, "box/2,0")
    click(player, "box/2,0")
    player.press("Ctrl+T")
    click(player, "log/3/points")
    player.type("0.8")
    player.press("Return", "Ctrl+T")


def terajoule_turns(player):
    gunboat = craft("destroyer", "laser:1 fuel:51", [(1, munition("torpedo-1", "nuke:3", name="Pike"))])
    player.open(setup.started(gunboat.but(name="Gunboat"), gunboat.but(name="Target")))
    order(player, "Burn")
    order(player, "Launch P1")
    player.press("Ctrl+T")
    order(player, "Fire")
    turn_to(player, "B1")
    player.press("Ctrl+Shift+H")
    player.click(player.control("Step by Step"))
    for roll in ("2", "00", "90"):
        player.type(roll)
        player.press("Return")
    player.press("Ctrl+T")
    click(player, "square/radiator/1")
    click(player, "heat=3")
    player.press("Ctrl+T")


class Waiter:
    """All that a player needs of qtbot."""

    def waitUntil(self, condition):
        while not condition():
            QTest.qWait(5)


if __name__ == "__main__":
    application = QApplication([])
    seated = Player(Waiter(), pytest.MonkeyPatch())
    for turns in (slag_turns, terajoule_turns):
        turns(seated)
        (Path(sys.argv[1]) / f"{seated.design.name}.pdf").write_bytes(export.sheet_pdf([seated.design], "a4"))
    journal = seated.window.session.journal
    seated.qtbot.waitUntil(lambda: not journal._timer.isActive())
    print("played", flush=True)
    application.exec()
