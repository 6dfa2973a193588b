"""Numbers as people type them, with either a point or a comma for the decimal mark."""

import re
import unicodedata
from decimal import Decimal

LONGEST = 30
_NUMBER = re.compile(r"(?P<sign>[-+]?)(?P<whole>[0-9]*|[1-9][0-9]{0,2}(?P<group>[ ',.])[0-9]{3}((?P=group)[0-9]{3})*)")
_SAME = str.maketrans({"−": "-", "–": "-", "’": "'", "٫": ".", "٬": ","})


def readings(text: str) -> list[Decimal]:
    """Each number that the text could mean: "2,5" is 2.5, but "2,500" is 2500 or else 2.5."""
    plain = unicodedata.normalize("NFKC", text).translate(_SAME).strip()
    plain = "".join(str(unicodedata.decimal(char, char)) for char in plain)
    if len(plain) > LONGEST or not re.search("[0-9]", plain):
        return []
    splits = [(plain, "", ""), *(plain.rpartition(mark) for mark in ".," if plain.count(mark) == 1)]
    return [
        Decimal(f"{match['sign']}0{re.sub('[^0-9]', '', match['whole'])}.{fraction}")
        for whole, _, fraction in splits
        if (match := _NUMBER.fullmatch(whole)) and re.fullmatch("[0-9]*", fraction)
    ]
