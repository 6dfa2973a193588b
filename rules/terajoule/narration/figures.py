"""Words for the figures of Damage, Defence, Reach and Tune."""

from collections.abc import Sequence

from rules.terajoule.analysis.damage import HITS, Damage
from rules.terajoule.analysis.defence import LARGEST_SALVO, ROUNDING, Defence
from rules.terajoule.analysis.reach import Flight
from rules.terajoule.combat.dice import no_six
from rules.terajoule.tuning.tune import Tuning
from rules.terajoule.upkeep import roll_text
from rules.wording import counted, listed, number

LEG_ROWS = (("Distance", "distance"), ("Speed", "speed"), ("Catches acceleration", "outlasts"))


def percent(chance: float) -> str:
    """Only what cannot happen is 0%, and only what must is 100%."""
    if chance < ROUNDING or chance > 1 - ROUNDING:
        return f"{round(chance) * 100}%"
    whole = round(100 * chance)
    return "<1%" if whole < 1 else ">99%" if whole > 99 else f"{whole}%"


def engine_outlook(damage: Damage) -> str:
    chances = damage.risks[0].chances
    likely = next((hits for hits, chance in enumerate(chances, 1) if chance > 1 / 2), None)
    if likely is None:
        return f"The engine is likely to outlast {HITS} hits"
    return f"The engine is more likely gone than not after {counted(likely, 'hit')}"


def armor_saves(damage: Damage) -> str:
    if not damage.armor:
        return "It has no armor."
    saved = counted(round(damage.saved[-1], 1), "square")
    return (
        f"Its armor catches the first hit {percent(1 - no_six(damage.armor))} of the time, "
        f"and over {HITS} hits saves {saved} inside."
    )


def threat_kind(defence: Defence) -> str:
    return f"{'nuclear' if defence.nuclear else 'ramming'} {defence.kind}"


def overwhelmed_by(defence: Defence) -> str:
    if defence.overwhelming is None:
        return f"Not even {LARGEST_SALVO} × {defence.name} get through nine times in ten."
    if defence.overwhelming > 1:
        return f"A salvo of {defence.overwhelming} × {defence.name} gets through nine times in ten."
    return f"A single {defence.name} gets through {'nine times in ten' if defence.stopped[0] else 'every time'}."


def guard_text(defence: Defence) -> str:
    """What works against it, and why anything does not."""
    ecm, hits, points, needs = defence.guard
    rolled = f"{counted(points, 'die', 'dice')} of point defense, hitting on {roll_text(needs)}"
    means = [
        f"{counted(ecm, 'die', 'dice')} of ECM a turn" if ecm else "",
        counted(hits, "laser hit") if hits else "",
        "" if not points else rolled if defence.kind == "missile" else f"{counted(points, 'hit')} of point defense",
    ]
    words = [f"Each salvo faces {listed(filter(None, means))}." if any(means) else "Nothing aboard can stop it."]
    words += ["ECM works only on missiles."] * (defence.kind != "missile")
    words += ["A nuke goes off before point defense fires."] * defence.nuclear
    return " ".join(words)


def flight_name(flight: Flight) -> str:
    start = f"thrown at {number(flight.thrown)}" if flight.thrown else "released"
    return f"{flight.name}, {start}" + (f" from {flight.carrier}" if flight.carrier else "")


def flight_outlook(flight: Flight) -> str:
    """Its top speed, and when it has it."""
    top = flight.speed_after(flight.burns)
    after = f" after {counted(flight.burns, 'burn')}" if flight.burns else ""
    return f"{flight_name(flight)}: speed {top:,}{after}"


def tune_outlook(tunings: Sequence[Tuning], turns: int) -> str:
    """The first is the craft as built."""
    now, *others = (tuning.merits.coasting for tuning in tunings)
    if not now:
        return f"It cannot fire a whole volley. Tuned, it fires {max(others)} in {turns} turns"
    fires = f"It fires {counted(now, 'volley')} in {turns} turns"
    return (
        f"{fires}, and could fire {max(others)}" if max(others) > now else f"{fires}, and nothing that fits fires more"
    )
