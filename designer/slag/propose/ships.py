"""Propose: new ships, designed to order."""

from PySide6.QtWidgets import QWidget

from designer.slag.propose import work
from designer.slag.propose.brief_form import BriefForm
from designer.slag.propose.dialog import ProposalsDialog, Search
from designer.window.document.desk import Desk
from rules.report import evaluate
from rules.slag.advice.proposal import Proposal
from templates.registry import template
from templates.shapes import Drawing


class ProposeDialog(ProposalsDialog):
    go_label, take_label = "&Propose", "Open This Ship"
    invitation = (
        "Say what you can spend and what the ship must have, and press Propose.\n\n"
        "You get up to three ships of different kinds, each tried in battle. The fewer the opponents, the sooner."
    )
    aside = "Opening a ship closes this window. They will all be here when you come back to Propose."
    searching = "Designing ships, and racing the best of them…"

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self.form = BriefForm()
        super().__init__(parent, desk, self.form, fleets=False)
        self.setWindowTitle("Propose a Slag! Ship")
        self.form.changed.connect(self.follow)

    def wanted(self) -> Search:
        self.form.brief.check()
        return work.design_ships, self.form.brief

    def picture(self, proposal: Proposal) -> Drawing:
        return template(proposal.design.game).picture(evaluate(proposal.design))

    def take(self, proposal: Proposal) -> None:
        self.accept()
        self.desk.new_wanted.emit(proposal.design)
        if len(self.cards) > 1:
            self.desk.said.emit("The other ships are kept, under Propose a Slag! Ship in the File menu.")


def propose(parent: QWidget, desk: Desk) -> None:
    """A window keeps its dialog, so the other ships are still there after one has been opened."""
    dialog = parent.window().findChild(ProposeDialog) or ProposeDialog(parent, desk)
    dialog.open()
    dialog.form.points.setFocus()
    dialog.form.points.selectAll()
