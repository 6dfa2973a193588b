"""What Improve is asked, and the job that answers it. It needs no Qt."""

from typing import NamedTuple

from designer.cores import sharing
from designer.slag.proving.judging import SEED
from rules.slag.advice.improve import Advice, Progress, improve
from rules.slag.model import SlagDesign
from rules.slag.verdict.gauntlet import Gauntlet


class Question(NamedTuple):
    """The design has its locks, but no name or notes."""

    design: SlagDesign
    gauntlet: Gauntlet

    def differs_from(self, other: "Question") -> str:
        """Why the other's answer says nothing about this one, if that is so. Locks change no battle."""
        if self.design.without_locks().in_file_order() != other.design.without_locks().in_file_order():
            return "The ship has changed"
        if self.gauntlet.opponents != other.gauntlet.opponents:
            return "The opponents have changed"
        return "The set-up has changed" if self.gauntlet != other.gauntlet else ""


def answer(question: Question, progress: Progress) -> list[Advice]:
    with sharing() as spread:
        return improve(question.design, question.gauntlet, SEED, spread, progress)
