"""Each edit that the palette and the grid can make, as a value that is first previewed and then applied."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from designer.files.stock import stock_of
from rules import loads, paths
from rules.offers import Offer
from rules.paths import Path
from rules.terajoule import edits, stowage, yields
from rules.terajoule.craft import Craft
from rules.terajoule.model import Munition, TerajouleDesign
from rules.terajoule.stowage import MUNITIONS, Run
from rules.wording import counted

Edit = Callable[[TerajouleDesign], TerajouleDesign]
# The palette's key for a munition that is yet to be chosen.
FROM_A_FILE = "file"


class Change(NamedTuple):
    """`text` names the undo step. `row` is where its subject ends up, and `opens` says to go inside that munition."""

    text: str
    edit: Edit
    row: Path | None
    opens: bool = False


@cache
def _stock_munitions() -> dict[str, Craft]:
    crafts = (Craft(design) for design in stock_of("terajoule") if isinstance(design, TerajouleDesign))
    return {craft.name: craft for craft in crafts if craft.frame.kind != "ship"}


def offers(craft: Craft) -> Iterator[Offer]:
    yield from yields.system_offers(craft)
    for frame in craft.ruleset.frames.values():
        if frame.kind != "ship":
            mass = f"{frame.mass}–{frame.mass_limit}" if frame.mass_limit else f"{frame.mass}+"
            obstacle, help = yields.no_room(craft, frame.mass), "An empty one, to fit out in place."
            yield Offer(f"frame {frame.id}", "New munition", frame.name, f"{mass} mass", obstacle, help)
    for name, stock in _stock_munitions().items():
        obstacle = yields.no_room(craft, stock.mass)
        yield Offer(f"stock {name}", "Ready-made munition", name, f"{stock.mass} mass", obstacle, stock.design.notes)
    yield Offer(FROM_A_FILE, "Ready-made munition", "Choose a design…", help="From your tabs, library or files.")


def adding(craft: Craft, key: str, square: int | None = None, amount: int = 1) -> Change | None:
    """A part from the palette. None if it cannot be known yet, as for a file."""
    kind, _, name = key.partition(" ")
    if kind == "system" and name in craft.ruleset.systems:
        row = (*craft.path, "systems", edits.row_for(craft.design, craft.path, name))
        text = f"Add {craft.ruleset.systems[name].name}"
        change = Change(text, lambda design: edits.add_points(design, craft.path, name), row)
    elif kind == "frame" and name in craft.ruleset.frames:
        munition, rows = Munition.of(name=craft.ruleset.frames[name].name, frame=name), (*craft.path, "munitions")
        row = (*rows, len(craft.munitions))
        change = Change(f"Add {munition.name}", lambda it: loads.load(it, rows, munition, own_row=True), row, True)
    elif kind == "stock" and name in _stock_munitions():
        return loading(craft, _stock_munitions()[name].design, square, amount)
    else:
        return None
    return _placed(craft, change, row, square, amount)


def loading(craft: Craft, munition: TerajouleDesign, square: int | None = None, amount: int = 1) -> Change:
    rows = (*craft.path, "munitions")
    row = (*rows, loads.row_for(craft.design, rows, edits.as_munition(munition)))
    change = Change(f"Load {munition.name}", lambda design: edits.load_design(design, craft.path, munition), row)
    return _placed(craft, change, row, square, amount)


def _placed(craft: Craft, change: Change, row: Path, square: int | None, amount: int) -> Change:
    """Turns adding one into adding `amount` at a square. On a free square, a row that is there already stays put."""
    place = int(row[-1])
    if square is not None and square < craft.mass:
        runs = stowage.runs_of(craft)
        joined = next((run for run in runs if run.row == row), None)
        if not (joined and joined.start <= square < joined.end):
            passed = joined.mass if joined and joined.end <= square else 0
            place = stowage.place_near(runs, row[:-1], square - passed + 0.5, joined)

    def edit(design: TerajouleDesign) -> TerajouleDesign:
        design = change.edit(design)
        if amount != 1:
            design = edits.resized(design, row, paths.get(design, edits.amount_path(row)) + amount - 1)
        return design if place == row[-1] else edits.moved(design, row, place)

    return change._replace(edit=edit, row=(*row[:-1], place))


def resizing(run: Run, amount: int) -> Change:
    if not amount:
        return removing(run)
    text = f"Carry {amount:,} × {run.name}" if run.kind == MUNITIONS else f"Make {run.name} {counted(amount, 'point')}"
    return Change(text, lambda design: edits.resized(design, run.row, amount), run.row)


def moving(run: Run, place: int) -> Change:
    return Change(f"Move {run.name}", lambda design: edits.moved(design, run.row, place), (*run.row[:-1], place))


def removing(run: Run) -> Change:
    return Change(f"Remove {run.name}", lambda design: paths.remove(design, run.row), None)
