"""Every munition that a craft can put on the map, with the short id that its record and its counter bear."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, count, product
from typing import NamedTuple

from rules.terajoule.craft import Craft

# I and O would be read as digits.
LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


class Round(NamedTuple):
    """One torpedo or missile. `inside` is the id of the munition that carries it, or empty if the craft does."""

    id: str
    craft: Craft
    inside: str
    load: tuple["Round", ...]

    def everything(self) -> Iterator["Round"]:
        yield self
        for carried in self.load:
            yield from carried.everything()


def load_of(craft: Craft) -> tuple[Round, ...]:
    """What the craft itself carries. An id is a design's initial and a number: Pikes are P1, P2 and P3."""
    stems: dict[str, str] = {}
    taken: set[str] = set()
    numbers: Counter[str] = Counter()
    spare = ("".join(letters) for length in count(1) for letters in product(LETTERS, repeat=length))

    def next_id(name: str) -> str:
        if name not in stems:
            stems[name] = next(stem for stem in chain(_initials(name), spare) if stem not in taken)
            taken.add(stems[name])
        numbers[name] += 1
        return f"{stems[name]}{numbers[name]}"

    def rounds_in(carrier: Craft, inside: str) -> Iterator[Round]:
        for munition in carrier.munitions:
            for _ in range(munition.count):
                own = next_id(munition.name)
                yield Round(own, munition, inside, tuple(rounds_in(munition, own)))

    return tuple(rounds_in(craft, ""))


def manifest(craft: Craft) -> list[Round]:
    """Each munition at any depth, followed by those inside it."""
    return [found for carried in load_of(craft) for found in carried.everything()]


def _initials(name: str) -> list[str]:
    """The first letter, then that with each later one, so that a Slug beside a Spark is SL."""
    letters = [letter for letter in name.upper() if "A" <= letter <= "Z"]
    pairs = [letters[0] + later for later in letters[1:] if later in LETTERS]
    return [*(first for first in letters[:1] if first in LETTERS), *pairs]
