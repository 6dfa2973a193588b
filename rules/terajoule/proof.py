"""A Terajoule craft's answer to `hullwright prove`."""

from rules.proof import Proof
from rules.terajoule.craft import Craft
from rules.terajoule.hits import engine_lost
from rules.terajoule.model import TerajouleDesign
from rules.wording import counted

HITS = 10
# Past these, the digits are only the rounding of floats.
DIGITS = 12


def prove(design: TerajouleDesign) -> Proof:
    chances = [round(chance, DIGITS) for chance in engine_lost(Craft(design), HITS)]
    lines = [f"  after {counted(hits, 'hit'):>7}: {chance:6.1%}" for hits, chance in enumerate(chances, 1)]
    return Proof({"engine_lost": chances}, ["The chance of having no engine", *lines])
