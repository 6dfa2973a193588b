"""What one hit does before anyone picks a box: the defences that it meets, and whether it gets through."""

from typing import NamedTuple

from catalog.slag import RAM, SYSTEMS
from rules.slag.combat import events
from rules.slag.combat.arcs import Arc
from rules.slag.combat.attacks import Attack, ram_by, standard_attack
from rules.slag.combat.board import Board
from rules.slag.combat.events import ImpactEvent, Strength
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.numbering import members
from rules.slag.combat.steps import Ablate, FieldBursts, FirstBox, Player, Shot, Soak, Step

VENTED_ARMOR = 2
GRASER_BOXES = 2
MISSILE_FIELD_LOAD = 2


class Impact(NamedTuple):
    """The ship as the hit leaves it so far, and the picks that are still to come."""

    ship: ShipInPlay
    events: tuple[ImpactEvent, ...]
    steps: tuple[Step, ...] = ()


def impact(ship: ShipInPlay, attack: Attack, arc: Arc) -> Impact:
    result = _intercepted(ship, attack, arc) or _landed(ship, attack, arc)
    if attack.system is RAM:
        return result._replace(events=(*result.events, rammer_harmed(ship, attack)))
    return result


def rammer_harmed(ship: ShipInPlay, ram: Attack) -> events.RammerHarmed:
    return events.RammerHarmed(
        None if ram.power < ship.size else ram_by(ship)._replace(owner_picks=ram.power > ship.size)
    )


def deciding_boxes(board: Board, attack: Attack) -> int:
    """The only boxes whose loss can change what an impact does to its target."""
    boxes = board.armor | board.pods | board.screens | board.field | board.dampers | board.having("OD")
    if attack.counts_as_missile or board.screens:
        boxes |= board.drives.boxes
    return boxes | board.having("BP", "ID") if attack.system.effect == "boarding" else boxes


