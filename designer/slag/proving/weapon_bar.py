"""Chooses what to fire: any weapon in the catalog, or one of a library ship's."""

from PySide6.QtWidgets import QWidget

from catalog.slag import SYSTEMS
from designer.slag.proving import common
from designer.window.controls import widgets
from rules.slag.model import SlagDesign
from rules.slag.proving.attacks import BODY_SIZE, EFFECTS, MAIN_KINDS, RAM, Attack, attacks_of, standard_attack
from rules.slag.proving.board import ARCS, Arc
from rules.slag.ship import Ship
from rules.wording import printable, sentence

MOST_POWER = 999


class WeaponBar(QWidget):
    def __init__(self, ship: Ship) -> None:
        super().__init__()
        self.target = ship
        self.attacker: SlagDesign | None = None
        self._attacks: list[Attack] = []
        self.source = common.narrow_combo("Attacker", [(False, "Any weapon"), (True, "Library ship…")])
        self.weapon = common.narrow_combo("Weapon", letters=10)
        self.power = common.spin("Damage", 0, MOST_POWER)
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
        return attack._replace(power=self.power.value()) if self.power.isEnabled() else attack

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
        elif index == 1 and (picked := common.pick_ship(self)):
            self.attacker = picked
        self.source.removeItem(2)
        if self.attacker:
            self.source.addItem(printable(self.attacker.name)[:40] or "Unnamed ship")
        self.source.setCurrentIndex(2 if self.attacker else 0)
        self._list_weapons()

    def _list_weapons(self) -> None:
        before = self.attack
        if self.attacker:
            self._attacks = attacks_of(Ship(self.attacker))
            names = [attack.title for attack in self._attacks]
        else:
            # As a ship of the target's own Size and tech would have them.
            codes = dict.fromkeys([*MAIN_KINDS, *EFFECTS])
            self._attacks = [standard_attack(code, self.target.size, self.target.level) for code in codes]
            self._attacks.append(Attack(RAM, f"Ram with an {SYSTEMS['AM'].name}", "ram", self.target.size, True))
            names = [attack.name for attack in self._attacks]
        self.weapon.blockSignals(True)
        widgets.set_choices(self.weapon, enumerate(map(printable, names or ["No weapons"])))
        same = (index for index, attack in enumerate(self._attacks) if before and attack.name == before.name)
        self.weapon.setCurrentIndex(next(same, 0))
        self.weapon.blockSignals(False)
        self._show_power()

    def _show_power(self) -> None:
        attack = self._attacks[self.weapon.currentIndex()] if self._attacks else None
        adjustable = attack is not None and not (self.attacker or attack.explodes or attack.code in BODY_SIZE)
        self.power.setEnabled(adjustable)
        self.power.setVisible(adjustable)
        if attack:
            name = sentence(attack.power_name)
            self.power.setAccessibleName(name)
            self.power.setPrefix(f"{name} ")
            self.power.setValue(attack.power)
