"""The menu bar, the tool bar and their shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from catalog.registry import KINDS
from designer.files.export import FORMATS
from designer.registry import PROPOSERS
from designer.window import preferences
from designer.window.controls import dialogs, theme, widgets
from designer.window.controls.keyboard import Shortcut
from designer.window.controls.number_box import finish_typing
from designer.window.exchange.output import Output
from designer.window.exchange.sending import send_out
from designer.window.shell.file_commands import FileCommands
from designer.window.shell.fleet_commands import add_to_fleet
from designer.window.shell.open_tabs import OpenTabs
from designer.window.shell.play_commands import can_play, start_game
from designer.window.shell.propose_commands import propose
from designer.window.shell.tool_bar import ToolBar
from rules import registry

if TYPE_CHECKING:
    from designer.window.shell.tab import DesignTab

Key = QKeySequence.StandardKey


class Menus:
    def __init__(
        self, window: QMainWindow, tabs: OpenTabs, files: FileCommands, show_library: Callable[[], object]
    ) -> None:
        self.window, self.tabs, self.files = window, tabs, files
        self.output = Output(window, tabs.desk.said.emit)
        self.tools = ToolBar()
        self._need_design: list[QAction] = []
        window.addToolBar(self.tools)
        file, edit, self.design, share, view, help = (
            widgets.submenu(window.menuBar(), title)
            for title in ("&File", "&Edit", "&Design", "&Share", "&View", "&Help")
        )
        self._fill_file(file, show_library)
        self._fill_edit(edit)
        self._fill_share(share)
        self._fill_view(view)
        self._fill_help(help)
        self._play = self._for_design(self.design, "&Play With This…", lambda t: start_game(tabs, t.document.design))
        self._design_commands = [
            self._play,
            self._for_design(self.design, "&Name and Details", lambda tab: tab.show_details(), "F2"),
            self._for_design(self.design, "New &Variant", lambda tab: files.new_variant(tab.document), "Ctrl+Shift+N"),
            self._for_design(self.design, "&House Rules…", _edit_house_rules),
            self._for_design(self.design, "Add to &Fleet…", lambda tab: add_to_fleet(tabs, [tab.document.design])),
            self._for_design(self.design, "Compare With…", _compare),
            self.design.addSeparator(),
        ]
        tabs.currentChanged.connect(self._follow_tab)
        self._follow_tab()

    def _add(self, menu: QMenu, text: str, run: Callable[[], object], *shortcuts: Shortcut) -> QAction:
        def settle_and_run() -> None:
            finish_typing()
            run()

        action = widgets.action(self.window, text, settle_and_run, *shortcuts)
        menu.addAction(action)
        return action

    def _for_design(self, menu: QMenu, text: str, run: Callable[["DesignTab"], object], *keys: Shortcut) -> QAction:
        tabs = self.tabs
        self._need_design.append(self._add(menu, text, lambda: tabs.current and run(tabs.current), *keys))
        return self._need_design[-1]

    def _follow_tab(self) -> None:
        tab = self.tabs.current
        for action in self._need_design:
            action.setEnabled(tab is not None)
        self._play.setEnabled(tab is not None and can_play(tab.document.design))
        for action in self.design.actions()[len(self._design_commands) :]:
            self.design.removeAction(action)
        self.design.addActions(list(tab.editor.commands()) if tab else [])

    def _lazy_menu(self, parent: QMenu, title: str, fill: Callable[[QMenu], None]) -> None:
        menu = widgets.submenu(parent, title)

        def refill() -> None:
            menu.clear()
            fill(menu)

        menu.aboutToShow.connect(refill)

    def _fill_file(self, menu: QMenu, show_library: Callable[[], object]) -> None:
        window, tabs, files, output = self.window, self.tabs, self.files, self.output
        self.tools.add(self._add(menu, "&New…", self._choose_new, Key.New), "new", "New")
        for game in PROPOSERS:
            self._add(menu, f"Propose a {KINDS[game].full_name.title()}…", partial(propose, tabs, game))
        self._add(menu, "Start a Ga&me…", lambda: start_game(tabs))
        opening = self._add(menu, "&Open…", lambda: files.open_paths(dialogs.files_to_open(window)), Key.Open)
        self.tools.add(opening, "open", "Open")
        self._lazy_menu(menu, "Open &Recent", self._fill_recent)
        self.tools.add(self._add(menu, "&Library", show_library, "Ctrl+L"), "library", "Library")
        menu.addSeparator()
        self.tools.add(self._for_design(menu, "&Save", lambda tab: files.save(tab.document), Key.Save), "save", "Save")
        self._for_design(menu, "Save &As…", lambda tab: files.save_as(tab.document), Key.SaveAs, "Ctrl+Shift+S")
        self._for_design(menu, "Save &to Library…", lambda tab: files.save_to_library(tab.document))
        menu.addSeparator()
        export = self._for_design(menu, "&Export PDF…", lambda t: send_out(t, t.document, output.export_pdf), "Ctrl+E")
        printing = self._for_design(menu, "&Print…", lambda t: send_out(t, t.document, output.print_sheet), Key.Print)
        self._for_design(menu, "&Game Kit…", lambda t: send_out(t, t.document, output.choose_kit), "Ctrl+Shift+P")
        self._lazy_menu(menu, "&Blank Sheet", self._fill_blanks)
        self.tools.add(export, "pdf", "Export PDF")
        self.tools.add(printing, "print", "Print")
        menu.addSeparator()
        self._add(menu, "&Close Tab", lambda: tabs.tabCloseRequested.emit(tabs.currentIndex()), Key.Close, "Ctrl+W")
        self._add(menu, "&Quit", window.close, Key.Quit, "Ctrl+Q")

    def _choose_new(self) -> None:
        menu = QMenu(self.window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for kind in KINDS:
            menu.addAction(widgets.caption(KINDS[kind].full_name), partial(self.files.new, kind))
        menu.popup(self.tools.mapToGlobal(self.tools.rect().bottomLeft()))
        menu.setActiveAction(menu.actions()[0])

    def _fill_recent(self, menu: QMenu) -> None:
        for path in preferences.recent_files():
            menu.addAction(widgets.caption(path.name), partial(self.files.open_paths, [path]))
        if menu.isEmpty():
            menu.addAction("No recent files").setEnabled(False)

    def _fill_blanks(self, menu: QMenu) -> None:
        # The drawing modules are not needed to show the start screen.
        from templates.registry import template

        for game in registry.games():
            if template(game.id).blank:
                menu.addAction(f"{KINDS[game.id].full_name}…", partial(self.output.export_blank, game.id))

    def _fill_edit(self, menu: QMenu) -> None:
        history = self.tabs.history
        undo = self._add(menu, "&Undo", history.undo, Key.Undo)
        redo = self._add(menu, "&Redo", history.redo, Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self.tools.addSeparator()
        for action, name, possible, text in (
            (undo, "Undo", history.canUndoChanged, history.undoText),
            (redo, "Redo", history.canRedoChanged, history.redoText),
        ):
            action.setEnabled(False)
            possible.connect(action.setEnabled)
            self.tools.add(action, name.lower(), name)
            menu.aboutToShow.connect(lambda a=action, n=name, t=text: a.setText(f"&{n} {widgets.caption(t(), 50)}"))
            menu.aboutToHide.connect(lambda a=action, n=name: a.setText(f"&{n}"))
        menu.addSeparator()
        self._for_design(menu, "Cu&t", _cut, Key.Cut)
        self._for_design(menu, "&Copy", _copy, Key.Copy)
        self._add(menu, "&Paste", self._paste, Key.Paste)
        self._for_design(menu, "&Delete", _delete, "Del")
        self._for_design(menu, "Select &All", lambda tab: tab.editor.select_all(), Key.SelectAll)

    def _paste(self) -> None:
        tab, data = self.tabs.current, QApplication.clipboard().mimeData()
        if not (tab and data and tab.editor.isVisible() and tab.editor.paste(data)):
            self._open_clipboard()

    def _open_clipboard(self) -> None:
        self.files.open_mime(QApplication.clipboard().mimeData(), "The clipboard")

    def _fill_share(self, menu: QMenu) -> None:
        def sender(send: Callable[..., None], form: object) -> Callable[["DesignTab"], None]:
            return lambda tab: send_out(tab, tab.document, lambda design: send(design, form))

        copies = {
            key: self._for_design(menu, f"Copy {form.label}", sender(self.output.copy_as, form))
            for key, form in FORMATS.items()
        }
        copies["code"].setShortcut("Ctrl+Shift+C")
        self.tools.addSeparator()
        self.tools.add(copies["code"], "share", "Copy Share Code")
        menu.addSeparator()
        for form in FORMATS.values():
            self._for_design(menu, f"Export {form.label}…", sender(self.output.export_as, form))
        menu.addSeparator()
        self._add(menu, "&Open from Clipboard", self._open_clipboard, "Ctrl+Shift+V")

    def _fill_view(self, menu: QMenu) -> None:
        self._for_design(menu, "&Search Parts", lambda tab: tab.show_parts(), Key.Find)
        self._for_design(menu, "Go to &Editor", lambda tab: tab.show_editor(), "F6")
        self._for_design(menu, "Go to &Findings", lambda tab: tab.focus_findings(), "F8")
        self._for_design(
            menu, "&Next View", lambda t: t.pages.setCurrentIndex((t.pages.currentIndex() + 1) % t.pages.count()), "F7"
        )
        menu.addSeparator()
        self._add(menu, "Next &Tab", partial(self.tabs.step, 1), "Ctrl+Tab", "Ctrl+PgDown")
        self._add(menu, "&Previous Tab", partial(self.tabs.step, -1), "Ctrl+Shift+Tab", "Ctrl+PgUp")
        menu.addSeparator()
        themes = QActionGroup(menu)
        for choice, text in (("system", "S&ystem Theme"), ("light", "&Light Theme"), ("dark", "&Dark Theme")):
            action = themes.addAction(self._add(menu, text, partial(_choose_theme, choice)))
            action.setCheckable(True)
            action.setChecked(choice == preferences.text("theme", "system"))

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, "&Rulings and Checks", self._help, Key.HelpContents, "F1")
        self._add(menu, "&Keyboard Shortcuts", partial(self._help, "keys"))
        self._add(menu, "&About Hullwright", partial(self._help, "about"))

    def _help(self, topic: str | None = None) -> None:
        # The manual loads every game.
        from designer.window.panels.help import HelpDialog

        tab = self.tabs.current
        HelpDialog(self.window, topic or (tab.document.report.game.folder if tab else "")).show()


def _copy(tab: "DesignTab") -> bool:
    data = tab.editor.copy() if tab.editor.isVisible() else None
    if data:
        QApplication.clipboard().setMimeData(data)
    return data is not None


def _delete(tab: "DesignTab") -> None:
    if tab.editor.isVisible():
        tab.editor.delete()


def _cut(tab: "DesignTab") -> None:
    if _copy(tab):
        _delete(tab)


def _choose_theme(choice: str) -> None:
    preferences.store("theme", choice)
    theme.apply(choice)


def _compare(tab: "DesignTab") -> None:
    # The library is not needed to show the start screen.
    from designer.window.library.compare import compare_with_others

    compare_with_others(tab, tab.editor.desk, tab.document.design)


def _edit_house_rules(tab: "DesignTab") -> None:
    # Forms are not needed to show the start screen.
    from designer.house.dialog import edit_house_rules

    edit_house_rules(tab, tab.document)
