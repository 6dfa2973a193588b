"""Engines for each acceleration, explosion strength by distance, and repair capacity."""

from catalog.pentagon_war import EXTRAS
from designer.window.controls import widgets
from designer.window.controls.plot import Plot, Series
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.pentagon_war.craft import Burn, Craft, blast_at, blast_distances
from rules.pentagon_war.figures import CRASH_LIMITS, class_text, fraction_text, repair_text
from rules.pentagon_war.model import PentagonDesign
from rules.wording import counted

MOST_DISTANCES = 30


def _burn_text(burn: Burn, engines: int) -> str:
    evading = burn.engines_evading
    if engines < burn.engines:
        verdict = f"✕ {burn.engines - engines:,} short"
    elif evading is None:
        verdict = "✓"
    else:
        verdict = "✓ even when evading" if engines >= evading else "✓ but not when evading"
    takes = counted(burn.engines, "engine") + ("" if evading is None else f", or {evading:,} evading")
    kind = "Crash" if burn.crash else "Standard"
    return f"{kind} acceleration {fraction_text(burn.acceleration)} takes {takes}:  {verdict}"


class PerformancePage(Page[PentagonDesign, Craft]):
    def __init__(self, document: Document[PentagonDesign, Craft]) -> None:
        super().__init__(document)
        self.engine_title = widgets.label(bold=True, wrap=True)
        self.engines, self.repairs, self.strengths = (widgets.label(wrap=True) for _ in range(3))
        self.explosion = Plot("Explosion strength by distance", "Distance in hexes")
        layout = widgets.column(
            self.engine_title,
            self.engines,
            widgets.label(CRASH_LIMITS, muted=True, wrap=True),
            widgets.label("Repair capacity", bold=True),
            self.repairs,
            widgets.label("Explosion, with full fuel tanks and charged capacitors", bold=True, wrap=True),
            self.strengths,
            self.explosion,
            margin=10,
            spacing=8,
        )
        layout.setStretchFactor(self.explosion, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        craft = self.document.report.facts
        self.engine_title.setText(f"{counted(craft.engines, 'engine')} at {class_text(craft)}")
        self.engines.setText("\n".join(_burn_text(burn, craft.engines) for burn in craft.burns))
        self.repairs.setText(repair_text(craft))
        blasts = {"The craft": craft.explosion}
        if craft.design.hyper_bombs:
            blasts["A hyper bomb, set off on purpose"] = EXTRAS["hyper-bomb"].blast
        series = [
            Series(name, [(at, blast_at(strength, at)) for at in blast_distances(strength, MOST_DISTANCES)])
            for name, strength in blasts.items()
        ]
        self.explosion.show_series(series, empty="Nothing aboard explodes.")
        self.strengths.setText(
            ", ".join(f"{strength:,} at {counted(int(at), 'hex', 'hexes')}" for at, strength in series[0].points)
        )
