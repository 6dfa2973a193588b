"""Words for the figures of Damage, Defence and Reach."""

from rules.terajoule.analysis.damage import HITS, Damage
from rules.terajoule.analysis.defence import LARGEST_SALVO, ROUNDING, Defence
from rules.terajoule.analysis.reach import Flight
from rules.terajoule.combat.dice import no_six
from rules.wording import counted, listed, number

LEG_ROWS = (("Distance", "distance"), ("Speed", "speed"), ("Catches acceleration", "outlasts"))


def percent(chance: float) -> str:
    """Only what cannot happen is 0%, and only what must is 100%."""
    if chance < ROUNDING or chance > 1 - ROUNDING:
        return f"{round(chance) * 100}%"
    whole = round(100 * chance)
    return "<1%" if whole < 1 else ">99%" if whole > 99 else f"{whole}%"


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
    rolled = f"{counted(points, 'die', 'dice')} of point defense, hitting on {needs}{'+' * (needs < 6)}"
    means = [
        f"{counted(ecm, 'die', 'dice')} of ECM a turn" if ecm else "",
        counted(hits, "laser hit") if hits else "",
        "" if not points else rolled if defence.kind == "missile" else f"{counted(points, 'hit')} of point defense",
    ]
    words = [f"It meets {listed(filter(None, means))}." if any(means) else "Nothing aboard can stop it."]
    words += ["ECM works only on missiles."] * (defence.kind != "missile")
    words += ["A nuke goes off before point defense fires."] * defence.nuclear
    return " ".join(words)


def flight_name(flight: Flight) -> str:
    start = f"thrown at {number(flight.thrown)}" if flight.thrown else "released"
    return f"{flight.name}, {start}" + (f" from {flight.carrier}" if flight.carrier else "")
