"""Random lists of systems that the rules allow, and random legal layouts of them."""

from random import Random

from rules.report import evaluate
from rules.slag.arrange.arranger import own_layout
from rules.slag.arrange.layout import Layout
from rules.slag.arrange.manifest import Manifest
from rules.slag.cover import assign_cover
from rules.slag.geometry import all_neighbours, edge_neighbours
from rules.slag.model import Box, Cell, SlagDesign
from rules.slag.ship import Ship

ENGINES = {"very-low": ["FT"], "low": ["FT", "FT", "PD"], "medium": ["FT", "FT", "PD", "AM", "AG"]}
ENGINES["high"] = ENGINES["medium"]
FILLERS = ["L", "L", "P", "P", "M", "M", "R", "S", "EC", "A", "A", "DC", "AC", "SM", "BP", "C", "H", "F"]
PLACEMENT_RULES = {
    f"slag.{name}" for name in ("layer", "dedicated", "internal-limit", "connected", "cover", "pod-place")
}


def room_inside(boxes: int, base: bool) -> int:
    """The most inner boxes, by trying every split against the rules' two limits."""
    return max(
        internal + core
        for internal in range(boxes)
        for core in range(internal // 2 + 1)
        if internal <= (boxes - internal - core) // 4
        and core <= (internal // 2 if base else internal // 4 if boxes > 20 else 0)
    )


def in_a_heap(systems: list[dict], **fields: object) -> SlagDesign:
    """Every box external, in rows of eight with gaps between: as far from legal as a layout gets."""
    boxes = [Box(row=index // 8 * 2, col=index % 8 * 2, **box) for index, box in enumerate(systems)]
    return SlagDesign(name="Heap", boxes=tuple(boxes), **fields)


def workable_list(random: Random, size: int, *, crowded: bool = False) -> SlagDesign:
    """Systems that break no rule but those of placement. `crowded` fills the inside with spine groups."""
    while True:
        design = _some_list(random, size, crowded)
        errors = {finding.code for finding in evaluate(design).findings if finding.severity == "error"}
        if errors <= PLACEMENT_RULES and Ship(design).size == size:
            return design


def _some_list(random: Random, size: int, crowded: bool) -> SlagDesign:
    boxes = 5 * size + random.randint(1 if size else 2, 5)
    tech, base = random.choice(list(ENGINES)), random.random() < 0.2
    systems: list[dict] = []

    def add(code: str, count: int = 1, **fields: object) -> None:
        systems.extend({"system": code, **fields} for _ in range(count))

    engine = random.choice(ENGINES[tech])
    points = (2 if engine == "PD" else 3) + {"medium": 0, "high": 1}.get(tech, -1)
    engines = 0 if base else -(-(size + random.choice((1, 1, 2, 3))) // points)
    pods = random.randint(0, engines) if engine == "FT" else 0
    add(engine, engines)
    add("F", engines - pods if engine == "FT" else 0)
    add("AP", engines if engine == "AG" else 0)
    add("H", max(1, min(-(-size // 2) + engines, size + 1)))
    add("B", size > 0)
    add("S")
    room = room_inside(boxes, base)
    inside = room if crowded else random.choice((0, random.randint(0, room // 2 + 1)))
    inside = min(inside, room, boxes - len(systems))
    for letter in "abcdefghijklmnopqrstuvwxyz":
        if inside > 0:
            power = random.randrange(inside)
            add(random.choice("LP"), mount="spine", group=letter if power else None)
            add("AP", power, group=letter)
            inside -= power + 1
    add(random.choice("LPM"), len(systems) < boxes)
    while len(systems) < boxes:
        code = random.choice(FILLERS)
        if code not in ("A", "DC") or sum(box["system"] == code for box in systems) < size:
            add(code)
    add("FP", pods)
    random.shuffle(systems)
    return in_a_heap(systems, tech=tech, role="base" if base else "warship")


def random_layout(design: SlagDesign, random: Random) -> SlagDesign:
    """A legal layout with no thought in it: a random blob, random inner cells, and systems anywhere."""
    while True:
        tried = _some_layout(Ship(design), random)
        if tried and evaluate(tried).legal:
            return tried


def _some_layout(ship: Ship, random: Random) -> SlagDesign | None:
    layers: dict[Cell, str] = {(0, 0): "external"}
    while len(layers) < len(ship.body):
        layers[random.choice(edge_neighbours(random.choice(list(layers))))] = "external"

    def take_inside(cells: list[Cell]) -> Cell | None:
        for cell in random.sample(cells, len(cells)):
            if layers.get(cell) == "external" and not assign_cover(layers | {cell: "internal"}).shortages:
                layers[cell] = "internal"
                return cell
        return None

    seats: dict[Cell, Box] = {}
    for group in [*ship.groups.values(), *([p] for p in ship.body if p.spine and not p.box.group)]:
        chain: list[Cell] = []
        for part in group:
            cell = take_inside([near for link in chain for near in all_neighbours(link)] or list(layers))
            if cell is None:
                return None
            chain.append(cell)
            seats[cell] = part.box
    rest = [part for part in ship.body if not (part.spine or part.box.group)]
    random.shuffle(rest)
    room = random.randint(0, max(0, len(ship.body) // 5 - len(seats)))
    for part in [part for part in rest if part.system.layer == "any"][:room]:
        if cell := take_inside(list(layers)):
            seats[cell] = part.box
            rest.remove(part)
    outside = [cell for cell in layers if cell not in seats]
    seats.update(zip(outside, (part.box for part in rest), strict=True))
    spots = sorted({near for cell in outside for near in edge_neighbours(cell)} - layers.keys())
    seats.update(zip(random.sample(spots, len(spots)), (pod.box for pod in ship.having("FP")), strict=False))
    boxes = (box.but(row=r, col=c, layer=layers.get((r, c), "external")) for (r, c), box in seats.items())
    return ship.design.but(boxes=tuple(boxes))


def layout_of(design: SlagDesign) -> Layout:
    layout = own_layout(Manifest(design))
    assert layout, "the design is not legal"
    return layout


def score(design: SlagDesign) -> float:
    return layout_of(design).score
