"""A Terajoule craft in play, written down as marks."""

from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import each_square

STORES = {"fuel": "Fuel", "energy": "Energy", "heat": "Heat"}
LAUNCHED = "launched"


def changes_for(craft: CraftInPlay) -> dict[str, object]:
    """The value of every spot that play can change, with None for those that it leaves clear."""
    layout = craft.layout
    spots = [square.spot(layout.id) for square in layout.squares]
    changes: dict[str, object] = dict.fromkeys(spots)
    # A munition takes one mark, so that one click takes it back.
    firsts = (it for it in each_square(craft.launched) if layout.squares[it].nth == 1 or layout.nukes >> it & 1)
    changes |= {spots[square]: LAUNCHED for square in firsts}
    changes |= {spots[square]: "" for square in each_square(craft.marked)}
    if layout.id:
        return changes
    full = CraftInPlay.fresh(layout).with_marks(craft.marked)
    return changes | {key: None if getattr(craft, key) == getattr(full, key) else getattr(craft, key) for key in STORES}
