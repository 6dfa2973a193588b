from hypothesis import strategies as st

from rules import limits, registry
from rules.play import edits, setup
from tests.strategies import designs
from tests.strategies.common import shared_fields, text

LOG_CELLS = ["log/2/thrust", "log/2/velocity", "log/3/hex", "log/1/ecm", "log/40/crew", "log/2/1/hex"]


def values_for(spot):
    if spot.kind == "number":
        return st.integers(spot.low, spot.high).map(str)
    if spot.kind == "text":
        return text.map(lambda words: words[: limits.CELL_TEXT] or "x")
    return st.sampled_from(list(spot.states))


@st.composite
def marks_for(draw, tracker, most=12):
    keys = [*tracker.spots, *filter(tracker.spot, LOG_CELLS)]
    chosen = draw(st.lists(st.sampled_from(keys), unique=True, max_size=most))
    return {key: draw(values_for(tracker.spot(key))) for key in chosen}


@st.composite
def games(draw):
    ships = designs(draw(st.sampled_from(list(registry.GAMES))))
    play = setup.started(*draw(st.lists(ships, max_size=2)))
    for ship in play.ships:
        marks = draw(marks_for(edits.ship_in(play, ship.id).tracker))
        play = edits.with_marks(play, ship.id, marks, draw(text))
    fields = {field: draw(values) for field, values in shared_fields().items()}
    return play.but(turn=draw(st.integers(0, 12)), **fields)


DESIGNS = {"play": games()}
