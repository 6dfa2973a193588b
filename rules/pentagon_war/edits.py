"""Edits to a craft that take more than setting one value."""

import re

from rules import limits, paths
from rules.errors import DesignError
from rules.pentagon_war.model import PentagonDesign


def add_boxes(design: PentagonDesign, kind: str, count: int = 1) -> PentagonDesign:
    return paths.put(design, ("boxes", kind), paths.get(design, ("boxes", kind), 0) + count)


def remove_kind(design: PentagonDesign, kind: str) -> PentagonDesign:
    """Takes with it whatever only describes those boxes."""
    details: dict[str, dict[str, object]] = {"gun": {"gun_types": {}}, "radar": {"radar_ratings": ()}}
    return paths.remove(design, ("boxes", kind)).but(**details.get(kind, {}))


def set_gun_type(design: PentagonDesign, gun_type: str, count: int) -> PentagonDesign:
    """Adds gun boxes if there would be more types than guns."""
    chosen = paths.put(design, ("gun_types", gun_type), count).gun_types
    typed = design.but(gun_types={key: held for key, held in chosen.items() if held})
    return add_boxes(typed, "gun", max(0, sum(chosen.values()) - design.boxes.get("gun", 0)))


def set_radar_track(design: PentagonDesign, text: str) -> PentagonDesign:
    """Reads ratings such as "6 4 2 0", and gives the track a box for each."""
    words = re.findall(r"[^\s,;/]+", text)
    if not all(re.fullmatch("[0-9]{1,5}", word) for word in words):
        raise DesignError(f"radar ratings are whole numbers up to {limits.CRAFT_SIZE:,}, with spaces between.")
    rated = design.but(radar_ratings=tuple(map(int, words)))
    return paths.put(rated, ("boxes", "radar"), len(words)) if words else rated
