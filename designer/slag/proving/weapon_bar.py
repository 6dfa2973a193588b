"""Chooses what to fire: any weapon in the catalog, or one of another ship's."""

from PySide6.QtWidgets import QWidget

from catalog.slag import RAM, SYSTEMS
from designer.slag.proving import common
from designer.window.controls import widgets
from designer.window.document.desk import Desk
from rules.slag.analysis.weak_spots import MAIN_KINDS
from rules.slag.combat.arcs import ARCS, Arc
from rules.slag.combat.attacks import Attack, attacks_of, standard_attack
from rules.slag.combat.board import Board
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.model import SlagDesign
from rules.slag.narration.fight import attack_title, power_name
from rules.slag.ship import Ship
from rules.wording import printable, sentence

MOST_POWER = 999


class WeaponBar(QWidget):
    def __init__(self, ship: Ship, desk: Desk) -> None:
        super().__init__()
        self.target, self.desk = ship, desk
        self.attacker: SlagDesign | None = None
        self._attacks: list[Attack] = []
        self.source = common.narrow_combo("Attacker", [(False, "Any weapon"), (True, "Another ship…")])
        self.weapon = common.narrow_combo("Weapon", letters=10)
        self.power = common.spin("Damage", MOST_POWER)
        self.facing = common.narrow_combo("Arc", [(arc, f"From the {arc}") for arc in ARCS], letters=12)
        self.setLayout(widgets.row(self.source, self.weapon, self.power, self.facing))
        self.source.activated.connect(self._choose_source)
        self.weapon.currentIndexChanged.connect(self._show_power)
        self._list_weapons()

    @property
    def attack(self) -> Attack | None:
        if not self._attacks:
            return None
        attack = self._attacks[self.weapon.currentIndex()]
        return attack._replace(power=self.power.whole()) if self.power.isEnabled() else attack

    @property
    def arc(self) -> Arc:
        return ARCS[self.facing.currentIndex()]

    def aim_at(self, ship: Ship) -> None:
        changed = (ship.size, ship.level) != (self.target.size, self.target.level)
        self.target = ship
        if changed:
            self._list_weapons()

    def _choose_source(self, index: int) -> None:
        if index == 0:
            self.attacker = None
        elif index == 1 and (picked := common.pick_ship(self, self.desk, "Choose an Attacker")):
            self.attacker = picked
        self.source.removeItem(2)
        if self.attacker:
            self.source.addItem(printable(self.attacker.name)[:40] or "Unnamed ship")
        self.source.setCurrentIndex(2 if self.attacker else 0)
        self._list_weapons()

    def _list_weapons(self) -> None:
        before = self.attack
        if self.attacker:
            self._attacks = attacks_of(ShipInPlay(Board(Ship(self.attacker))))
            names = [attack_title(attack) for attack in self._attacks]
        else:
            # As a ship of the target's own Size and tech would have them.
            systems = dict.fromkeys(
                [*MAIN_KINDS, *(system for system in self.target.systems.values() if system.effect)]
            )
            self._attacks = [standard_attack(system, self.target.size, self.target.level) for system in systems]
            self._attacks.append(Attack(RAM, self.target.size, antimatter=True))
            names = [*(system.name for system in systems), f"Ram with an {SYSTEMS['AM'].name}"]
        self.weapon.blockSignals(True)
        widgets.set_choices(self.weapon, enumerate(map(printable, names or ["No weapons"])))
        same = (
            index
            for index, attack in enumerate(self._attacks)
            if before and attack._replace(power=0) == before._replace(power=0)
        )
        self.weapon.setCurrentIndex(next(same, 0))
        self.weapon.blockSignals(False)
        self._show_power()

    def _show_power(self) -> None:
        attack = self._attacks[self.weapon.currentIndex()] if self._attacks else None
        name = sentence(power_name(attack) or "") if attack else ""
        adjustable = bool(name) and not self.attacker
        self.power.setEnabled(adjustable)
        self.power.setVisible(adjustable)
        if attack:
            self.power.setAccessibleName(name)
            self.power.set_value(attack.power, self.power.form._replace(prefix=f"{name} "))
