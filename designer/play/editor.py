"""A game's tab: the strip of ships, one ship's record sheet to mark, and that ship's panel."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QStackedLayout, QToolButton, QWidget

from designer.play import menus, starting
from designer.play.seat import GameDocument, Seat
from designer.play.sheet_view import SheetView
from designer.play.ship_panel import ShipPanel
from designer.play.strip import Strip
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.document.desk import Desk
from designer.window.document.editor import Editor
from designer.window.document.fields import Words
from designer.window.document.forms import Form
from rules import limits, paths
from rules.play import edits, setup
from rules.play.model import SIDES, Play
from rules.play.state import GameState, ShipState
from rules.play.table import Pick
from rules.wording import printable
from templates.play import pencil, records
from templates.play.targets import Target
from templates.record import Recorder

Key = QKeySequence.StandardKey
USUAL_HINT = "Click a box to mark it, and again to clear it. Arrows and Space do the same."
HINTS = {"box": "", "number": "A mark here overrules the boxes.", "choice": "", "text": "Type to write in it."}


class PlayEditor(Editor[Play, GameState]):
    title, parts_title = "Play", "Ships"

    def __init__(self, document: GameDocument, desk: Desk) -> None:
        super().__init__(document, desk)
        self.seat = seat = Seat(document)
        self.parts = self.strip = Strip(seat, partial(starting.choose_forces, self, desk, document))
        self.view = SheetView()
        self.aside = self.panel = ShipPanel(seat, self.view)
        self._recorder = Recorder()
        self._drawn_for: object = None
        # Where each ship's sheet was scrolled to when it was last in front.
        self._places: dict[object, QPointF] = {}
        self._in_front: object = None
        self._pointed: Target | None = None
        self.turn = NumberBox("Turn", NumberFormat(0, limits.GAME_TURNS))
        self.score, self.hint = widgets.OneLine(ground="window"), widgets.OneLine(muted=True, ground="window")
        self.score.setFont(widgets.scaled_font(self, bold=True))
        self._make_commands()
        self._lay_out()
        self.turn.valueChanged.connect(self._set_turn)
        self.view.pressed.connect(self._press)
        self.view.written.connect(lambda target, text: seat.set(target.key, text or None))
        self.view.menu_wanted.connect(self._show_states)
        self.view.pointed.connect(self._point)
        seat.shown.connect(self.view.go_to)
        self.panel.hit.asked.connect(self._follow_hit)
        self.panel.more.aboutToShow.connect(self._fill_more)
        # The strip and the panel show beside every page, so they cannot wait for this one.
        seat.changed.connect(self._show_game)
        self._show_game()

    def _make_commands(self) -> None:
        add, seat, edit = partial(widgets.action, self), self.seat, self.document.edit
        self.end_turn = add("&End Turn", seat.end_turn, "Ctrl+T")
        self.zooming = {
            "−": add("Zoom &Out", partial(self.view.zoom, -1), Key.ZoomOut),
            "+": add("Zoom &In", partial(self.view.zoom, 1), Key.ZoomIn, "Ctrl+="),
            "Ship": add("F&it the Ship", partial(self.view.fit, "ship"), "Ctrl+0"),
            "Width": add("Fit the &Width", partial(self.view.fit, "width"), "Ctrl+8"),
            "Page": add("Fit the Pa&ge", partial(self.view.fit, "page"), "Ctrl+9"),
        }
        self.resetting = [
            add("&Reset This Ship", partial(seat.edit_ship, "Reset the ship", edits.ship_reset)),
            add("Remove This Ship", partial(seat.edit_ship, "Remove the ship", setup.without_ship)),
            add("Reset the Whole Game", lambda: edit("Reset the game", edits.game_reset)),
        ]
        self._commands = [
            add("&Take a Hit", self.panel.hit_button.click, "Ctrl+Shift+H"),
            self.end_turn,
            add("Next &Ship", partial(seat.step, 1), "Ctrl+Down"),
            add("Pre&vious Ship", partial(seat.step, -1), "Ctrl+Up"),
            *self.resetting,
            *self.zooming.values(),
        ]

    def _lay_out(self) -> None:
        end = widgets.button("End Turn", self.end_turn.trigger, "Does each ship's upkeep, and counts on.")
        zooms = []
        for text, action in self.zooming.items():
            name = action.text().replace("&", "")
            zooms.append(widgets.named(QToolButton(), name, text=text, toolTip=name, autoRaise=True))
            zooms[-1].clicked.connect(action.trigger)
        bar = widgets.row(widgets.label("Turn"), self.turn, end, self.score, widgets.row(*zooms, spacing=0), margin=4)
        bar.setStretchFactor(self.score, 1)
        sheet = widgets.column(bar, self.view, widgets.row(self.hint, margin=3), spacing=0)
        choose = widgets.button("Choose the Ships…", partial(starting.choose_sides, self, self.desk, self.document))
        lines = [
            widgets.label("Who is playing?", scale=1.6, bold=True),
            widgets.label("Choose a fleet or some ships for your side, and then for the other if you track it too."),
            choose,
        ]
        welcome = widgets.column(widgets.STRETCH, *lines, widgets.STRETCH, margin=20, spacing=12)
        for line in lines:
            welcome.setAlignment(line, Qt.AlignmentFlag.AlignHCenter)
        self._faces = QStackedLayout(self)
        self._focus_of = (choose, self.view)
        for face in (welcome, sheet):
            self._faces.addWidget(widgets.holding(face))

    def refresh(self) -> None:
        """The seat's signal has done it."""

    def _show_game(self) -> None:
        game, ship = self.seat.game, self.seat.ship
        self._faces.setCurrentIndex(bool(ship))
        self.setFocusProxy(self._focus_of[bool(ship)])
        self.turn.blockSignals(True)
        self.turn.set_value(game.play.turn)
        self.turn.blockSignals(False)
        self.score.setText(game.score_text)
        self.strip.refresh()
        self.panel.log.refresh()
        wanted = ship and (ship.tracker, records.posting(game, ship))
        if wanted != self._drawn_for:
            self._places[self._in_front] = self.view.place
            self._drawn_for, self._pointed, self._in_front = wanted, None, ship and (ship.id, ship.tracker)
            self.view.show_sheet(records.on_screen(ship, records.posting(game, ship), self._recorder) if ship else None)
            if self._in_front in self._places:
                self.view.return_to(self._places[self._in_front])
        self.panel.hit.refresh()
        self._show_marks()

    def _show_marks(self) -> None:
        ship, so_far = self.seat.ship, self.panel.hit.so_far
        if ship and so_far is not None:
            ship = ShipState(ship.with_marks(so_far), self.document.design.design_of(ship.saved))
        self.panel.show_ship(ship)
        if ship and self.view.sheet:
            self.view.show_strokes(pencil.strokes(self.view.sheet, ship))
        self._point(self._pointed)

    def _follow_hit(self) -> None:
        ask = self.panel.hit.ask
        self._show_marks()
        self.view.offer(ask.spots if isinstance(ask, Pick) else ())
        if isinstance(ask, Pick):
            self.wanted.emit()
        if ask is None or isinstance(ask, Pick):
            self.view.setFocus()

    def _point(self, target: Target | None) -> None:
        self._pointed, ship = target, self.seat.ship
        if not (ship and target and (spot := target.spot)):
            self.hint.setText("Click a green box to pick it." if isinstance(self.panel.hit.ask, Pick) else USUAL_HINT)
            return
        value = ship.marks.get(target.key)
        others = "Right-click for other marks." if spot.kind == "box" and len(spot.states) > 1 else ""
        overrules = spot.kind != "number" or (target.key in ship.condition.readings and not spot.gauge)
        words = f"{spot.name if value is None else spot.told(value)}. {others or HINTS[spot.kind] * overrules}"
        self.hint.setText(printable(words))
        self.view.setAccessibleDescription(self.hint.text())

    def _press(self, target: Target) -> None:
        ship, ask = self.seat.ship, self.panel.hit.ask
        if isinstance(ask, Pick) and target.key in ask.spots:
            self.panel.hit.answer(target.key)
        elif ask:
            self.document.said.emit("Finish the hit or cancel it. Then any box can be marked by hand.")
        elif ship and target.spot and target.spot.kind == "text":
            self.view.write_in(target, ship.marks.get(target.key, ""))
        else:
            self.seat.toggle(target.mark)

    def _show_states(self, target: Target, place: QPoint) -> None:
        if self.seat.ship and target.spot:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menus.fill_states(menu, self.seat, self.seat.ship, target.key, target.spot)
            menu.popup(place)

    def _fill_more(self) -> None:
        menu = self.panel.more
        menu.clear()
        if self.seat.ship and self.view.sheet:
            menus.fill_others(menu, self.seat, self.seat.ship, self.view.sheet)
            menu.addSeparator()
            menu.addActions(self.resetting)

    def _set_turn(self, turn: int) -> None:
        self.document.edit("Change the turn", partial(edits.at_turn, turn=turn), "turn")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.panel.hit.ask:
            self.panel.hit.cancel()
        else:
            super().keyPressEvent(event)

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        return [LazyPage("Between games", self._between_games)]

    def _between_games(self) -> QWidget:
        # Most games never open it.
        from designer.play.between import BetweenGames

        return BetweenGames(self.seat, self.desk)

    def add_fields(self, form: Form[Play, GameState]) -> None:
        for side, letter in enumerate(SIDES):
            form.add(Words(f"Side {letter}", ("sides", side)))

    def commands(self) -> Sequence[QAction]:
        return self._commands

    def reveal(self, targets: Sequence[str]) -> None:
        for target in targets[:1]:
            self.seat.turn_to(paths.get(self.document.design, paths.from_pointer(target)).id)

    def delete(self) -> None:
        if self.view.current:
            self.seat.set(self.view.current.key, None)


EDITOR = PlayEditor
