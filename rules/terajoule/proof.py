"""A Terajoule craft's answer to `hullwright prove`."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from rules.errors import DesignError
from rules.proof import Proof
from rules.terajoule.analysis.damage import HITS, Damage, damage_of
from rules.terajoule.analysis.defence import Defence, defences_of
from rules.terajoule.analysis.reach import MOST_FLIGHTS, TURNS, Flight, flights
from rules.terajoule.combat.layout import Layout
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.narration import figures
from rules.terajoule.tuning.tune import USUAL_TURNS, Tuning, as_built, tunings

# Past these, the digits are only the rounding of floats.
DIGITS = 12
LABEL_WIDTH = 28


def _rounded(values: Iterable[float]) -> list[float]:
    return [max(0.0, round(value, DIGITS)) for value in values]


def _row(label: str, cells: Iterable[object]) -> str:
    return f"  {label[:LABEL_WIDTH]:{LABEL_WIDTH}}" + "".join(f"{cell:>6}" for cell in cells)


def _damage_lines(damage: Damage) -> Iterator[str]:
    yield "Damage: the chance that it is gone"
    yield _row("After hits", range(1, HITS + 1))
    yield from (_row(risk.name, map(figures.percent, risk.chances)) for risk in damage.risks)
    if damage.armor:
        yield f"  {figures.armor_saves(damage)}"


def _defence_lines(defences: list[Defence]) -> Iterator[str]:
    yield "Defence: the chance of stopping a whole salvo"
    for defence in defences:
        chances = ", ".join(f"{size}: {figures.percent(each)}" for size, each in enumerate(defence.stopped[:HITS], 1))
        yield f"  {figures.overwhelmed_by(defence)} ({chances})"


def _reach_lines(reach: list[Flight]) -> Iterator[str]:
    if reach:
        yield "Reach"
        yield _row("After turns", range(1, TURNS + 1))
    for flight in reach:
        yield f"  {figures.flight_name(flight)}"
        for label, field in figures.LEG_ROWS:
            yield _row(f"  {label}", (getattr(leg, field) for leg in flight.legs))


def _tune_lines(tuned: list[Tuning], craft: Craft) -> Iterator[str]:
    if tuned:
        yield f"Tune: whole volleys in {USUAL_TURNS} turns"
    for title, plant, merits, _ in tuned:
        parts = ", ".join(f"{points} {craft.ruleset.systems[system].code}" for system, points in plant.items())
        yield f"  {title}: {merits.coasting} coasting, {merits.burning} burning, delta-v {merits.delta_v} ({parts})"


def prove(design: TerajouleDesign) -> Proof:
    layout = Layout(craft := Craft(design))
    damage, defences, reach = damage_of(layout), defences_of(layout), list(islice(flights(craft), MOST_FLIGHTS))
    try:
        tuned = [as_built(craft), *tunings(craft)]
    except DesignError:
        tuned = []
    data: dict[str, Any] = {
        "engine_lost": _rounded(damage.risks[0].chances),
        "damage": [
            {"name": name, "lost": _rounded(chances), "without_armor": _rounded(bare)}
            for name, chances, bare in damage.risks
        ],
        "armor_saves": _rounded(damage.saved),
        "defence": [
            {"munition": each.name, "stopped": _rounded(each.stopped), "gets_through": each.overwhelming}
            for each in defences
        ],
        "reach": [flight._asdict() | {"turns": [leg._asdict() for leg in flight.legs]} for flight in reach],
        "tune": [
            {"title": title, "points": plant, **merits._asdict(), "points_fired": fired}
            for title, plant, merits, fired in tuned
        ],
    }
    lines = [*_damage_lines(damage), *_defence_lines(defences), *_reach_lines(reach), *_tune_lines(tuned, craft)]
    return Proof(data, lines)
