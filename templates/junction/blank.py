"""A ship's sheet to fill in with a pencil."""

from dataclasses import replace
from functools import partial

from catalog.junction.ships import SHIP, STATIONS
from rules.junction.ship.criticals import blank_tables
from templates import forms, masthead, panels
from templates.junction import tables
from templates.paging import RUNNING_HEAD, UNNAMED
from templates.panels import Across, Down, Panel
from templates.paper import Frame
from templates.shapes import Drawing

LABELS = ("Volume", "Signature", "Protection", "Morale", "Accel.", "Delta-v", "Sensors", "ECM")
LOG_LINES = {
    "integrity": "Integrity",
    "armor-value": "Armor Value",
    "energy": "Energy",
    "tank-1": "Delta-v, tank 1",
    "tank-2": "Delta-v, tank 2",
    "crew": "Crew",
}
MORALES = range(10, -6, -1)
SYSTEM_LINES, WEAPON_LINES = 20, 12


def _systems(frame: Frame) -> list[Drawing]:
    headings = ("Rating", "Volume", "Energy")
    return [forms.log_grid(headings, [""] * SYSTEM_LINES, frame, label_width=120, corner="System")]


def _stations(frame: Frame) -> list[Drawing]:
    names = ["Command", *(station.name for station in STATIONS.values())]
    return [forms.log_grid(("Level", "Crew", "Effect"), names, frame, label_width=64)]


def _critical_hits(frame: Frame) -> list[Drawing]:
    groups = [
        tables.critical_table(face, name, [("", *row) for row in rows], frame.width, 21)
        for face, (name, rows) in enumerate(blank_tables().items(), 1)
    ]
    return forms.spread(groups, frame.height)


def _guided(frame: Frame) -> list[Drawing]:
    headings = ("Weapon", "Guidance", "Payload", "Acceleration", "Delta-v", "Durability", "Carried", "Launched")
    return [forms.log_grid(headings, [""] * WEAPON_LINES, frame, label_width=0)]


def blank(frame: Frame) -> list[Drawing]:
    head = masthead.blank_head("Junction", LABELS, frame.width)
    side = [
        Panel("Stations", _stations),
        Panel("Morale before battle", partial(tables.checklist, ()), grow=0),
        Panel("Morale", partial(tables.morale, MORALES), grow=0),
    ]
    top = Across([Panel("Systems", _systems), Down(side)], grow=2)
    first = Down([top, Panel("Turns", partial(tables.log, LOG_LINES), note="write what is left")])
    sharing = f"share the d{SHIP.faces} among the rows that apply: by volume, or for Personnel by crew"
    second = Down([Panel("Critical hits", _critical_hits, grow=0, note=sharing), Panel("Guided weapons", _guided)])
    below_head = Frame(frame.width, frame.height - head.height)
    carried_on = Frame(frame.width, frame.height - RUNNING_HEAD)
    return [replace(head, owner=UNNAMED), *panels.fill_page(first, below_head), *panels.fill_page(second, carried_on)]
