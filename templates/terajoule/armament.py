"""A craft's weapons with their sums done, and the munitions that it can launch."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules.terajoule import upkeep, weapons, yields
from rules.terajoule.craft import Craft, Installed
from rules.terajoule.manifest import Round
from rules.terajoule.totals import MOST_DISTANCES
from rules.wording import counted
from templates import forms, layout, phrases, typeface
from templates.paper import Frame
from templates.shapes import Drawing, Rect, Shape, Text
from templates.terajoule.figures import Figures

LABEL = 28.0
NOW_WIDTH = 24.0


def _title(name: str, detail: str, width: float, pattern: str = "") -> Drawing:
    cost = Text(width, 9, detail, 8, align="right", max_width=width * 0.6, tag=phrases.tag(pattern))
    room = width - typeface.extent(cost) - 5
    return Drawing(width, 12, [Text(0, 9, typeface.elided(name, 7, room, True), 9, True, max_width=room), cost])


def by_distance(what: str, figures: Sequence[int], width: float, key: str = "") -> Iterator[Drawing]:
    """Figures under their distances, from 0, in as many rows as they need. With a `key`, play can change them."""
    shown = [f"{figure:,}" for figure in figures[:MOST_DISTANCES]]
    least = typeface.width(max(shown, key=len), 9.5, True) + 3
    rows = -(-len(shown) // max(1, int((width - LABEL) // max(10.5, least))))
    across = -(-len(shown) // rows)
    cell = min((width - LABEL) / across, max(30, least))
    for start in range(0, len(shown), across):
        shapes: list[Shape] = [
            Rect(0, 8.5, width, 12.5, "band", None),
            Text(2, 6.5, "Hexes", 6.5, ink="muted"),
            Text(2, 17.3, what, 7, True, max_width=LABEL - 3),
        ]
        for index, figure in enumerate(shown[start : start + across]):
            x = LABEL + (index + 0.5) * cell
            tag = f"figure/{upkeep.figure_id(key)}/{start + index}" if key else None
            shapes += [
                Text(x, 6.5, str(start + index), 7, align="center", ink="muted"),
                Text(x, 18.2, figure, 9.5, True, "center", max_width=cell, tag=tag),
            ]
        yield Drawing(width, 22.5, shapes)
    if len(figures) > MOST_DISTANCES:
        yield from forms.small_print(f"And so on, out to {len(figures) - 1:,} hexes.", width)


def _gun(craft: Craft, gun: Installed, name: str, width: float) -> list[Drawing]:
    blocks = [_title(name, f"{gun.energy:,} energy, {gun.heat:,} heat", width)]
    if gun.system.range:
        blocks += by_distance("Hits", weapons.hits_by_distance(gun), width)
    if gun.system.throws:
        blocks += layout.paragraph(yields.reach_text(craft, gun), width, 7.5)
    if gun.system.kind == "House systems" and gun.system.note:
        blocks += forms.small_print(gun.system.note, width)
    if gun.energy > craft.capacity:
        blocks += layout.paragraph("Its capacitors cannot pay for a shot.", width, 7.5, bold=True, ink="accent")
    return blocks


def guns(craft: Craft, width: float, owner: str = "") -> list[list[Drawing]]:
    """A group of blocks for each row of weapons."""
    groups = []
    for gun, run in groupby(weapons.mounts(craft), lambda mount: mount.weapon):
        first, *others = (mount.name for mount in run)
        groups.append(_gun(craft, gun, f"{first}–{others[-1].split()[-1]}, each" if others else first, width))
    if sum(gun.copies for gun in craft.weapons) > 1:
        now = Figures(owner)
        cost = f"{now('volley-energy', craft.volley_energy)} energy, {now('volley-heat', craft.volley_heat)} heat"
        volley = [_title("All at once", now.printed(cost), width, cost)]
        if craft.volley_energy > craft.capacity:
            volley += forms.small_print(f"Too much as built: its capacitors hold {craft.capacity:,}.", width)
        groups.append(volley)
    return groups


def each_nuke_point(craft: Craft) -> str:
    """From this a player can work out the blast of a damaged nuke."""
    return f"Each point does {weapons.blast_by_distance(craft, 1)[0]:,} in its hex."


def nukes(craft: Craft, width: float) -> list[Drawing]:
    blast, what = weapons.blast_by_distance(craft), "Hits" if craft.has("ablative-nukes") else "Damage"
    if not blast:
        return []
    now, built = Figures(), craft.points_of("nuke")
    points = now("nuke", counted(built, "point"))
    each = forms.small_print(each_nuke_point(craft), width) if built > 1 else []
    return [_title("Nuke", now.printed(points), width, points), *by_distance(what, blast, width, "blast"), *each]


def unfilled(frame: Frame) -> list[Drawing]:
    """For the blank sheet."""
    return [forms.log_grid(("Weapon", "Energy", "Heat", "Range"), [""] * 4, frame, label_width=0)]


def launches(load: Sequence[Round], width: float) -> list[Drawing]:
    """A line for each kind of munition, with its ids."""
    blocks = []
    for munition, run in groupby(load, lambda carried: carried.craft):
        first, *others = (carried.id for carried in run)
        ids = f"{first}–{others[-1]}" if others else first
        blocks.append(_title(f"{ids}  {munition.name}", f"mass {munition.mass:,}", width))
    return blocks


def mass_now(craft: Craft, width: float, owner: str = "") -> list[Drawing]:
    """A box for the mass that sets its place in the move and the hits of its ram, if that can change."""
    if not upkeep.grows_lighter(craft):
        return []
    room = width - NOW_WIDTH - 3
    shapes: list[Shape] = [
        Text(0, 8, "Mass now", 8.5, True),
        Text(0, 15, f"{craft.mass:,}, {upkeep.MASS.use}", 6.5, ink="muted", max_width=room),
        forms.now_box(width - NOW_WIDTH, 1.5, NOW_WIDTH, 14, upkeep.figure_id("mass", owner)),
    ]
    return [Drawing(width, 17, shapes)]
