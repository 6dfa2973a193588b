"""Arrange, as the command and `designer.api` both give it."""

from collections.abc import Iterable

from designer.advising import Progress, gauntlet_of, result_of
from designer.cores import sharing
from designer.results import Suggestion
from rules import registry
from rules.errors import DesignError
from rules.model import Design
from rules.slag.advice.layouts import arrange_against
from rules.slag.model import SlagDesign


def arrangements(
    design: Design, against: Iterable[Design], seed: int, cores: int | None, progress: Progress = None
) -> tuple[list[Suggestion], str]:
    """The layouts, and why the first is first."""
    if not isinstance(design, SlagDesign):
        raise DesignError(f"only a Slag! ship can be arranged; this is {registry.game(design.game).title}.")
    with sharing(cores) as spread:
        alternatives, _, summary = arrange_against(design, gauntlet_of(against), seed, spread, progress)
    return [
        Suggestion(
            it.name,
            it.design,
            tuple(remark.line for remark in it.remarks),
            battles=tuple(map(result_of, it.battles)),
            before=tuple(map(result_of, it.before)),
        )
        for it in alternatives
    ], summary
