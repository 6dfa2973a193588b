"""The line of figures above a grid in forum text. They are worked out anew, as damage numbers are."""

import re
from collections.abc import Iterator

from rules.slag.ship import Ship
from rules.slag.typed.lines import TextLine
from rules.wording import number

# A spreadsheet parts it at the commas, and may quote the parts.
_GAP = r'[ \t,;"]{1,9}'
HEADLINE = re.compile(
    rf'^[ "]*Size ([0-9]+){_GAP}cost (-?[0-9]+(?:[,.][0-9]+)*){_GAP}thrust ([0-9]+)[ \t,;"]*$',
    re.MULTILINE | re.IGNORECASE,
)


def figures_in(line: TextLine) -> tuple[str, ...]:
    """Its Size, cost and thrust, if it is a headline."""
    match = HEADLINE.fullmatch(line.text)
    return match.groups() if match else ()


def differences(line: TextLine, ship: Ship) -> Iterator[str]:
    worked_out = {"Size": number(ship.size), "cost": number(ship.cost), "thrust": number(ship.thrust)}
    for given, (label, value) in zip(figures_in(line), worked_out.items(), strict=True):
        if given != value:
            yield f"Line {line.number} gives {label} {given}, but on this ship it is {value}."
