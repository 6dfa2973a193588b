"""The help pages as Markdown. The window shows them, and the manual's reference pages are made from them."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from catalog.loader import AidPanel
from designer import __version__
from rules import registry
from rules.aids import play_aid
from rules.checks import Check
from rules.game import Game
from rules.schema import schema

UNOFFICIAL = "Hullwright is unofficial, and no substitute for the rulebooks."

KEYS = """# Keyboard shortcuts

| Everywhere | Keys |
|---|---|
| New, open, save, save as | Ctrl+N, Ctrl+O, Ctrl+S, Ctrl+Shift+S |
| New variant of this design | Ctrl+Shift+N |
| Export PDF, print, game kit | Ctrl+E, Ctrl+P, Ctrl+Shift+P |
| Undo, redo | Ctrl+Z, Ctrl+Y |
| Copy the share code, open one from the clipboard | Ctrl+Shift+C, Ctrl+Shift+V |
| Library | Ctrl+L |
| Search the parts, then Enter to add one | Ctrl+F |
| Name and details, editor, next view, findings | F2, F6, F7, F8 |
| Next tab, close tab | Ctrl+Tab, Ctrl+W |

| On a Slag! grid | Keys |
|---|---|
| Move the cursor, extend the selection | Arrows, Shift+arrows |
| Place a system | Type its code, such as PD. LS is a spine laser, and LD an array |
| Place the system chosen in the palette, put it down | Enter, Esc |
| External, internal, core | 1, 2, 3 |
| One more or one fewer AP for a spine weapon | +, − |
| Move or swap the selection | Ctrl+arrows |
| Copy, paste, duplicate, delete | Ctrl+C, Ctrl+V, Ctrl+D, Del |
| Insert a row or column | Ctrl+R, Ctrl+K |
| Remove a row or column | Ctrl+Shift+R, Ctrl+Shift+K |
| Mirror drawing, move its axis | Ctrl+M, [ and ] |
| Move the midline | Ctrl+Shift+Up, Ctrl+Shift+Down |
| Lock or unlock the selection, or its systems | Ctrl+Shift+L, Ctrl+Shift+Y |
| Improve | Ctrl+I |
| Arrange | Ctrl+Shift+A |
| Zoom in, zoom out, fit | Ctrl++, Ctrl+−, Ctrl+0 |
| Mount, tech and everything else | Menu key or Shift+F10, or Tab to the inspector |

| On a Terajoule grid | Keys |
|---|---|
| Move the cursor | Arrows. Page Up and Page Down go by systems, and End to the first free square |
| Hold a part at the cursor | Type its name or code, such as PD. The same letter again gives the next part |
| Set the points, or the number carried | A number, +, − |
| Move a system earlier or later | Ctrl+arrows |
| Keep what is shown, call it off | Enter, Esc |
| Open a munition or go to a system's row, back out to the carrier | Enter, Esc |
| Delete | Del |
| Everything else | Menu key or Shift+F10 |

| In a game in play | Keys |
|---|---|
| Move the cursor on the sheet | Arrows |
| Mark or clear a box, or pick it for a hit | Space or Enter |
| Clear a mark | Del |
| Other marks, such as used up or launched | Menu key or Shift+F10 |
| Write in a log cell | Type, then Enter or Tab |
| Next ship, previous ship | Ctrl+Down, Ctrl+Up |
| Take a hit, call it off | Ctrl+Shift+H, Esc |
| End the turn | Ctrl+T |
| Zoom in, zoom out, fit the ship, the width or the page | Ctrl++, Ctrl+−, Ctrl+0, Ctrl+8, Ctrl+9 |

