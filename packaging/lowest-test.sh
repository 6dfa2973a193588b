#!/usr/bin/env bash
# Runs the tests on the lowest version of each dependency that pyproject.toml allows.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 - > "$scratch/lowest.txt" <<'END'
import pathlib, tomllib
project = tomllib.loads(pathlib.Path("pyproject.toml").read_text())["project"]
for requirement in project["dependencies"]:
    name, version = requirement.split(">=")
    print(f"{name}=={'.'.join([*version.split('.'), '0', '0'][:3])}.*")
print(*project["optional-dependencies"]["test"], sep="\n")
END
python3 -m venv "$scratch/venv"
"$scratch/venv/bin/pip" install --quiet --disable-pip-version-check --requirement "$scratch/lowest.txt"
"$scratch/venv/bin/pytest" -q -n auto --maxprocesses 4 "$@"
