"""A fleet as rows of the budget editor."""

from collections.abc import Callable, Iterator, Sequence

from designer.window.budget.rows import Row
from designer.window.document.fields import Choice, Field, Number, Words
from rules import limits, paths
from rules.fleet import edits
from rules.fleet.roster import Roster, Vessel, default_name
from rules.wording import counted, number, printable


def squadron_row(roster: Roster, index: int, buttons: Sequence[tuple[str, Callable[[], object]]]) -> Row:
    squadron, report = roster.fleet.ships[index], roster.reports[index]
    kind, cost, size, _ = report.summary
    count = Number(
        f"Number of {squadron.design.name}",
        ("ships", index, "count"),
        write=lambda fleet, wanted: edits.set_count(fleet, index, wanted),
        maximum=limits.FLEET_SHIPS,
        prefix="× ",
    )
    numbers = [vessel.number for vessel in roster.vessels if vessel.squadron == index]
    berthed, aboard = sum(n in roster.carriers for n in numbers), sum(len(roster.carried.get(n, ())) for n in numbers)
    facts = [
        f"{kind}, {report.game.size_label.lower()} {size}",
        f"{report.cost_text} each" if cost is not None else "",
        "" if report.legal else "not legal",
        f"{berthed} in berths" if berthed else "",
        f"carrying {counted(aboard, 'ship')}" if aboard else "",
    ]
    total = number(size * squadron.count if cost is None else cost * squadron.count)
    namesakes = sum(other.design.name == squadron.design.name for other in roster.fleet.ships[:index])
    title = (printable(squadron.design.name) or "Unnamed") + (
        f" (another design, no. {namesakes + 1})" if namesakes else ""
    )
    return Row(("ships", index), title, [count], "; ".join(filter(None, facts)), total, removable=True, buttons=buttons)


def _berth_field(roster: Roster, vessel: Vessel, carriers: list[Vessel]) -> Choice:
    chosen = next((berth.carrier for berth in roster.fleet.berths if berth.ship == vessel.number), None)
    carrier = roster.carriers.get(vessel.number)
    automatic = (
        "Automatic" if chosen is not None else f"Auto: {roster.vessels[carrier - 1].label if carrier else 'none'}"
    )
    aboard = ((other, len(roster.carried.get(other.number, ()))) for other in carriers)
    return Choice(
        f"Berth of ship {vessel.number}",
        ("berths", vessel.number),
        write=lambda fleet, wanted: edits.set_berth(fleet, vessel.number, wanted),
        read=lambda _: chosen,
        choices=[
            (None, printable(automatic)),
            (0, "No berth"),
            *((o.number, printable(f"{o.label} ({n} aboard)")) for o, n in aboard),
        ],
    )


def _vessel_row(roster: Roster, vessel: Vessel, carriers: list[Vessel]) -> Row:
    path = ("ships", vessel.squadron, "names", vessel.copy)
    fields: list[Field] = [
        Words(
            f"Name of ship {vessel.number}",
            path,
            write=lambda fleet, name: edits.rename(fleet, vessel.squadron, vessel.copy, name),
            read=lambda fleet: paths.get(fleet, path, ""),
            placeholder=default_name(roster.fleet.ships[vessel.squadron], vessel.copy),
        )
    ]
    fields += [_berth_field(roster, vessel, carriers)] if carriers else []
    return Row(path, "", fields, cost=f"#{vessel.number}", depth=1)


def vessel_rows(roster: Roster, index: int) -> Iterator[Row]:
    ship, rules = roster.reports[index].facts, roster.rules
    able = {other for other, report in enumerate(roster.reports) if rules and rules.can_carry(report.facts, ship)}
    carriers = [vessel for vessel in roster.vessels if vessel.squadron in able]
    return (_vessel_row(roster, vessel, carriers) for vessel in roster.vessels if vessel.squadron == index)
