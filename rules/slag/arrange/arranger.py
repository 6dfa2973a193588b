"""Arrange: the same systems, in a few legal layouts that look like ships, last in a fight and can hit back."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import count, islice
from random import Random

from rules.checks import Finding
from rules.errors import DesignError
from rules.model import Design
from rules.report import evaluate
from rules.slag.arrange.choices import Arranged, Progress, choices, quick_choice
from rules.slag.arrange.drafts import drafts
from rules.slag.arrange.layout import Layout
from rules.slag.arrange.manifest import Manifest
from rules.slag.arrange.tuning import tune
from rules.slag.geometry import bounds
from rules.slag.model import SlagDesign
from rules.wording import counted

# The errors that moving boxes can cure.
LAYOUT_RULES = frozenset(
    f"slag.{name}"
    for name in ("layer", "dedicated", "internal-limit", "core-limit", "connected", "cover", "pod-place", "midline")
)
ALTERNATIVES = 4
# Layouts scored in all: this divided by the number of boxes, as scoring takes time in step with them.
EFFORT = 7_000
MOST_TRIALS = 220
DRAFTS_FOR_A_NEAT_ONE = 8
OWN_LAYOUT = "A few boxes swapped"


def first_layout(design: SlagDesign, seed: int = 0) -> SlagDesign:
    """A legal layout at once, not tuned. Raises DesignError, saying why, if there is none."""
    manifest = Manifest(design)
    layout = next(_legal_drafts(manifest, own_layout(manifest), Random(seed)), None)
    return layout.design if layout else design


def neat_layouts(design: SlagDesign, seed: int, count: int) -> list[SlagDesign]:
    """So many of the legal layouts that look most like ships, not tuned. There are none if it has no legal one."""
    found = islice(drafts(Manifest(design), Random(seed)), count * DRAFTS_FOR_A_NEAT_ONE)
    neatest = sorted(_first_of_each(found, Layout.picture), key=lambda layout: layout.flaws)[:count]
    return [layout.design for layout in neatest if not _errors(layout.design)]


def arrange(
    design: SlagDesign,
    seed: int = 0,
    opponents: Sequence[Design] = (),
    *,
    progress: Progress | None = None,
) -> Arranged:
    """Locked boxes stay as they are. A legal design gives way only to a layout that gains on it and loses nothing.

    For one that is not legal, `progress` gets a first legal layout early.
    """
    manifest = Manifest(design, opponents)
    own = own_layout(manifest)
    random, done = Random(seed), count(1)
    trials = min(MOST_TRIALS, EFFORT // manifest.boxes)

    def tick() -> None:
        if progress:
            progress(min(next(done), trials), trials, None)

    def scored(layout: Layout) -> float:
        tick()
        return layout.merit

    legal = _legal_drafts(manifest, own, random)
    found = list(islice(legal, 1))
    if progress and not own:
        progress(0, trials, quick_choice(found[0]))
    found += islice(legal, trials // 3)
    best = _most_varied(sorted(_neater_half(found), key=scored, reverse=True))
    share = trials // 2 // (len(best) + bool(own))
    tuned = sorted((tune(layout, share, random, tick) for layout in best), key=lambda layout: -layout.merit)
    # The leader is the one that most players will keep, so it gets what effort is left.
    tuned[:1] = [_better(tune(leader, trials // 3, random, tick), leader) for leader in tuned[:1]]
    tuned = _first_of_each(tuned, Layout.picture)
    tuned.sort(key=lambda layout: (-layout.score, layout.flaws))
    if own:
        # It comes last even if it scores best, since it need not look like a ship.
        tuned = _first_of_each([*tuned[: ALTERNATIVES - 1], tune(own, share, random, tick)], Layout.picture)
    return choices(tuned, own)


def _better(tuned: Layout, original: Layout) -> Layout:
    """Tuning goes by a quick measure, which the score now and then overrules."""
    return tuned if tuned.score >= original.score else original


def _neater_half(layouts: Iterable[Layout]) -> list[Layout]:
    ordered = sorted(_first_of_each(layouts, Layout.picture), key=lambda layout: layout.flaws)
    return ordered[: max(ALTERNATIVES, len(ordered) // 2)]


def _first_of_each(layouts: Iterable[Layout], key: Callable[[Layout], Hashable]) -> list[Layout]:
    firsts: dict[Hashable, Layout] = {}
    for layout in layouts:
        firsts.setdefault(key(layout), layout)
    return list(firsts.values())


def _most_varied(layouts: list[Layout]) -> list[Layout]:
    """Different styles while there are enough, then different outlines, then any."""
    outlines = _first_of_each(layouts, Layout.outline)
    styles = _first_of_each(outlines, lambda layout: layout.name)
    return _first_of_each([*styles, *outlines, *layouts], Layout.picture)[:ALTERNATIVES]


def _errors(design: SlagDesign) -> list[Finding[SlagDesign]]:
    return [finding for finding in evaluate(design).findings if finding.severity == "error"]


def _broken(errors: list[Finding[SlagDesign]], cause: str = "these systems") -> DesignError:
    named = " ".join(finding.message for finding in errors[:5])
    return DesignError(f"no layout of {cause} is legal. {named}")


def own_layout(manifest: Manifest) -> Layout | None:
    """The design as a layout, if it is legal already. Raises DesignError if no layout could be."""
    errors = _errors(manifest.design)
    if not manifest.boxes:
        raise DesignError("there is nothing to arrange. Add some systems first.")
    if incurable := [finding for finding in errors if finding.code not in LAYOUT_RULES]:
        raise _broken(incurable)
    if errors:
        return None
    ship = manifest.ship
    layers = {part.cell: part.layer for part in ship.body}
    _, left, _, right = bounds(layers)
    return Layout(manifest, OWN_LAYOUT, dict(ship.at), layers, (left + right) / 2, manifest.design.midline)


def _legal_drafts(manifest: Manifest, own: Layout | None, random: Random) -> Iterator[Layout]:
    """Raises unless there is one, or the design's own layout will serve."""
    found = drafts(manifest, random)
    first = next(found, None)
    # A draft's shape is right by construction, so an error in one is an error in all.
    errors = _errors(first.design) if first else []
    if first and not errors:
        yield first
        yield from found
    elif not own:
        raise _broken(errors, _cause(manifest)) if errors else _no_room(manifest)


def _cause(manifest: Manifest) -> str:
    return "these systems and locks" if manifest.has_pins else "these systems"


def _no_room(manifest: Manifest) -> DesignError:
    most = max(quota.total for quota in manifest.limits())
    if manifest.fewest_inner > most:
        message = (
            f"{counted(manifest.fewest_inner, 'box', 'boxes')} must be internal or core, and a ship of "
            f"{counted(manifest.boxes, 'box', 'boxes')} has room inside for {most}."
        )
        return _broken([Finding("slag.internal-limit", "error", message)], _cause(manifest))
    present = " ".join(it.message for it in _errors(manifest.design)[:3])
    advice = " round the locked boxes. Unlock some" if manifest.has_pins else ""
    return DesignError(f"no legal layout was found{advice}. As it stands: {present}")
