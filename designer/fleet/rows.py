"""A fleet as rows of the budget editor."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from catalog.tacship import ORDNANCE
from designer.window.budget.rows import Row
from designer.window.document.fields import Choice, Number, Words
from rules import limits, paths
from rules.fleet import edits
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster, Vessel
from rules.tacship.model import TacshipDesign
from rules.tacship.pilots import BEST_INITIATIVE, Pilot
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


def _berth_fields(roster: Roster, vessel: Vessel, carriers: list[Vessel]) -> Iterator[Choice]:
    number, place = vessel.number, roster.places.get(vessel.number)
    chosen = next((berth for berth in roster.fleet.berths if berth.ship == number), None)
    automatic = "Automatic" if chosen else f"Auto: {roster.by_number[place.carrier].label if place else 'none'}"
    aboard = ((other, len(roster.carried.get(other.number, ()))) for other in carriers)
    yield Choice(
        f"Berth of ship {number}",
        ("berths", number),
        write=lambda fleet, wanted: edits.set_berth(fleet, number, wanted),
        read=lambda _: chosen.carrier if chosen else None,
        choices=[
            (None, printable(automatic)),
            (0, "No berth"),
            *((other.number, printable(f"{other.label} ({count} aboard)")) for other, count in aboard),
        ],
    )
    carrier = chosen.carrier if chosen else place.carrier if place else 0
    bays = roster.bays_for(carrier, vessel) if carrier in roster.by_number else {}
    if chosen and chosen.bay and chosen.bay not in bays:
        bays = {**bays, chosen.bay: "does not fit"}
    yield Choice(
        "Bay",
        ("berths", number, "bay"),
        "A hit on a bay takes the craft that are in it.",
        write=lambda fleet, wanted: edits.set_berth(fleet, number, carrier, wanted),
        read=lambda _: chosen.bay if chosen else None,
        choices=[
            (None, f"Auto: {place.bay}" if place and not (chosen and chosen.bay) else "Any"),
            *((bay, f"{bay}: {name}") for bay, name in bays.items()),
        ],
    )


def _pilot_fields(design: TacshipDesign, index: int, copy: int) -> Iterator[Number]:
    path = ("ships", index, "pilots", copy)

    def pilot(fleet: Fleet) -> Pilot:
        return fleet.ships[index].pilot_of(copy)

    def loaded(fleet: Fleet) -> Counter[str]:
        own = pilot(fleet).ordnance
        return Counter(design.ordnance if own is None else own)

    def load(kind: str, fleet: Fleet, count: int) -> Fleet:
        wanted = Counter({**loaded(fleet), kind: count})
        ordnance = None if wanted == Counter(design.ordnance) else list(wanted.elements())
        return edits.set_pilot(fleet, index, copy, pilot(fleet).but(ordnance=ordnance))

    yield Number(
        "Initiative",
        (*path, "initiative"),
        write=lambda fleet, value: edits.set_pilot(fleet, index, copy, pilot(fleet).but(initiative=value)),
        read=lambda fleet: pilot(fleet).initiative,
        minimum=1,
        maximum=BEST_INITIATIVE,
        unset="–",
    )
    for kind, item in ORDNANCE.items():
        read = partial(lambda kind, fleet: loaded(fleet)[kind], kind)
        yield Number(f"{item.name}s", (*path, kind), write=partial(load, kind), read=read, maximum=limits.LIST_LENGTH)


def _vessel_row(roster: Roster, vessel: Vessel, carriers: list[Vessel], split_off: Callable[[int], None]) -> Row:
    squadron, path = roster.fleet.ships[vessel.squadron], ("ships", vessel.squadron, "names", vessel.copy)
    name = Words(
        f"Name of ship {vessel.number}",
        path,
        write=lambda fleet, name: edits.rename(fleet, vessel.squadron, vessel.copy, name),
        read=lambda fleet: paths.get(fleet, path, ""),
        placeholder=squadron.default_name(vessel.copy),
    )
    design, berth = squadron.design, list(_berth_fields(roster, vessel, carriers)) if carriers else []
    pilot = _pilot_fields(design, vessel.squadron, vessel.copy) if isinstance(design, TacshipDesign) else ()
    return Row(
        path,
        "",
        [name, *berth[:1]],
        cost=f"#{vessel.number}",
        depth=1,
        more=[*berth[1:], *pilot],
        buttons=[("Make it a variant", partial(split_off, vessel.copy))] if squadron.count > 1 else (),
    )


def vessel_rows(roster: Roster, index: int, split_off: Callable[[int], None]) -> Iterator[Row]:
    ship, rules = roster.reports[index].facts, roster.rules
    able = {other for other, report in enumerate(roster.reports) if rules and rules.bays_for(report.facts, ship)}
    carriers = [vessel for vessel in roster.vessels if vessel.squadron in able]
    return (_vessel_row(roster, vessel, carriers, split_off) for vessel in roster.vessels if vessel.squadron == index)
