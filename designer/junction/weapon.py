"""The guided-weapon designer."""

from collections.abc import Callable, Sequence

from catalog.junction.weapons import SLOTS
from designer.junction.carrier import CarrierEditor, part_choices
from designer.window.budget.rows import Row
from rules.budget import Budget
from rules.junction.weapon import figures
from rules.junction.weapon.guided import Guided
from rules.junction.weapon.model import WeaponDesign
from rules.offers import Offer
from rules.paths import Path
from rules.wording import number


class WeaponEditor(CarrierEditor[WeaponDesign, Guided]):
    @property
    def weapon(self) -> Guided:
        return self.document.report.facts

    def rows(self) -> Sequence[Row]:
        weapon = self.weapon
        size, *slots = part_choices(weapon)
        rows = [Row(size.path, size.label, [size], figures.size_text(weapon))]
        for field, part in zip(slots, weapon.parts, strict=True):
            price = number(weapon.price_of(part))
            rows.append(Row(field.path, field.label, [field], figures.part_text(weapon, part), price))
        if weapon.rack_room or weapon.load:
            rows.append(Row(("load",), f"Load: {weapon.loaded:,} of {weapon.rack_room}", heading=True))
        return [*rows, *self.load_rows(weapon.load)]

    def budget(self) -> Budget:
        return figures.budget(self.weapon)

    def notice(self) -> str:
        return "A weapon has one guidance, one payload and one propulsion: a new one replaces the old."

    def obstacle(self, size: str) -> str:
        if not self.weapon.rack_room:
            return "needs a heavy missile rack"
        return "" if self.weapon.loaded < self.weapon.rack_room else "the rack is full"

    def offers(self) -> Sequence[Offer]:
        weapon = self.weapon
        parts = [
            Offer(
                f"{slot} {key}",
                slot.capitalize(),
                part.name,
                f"{'✓ ' if part in weapon.parts else ''}{number(weapon.price_of(part))}",
                help=figures.part_text(weapon, part),
            )
            for slot, choices in SLOTS.items()
            for key, part in choices.items()
        ]
        return [*parts, *self.load_offers(["light"])]

    def edit_for(self, key: str) -> Callable[[WeaponDesign], WeaponDesign] | None:
        slot, _, part = key.partition(" ")
        return (lambda design: design.but(**{slot: part})) if slot in SLOTS else super().edit_for(key)

    def add(self, key: str) -> Path | None:
        slot = key.partition(" ")[0]
        if slot not in SLOTS:
            return super().add(key)
        self.apply(key, f"Change {slot}")
        return (slot,)


EDITOR = WeaponEditor
