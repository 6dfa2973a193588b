"""What `hullwright prove` reports: how a design stands up to fire, as data and in words."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from catalog.registry import KINDS
from rules import registry
from rules.errors import DesignError
from rules.model import Design
from rules.report import evaluate
from rules.wording import listed


class Proof(NamedTuple):
    data: dict[str, Any]
    lines: list[str]


def prove(design: Design) -> Proof:
    """A fleet's proof holds one for each of its designs."""
    report = evaluate(design)
    if design.game in registry.PROOFS:
        prove_own: Callable[[Design], Proof] = import_module(registry.PROOFS[design.game]).prove
        data, lines = prove_own(design)
    elif inner := [prove(inner) for _, inner in design.designs_within()]:
        data, lines = {"designs": [proof.data for proof in inner]}, [line for it in inner for line in ("", *it.lines)]
    else:
        provable = listed((f"a {KINDS[kind].full_name}" for kind in registry.PROOFS), "or")
        raise DesignError(f"only {provable}, or a fleet of them, can be proved; “{design.name}” is neither.")
    title = design.name if report.legal else f"{design.name} (NOT LEGAL)"
    return Proof({"game": design.game, "name": design.name, "legal": report.legal, **data}, [title, *lines])
