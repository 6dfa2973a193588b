"""A fight in words: its attacks, what each step did, and what a player is asked."""

from typing import assert_never

from catalog.slag import RAM
from rules.slag.analysis.trial import Entry, Fired, TurnBegan
from rules.slag.combat import events, steps
from rules.slag.combat.attacks import Attack
from rules.slag.combat.board import Board
from rules.slag.combat.hit import HitState
from rules.slag.combat.impact import VENTED_ARMOR

PICKED_AS: dict[type, str] = {
    steps.FirstBox: "the first box",
    steps.BesideArmor: "a box beside the Armor",
    steps.Beam: "the beam's next box",
    steps.Boarders: "the boarders' next box",
    steps.Splash: "a splash box",
    steps.SecondStrike: "where the missile strikes again",
    steps.RammerExplodes: "where the rammer's drive explodes",
    steps.Soak: "an Ablative Armor to soak the hit",
    steps.Ablate: "the Ablative Armor lost this turn",
    steps.FieldBursts: "a box that the bursting field takes",
    steps.StandIn: "Redundant Systems to lose instead",
}
STOPPED_BY = {
    "stillness": "Mines strike only a ship that is moving by its own engines.",
    "orion": "No missile or mine hits from the rear while an Orion Drive is in use.",
    "dampers": "The dampers are on: the warhead does nothing.",
    "field": "The field ignores damage no greater than the ship's Size.",
}


def power_name(attack: Attack) -> str | None:
    """What an attack's `power` is, unless it is the same whoever makes the attack."""
    if attack.system is RAM:
        return "Size"
    if attack.system.effect in ("blast", "ram"):
        return None
    return "strength" if attack.system.effect == "boarding" else "damage"


def attack_title(attack: Attack) -> str:
    name = power_name(attack)
    return f"{attack.system.name}, {name} {attack.power}" if name else attack.system.name


def question(state: HitState) -> str:
    return f"The {state.prompt.player} picks {PICKED_AS[type(state.steps[0])]}." if state.steps else ""


def pass_label(state: HitState) -> str:
    """What declining would mean, if the owner may decline."""
    if not state.prompt.may_pass:
        return ""
    return "Let the attacker pick" if isinstance(state.steps[0], steps.FirstBox) else "Take the damage"


def log_line(board: Board, entry: Entry) -> str:
    sentences = []
    for event in entry:
        match event:
            case Fired(number, attack, arc):
                sentences.append(f"Hit {number}: {attack_title(attack)}, from the {arc}.")
            case TurnBegan(number):
                sentences.append(f"Turn {number}.")
            case _:
                sentences.append(told(board, event))
    return "    " * isinstance(entry[0], events.Picked) + " ".join(sentences)


def told(board: Board, event: events.Event) -> str:
    if isinstance(event, events.ImpactEvent):
        return _impact_told(board, event)
    return _pick_told(board, event) if isinstance(event, events.PickEvent) else _upkeep_told(board, event)


def _impact_told(board: Board, event: events.ImpactEvent) -> str:
    match event:
        case events.Stopped(by):
            return STOPPED_BY[by]
        case events.Screened(stopped, capacity):
            return f"The screens stop it: {stopped} of {capacity} this turn."
        case events.Absorbed(load, capacity):
            return f"The field holds it: {load} of {capacity}."
        case events.FieldBurst(boxes):
            return f"The field is overfilled and bursts, taking {boxes} more with it."
        case events.WarheadDamped():
            return "The dampers stop the warhead, but the ship cannot dodge the missile itself."
        case events.PodLost():
            return "A Fuel Pod is lost."
        case events.Strength():
            return strength_sum(event)
        case events.Blast(attacker_picks, twice):
            adrift = " The ship cannot move, so the attacker picks." * attacker_picks
            return f"It ignores the armor rating.{adrift}{' With no usable engine, it is struck twice.' * twice}"
        case events.ScreenDropped():
            return "One screen drops for the turn."
        case events.Crushed():
            return "The larger rammer crushes it."
        case events.RammerHarmed(attack):
            if attack is None:
                return "The smaller rammer is destroyed."
            return f"The rammer is rammed in return by a ship of Size {board.ship.size}."
    assert_never(event)


def strength_sum(strength: events.Strength) -> str:
    against = "defenders" if strength.boarding else "armor"
    terms = ((-strength.modifier, "for Size"), (strength.armor, against), (strength.screens, "screens"))
    less = "".join(f" − {value} {name}" for value, name in terms if value)
    text = f"Strength {strength.total}".replace("-", "−") + (f" ({strength.damage}{less})" if less else "")
    return f"{text}." if strength.total >= 1 else f"{text}: stopped."


def _pick_told(board: Board, event: events.PickEvent) -> str:
    match event:
        case events.Picked(player, step, steps.PASS):
            declined = "lets the attacker pick" if isinstance(step, steps.FirstBox) else "takes the damage"
            return f"The {player} {declined}."
        case events.Picked(player, step, box, forced, spared):
            verb, remark = "must pick" if forced else "picks", f": {spared}" if spared else ""
            return f"The {player} {verb} {board.label(box)} as {PICKED_AS[type(step)]}{remark}."
        case events.BoxDestroyed(box, explodes):
            return f"{board.label(box)} is destroyed{', and explodes' * explodes}."
        case events.ShipDestroyed():
            return "The ship is lost."
    assert_never(event)


def _upkeep_told(board: Board, event: events.UpkeepEvent) -> str:
    match event:
        case events.UsedUp(box):
            return f"{board.label(box)} is used up."
        case events.Vented(box):
            return f"{board.label(box)} is vented: +{VENTED_ARMOR} armor against lasers and particle beams this turn."
        case events.ShutDown(box):
            return f"{board.label(box)} is shut down for good."
        case events.Repaired(box, reloaded):
            return f"Damage Control {'reloads' if reloaded else 'repairs'} {board.label(box)}."
        case events.FieldShed(load):
            return f"The field sheds, and now holds {load}."
    assert_never(event)
