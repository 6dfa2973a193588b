"""Text as a search compares it, and as a list sorts it."""

import re
import unicodedata

# Letters whose marks Unicode does not count as accents, and quotes as keyboards type them.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "’": "'"})
_AMERICAN = {
    "armour": "armor",
    "colour": "color",
    "harbour": "harbor",
    "honour": "honor",
    "defenc": "defens",
    "offenc": "offens",
    "manoeuvr": "maneuvr",
    "maneuver": "maneuvr",
    "centre": "center",
    "grey": "gray",
}
_SPELLINGS = re.compile("|".join(_AMERICAN))
_DIGITS = 12


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char)).translate(_PLAIN)


def searchable(text: str) -> str:
    """Without case or accents, and with British and American spellings made one."""
    return _SPELLINGS.sub(lambda word: _AMERICAN[word[0]], _unaccented(text))


def search_words(query: str) -> list[str]:
    """Each must be found in the `searchable` text. "armou" is on its way to "armour", and finds the same."""
    return [re.sub("(armo|colo|harbo|hono)u$", r"\1", word) for word in searchable(query).split()]


def sort_key(text: str) -> str:
    """Type 2 comes before Type 10, and Éclair among the Es."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(_DIGITS), _unaccented(text))
