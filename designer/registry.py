"""Each kind of design's editor, loaded on first use. Each module offers an `EDITOR` class."""

EDITORS = {
    "slag": "designer.slag.editor",
    "terajoule": "designer.terajoule.editor",
    "tacship": "designer.tacship.editor",
    "pentagon-war": "designer.pentagon_war.editor",
    "junction-weapon": "designer.junction.weapon",
    "junction-ship": "designer.junction.ship",
    "fleet": "designer.fleet.editor",
    "house-rules": "designer.house.editor",
    "play": "designer.play.editor",
}
# For a game with fleet rules of its own, a module that offers the `FIELDS` that they read.
FLEET_FIELDS = {"slag": "designer.slag.fleet_fields"}
# For a game whose battles can be fought out, a module that offers its `ARENA` to the verdict page.
ARENAS = {"slag": "designer.slag.proving.arena", "terajoule": "designer.terajoule.proving.arena"}
# For the same games, a module that offers its `REFEREE` to `hullwright battle`.
REFEREES = {"slag": "designer.slag.referee", "terajoule": "designer.terajoule.proving.referee"}
# For a game whose ships can be designed to order, a module that offers `propose(parent, desk)`.
PROPOSERS = {"slag": "designer.slag.propose.ships"}
# For a game whose fleets can be filled up, a module that offers `fill(parent, desk, document)`.
FILLERS = {"slag": "designer.slag.propose.fleets"}