def strength(ship: ShipInPlay, attack: Attack, arc: Arc) -> Strength:
    effect, modifier = attack.system.effect, ship.board.ship.damage_modifier
    if effect == "boarding":
        return Strength(attack.power, modifier, ship.strength_of("BP", "ID"), boarding=True)
    armor = ship.armor(arc)
    if effect == "ram":
        return Strength(attack.damage_to(ship.size), 0, armor)
    if effect == "railgun":
        return Strength(attack.power, modifier, armor)
    if effect == "graser":
        return Strength(attack.power, modifier, armor // 2, ship.screen_rating // 2)
    return Strength(attack.power, modifier, armor + VENTED_ARMOR * ship.turn.venting, ship.screen_rating)


def _intercepted(ship: ShipInPlay, attack: Attack, arc: Arc) -> Impact | None:
    """The end of a hit that never reaches the hull."""
    system = attack.system
    if system.delivery == "mine" and not ship.under_way:
        return Impact(ship, (events.Stopped("stillness"),))
    if attack.counts_as_missile and arc == "rear" and ship.orion_in_use:
        return Impact(ship, (events.Stopped("orion"),))
    if attack.counts_as_missile and ship.turn.missiles_stopped < ship.missile_screening:
        turn = ship.turn._replace(missiles_stopped=ship.turn.missiles_stopped + 1)
        return Impact(ship._replace(turn=turn), (events.Screened(turn.missiles_stopped, ship.missile_screening),))
    if system.nuclear and ship.damped and (system.delivery == "mine" or ship.footing.can_move):
        return Impact(ship, (events.Stopped("dampers"),))
    if ship.field_up and system.effect != "boarding":
        return _absorbed(ship, attack)
    return None


def _absorbed(ship: ShipInPlay, attack: Attack) -> Impact:
    if attack.system.effect != "blast" and attack.damage_to(ship.size) <= ship.size:
        return Impact(ship, (events.Stopped("field"),))
    capacity = ship.board.ship.field_capacity
    load = ship.wear.field_load + (MISSILE_FIELD_LOAD if attack.counts_as_missile else 1)
    if load <= capacity:
        return Impact(ship._replace(wear=ship.wear._replace(field_load=load)), (events.Absorbed(load, capacity),))
    field, boxes = next(members(ship.intact("AF"))), max(0, capacity - ship.armor())
    burst = _mined(ship._replace(wear=ship.wear._replace(field_load=0)).losing(1 << field), attack)
    return Impact(burst, (events.FieldBurst(boxes),), (FieldBursts("owner", field, boxes),))


def _landed(ship: ShipInPlay, attack: Attack, arc: Arc) -> Impact:
    before: list[ImpactEvent] = []
    if attack.system.nuclear and ship.damped:
        dud = standard_attack(SYSTEMS["K"], ship.size, ship.board.ship.level)
        attack = dud._replace(coup_de_grace=attack.coup_de_grace)
        before.append(events.WarheadDamped())
    # The hit finds the ship as it was: a torch that loses its last pod to it is still fed.
    after, happened, steps = (_blast if attack.system.effect == "blast" else _pierce)(ship, attack, arc)
    if attack.system.effect != "boarding" and (pods := ship.board.pods & ~ship.lost):
        pod = pods.bit_length() - 1
        after = after.losing(1 << pod)
        before.append(events.PodLost(pod))
    return Impact(_mined(after, attack), (*before, *happened), steps)


def _mined(ship: ShipInPlay, attack: Attack) -> ShipInPlay:
    """A mine that wrecks its engines does not spare it the rest."""
    return ship._replace(turn=ship.turn._replace(among_mines=True)) if attack.system.delivery == "mine" else ship


def _first_picker(ship: ShipInPlay, attack: Attack) -> Player:
    cannot_dodge = attack.system.delivery == "missile" and not ship.footing.can_move
    chosen = attack.coup_de_grace or (attack.system.effect in ("ram", "boarding") and not attack.owner_picks)
    return "attacker" if cannot_dodge or chosen else "owner"


def _first_box(ship: ShipInPlay, attack: Attack, shot: Shot, arc: Arc) -> FirstBox:
    return FirstBox(_first_picker(ship, attack), shot, ship.board.facing(arc), attack.coup_de_grace)


def _breach(ship: ShipInPlay, first: FirstBox) -> tuple[Step, ...]:
    """The steps of a hit that is through the armor."""
    plates = ship.board.ablative & ~ship.lost
    return (first, Ablate(plates)) if plates and not ship.turn.ablated else (first,)


def _blast(ship: ShipInPlay, attack: Attack, arc: Arc) -> Impact:
    picker = _first_picker(ship, attack)
    twice = attack.system.delivery == "missile" and not ship.footing.has_usable_engine
    steps = _breach(ship, _first_box(ship, attack, Shot("blast", strikes_twice=twice), arc))
    may_soak = ship.board.ablative & ~ship.lost
    return Impact(ship, (events.Blast(picker == "attacker", twice),), (Soak(steps),) if may_soak else steps)


def _pierce(ship: ShipInPlay, attack: Attack, arc: Arc) -> Impact:
    worked_out = strength(ship, attack, arc)
    happened: tuple[ImpactEvent, ...] = (worked_out,)
    if _drops_a_screen(ship, attack):
        dropped_by = (*ship.turn.screens_dropped_by, attack.source)
        ship = ship._replace(turn=ship.turn._replace(screens_dropped_by=dropped_by))
        happened += (events.ScreenDropped(),)
    if worked_out.total >= 1 and attack.system is RAM and attack.power > ship.size:
        return Impact(ship._replace(wear=ship.wear._replace(crushed=True)), (*happened, events.Crushed()))
    shot = _shot(attack, worked_out.total)
    if shot is None:
        return Impact(ship, happened)
    first = _first_box(ship, attack, shot, arc)
    return Impact(ship, happened, (first,) if shot.path == "boarding" else _breach(ship, first))


def _drops_a_screen(ship: ShipInPlay, attack: Attack) -> bool:
    fresh = attack.system.rule_code == "PA" and attack.source not in ship.turn.screens_dropped_by
    return fresh and attack.power > ship.screen_rating > 0


def _shot(attack: Attack, total: int) -> Shot | None:
    """None if nothing gets through."""
    if total < 1:
        return Shot("blast") if attack.antimatter else None
    match attack.system.effect:
        case "ram":
            return Shot("ram", total, antimatter=attack.antimatter)
        case "boarding":
            return Shot("boarding", total)
        case "particle":
            return Shot("beam", total)
        case "graser":
            return Shot("beam", min(GRASER_BOXES, total))
    return Shot("beam")
