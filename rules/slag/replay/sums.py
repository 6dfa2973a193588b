"""The arithmetic of one attack, in plain words."""

from rules.slag.battle.events import Fired, Struck
from rules.slag.combat.gunnery import firing_as_one
from rules.slag.narration.fight import strength_sum
from rules.wording import counted, listed

TERMS = {
    "sensors": "sensors",
    "weapon": "for the weapon",
    "arc": "for the arc",
    "close_combat": "close combat",
    "terrain": "terrain",
    "size": "target’s Size",
    "countermeasures": "jamming",
    "silence": "running silent",
    "thrust": "target’s thrust",
    "distance": "range",
}


def _signed(value: int) -> str:
    return str(value).replace("-", "−")


def hit_working(fired: Fired, weapons: int) -> str:
    """Such as "5 sensors + 2 target’s Size − 4 range = 3 hits."."""
    if fired.coup_de_grace:
        return "A coup de grâce: each weapon hits once."
    total = firing_as_one(fired.sum.total, weapons)
    terms = [(value, TERMS[term]) for term, value in fired.sum._asdict().items()]
    (sensors, _), *others = [*terms, (total - fired.sum.total, "firing as one")]
    ordered = sorted((term for term in others if term[0]), key=lambda term: term[0] < 0)
    working = f"{_signed(sensors)} sensors"
    working += "".join(f" {'+' if value > 0 else '−'} {abs(value)} {name}" for value, name in ordered)
    hits = counted(fired.hits, "hit") if fired.hits else "no hits"
    if total == fired.hits:
        return f"{working} = {hits}."
    return f"{working} = {_signed(total)}, {'so' if max(0, total) == fired.hits else 'and the dice make it'} {hits}."


def _stopped(struck: Struck) -> list[tuple[int, str]]:
    fates = (
        (struck.shot_down, "shot down"),
        (struck.screened, "stopped by screens"),
        (struck.warded, "warded off"),
        (struck.blocked, "beaten back" if struck.attack.system.delivery == "boarding" else "stopped by armor"),
    )
    return [fate for fate in fates if fate[0]]


def outcome(struck: Struck) -> str:
    """Such as "3 hits, 1 shot down, 4 boxes destroyed"."""
    stopped = _stopped(struck)
    words = [counted(struck.hits, "hit")]
    if len(stopped) == 1 and stopped[0][0] == struck.hits:
        words.append(f"{'all ' * (struck.hits > 1)}{stopped[0][1]}")
    elif stopped:
        words.append(listed(f"{count} {fate}" for count, fate in stopped))
    if struck.boxes:
        words.append(f"{counted(struck.boxes.bit_count(), 'box', 'boxes')} destroyed")
    return ", ".join(words)


def strength_working(struck: Struck) -> str:
    return strength_sum(struck.strength) if struck.strength else ""
