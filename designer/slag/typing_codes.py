"""Placing a system by typing its code: P places a Particle Beam, and a D straight after makes it a Plasma Drive."""

import time

from designer.slag.workspace import Workspace

PAUSE_SECONDS = 1.5


class CodeTyper:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.typed = ""
        self._last_key = 0.0
        self._before = self._after = workspace.document.design

    def reset(self) -> None:
        self.typed = ""

    def _keys(self) -> dict[str, str]:
        """Palette keys by what is typed. A system's own code wins over a mount's letter."""
        systems = self.workspace.ship.systems
        beams = [code for code, system in systems.items() if system.mountable]
        mounted = {
            code + letter: f"{code} {mount}" for code in beams for letter, mount in (("S", "spine"), ("D", "array"))
        }
        return mounted | {code: code for code in systems}

    def type(self, letter: str) -> None:
        workspace, document, keys = self.workspace, self.workspace.document, self._keys()
        longer = self.typed + letter.upper()
        continuing = self.typed and time.monotonic() - self._last_key < PAUSE_SECONDS and document.design is self._after
        if not (continuing and any(code.startswith(longer) for code in keys)):
            longer, self._before = letter.upper(), document.design
            document.end_run()
        self.typed, self._last_key = longer, time.monotonic()
        if longer in keys:
            place = workspace.placing(keys[longer], workspace.cursor)
            document.edit(f"Place {longer}", lambda _: place(self._before), self)
            workspace.go_to(workspace.cursor)
        elif codes := [code for code in keys if code.startswith(longer)]:
            document.said.emit(f"{longer}… Keep typing: {', '.join(codes)}")
        else:
            document.said.emit(f"No system's code starts with {longer}.")
        self._after = document.design