On macOS, Ctrl is ⌘, but the next tab is Control+Tab and mirror drawing is ⇧⌘M. On a Cyrillic or Greek keyboard, type a
system's code on the keys that bear its Latin letters.
"""


class ManualPage(NamedTuple):
    title: str
    markdown: str


def _check_table(checks: tuple[Check, ...]) -> Iterator[str]:
    yield from ("| Code | If broken | The rule | Section |", "|---|---|---|---|")
    yield from (f"| `{check.code}` | {check.severity} | {check.rule} | {check.section} |" for check in checks)
    yield ""


def _aid_lines(panel: AidPanel) -> Iterator[str]:
    yield from (f"### {panel.title}", "")
    if panel.columns:
        yield from (f"| {' | '.join(panel.columns)} |", "|:--" * len(panel.columns) + "|")
        yield from (f"| {' | '.join(row)} |" for row in panel.rows)
    else:
        for step, (term, text) in enumerate(panel.rows, 1):
            yield f"{f'{step}.' if panel.steps else '-'} **{term}:** {text}"
    yield from ("", panel.note, "") if panel.note else ("",)


def _game_lines(games: list[Game[Any, Any]]) -> Iterator[str]:
    guide = games[0].guide
    yield from (f"# {games[0].title}", "", f"{guide.credit} {UNOFFICIAL}", "", "## Rulings", "")
    yield from ("Where the rules are silent or contradict themselves, Hullwright decides as follows.", "")
    yield from (f"- **{topic.title}.** {topic.text}" for topic in guide.rulings)
    yield from ("", "## Not checked", "", *(f"- {text}" for text in guide.not_checked), "")
    for game in games:
        if game.options:
            yield from (f"## Options for a {game.noun}", "")
            yield from (*(f"- **{option.label}** (`{option.id}`). {option.help}" for option in game.options), "")
        yield from (f"## Checks on a {game.noun}", "", *_check_table(game.checks))
        if game.fleet_rules:
            yield from ("## Checks on a fleet", "", *_check_table(game.fleet_rules.checks))
    yield from ("## Play aid", "")
    for panel in play_aid(games[0].folder):
        yield from _aid_lines(panel)


def game_pages() -> dict[str, ManualPage]:
    by_folder: dict[str, list[Game[Any, Any]]] = {}
    for game in registry.games():
        by_folder.setdefault(game.folder, []).append(game)
    return {folder: ManualPage(games[0].title, "\n".join(_game_lines(games))) for folder, games in by_folder.items()}


def shared_checks() -> str:
    lines = ["# Checks on fleets, house rules and games in play", ""]
    for game in (registry.game(kind) for kind in registry.KINDS if kind not in registry.GAMES):
        lines += [f"## {game.title}", "", *_check_table(game.checks)]
    lines += [
        "## Any design",
        "",
        "| Code | If broken | The rule |",
        "|---|---|---|",
        "| `GAME.unknown-option` | warning | Every option is one that the game has. |",
        "| `house.option` | error | Every option is one that the house rules allow. |",
        "| `house.unknown-part` | error | Under an organiser's rules, every part is in the book or in those rules. |",
        "| `file.remark` | warning | A typed grid was read with nothing left out, and its damage numbers are right. |",
        "",
    ]
    return "\n".join(lines)


def about() -> str:
    credits = "\n".join(dict.fromkeys(f"- {game.guide.credit}" for game in registry.games()))
    return (
        f"# Hullwright {__version__}\n\nA ship design workbench for tabletop space wargames. "
        f"The games belong to their authors. {UNOFFICIAL}\n\n{credits}\n\n"
        "Built with Qt for Python (LGPL 3), pydantic, ReportLab, PDFium and Pillow. "
        "Sheets are set in Roboto Condensed, DejaVu Sans and WenQuanYi Micro Hei.\n"
    )


def _without_codes(page: ManualPage) -> ManualPage:
    """The codes of checks and options are for scripts and files, so the window leaves them out."""
    text = re.sub(r"^\| (Code|`[^`]+`) (?=\|)|^\|---(?=\|---\|---)| \(`[^`]+`\)(?=\. )", "", page.markdown, flags=re.M)
    return page._replace(markdown=text)


def pages() -> dict[str, ManualPage]:
    rules = game_pages() | {"fleet": ManualPage("Fleets, house rules and games", shared_checks())}
    return {key: _without_codes(page) for key, page in rules.items()} | {
        "keys": ManualPage("Keyboard shortcuts", KEYS),
        "about": ManualPage("About", about()),
    }


def reference_files() -> dict[str, str]:
    """The manual's generated files, by their path under docs/."""
    texts = {f"games/{folder.replace('_', '-')}.md": page.markdown for folder, page in game_pages().items()}
    texts |= {"checks.md": shared_checks(), "keys.md": KEYS}
    made = {name: f"<!-- Made by docs/refresh.py. -->\n{text}" for name, text in texts.items()}
    return made | {"schema.json": json.dumps(schema(), indent=2) + "\n"}
