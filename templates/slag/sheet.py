"""The Slag! record sheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rules.report import Report
from rules.slag import losses, reckoning, totals
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.wording import counted, minus, number, signed
from templates import phrases
from templates.masthead import Stat
from templates.panels import Across
from templates.paper import Frame
from templates.shapes import Drawing
from templates.slag import damage, score, stores, target, weapons
from templates.slag.blank import blank
from templates.slag.card import card
from templates.slag.compact import compact
from templates.slag.drawing import box_display, marks
from templates.slag.outline import silhouette
from templates.slag.page import full_page
from templates.template import Aboard, Template

PICTURE_PITCH = 36.0
SITES = {
    "space": "in open space",
    "planet": "on a planet",
    "moon": "on a moon",
    "asteroids": "among asteroids",
    "gas-giant": "at a gas giant",
}


def picture(report: Report[SlagDesign, Ship]) -> Drawing:
    return replace(box_display(report.facts, PICTURE_PITCH), key=marks(report.facts))


def about(report: Report[SlagDesign, Ship]) -> str:
    ship = report.facts
    site = f" {SITES[ship.design.site]}" if ship.is_base else ""
    return f"{report.summary.kind}{site} · {ship.level.name} tech"


def stats(report: Report[SlagDesign, Ship]) -> list[Stat]:
    ship = report.facts
    fresh = reckoning.as_built(ship)
    exposed, free = reckoning.to_hit(fresh), losses.thrust_without_pods(fresh)
    figures = totals.variants(fresh, exposed)

    def variant(key: str, usual: int, words: str) -> str:
        """A pattern for a figure that differs from the usual one."""
        return words.format(phrases.figure(key)) if figures[key] != minus(usual) else ""

    def stat(label: str, value: int, *notes: str, otherwise: str = "") -> Stat:
        pattern = ", ".join(filter(None, notes))
        return Stat(label, minus(value), phrases.filled(pattern, figures) or otherwise, pattern)

    sizes = variant("now/size", ship.size, "{} with pods"), variant("now/seen", exposed.size, "seen as {}")
    screens = Stat("Screens", str(fresh.screen_rating), f"each stops {ship.screen_capacity}")
    return [
        stat("Size", ship.size, *sizes, otherwise=counted(len(ship.body), "box", "boxes")),
        Stat("Thrust", str(fresh.thrust), f"{free} without pods" if free != fresh.thrust else ""),
        stat("Sensors", fresh.sensors(), variant("now/spine", fresh.sensors(), "{} in the spine")),
        stat("Armor", fresh.armor(), variant("now/flanks", fresh.armor(), "{} side and rear")),
        *([screens] if ship.count["FS"] else []),
        Stat("Damage mod.", minus(ship.damage_modifier), "off each hit on it" if ship.damage_modifier else ""),
        Stat("To hit", signed(exposed.total)),
        Stat("Cost", number(ship.cost), f"{number(ship.cost_per_system)} a box"),
    ]


def body(ship: Ship, aboard: Aboard, frame: Frame) -> list[Drawing]:
    aiming = Across([weapons.arcs_panel(), target.target_panel(ship)], grow=0.6)
    offered = weapons.weapons_panel(ship), aiming, damage.damage_panel(ship), stores.stores_panel(ship, aboard)
    parts, reminders = [part for part in offered if part], stores.reminders(ship)
    # The book's rules may be left off to save a page, but not the players' own.
    choices = [[*parts, stores.reminders_panel(reminders)], *([] if any(it.house for it in reminders) else [parts])]
    return full_page(ship, choices, score.turns_panel(ship), frame)


def contents(report: Report[SlagDesign, Ship]) -> Iterator[tuple[str, str]]:
    ship = report.facts
    for name, count in sorted(Counter(part.system.name for part in ship.parts).items()):
        yield name, str(count)
    yield "Layers", "/".join(str(ship.layers[layer]) for layer in ("external", "internal", "core"))


def carrying(aboard: Aboard) -> Template[SlagDesign, Ship]:
    return Template(
        picture=picture,
        body=lambda report, frame: body(report.facts, aboard, frame),
        contents=contents,
        stats=stats,
        about=about,
        compact=lambda report, frame: compact(report.facts, aboard, frame),
        card=lambda report, frame: card(report.facts, frame),
        silhouette=lambda report, ink: silhouette(report.facts, ink),
        carrying=carrying,
        blank=blank,
        wears=True,
    )


TEMPLATE = carrying({})
