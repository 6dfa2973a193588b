"""The numbers and tables of the Pentagon War play aid."""

from catalog.pentagon_war import BOXES, CRAFT, DAMAGE_CHART, EXTRAS, REPAIRS
from rules.aids import AidFacts
from rules.wording import sentence

# A store adds to an explosion only while it holds something.
_WHILE = {"capacitor": ", charged", "fuel-tank": ", full"}
_SUICIDE_BOMB = EXTRAS["suicide-bomb"]

FACTS = AidFacts(
    numbers={"craft": CRAFT, "hyper_bomb": EXTRAS["hyper-bomb"].blast},
    tables={
        "damage": [(face, *map(sentence, row)) for face, row in enumerate(DAMAGE_CHART, 1)],
        "explosion": [
            *((box.name + _WHILE.get(box.id, ""), box.blast) for box in reversed(BOXES.values()) if box.blast),
            ("Secondary weapon", "½"),
            (_SUICIDE_BOMB.name, _SUICIDE_BOMB.blast),
        ],
        "repairs": [("Hull and repair", "all"), *((sentence(what), each) for what, each in REPAIRS.items())],
    },
)
