"""What Terajoule gives the sheets."""

from collections.abc import Iterator

from rules.report import Report
from rules.terajoule import upkeep
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.wording import counted
from templates.masthead import Stat
from templates.template import Template
from templates.terajoule import drawing, munitions, record


def about(report: Report[TerajouleDesign, Craft]) -> str:
    antimatter = report.design.antimatter
    return report.facts.frame.name + (f" · {antimatter}% antimatter" if antimatter else "")


def stats(report: Report[TerajouleDesign, Craft]) -> list[Stat]:
    craft, frame = report.facts, report.facts.frame
    shown = [
        Stat("Mass", f"{craft.mass:,}", "" if frame.mass_limit is None else f"limit {frame.mass_limit:,}"),
        Stat("Accel.", f"{craft.acceleration:,}", "each burn"),
        Stat("Fuel", f"{craft.fuel:,}", f"{frame.burn_fuel:,} a burn"),
        Stat("Delta-v", f"{craft.delta_v:,}", f"in {counted(craft.burns, 'burn')}"),
    ]
    if upkeep.uses_energy(craft):
        shown += [
            Stat("Capacitors", f"{craft.capacity:,}", f"{frame.burn_energy:,} energy a burn"),
            Stat("Power", f"{craft.power:,}", "energy a turn"),
            Stat("Radiators", f"{craft.radiators:,}", "heat a turn"),
            Stat("Heat sinks", f"{craft.heat_sinks:,}", f"{frame.burn_heat:,} heat a burn"),
        ]
    return shown


def contents(report: Report[TerajouleDesign, Craft]) -> Iterator[tuple[str, str]]:
    craft = report.facts
    for system in dict.fromkeys(row.system for row in craft.systems):
        rows = (row for row in craft.systems if row.system is system)
        yield (
            system.name,
            " + ".join(f"{row.copies} × {row.points}" if row.copies != 1 else str(row.points) for row in rows),
        )
    for munition in craft.munitions:
        yield f"{munition.name} ({munition.frame.name})", str(munition.count)


TEMPLATE = Template[TerajouleDesign, Craft](
    picture=lambda report: drawing.picture(report.facts),
    body=lambda report, frame: record.full(report.facts, frame),
    contents=contents,
    stats=stats,
    wears=True,
    about=about,
    compact=lambda report, frame: record.compact(report.facts, frame),
    annex=lambda report, frame, samples: munitions.annex(report.facts, frame, samples),
    silhouette=lambda report, ink: drawing.silhouette(report.facts, ink),
    card=lambda report, frame: record.card(report.facts, frame),
    blank=record.blank,
)
