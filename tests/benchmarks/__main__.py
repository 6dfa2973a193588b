"""python -m tests.benchmarks [NAME...]: each figure beside its baseline. The names are in TABLED and REPORTED."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

TABLED = ("start", "window", "files", "battles", "terajoule")
REPORTED = ("arrange", "estimates", "captains", "advice")


def main(chosen):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    print("| Work | Figure | Baseline | Its figure | Ratio | Target |\n|---|---|---|---|---|---|")
    for name in (name for name in TABLED if name in chosen):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            # An installed program has its bytecode, so child processes keep theirs.
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
            os.environ["HULLWRIGHT_HOME"] = str(Path(folder, "home"))
            for work, baseline, figure, base, target, unit in import_module(f"tests.benchmarks.{name}").results(
                Path(folder)
            ):
                figures = f"{figure:,.1f} {unit} | {baseline} | {base:,.1f} {unit}"
                print(f"| {work} | {figures} | {figure / base:.2f}× | {target} |", flush=True)
    for name in (name for name in REPORTED if name in chosen):
        import_module(f"tests.benchmarks.{name}").main()


if __name__ == "__main__":
    main(sys.argv[1:] or (*TABLED, *REPORTED))
