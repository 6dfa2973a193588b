"""Legal layouts, one after another, before any tuning."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from rules import limits
from rules.slag.arrange import hulls
from rules.slag.arrange.decks import DeckPlanner, Decks, keel
from rules.slag.arrange.layout import Layout
from rules.slag.arrange.manifest import Manifest, Quota
from rules.slag.arrange.placing import place_systems
from rules.slag.geometry import bounds, edge_neighbours
from rules.slag.model import Cell

# Divided by the number of boxes. Pins make an attempt much likelier to fail.
ATTEMPTS = 2_400
PINNED_ATTEMPTS = 12_000
# Room inside for a Hull and the Bridge, besides what must be there.
ALWAYS_SHELTERED = 2
OWN_SHAPE = "Same outline, filled afresh"


def drafts(manifest: Manifest, random: Random) -> Iterator[Layout]:
    """With nothing pinned, there is at least one whenever the manifest has a quota."""
    quotas = manifest.quotas()
    if not quotas:
        return
    styles = list(hulls.BASE_STYLES if manifest.ship.is_base else hulls.SHIP_STYLES)
    random.shuffle(styles)
    attempts = (PINNED_ATTEMPTS if manifest.has_pins else ATTEMPTS) // max(20, manifest.boxes)
    found = False
    for attempt, style in enumerate(islice(cycle(styles), attempts)):
        quota = _some_quota(manifest, quotas, random)
        own = manifest.has_pins and attempt % (len(styles) + 1) == len(styles)
        cells = hulls.outline(manifest.boxes, style, random, twin_tail=_twin_tail(manifest, random))
        if manifest.has_pins:
            decks = _round_pins(manifest, None if own else cells, quota, random)
        else:
            decks = DeckPlanner(manifest, cells, 0, (), random).plan(quota)
        if decks and (layout := _filled(manifest, OWN_SHAPE if own else style.name, decks, random)):
            found = True
            yield layout
    if not (found or manifest.has_pins) and manifest.boxes >= 3 * manifest.fewest_inner:
        for style, thin in [*((style, False) for style in styles), (styles[0], True)]:
            decks = keel(manifest, quotas[0], style, thin=thin)
            if len(decks.layers) == manifest.boxes and (layout := _filled(manifest, style.name, decks, random)):
                yield layout


def _some_quota(manifest: Manifest, quotas: list[Quota], random: Random) -> Quota:
    """A full inside is not always best: a box that is out of reach cannot be given up in place of another."""
    if random.random() < 0.35:
        return quotas[-1]
    internal, core = random.choice(quotas)
    fewest = max(manifest.fewest_inner + ALWAYS_SHELTERED - core, core * manifest.internal_per_core)
    return Quota(random.randint(min(fewest, internal), internal), core)


def _twin_tail(manifest: Manifest, random: Random) -> bool:
    return len(manifest.ship.engines) >= 2 and manifest.boxes >= 8 and random.random() < 0.7


def _filled(manifest: Manifest, name: str, decks: Decks, random: Random) -> Layout | None:
    seats = place_systems(manifest, decks, random)
    if seats is None or max(map(abs, bounds(seats))) > limits.SLAG_REACH:
        return None
    if manifest.has_pins:
        return Layout(manifest, name, seats, decks.layers, decks.axis)
    # The new ship stands where the old one did, so that it is still in view.
    old, new = bounds(manifest.ship.at), bounds(seats)
    down, right = (_shift(old[axis::2], new[axis::2]) for axis in (0, 1))
    moved = {(row + down, col + right): part for (row, col), part in seats.items()}
    layers = {(row + down, col + right): layer for (row, col), layer in decks.layers.items()}
    return Layout(manifest, name, moved, layers, decks.axis + right)


def _shift(old: tuple[int, ...], new: tuple[int, ...]) -> int:
    """What brings the middle of one span to the middle of another, without leaving the grid."""
    return max(-limits.SLAG_REACH - new[0], min((sum(old) - sum(new)) // 2, limits.SLAG_REACH - new[1]))


def _round_pins(manifest: Manifest, shape: list[Cell] | None, quota: Quota, random: Random) -> Decks | None:
    """Grows a hull from the pinned boxes, as near as may be to a shape, or to the ship's present one."""
    present = [part.cell for part in manifest.ship.body]
    top, left, bottom, right = bounds(present)
    axis = (left + right + random.randrange(2)) // 2
    pins = [*manifest.pinned, *manifest.pinned_pods]
    if shape is None:
        ideal = set(present)
    else:
        # The pins stay as far along the new hull as they were along the old one.
        length = bounds(shape)[2]
        noses = [row - length * (row - top) / max(1, bottom - top) for row, _ in pins]
        nose = round(sum(noses) / len(noses) + random.uniform(-0.8, 0.8))
        ideal = {(row + nose, col + axis) for row, col in shape}
    hooks = _pod_hooks(manifest, ideal, random)
    if hooks is None:
        return None
    body = hulls.joined({*manifest.pinned, *hooks}, manifest.boxes, manifest.pinned_pods, ideal, random)
    if body is None or len(body) > manifest.boxes:
        return None
    inner = [cell for cell, part in manifest.pinned.items() if part.layer != "external"]
    covers = {near for cell in inner for near in edge_neighbours(cell)}
    middle = sum(row for row, _ in ideal) / len(ideal)
    covers_first = shape is not None or random.random() < 0.5

    def rank(cell: Cell) -> tuple[float, ...]:
        row, col = cell
        wanted = (cell in covers and covers_first) or (shape is not None and (row, 2 * axis - col) in body)
        return not wanted, cell not in ideal, abs(col - axis) + 0.6 * abs(row - middle), row, random.random()

    cells = hulls.grown(body, manifest.boxes, manifest.pinned_pods, rank)
    if len(cells) < manifest.boxes:
        return None
    return DeckPlanner(manifest, cells, axis, hooks, random).plan(quota)


def _pod_hooks(manifest: Manifest, ideal: set[Cell], random: Random) -> list[Cell] | None:
    """For each pinned pod, a cell beside it that must hold an external box."""
    hooks: list[Cell] = []
    pinned = manifest.pinned
    for pod in manifest.pinned_pods:
        sides = [near for near in edge_neighbours(pod) if near not in manifest.pinned_pods]
        sides = [near for near in sides if near not in pinned or pinned[near].layer == "external"]
        if not sides:
            return None
        hooks.append(max(sides, key=lambda near: (near in pinned, (near in ideal) + 1.2 * random.random())))
    return hooks
