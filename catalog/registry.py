"""Every kind of design, by the `game` that its files name. The start screen needs nothing else."""

from typing import NamedTuple


class Kind(NamedTuple):
    folder: str
    title: str
    noun: str
    blurb: str

    @property
    def full_name(self) -> str:
        """Such as "Slag! ship"."""
        return self.noun if self.title.lower() == self.noun else f"{self.title.removeprefix('The ')} {self.noun}"


GAMES = {
    "slag": Kind("slag", "Slag!", "ship", "Lay out system boxes on a layered grid."),
    "terajoule": Kind("terajoule", "Terajoule", "craft", "Fill a mass budget, and balance energy and heat."),
    "tacship": Kind("tacship", "Tacship", "fighter", "Spend 30 points, and see the odds that they buy."),
    "pentagon-war": Kind("pentagon_war", "The Pentagon War", "craft", "Count out boxes, priced from your rulebook."),
    "junction-weapon": Kind("junction", "Junction", "weapon", "Pick its guidance, payload and motor."),
    "junction-ship": Kind("junction", "Junction", "ship", "Enter its ratings, and get its own critical tables."),
}
# Fleets, sets of house rules and games in play are edited, checked and shared as designs are.
KINDS = {
    **GAMES,
    "fleet": Kind("fleet", "Fleet", "fleet", "Gather any game's ships, and print them as one."),
    "house-rules": Kind("house", "House rules", "house rules", "Add parts, waive checks, and set a club's limits."),
    "play": Kind("play", "Game in play", "game in play", "Mark damage on the sheets, and repair it after."),
}
# The games' titles, by their folders.
FOLDERS = {kind.folder: kind.title for kind in GAMES.values()}
