"""The Tacship record chart: a page with the fighter drawn large, or a strip of which several share a page."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from catalog.tacship import FIGHTER, ORDNANCE, PLAY, RATINGS
from rules.report import Report
from rules.tacship.fighter import Fighter, laser_name
from rules.tacship.model import TacshipDesign
from rules.tacship.pilots import Flown
from templates import forms, layout, masthead, panels, plating
from templates.masthead import Stat
from templates.panels import Across, Down, Panel
from templates.paper import Frame
from templates.shapes import Drawing
from templates.tacship import charts
from templates.tacship.airframe import BOX, MOST_BOXES, Airframe
from templates.template import Template

FighterReport = Report[TacshipDesign, Fighter]

TURNS = 20
LOG_LINES = {"velocity": "Velocity", "thrust": "Thrust spent", "target": "Target"}
DAMAGE_RULE = f"A hit starts at box d{FIGHTER.die} + survivability, and marks downward, skipping marked boxes."
ARMING = f"{PLAY.most_armed} armed at a time"
NARROWEST_COMPACT = 400.0


def stats(report: FighterReport) -> list[Stat]:
    fighter, design = report.facts, report.facts.design
    initiative = fighter.initiative if isinstance(fighter, Flown) else None
    return [
        Stat("Pilot initiative", str(initiative or "")),
        Stat("Thrust", f"{design.thrust:,}"),
        Stat("Turns up to speed", f"{fighter.max_turning_speed:,}"),
        Stat("Survivability", f"{design.survivability:+,}"),
        Stat("Damage boxes", f"{design.damage_boxes:,}"),
        Stat("Points", f"{fighter.points:,}"),
    ]


def _log(frame: Frame) -> list[Drawing]:
    return [forms.turn_log(LOG_LINES, frame, TURNS, label_width=54)]


def _page(fighter: Fighter, ship: Drawing, laser_panel: Panel, frame: Frame) -> list[Drawing]:
    design = fighter.design

    def pictured(room: Frame) -> list[Drawing]:
        rule = forms.small_print(DAMAGE_RULE, room.width)
        least = max(300, ship.height * forms.TICK / BOX)
        return [plating.filling(ship, Frame(room.width, room.height - layout.stack(rule).height), least), *rule]

    side = [laser_panel, Panel("Turning", partial(charts.turning, fighter), grow=0.2)]
    if design.hardpoints or design.ordnance:
        side.append(Panel("Ordnance", partial(charts.ordnance, design), grow=0.2, note=ARMING))
    top = Across([Panel("Damage", pictured, share=1.25), Down(side)], grow=3)
    return panels.fill_page(Down([top, Panel("Turns", _log)]), frame)


def body(report: FighterReport, frame: Frame) -> list[Drawing]:
    fighter, design = report.facts, report.facts.design
    blocks = _page(
        fighter,
        Airframe(design).drawing(),
        Panel("Lasers", partial(charts.lasers, fighter), note="damage by arc"),
        frame,
    )
    if design.damage_boxes > MOST_BOXES:
        track = charts.damage_track(design, frame.width - 2 * panels.PAD)
        blocks += panels.running_panel("Damage boxes", track, frame)
    return blocks


def compact(report: FighterReport, frame: Frame) -> Drawing | None:
    fighter, design = report.facts, report.facts.design
    if frame.width < NARROWEST_COMPACT or design.damage_boxes > MOST_BOXES:
        return None
    outline = plating.silhouette(Airframe(design).plates, "nozzle")

    def tracks(room: Frame) -> list[Drawing]:
        log = forms.turn_log({"velocity": LOG_LINES["velocity"]}, Frame(room.width, 0), TURNS, label_width=38)
        turns = charts.turning_track(fighter, room.width, 35, 9)
        rows = [charts.damage_track(design, room.width), turns, [log]]
        return forms.spread(rows, room.height)

    def weapons(room: Frame) -> list[Drawing]:
        table = layout.stack(charts.laser_table(design, room.width - 46))
        top = layout.beside([table, plating.filling(outline, Frame(40, table.height), 40)], 6)
        return forms.spread([[top], list(charts.hardpoints(design, room.width))], room.height)

    note = f"small: the d{FIGHTER.die} that starts a hit there"
    return Across(
        [Panel("Damage, turn cost, velocity", tracks, share=1.45, note=note), Panel("Weapons", weapons)]
    ).draw(frame.width)


def blank(frame: Frame) -> list[Drawing]:
    labels = ("Pilot initiative", "Thrust", "Turns up to speed", "Survivability", "Damage boxes", "Points")
    head = masthead.blank_head("Tacship", labels, frame.width)
    roomy = Fighter(TacshipDesign(name="", damage_boxes=FIGHTER.die, thrust=12, hardpoints=4))
    lasers = Panel("Lasers", lambda room: [forms.log_grid(("Mount", "Damage"), [""] * 5, room, label_width=0)])
    ship = Airframe(roomy.design, rolls=False).drawing()
    return [head, *_page(roomy, ship, lasers, Frame(frame.width, frame.height - head.height))]


def contents(report: FighterReport) -> Iterator[tuple[str, str]]:
    design = report.facts.design
    yield "Crew", str(design.crew)
    yield from ((rating.name, str(getattr(design, key))) for key, rating in RATINGS.items())
    carried = Counter([*map(laser_name, design.lasers), *(ORDNANCE[item].name for item in design.ordnance)])
    yield from ((name, str(count)) for name, count in carried.items())


TEMPLATE = Template(
    picture=lambda report: Airframe(report.facts.design).drawing(),
    body=body,
    contents=contents,
    stats=stats,
    compact=compact,
    silhouette=lambda report, ink: plating.silhouette(Airframe(report.facts.design).plates, ink),
    blank=blank,
)
