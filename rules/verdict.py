"""What many battles between two sides come to, in any game. The first side is "you"."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import dist
from typing import Any, Literal, NamedTuple

from rules.wording import counted, number

USUAL_RUNS = 100
# A side wins if it takes so many more of every hundred battles than the other.
CLEAR_LEAD = 15
# In standard errors: a lead that a few runs could give by luck is no result.
LUCK = 1.5

Result = Literal["wins", "loses", "even", "stand-off"]
# Like `map`, and free to use other processes. The function must pickle, and results keep their order.
Spread = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]


class Voice(NamedTuple):
    """The words for one side."""

    subject: str
    object: str
    owner: str
    ending: str

    def does(self, verb: str) -> str:
        return f"{self.subject} {verb}{self.ending}"

    @property
    def is_(self) -> str:
        return f"{self.subject} {'is' if self.ending else 'are'}"


VOICES = Voice("you", "you", "your", ""), Voice("it", "it", "its", "s")


class Outcome(NamedTuple):
    """One battle. `winner` is a side, or None for a draw."""

    winner: int | None
    points_lost: tuple[float, float]
    turns: int
    stand_off: bool = False


class Shares(NamedTuple):
    """Whole percentages that add up to 100. `draws` leaves out the stand-offs."""

    wins: int
    losses: int
    draws: int
    stand_offs: int


class Tally(NamedTuple):
    """`draws` includes the stand-offs. Points and turns are means."""

    runs: int
    wins: tuple[int, int]
    draws: int
    stand_offs: int
    points_lost: tuple[float, float]
    turns: float

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Tally":
        runs, winners = len(outcomes), [outcome.winner for outcome in outcomes]
        yours, theirs = (round(sum(it.points_lost[side] for it in outcomes) / runs, 2) for side in (0, 1))
        stand_offs, turns = sum(it.stand_off for it in outcomes), round(sum(it.turns for it in outcomes) / runs, 2)
        return cls(runs, (winners.count(0), winners.count(1)), winners.count(None), stand_offs, (yours, theirs), turns)

    @property
    def shares(self) -> Shares:
        counts = (*self.wins, self.draws - self.stand_offs, self.stand_offs)
        whole = [100 * count // self.runs for count in counts]
        by_remainder = sorted(range(len(counts)), key=lambda index: -(100 * counts[index] % self.runs))
        for index in by_remainder[: 100 - sum(whole)]:
            whole[index] += 1
        return Shares(*whole)

    @property
    def result(self) -> Result:
        lead = self.wins[0] - self.wins[1]
        past_luck = lead**2 >= LUCK**2 * sum(self.wins) or not min(self.wins)
        if 100 * abs(lead) >= CLEAR_LEAD * self.runs and past_luck and 2 * self.stand_offs <= self.runs:
            return "wins" if lead > 0 else "loses"
        return "stand-off" if 2 * self.stand_offs > self.runs else "even"

    @property
    def is_unclear(self) -> bool:
        """It is even only because its lead could be luck."""
        return self.result == "even" and abs(self.shares.wins - self.shares.losses) >= CLEAR_LEAD

    @property
    def to_you(self) -> str:
        """The headline, for where the opponent's name stands beside it. Such as "you win 92%"."""
        yours = {"wins": f"you win {self.shares.wins}%", "loses": f"you lose {self.shares.losses}%"}
        return yours.get(self.result, self.headline)

    @property
    def headline(self) -> str:
        """Such as "wins 92%"."""
        wins, losses, _, stand_offs = self.shares
        standing = "stand-off" if stand_offs == 100 else f"stand-off {stand_offs}%"
        level = "unclear" if self.is_unclear else "even"
        even = f"{level}, {wins}% to {losses}%" if wins or losses else "draw"
        return {"wins": f"wins {wins}%", "loses": f"loses {losses}%", "even": even, "stand-off": standing}[self.result]


class Side(NamedTuple):
    """So many `copies` of a ship or a fleet, with `points` in all of whatever losses are counted in."""

    name: str
    copies: int
    points: float | None
    legal: bool

    @property
    def title(self) -> str:
        return self.name if self.copies == 1 else f"{self.copies} × {self.name}"


class Verdict(NamedTuple):
    sides: tuple[Side, Side]
    # In the order of the runs, any of which can be played again.
    outcomes: tuple[Outcome, ...]
    # Why it went as it did: clauses with no capital or full stop, the weightiest first.
    reasons: tuple[str, ...]
    # Whole sentences: how the sides fought, and what was left out.
    notes: tuple[str, ...]
    # What the game adds to `battle --json`.
    details: Mapping[str, Any]
    # What losses are counted in, for one and for several.
    unit: tuple[str, str] = ("point", "points")

    @property
    def tally(self) -> Tally:
        return Tally.of(self.outcomes)

    @property
    def typical_run(self) -> int:
        """The run that is most like the whole, to show as an example."""
        tally = self.tally
        winner = {"wins": 0, "loses": 1}.get(tally.result)

        def oddness(run: int) -> tuple[bool, bool, float]:
            outcome = self.outcomes[run]
            other_winner = tally.result != "even" and outcome.winner != winner
            other_kind = outcome.stand_off != (tally.result == "stand-off")
            return other_winner, other_kind, dist(outcome.points_lost, tally.points_lost)

        return min(range(len(self.outcomes)), key=oddness)

    @property
    def warnings(self) -> list[str]:
        return [f"{side.name} is not legal." for side in dict.fromkeys(self.sides) if not side.legal]

    def to_data(self) -> dict[str, Any]:
        tally = self.tally
        return {
            "runs": tally.runs,
            "wins": list(tally.wins),
            "draws": tally.draws,
            "points_lost": list(tally.points_lost),
            "stand_offs": tally.stand_offs,
            "turns": tally.turns,
            "result": tally.result,
            "legal": [side.legal for side in self.sides],
            "sides": [side._asdict() for side in self.sides],
            "reasons": list(self.reasons),
            "notes": [*self.warnings, *self.notes],
            **self.details,
        }

    def lines(self) -> list[str]:
        tally, (you, other) = self.tally, self.sides
        shares = zip(tally.shares, ("won", "lost", "drawn", "stand-offs"), strict=True)
        lost = " against ".join(number(round(points, 1)) for points in tally.points_lost)
        return [
            f"{you.title} (you) against {other.title}: {tally.headline}.",
            f"Of {counted(tally.runs, 'battle')}: {', '.join(f'{share}% {what}' for share, what in shares if share)}.",
            f"On average, {counted(round(tally.turns, 1), 'turn')}; {self.unit[1]} lost {lost}.",
            *([f"Why: {'; '.join(self.reasons)}."] if self.reasons else []),
            *self.warnings,
            *self.notes,
        ]
