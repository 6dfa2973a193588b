"""A Pentagon War craft in a game in play."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

from catalog.pentagon_war import BOXES, CRAFT, DAMAGE_CHART, GUN_TYPES, REPAIRS
from rules.pentagon_war.bill import guns_by_type
from rules.pentagon_war.craft import Craft
from rules.pentagon_war.figures import fraction_text
from rules.play.marks import Marks, Spot, box, changed, run_of
from rules.play.table import PASS, Pick, Table
from rules.play.tracker import Condition, Quote, Setting, Tracker, share_left
from rules.validation import slug
from rules.wording import counted, listed

POWER_LINES = {
    "power": "Power at the start",
    "life-support": "Life support",
    "screens": "Screen reinforcement",
    "ecm": "ECM",
    "eccm": "ECCM",
    "weapons": "Weapons",
    "power-left": "Power left",
}
LOG = {
    **POWER_LINES,
    **{
        f"velocity-{axis.lower()}/{impulse}": f"{axis} velocity at impulse {impulse}"
        for axis in "AC"
        for impulse in range(1, CRAFT.impulses + 1)
    },
}
EMPTY = "empty"
MOST_HITS = 200
ALWAYS_MENDED = ("forward-hull", "aft-hull", "repair")
CONTROLS = ("main-control", "aux-control")


def _allowance_for(kind: str) -> str:
    """Which of the catalog's `REPAIRS` a box comes out of."""
    if kind in CONTROLS:
        return "controls"
    if kind in ("engine", "capacitor"):
        return "engines or capacitors"
    return "weapons" if BOXES[kind].group == "Weapons" else "others"


class PentagonTracker(Tracker[Craft]):
    @cached_property
    def _boxes(self) -> dict[str, dict[str, Spot]]:
        """By kind, each in the order in which they are crossed off."""
        boxes: dict[str, dict[str, Spot]] = {}
        for kind, count in self.facts.counts.items():
            states = {"": "destroyed"} | ({EMPTY: "empty"} if kind in ("fuel-tank", "capacitor") else {})
            boxes[kind] = {}
            for run, boxes_in_run in (guns_by_type(self.facts.design) if kind == "gun" else {kind: count}).items():
                name = f"{GUN_TYPES[run]} gun" if run in GUN_TYPES else BOXES[kind].name
                boxes[kind] |= run_of(run, boxes_in_run, box(name, states))
        return boxes

    @cached_property
    def _kinds(self) -> dict[str, str]:
        return {spot: kind for kind, spots in self._boxes.items() for spot in spots}

    def own_spots(self) -> dict[str, Spot]:
        return {key: spot for spots in self._boxes.values() for key, spot in spots.items()}

    def log_line(self, line: str) -> str | None:
        return LOG.get(line)

    def _marked(self, marks: Marks, state: str = "") -> Counter[str]:
        return Counter(self._kinds[spot] for spot, value in marks.items() if value == state and spot in self._kinds)

    def condition(self, marks: Marks) -> Condition:
        lost = self._marked(marks)
        craft = Craft(self.facts.design, lost, self._marked(marks, EMPTY)) if marks else self.facts
        best, ecm = craft.best_acceleration, craft.ecm_limit
        figures = {
            "Mass class": fraction_text(craft.mass_class),
            "Mass points": f"{craft.mass_points:,}",
            "Engines": f"{craft.engines:,}",
            "Best accel.": "–" if best is None else fraction_text(best),
            "Explosion": f"{craft.explosion:,}",
            "ECM limit": "?" if ecm is None else str(ecm),
        }
        working = craft.counts - lost
        needs = {
            "no engines": ["engine"],
            "no controls": CONTROLS,
            "no weapons": [kind for kind in working if BOXES[kind].group == "Weapons"],
        }
        troubles = [words for words, kinds in needs.items() if not any(working[kind] for kind in kinds)]
        return Condition(figures, share_left(lost.total(), craft.counts.total()), troubles, bool(lost) and not working)

    def hit_settings(self, marks: Marks, enemies: Sequence[Tracker[Any]]) -> list[Setting]:
        return [Setting("hits", "Interior hits", 1, MOST_HITS)]

    def take_hit(self, marks: Marks, chosen: Mapping[str, int], enemies: Sequence[Tracker[Any]], table: Table) -> Marks:
        taken: Counter[str] = Counter()
        for nth in range(1, chosen["hits"] + 1):
            table.so_far = marks
            dark = table.roll(f"Hit {nth}: the dark die", len(DAMAGE_CHART))
            result = DAMAGE_CHART[dark - 1][table.roll(f"Hit {nth}: the light die", len(DAMAGE_CHART)) - 1]
            if spot := self._struck(marks, result, table):
                marks = changed(marks, {spot: ""})
            taken[self.spots[spot].name.lower() if spot else f"unmarked ({result})"] += 1
        struck = ", ".join(f"{count} {name}" for name, count in taken.items())
        table.say(f"{counted(chosen['hits'], 'interior hit')}: {struck}.")
        return marks

    def _struck(self, marks: Marks, result: str, table: Table) -> str:
        def next_of(kinds: Collection[str]) -> list[str]:
            """The first intact box of each run."""
            intact = [spot for kind in kinds for spot in self._boxes.get(kind, ()) if marks.get(spot) != ""]
            return list({spot.partition("/")[0]: spot for spot in reversed(intact)}.values())[::-1]

        weapons = [kind for kind in self._boxes if BOXES[kind].group == "Weapons"]
        if offered := next_of(weapons if result == "any weapon" else [slug(result)]):
            return table.pick(Pick(f"The chart says {result}. Pick one.", offered, lambda: offered[0]))
        # Where such a hit goes next is in the basic rules, which we do not hold.
        question = f"The chart says {result}, and none is left. Pick the box that your rulebook gives."
        others = next_of(self._boxes)
        return table.pick(Pick(question, others, lambda: PASS, "Mark nothing")) if others else PASS

    def _repair_boxes(self, marks: Marks) -> int:
        return self.facts.counts["repair"] - self._marked(marks)["repair"]

    def free_repairs(self, marks: Marks) -> Collection[str]:
        crews = self._repair_boxes(marks)
        left = {what: each * crews for what, each in REPAIRS.items()}
        mended = set()
        for spot, kind in self._kinds.items():
            if marks.get(spot) == "" and crews and (kind in ALWAYS_MENDED or left[_allowance_for(kind)]):
                left[_allowance_for(kind)] -= kind not in ALWAYS_MENDED
                mended.add(spot)
        return mended

    def repair_terms(self, marks: Marks) -> str:
        if not (crews := self._repair_boxes(marks)):
            return "It has no working repair box, and the rules give no price for repairs."
        mended = ["all hull and repair boxes", *(f"{each * crews:,} {what}" for what, each in REPAIRS.items())]
        joined = "" if self.facts.design.manned else " It must be joined to a manned craft."
        return f"With {counted(crews, 'repair box', 'repair boxes')} it mends {listed(mended)}.{joined}"

    def refit(self, marks: Marks, new: Craft) -> Quote:
        costs = f"The new design costs {new.bill.points_text}, and the old {self.facts.bill.points_text}."
        return Quote(None, f"{super().refit(marks, new).words} {costs}")


TRACKER = PentagonTracker
