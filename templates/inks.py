"""Shapes name an ink, so that paper can be grey or coloured and the window can suit its theme."""

# Each ink as (grey, colour).
_INKS = {
    "ink": ("#000000", "#10151f"),
    "muted": ("#505050", "#485366"),
    "faint": ("#a8a8a8", "#a3adbd"),
    "paper": ("#ffffff", "#ffffff"),
    "band": ("#efefef", "#ebf0f7"),
    "shade": ("#d6d6d6", "#cfd9e8"),
    "tab": ("#262626", "#1b3a66"),
    "on-tab": ("#ffffff", "#ffffff"),
    "hull": ("#ebebeb", "#e2e9f3"),
    "nozzle": ("#a0a0a0", "#8494ab"),
    "box": ("#ffffff", "#ffffff"),
    "engine": ("#ffffff", "#fff1c2"),
    "defence": ("#ffffff", "#d3e8fb"),
    "weapon": ("#d2d2d2", "#f8cdbd"),
    "internal": ("#a4a4a4", "#93a2b9"),
    "core": ("#383838", "#2b3b55"),
    "accent": ("#000000", "#b3261e"),
    "mark": ("#000000", "#c4160c"),
    "danger": ("#cccccc", "#f6bdb6"),
    "caution": ("#e8e8e8", "#ffe9b0"),
    "safe": ("#ffffff", "#d9f0dc"),
    "side-1": ("#202020", "#1f5fbf"),
    "side-2": ("#8c8c8c", "#c0301c"),
    "side-3": ("#565656", "#1c7a41"),
    "side-4": ("#b8b8b8", "#d08a00"),
    "side-1-tint": ("#ffffff", "#d6e5fa"),
    "side-2-tint": ("#dcdcdc", "#fbdad3"),
    "side-3-tint": ("#f0f0f0", "#d7efdd"),
    "side-4-tint": ("#c8c8c8", "#fdeec4"),
}
SIDES = [ink for ink in _INKS if ink.startswith("side") and not ink.endswith("tint")]


def paper_inks(colour: bool) -> dict[str, str]:
    return {ink: pair[colour] for ink, pair in _INKS.items()}
