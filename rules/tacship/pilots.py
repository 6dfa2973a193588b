"""What sets one fighter of a squadron apart: its pilot's initiative, and what it has loaded."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from rules.model import Few, Model
from rules.report import Report, evaluate
from rules.tacship.fighter import Fighter
from rules.tacship.model import Ordnance, TacshipDesign

BEST_INITIATIVE = 6


class Pilot(Model):
    """Without `ordnance`, the fighter carries its design's."""

    initiative: Annotated[int, Field(strict=True, ge=1, le=BEST_INITIATIVE)] | None = None
    ordnance: Few[Ordnance] | None = None


NO_PILOT = Pilot.model_construct()


class Flown(Fighter):
    def __init__(self, design: TacshipDesign, initiative: int | None) -> None:
        super().__init__(design)
        self.initiative = initiative


def flown_by(pilot: Pilot, report: Report[Any]) -> Report[Any]:
    """Any other game's ship is left as it is."""
    design = report.design
    if pilot == NO_PILOT or not isinstance(design, TacshipDesign):
        return report
    loaded = design if pilot.ordnance is None else design.but(ordnance=pilot.ordnance)
    return replace(evaluate(loaded), facts=Flown(loaded, pilot.initiative))
