"""Judges players' files against an organiser's house rules."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from designer.files.reading import read_file
from rules.errors import DesignError
from rules.house.model import RuleSet
from rules.house.organiser import evaluate_under


class Verdict(NamedTuple):
    subject: str
    legal: bool
    words: str
    reasons: list[str]


def judge_files(rule_set: RuleSet, files: Sequence[Path], progress: Callable[[int, int], None]) -> list[Verdict]:
    verdicts = []
    for done, path in enumerate(files):
        progress(done, len(files))
        try:
            for report in [evaluate_under(rule_set, reading.design) for reading in read_file(path)]:
                reasons = [
                    finding.message for finding in report.findings if finding.severity == "error" or finding.waived
                ]
                verdicts.append(Verdict(f"{path.name}: {report.design.name}", report.legal, report.verdict, reasons))
        except DesignError as error:
            verdicts.append(Verdict(path.name, False, "Cannot be read", [str(error)]))
    return verdicts
