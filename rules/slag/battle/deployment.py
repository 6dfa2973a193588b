"""Lays out a battle: the map, the terrain, the bases, and the ships at their edges."""

from itertools import chain, zip_longest
from random import Random

from rules.slag.battle import events
from rules.slag.battle.chart import INWARD, chart_for
from rules.slag.battle.forces import Force
from rules.slag.battle.harm import arm_bays
from rules.slag.battle.orders import Captain, IllegalOrderError
from rules.slag.battle.setup import Feature, Setup
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.combat.hexes import Sector
from rules.slag.combat.in_play import ShipInPlay, defences_of

# Terrain and bases stand this share of the way in from their owner's edge, within reach of the other side.
DEPTH = 3 / 8
SITES: dict[str, Feature] = {"planet": "planet", "moon": "moon", "asteroids": "asteroids"}


def deploy(forces: tuple[Force, Force], setup: Setup, captains: tuple[Captain, Captain], rng: Random) -> Battle:
    largest = max(board.ship.size for force in forces for board in force.boards)
    battle = Battle(setup, chart_for(setup.map, largest), captains, rng)
    for side, force in enumerate(forces):
        _muster(battle, side, force)
        if feature := setup.terrain[side]:
            battle.features[_open_site(battle, side)] = feature
    battle.initiative = rng.randrange(2)
    in_turn = zip_longest(battle.afloat[battle.initiative], battle.afloat[1 - battle.initiative])
    for unit in sorted(filter(None, chain.from_iterable(in_turn)), key=lambda unit: not unit.board.ship.is_base):
        unit.facing = INWARD[unit.side]
        (_place_base if unit.board.ship.is_base else _place_ship)(battle, unit)
        battle.tell(events.Placed(unit.id, unit.sector, unit.facing))
    return battle


def _muster(battle: Battle, side: int, force: Force) -> None:
    units = [
        Unit(side, entrant.number, entrant.name, ShipInPlay(entrant.board, defence=defences_of(entrant.board)[0]))
        for entrant in force.ships
    ]
    for unit, entrant in zip(units, force.ships, strict=True):
        if entrant.carrier:
            unit.status, unit.carrier, unit.bay = "aboard", units[entrant.carrier - 1], entrant.bay
            unit.first_berth = unit.carrier, unit.bay
            unit.carrier.aboard.append(unit)
    for unit in units:
        arm_bays(unit)
    battle.units += units
    battle.afloat[side].extend(unit for unit in units if unit.afloat)


def _open_site(battle: Battle, side: int) -> Sector:
    chart = battle.chart
    middle = range(chart.columns // 4, chart.columns - chart.columns // 4)
    sites = [chart.from_edge(side, column, int(chart.rows * DEPTH) - 1) for column in middle]
    taken = {*battle.features, *_base_sites(battle, side)}
    return battle.rng.choice([site for site in sites if site not in taken] or sites)


def _base_sites(battle: Battle, side: int) -> list[Sector]:
    """Bases are placed before any ship."""
    placed = {event.ship for event in battle.log[0] if isinstance(event, events.Placed)}
    return [base.sector for base in battle.afloat[side] if base.id in placed]


def _place_base(battle: Battle, unit: Unit) -> None:
    """A side's bases stand together, as far as their sites allow. Each brings the terrain that it is built on."""
    feature = SITES.get(unit.board.ship.design.site)
    shared = (site for site in _base_sites(battle, unit.side) if battle.features.get(site) == feature)
    unit.sector = next(shared, None) or _open_site(battle, unit.side)
    if feature:
        battle.features[unit.sector] = feature
    unit.atmosphere = feature == "planet"


def _place_ship(battle: Battle, unit: Unit) -> None:
    """One with no thrust to enter with starts on the edge itself."""
    captain, thrust = battle.captain(unit), unit.ship.thrust
    column, speed = captain.entry(battle, unit), captain.silent_speed(battle, unit)
    if not (0 <= column < battle.chart.columns and 0 <= speed <= thrust):
        raise IllegalOrderError(f"{unit.id} cannot start in column {column} at speed {speed}")
    unit.entered = not thrust
    unit.sector = battle.chart.from_edge(unit.side, column, -1 if thrust else 0)
    if speed:
        unit.speed, unit.ship = speed, unit.ship._replace(motion="silent")
