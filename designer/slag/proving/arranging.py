"""The Arrange page's job. It needs no Qt."""

from designer.cores import sharing
from rules.slag.advice.layouts import arrange_against
from rules.slag.arrange.choices import Arranged, Progress
from rules.slag.model import SlagDesign
from rules.slag.verdict.gauntlet import Gauntlet


def arranged(design: SlagDesign, gauntlet: Gauntlet, seed: int, progress: Progress) -> Arranged:
    with sharing() as spread:
        return arrange_against(design, gauntlet, seed, spread, progress)
