"""What the editors of a rack and of a ship share: a load of guided weapons, each designed in place."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

from PySide6.QtGui import QAction

from catalog.junction.weapons import SIZES, SLOTS, Part, Size
from designer.files.stock import stock_of
from designer.window.budget.editor import BudgetEditor
from designer.window.budget.rows import Row
from designer.window.controls import widgets
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.fields import Choice, Number, Words
from designer.window.library import picker
from rules import loads, paths
from rules.generics import D, F
from rules.junction.weapon import edits
from rules.junction.weapon.guided import Guided
from rules.junction.weapon.model import CarriedWeapon, WeaponDesign
from rules.offers import Offer
from rules.paths import Path
from rules.wording import number

GROUP = "Guided weapons to load"


@cache
def _stock_weapons() -> dict[str, WeaponDesign]:
    return {design.name: design for design in stock_of("junction") if isinstance(design, WeaponDesign)}


def part_choices(weapon: Guided) -> list[Choice]:
    """Its size, guidance, payload and propulsion."""
    slots: dict[str, Mapping[str, Size | Part]] = {"size": SIZES, **SLOTS}
    return [
        Choice(slot.capitalize(), (*weapon.path, slot), choices=[(key, part.name) for key, part in parts.items()])
        for slot, parts in slots.items()
    ]


class CarrierEditor(BudgetEditor[D, F]):
    parts_title = "Parts"

    def __init__(self, document: Document[D, F], desk: Desk) -> None:
        super().__init__(document, desk)
        self.open_weapon = widgets.action(self, "Open Weapon in Its &Own Tab", self._open_weapon)

    def obstacle(self, size: str) -> str:
        """Why one more weapon of this size would not be legal."""
        raise NotImplementedError

    def load_rows(self, load: Sequence[Guided], depth: int = 0) -> Iterator[Row]:
        for weapon in load:
            path = weapon.path[:-1]
            fields = [
                Words("Weapon name", (*weapon.path, "name")),
                Number("Number carried", (*path, "count"), prefix="× "),
            ]
            yield Row(
                path,
                "",
                fields,
                f"Price {number(weapon.price)} each. {weapon.effect}",
                number(weapon.price * weapon.count),
                removable=True,
                depth=depth,
                more=part_choices(weapon),
                buttons=[("Add a weapon to this rack", partial(self._fill_rack, weapon.path))]
                if weapon.rack_room
                else [],
            )
            yield from self.load_rows(weapon.load, depth + 1)

    def load_offers(self, sizes: Sequence[str]) -> Iterator[Offer]:
        for size in sizes:
            yield Offer(f"new {size}", GROUP, f"New {size} weapon", "", self.obstacle(size), "To design in place.")
        for name, design in _stock_weapons().items():
            if design.size in sizes:
                gives = f"{design.size}, {number(Guided(design, None).price)}"
                yield Offer(f"stock {name}", GROUP, name, gives, self.obstacle(design.size), design.notes)
        yield Offer("file", GROUP, "Choose a design…", help="From your tabs, library or files.")

    def edit_for(self, key: str) -> Callable[[D], D] | None:
        source, _, name = key.partition(" ")
        if source == "new":
            return self._loading_new((), name)
        return self._loading(edits.as_carried(_stock_weapons()[name])) if source == "stock" else None

    def _loading(self, weapon: CarriedWeapon) -> Callable[[D], D]:
        return lambda design: loads.load(design, ("load",), weapon)

    def _loading_new(self, carrier: Path, size: str) -> Callable[[D], D]:
        return lambda design: loads.load(design, (*carrier, "load"), edits.plain(size), own_row=True)

    def add(self, key: str) -> Path | None:
        source, _, name = key.partition(" ")
        if source == "new":
            return self._load_new((), name)
        design = _stock_weapons()[name] if source == "stock" else self._choose_weapon()
        if design is None:
            return None
        weapon = edits.as_carried(design)
        row = loads.row_for(self.document.design, ("load",), weapon)
        self.document.edit(f"Load {weapon.name}", self._loading(weapon))
        return ("load", row, "count")

    def _load_new(self, carrier: Path, size: str) -> Path:
        row = len(paths.get(self.document.design, carrier).load)
        self.document.edit("Load a new weapon", self._loading_new(carrier, size))
        return (*carrier, "load", row)

    def _fill_rack(self, rack: Path) -> None:
        self.go_to(self._load_new(rack, "light"))

    def _choose_weapon(self) -> WeaponDesign | None:
        chosen = picker.choose_designs(self, self.desk, "Load a Weapon", ["junction-weapon"], several=False)
        return next((design for design in chosen if isinstance(design, WeaponDesign)), None)

    def _chosen_weapon(self) -> CarriedWeapon | None:
        chosen: CarriedWeapon | None = paths.get(self.document.design, (*(self.current or ()), "design"))
        return chosen

    def _open_weapon(self) -> None:
        if weapon := self._chosen_weapon():
            self.desk.copy_wanted.emit(edits.as_design(weapon, self.document.design))

    def refresh(self) -> None:
        super().refresh()
        self.open_weapon.setEnabled(self._chosen_weapon() is not None)

    def commands(self) -> Sequence[QAction]:
        return [self.open_weapon]
