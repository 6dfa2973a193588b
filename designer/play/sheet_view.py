"""The record sheet under a player's pointer and keys."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from designer.play.sheet_canvas import SheetCanvas
from designer.play.stroke_painter import area_of
from designer.window.controls import widgets
from rules import limits
from templates.play.targets import Markable, Target

Key = Qt.Key
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
NARROWEST_FIELD = 70
# How much worse a step aside is than one in the arrow's direction.
ASIDE = 3


class SheetView(SheetCanvas):
    # A target was clicked, or Space was pressed on it.
    pressed = Signal(object)
    # Text for a target's cell.
    written = Signal(object, str)
    menu_wanted = Signal(object, QPoint)
    # The target under the pointer or the cursor, or None.
    pointed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Record sheet in play")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.current: Target | None = None
        self.offered: list[Target] = []
        self._hovered: Target | None = None
        self._writing_in: Target | None = None
        self.field = widgets.named(QLineEdit(self.viewport()), "Log cell", maxLength=limits.CELL_TEXT)
        self.field.hide()
        self.field.installEventFilter(self)

    def show_sheet(self, sheet: Markable | None) -> None:
        self.field.hide()
        self.current = self._hovered = self._writing_in = None
        self.offered = []
        super().show_sheet(sheet)

    def offer(self, spots: Collection[str]) -> None:
        """Lights the boxes that a hit may take. The cursor then goes only to those."""
        self.offered = [target for spot in spots for target in self.sheet.by_spot.get(spot, ())] if self.sheet else []
        if self.offered and self.current not in self.offered:
            self.move_to(self.offered[0])
        self._relight()

    def _relight(self) -> None:
        lit = {(target, "good", True) for target in self.offered}
        lit |= {(self._hovered, "accent", False)} if self._hovered else set()
        self.light(lit | ({(self.current, "highlight", False)} if self.current and self.hasFocus() else set()))

    def move_to(self, target: Target) -> None:
        self.current = target
        self.reveal(target)
        self._relight()
        self.pointed.emit(target)

    @property
    def place(self) -> QPointF:
        """How far it is scrolled, whatever the zoom."""
        return QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value()) / self.scale

    def return_to(self, place: QPointF) -> None:
        self.horizontalScrollBar().setValue(round(place.x() * self.scale))
        self.verticalScrollBar().setValue(round(place.y() * self.scale))

    def go_to(self, spot: str) -> None:
        """Brings a spot to the middle of the view, with the cursor on it."""
        for target in self.sheet.by_spot.get(spot, ())[:1] if self.sheet else ():
            down = self.verticalScrollBar()
            down.setValue(down.value() + self.position_of(target).y() - self.viewport().height() // 2)
            self.setFocus()
            self.move_to(target)

    def target_at(self, position: QPointF) -> Target | None:
        place = self.on_sheet(position)
        x, y, targets = place.x(), place.y(), self.sheet.targets if self.sheet else []
        return next((it for it in targets if it.x <= x <= it.x + it.width and it.y <= y <= it.y + it.height), None)

    def position_of(self, target: Target) -> QPoint:
        return self.on_screen(area_of(target)).center()

    def _step(self, across: int, down: int) -> None:
        targets = self.offered or (self.sheet.targets if self.sheet else [])
        if (start := self.current) is None:
            damage = (target for target in targets if target.spot and target.spot.lasting)
            found = next(damage, None) or next(iter(targets), None)
        else:
            x, y = start.middle

            def effort(target: Target) -> tuple[float, float]:
                right, below = target.middle[0] - x, target.middle[1] - y
                ahead, aside = right * across + below * down, abs(right * down + below * across)
                return ahead, ahead + ASIDE * aside

            found = min((it for it in targets if effort(it)[0] > 2), key=lambda it: effort(it)[1], default=None)
        if found:
            self.move_to(found)

    def write_in(self, target: Target, text: str, *, select: bool = True) -> None:
        self._writing_in = target
        place = self.on_screen(area_of(target))
        place.setWidth(max(place.width(), NARROWEST_FIELD))
        place.moveRight(min(place.right(), self.viewport().width() - 1))
        self.field.setGeometry(place.adjusted(0, -1, 0, 1))
        self.field.setText(text)
        self.field.show()
        self.field.setFocus()
        if select:
            self.field.selectAll()

    def finish_writing(self, *, keep: bool = True) -> None:
        target, self._writing_in = self._writing_in, None
        if target:
            if self.field.hasFocus():
                self.setFocus()
            self.field.hide()
            if keep:
                self.written.emit(target, self.field.text().strip())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self.field:
            return super().eventFilter(watched, event)
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() != Qt.FocusReason.PopupFocusReason:
            self.finish_writing()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # Saving and printing must find the text in the game.
            if (
                event.key() in (Key.Key_S, Key.Key_E, Key.Key_P)
                and event.modifiers() & Qt.KeyboardModifier.ControlModifier
            ):
                self.finish_writing()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._leave_cell(event.key())
        return False

    def _leave_cell(self, key: int) -> bool:
        steps: dict[int, tuple[int, int]] = {Key.Key_Tab: (1, 0), Key.Key_Backtab: (-1, 0)}
        steps |= {arrow: step for arrow, step in ARROWS.items() if step[1]}
        if key not in (*steps, Key.Key_Return, Key.Key_Enter, Key.Key_Escape):
            return False
        self.finish_writing(keep=key != Key.Key_Escape)
        if key in steps:
            self._step(*steps[key])
        return True

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.field.move(self.field.pos() + QPoint(dx, dy))
        super().scrollContentsBy(dx, dy)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        target, text = self.current, event.text()
        if event.key() in ARROWS:
            self._step(*ARROWS[event.key()])
        elif target and event.key() in (Key.Key_Space, Key.Key_Return, Key.Key_Enter):
            self.pressed.emit(target)
        elif target and target.spot and target.spot.kind == "text" and text.strip() and text.isprintable():
            self.write_in(target, text, select=False)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.finish_writing()
        if event.button() == Qt.MouseButton.LeftButton and (target := self.target_at(event.position())):
            self.current = target
            self._relight()
            self.pressed.emit(target)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.target_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, target: Target | None) -> None:
        if target != self._hovered:
            self._hovered = target
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if target else Qt.CursorShape.ArrowCursor)
            self._relight()
            self.pointed.emit(target)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if target := self.current if by_key else self.target_at(QPointF(event.pos())):
            self.menu_wanted.emit(target, self.viewport().mapToGlobal(self.position_of(target)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._relight()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._relight()
