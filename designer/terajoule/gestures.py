"""What the mouse or the keyboard has taken hold of. A gesture only previews; its end applies what it last showed."""

from designer.terajoule import changes
from designer.terajoule.changes import Change
from designer.terajoule.workspace import Workspace
from rules import limits
from rules.terajoule import stowage
from rules.terajoule.stowage import Run


class Gesture:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.change: Change | None = None

    def _propose(self, change: Change | None) -> None:
        self.change = change
        self.workspace.preview(change)


class Placing(Gesture):
    """Holds a part from the palette over a square."""

    keys = "Arrows: where. A number: how much. Enter adds it."

    def __init__(self, workspace: Workspace, key: str, square: int) -> None:
        super().__init__(workspace)
        self.key, self.square, self.amount = key, square, 1
        self._show()

    def drag(self, square: int, *, outside: bool = False) -> None:
        if square != self.square:
            self.square = square
            self._show()

    def step(self, steps: int) -> None:
        self.set_amount(self.amount + steps)

    def set_amount(self, amount: int) -> None:
        self.amount = max(1, min(limits.CRAFT_SIZE, amount))
        self._show()

    def _show(self) -> None:
        self._propose(changes.adding(self.workspace.craft, self.key, self.square, self.amount))


class Resizing(Gesture):
    """Holds the edge of a system, or of a load of munitions. Shedding it all removes it."""

    keys = "+, − or a number sets how much. Enter keeps it."

    def __init__(self, workspace: Workspace, run: Run) -> None:
        super().__init__(workspace)
        self.run, self.amount = run, run.amount

    def drag(self, square: int, *, outside: bool = False) -> None:
        run = self.run
        self.set_amount((square + 1 - run.start + run.step // 2) // run.step)

    def step(self, steps: int) -> None:
        self.set_amount(self.amount + steps)

    def set_amount(self, amount: int) -> None:
        amount = max(0, min(limits.CRAFT_SIZE, amount))
        if amount != self.amount:
            self.amount = amount
            self._propose(None if amount == self.run.amount else changes.resizing(self.run, amount))


class Moving(Gesture):
    """Holds a system or a load by one of its squares. Off the grid, letting go removes it."""

    keys = "Arrows move it earlier or later. Enter keeps it."

    def __init__(self, workspace: Workspace, run: Run, square: int) -> None:
        super().__init__(workspace)
        self.run, self.grip, self.home = run, square - run.start, int(run.row[-1])
        self.place: int | None = self.home

    def drag(self, square: int, *, outside: bool = False) -> None:
        rows = self.run.row[:-1]
        self._go(None if outside else stowage.place_near(self.workspace.runs, rows, square - self.grip, self.run))

    def step(self, steps: int) -> None:
        last = sum(not run.fixed and run.row[:-1] == self.run.row[:-1] for run in self.workspace.runs) - 1
        self._go(max(0, min(last, (self.home if self.place is None else self.place) + steps)))

    def set_amount(self, amount: int) -> None:
        """A number means nothing to a move."""

    def _go(self, place: int | None) -> None:
        if place != self.place:
            self.place = place
            if place is None:
                self._propose(changes.removing(self.run))
            else:
                self._propose(None if place == self.home else changes.moving(self.run, place))
