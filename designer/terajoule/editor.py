"""The Terajoule editor: the budget editor, adding to the craft or to the munition whose row is chosen."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from designer.files.stock import stock_of
from designer.terajoule.endurance import EndurancePage
from designer.terajoule.rows import craft_rows
from designer.window.budget.editor import BudgetEditor
from designer.window.budget.rows import Row
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.fields import Number
from designer.window.document.forms import Form
from designer.window.library import picker
from rules import loads
from rules.budget import Budget
from rules.model import Design
from rules.offers import Offer
from rules.paths import Path
from rules.terajoule import edits, figures, yields
from rules.terajoule.craft import Craft
from rules.terajoule.model import Munition, TerajouleDesign


@cache
def _stock_munitions() -> dict[str, Craft]:
    crafts = (Craft(design) for design in stock_of("terajoule") if isinstance(design, TerajouleDesign))
    return {craft.name: craft for craft in crafts if craft.frame.kind != "ship"}


class TerajouleEditor(BudgetEditor[TerajouleDesign, Craft]):
    def __init__(self, document: Document[TerajouleDesign, Craft], desk: Desk) -> None:
        super().__init__(document, desk)
        # A munition's own row stands for its carrier, until the player asks to add parts to it.
        self._fitting_out: Path | None = None
        self.open_munition = widgets.action(self, "Open Munition in Its &Own Tab", self._open_munition)
        self.back = widgets.action(self, "Add to the &Craft Itself", lambda: self.go_to(("frame",)), "Esc")
        self.back_button.clicked.connect(self.back.trigger)
        self.back_button.setText("Back to the craft")

    @property
    def target(self) -> Craft:
        """The craft that the palette adds to: the innermost one that the chosen row is part of."""
        path = self.current or ()
        if path[-2:-1] == ("munitions",) and path != self._fitting_out:
            path = path[:-2]
        return self._craft_at(path)

    def _craft_at(self, path: Path) -> Craft:
        crafts = self.document.report.facts.everything()
        found: Craft = [craft for craft in crafts if path[: len(craft.path[:-1])] == craft.path[:-1]][-1]
        return found

    def rows(self) -> Sequence[Row]:
        return craft_rows(self.document.report.facts, self._fit_out)

    def _fit_out(self, path: Path) -> None:
        self.current = self._fitting_out = path
        self.refresh()

    def budget(self) -> Budget:
        return figures.budget(self.document.report.facts)

    def notice(self) -> str:
        target = self.target
        if not target.path:
            return "Parts from the palette go into the craft itself."
        limit = "" if target.payload_limit is None else f": payload {target.payload} of {target.payload_limit}"
        return f"Parts now go into “{target.name}”{limit}."

    def refresh(self) -> None:
        super().refresh()
        inside = bool(self.target.path)
        self.back_button.setVisible(inside)
        self.back.setEnabled(inside)
        self.open_munition.setEnabled("munitions" in (self.current or ()))

    def offers(self) -> Sequence[Offer]:
        return [*yields.system_offers(self.target), *self._munition_offers(self.target)]

    def _munition_offers(self, craft: Craft) -> Iterator[Offer]:
        for frame in craft.ruleset.frames.values():
            if frame.kind != "ship":
                mass = f"{frame.mass}–{frame.mass_limit}" if frame.mass_limit else f"{frame.mass}+"
                obstacle, help = yields.no_room(craft, frame.mass), "An empty one, to fit out in place."
                yield Offer(f"frame {frame.id}", "New munition", frame.name, f"{mass} mass", obstacle, help)
        for name, stock in _stock_munitions().items():
            obstacle = yields.no_room(craft, stock.mass)
            yield Offer(
                f"stock {name}", "Ready-made munition", name, f"{stock.mass} mass", obstacle, stock.design.notes
            )
        yield Offer("file", "Ready-made munition", "Choose a design…", help="From your tabs, library or files.")

    def edit_for(self, key: str) -> Callable[[TerajouleDesign], TerajouleDesign] | None:
        kind, _, name = key.partition(" ")
        craft = self.target
        if kind == "system":
            return lambda design: edits.add_points(design, craft.path, name)
        if kind == "frame":
            munition = Munition.of(name=craft.ruleset.frames[name].name, frame=name)
            return lambda design: loads.load(design, (*craft.path, "munitions"), munition, own_row=True)
        return self._loading(_stock_munitions()[name].design) if kind == "stock" else None

    def _loading(self, munition: TerajouleDesign) -> Callable[[TerajouleDesign], TerajouleDesign]:
        path = self.target.path
        return lambda design: edits.load_design(design, path, munition)

    def add(self, key: str) -> Path | None:
        kind, _, name = key.partition(" ")
        craft, design = self.target, self.document.design
        if kind == "system":
            row = edits.row_for(design, craft.path, name)
            self.apply(key)
            return (*craft.path, "systems", row)
        if kind == "frame":
            self.apply(key, "Add a munition")
            self._fitting_out = (*craft.path, "munitions", len(craft.munitions))
            return self._fitting_out
        chosen = _stock_munitions()[name].design if kind == "stock" else self._choose_munition()
        if chosen is None:
            return None
        edit, self._fitting_out = self._loading(chosen), None
        row = loads.row_for(design, (*craft.path, "munitions"), edits.as_munition(chosen))
        self.document.edit(f"Load {chosen.name}", edit)
        return (*craft.path, "munitions", row, "count")

    def _choose_munition(self) -> TerajouleDesign | None:
        def suits(design: Design) -> bool:
            return isinstance(design, TerajouleDesign) and Craft(design).frame.kind != "ship"

        chosen = picker.choose_designs(
            self, self.desk, "Load a Torpedo or Missile", ["terajoule"], several=False, suits=suits
        )
        return next((design for design in chosen if isinstance(design, TerajouleDesign)), None)

    def _open_munition(self) -> None:
        design = self.document.design
        self.desk.copy_wanted.emit(edits.as_design(design, self._craft_at(self.current or ()).blueprint))

    def commands(self) -> Sequence[QAction]:
        return [self.back, self.open_munition]

    def add_fields(self, form: Form[TerajouleDesign, Craft]) -> None:
        form.add(
            Number("Bank size", ("bank_size",), "One lost square takes out a bank of this many points.", minimum=1)
        )

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        return [LazyPage("Will it work?", lambda: EndurancePage(self.document))]


EDITOR = TerajouleEditor
