"""`hullwright check`. It loads neither Qt nor reportlab."""

import json
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from designer.cli.inputs import one_design
from designer.cli.streams import show
from designer.files.reading import read_file
from rules.checks import Finding
from rules.errors import DesignError
from rules.game import Reading
from rules.model import Design
from rules.report import Report, evaluate
from rules.wording import printable

Judge = Callable[[Design], Report]


def run(arguments: Namespace) -> int:
    judge = _organiser(arguments.house_rules) if arguments.house_rules else evaluate
    results = [_result(file, judge) for file in arguments.files]
    if arguments.json:
        show("[\n" + ",\n".join(map(json.dumps, results)) + "\n]")
    else:
        show("\n".join(printable(line) for result in results for line in _lines(result["file"], result)))
    if any("error" in result for result in results):
        return 2
    return 0 if all(item["legal"] for result in results for item in (result, *result.get("others", ()))) else 1


def _organiser(path: Path) -> Judge:
    from rules.house.organiser import as_rule_set, evaluate_under

    rule_set = as_rule_set(one_design(path))
    return lambda design: evaluate_under(rule_set, design)


def _result(file: str, judge: Judge) -> dict[str, Any]:
    try:
        first, *others = (_report_data(reading, judge) for reading in read_file(Path(file)))
    except DesignError as error:
        return {"file": file, "error": str(error)}
    return {"file": file, **first, **({"others": others} if others else {})}


def _report_data(reading: Reading, judge: Judge) -> dict[str, Any]:
    data = judge(reading.design).to_data()
    data["findings"] += (Finding("file.remark", "warning", remark).to_data() for remark in reading.remarks)
    return data


def _lines(file: str, result: dict[str, Any]) -> list[str]:
    if "error" in result:
        return [f"{file}: cannot be read: {result['error']}"]
    house = f", under house rules ({result['house_rules']})" if "house_rules" in result else ""
    lines = [f"{file}: {result['name']}: {'legal' if result['legal'] else 'NOT LEGAL'}{house}"]
    for finding in result["findings"]:
        source = ", ".join(filter(None, (finding["code"], finding["section"])))
        lines.append(f"  {finding['severity']}: {finding['message']} [{source}]")
    return lines + [line for other in result.get("others", ()) for line in _lines(file, other)]
