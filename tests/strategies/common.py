from hypothesis import strategies as st

AWKWARD = [
    "<b>Bold</b> & <img src='x'>",
    "Żółć Ωμέγα Крейсер 大和",
    '"Quoted", with; commas,',
    " spaced  out ",
    "line\nbreak\ttab\x00",
    "HW1-abc-END",
    "> Tech: High",
    "```",
    "W" * 200,
]
text = st.one_of(st.text(max_size=30), st.sampled_from(AWKWARD))


def shared_fields(options=()):
    """The fields that every design has."""
    chosen = st.lists(st.sampled_from([*options, "no such option"]), unique=True, max_size=3).map(tuple)
    return {"name": text, "author": text, "notes": text, "options": chosen}


def models(kind, /, **fields):
    """A model that has not been used yet shows its parent's signature, and Hypothesis would fill that in."""
    kind.model_rebuild()
    return st.builds(kind, **fields)
