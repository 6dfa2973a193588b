"""A Slag! sheet to fill in with a pencil."""

from dataclasses import replace

from catalog.slag import SYSTEMS
from templates import forms, layout, masthead
from templates.forms import Step
from templates.paging import key_height
from templates.panels import Across, Down, Panel
from templates.paper import Frame
from templates.shapes import MM, Drawing, Line, Shape
from templates.slag.weapons import HEADINGS, arcs_panel

SQUARE = 9.05 * MM
STATS = ("Tech", "Size", "Thrust", "Sensors", "Armor", "Screens", "Damage mod.", "To hit", "Cost")
TRACKS = ("Thrust", "Sensors", "Bridge lost", "Armor", "Screens")
LOG = {"thrust": "Thrust", "screens": "Screens as armor", "point-defence": "Point defence", "points": "Points lost"}


def _squares(room: Frame) -> list[Drawing]:
    """An odd number across, so that a ship can have a spine."""
    cols, rows = (int(room.width // SQUARE) - 1) | 1, max(1, int(room.height // SQUARE))
    width, height = cols * SQUARE, rows * SQUARE
    lines: list[Shape] = [Line(((n * SQUARE, 0), (n * SQUARE, height)), "faint", 0.4) for n in range(cols + 1)]
    lines += (Line(((0, n * SQUARE), (width, n * SQUARE)), "faint", 0.4) for n in range(rows + 1))
    return [layout.centred(Drawing(width, height, lines), *room)]


def _weapons(room: Frame) -> list[Drawing]:
    headings = [*(title for bearing, title in HEADINGS.items() if bearing != "astern"), "Stops"]
    return [forms.log_grid(headings, [""] * 6, room, label_width=room.width * 0.4, corner="Weapon")]


def _tracks(room: Frame) -> list[Drawing]:
    cells = [Step("")] * int((room.width - 46) // 32)
    return forms.spread([forms.track(label, cells, room.width, label.lower()) for label in TRACKS], room.height, 0)


def blank(frame: Frame) -> list[Drawing]:
    key = {code: system.name for code, system in SYSTEMS.items()}
    head = masthead.blank_head("Slag!", STATS, frame.width)
    guns = Panel("Weapons", _weapons, note="sensors + bonus − arc penalty")
    side = Down([guns, replace(arcs_panel(), grow=0), Panel("As damage mounts", _tracks, grow=0.5)], share=0.76)
    log = Panel("Turns", lambda room: [forms.turn_log(LOG, room)], grow=0)
    page = Down([Across([Panel("Systems", _squares, note="bow at the top; draw in the midline"), side]), log])
    return [head, replace(page.draw(frame.width, frame.height - head.height - key_height(len(key))), key=key)]
