"""Installs Hullwright into .venv, and runs it. It needs nothing but Python 3.11 or later.

python packaging/run.py [ARGUMENTS]        the window, or any hullwright command
python packaging/run.py test [ARGUMENTS]   the tests
python packaging/run.py dev COMMAND...     a tool or a Python, with every development tool installed
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv"
TOOLS = HOME / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(TOOLS / "python")
PINS = ROOT / "packaging" / "requirements.txt"
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Does nothing if these very requirements are installed already."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes() + f"{ROOT}{sys.version}{extras}".encode()
    stamp = HOME / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if stamp.exists():
        return
    print(f"Installing Hullwright into {HOME}. This happens once.", file=sys.stderr, flush=True)
    try:
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {HOME}: {error}\nOn Debian or Ubuntu: sudo apt install python3-venv")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", str(PINS)]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The install failed; pip's reason is above. It needs to reach the Python Package Index.")
    mend_path_file()
    stamp.touch()


def mend_path_file() -> None:
    """pip writes this folder's name in UTF-8, and Python 3.11 on Windows reads it in the code page: José is lost."""
    for file in HOME.glob("**/site-packages/*hullwright*.pth"):
        file.write_text(os.path.relpath(ROOT, file.parent) + "\n", encoding="utf-8")


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Hullwright needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if words[:1] == ["test"]:
        install("[test]")
        qt_check = "import sys; from designer.window.shell.launch import qt_loads; sys.exit(not qt_loads())"
        tests = [PYTHON, "-m", "pytest", "-q", "-n", "auto", "--maxprocesses", "4", *words[1:]]
        return subprocess.call([PYTHON, "-c", qt_check]) or subprocess.call(tests, cwd=ROOT)
    if words[:1] == ["dev"] and words[1:]:
        install("[dev]")
        return subprocess.call([str(TOOLS / words[1]), *words[2:]], cwd=ROOT)
    install("")
    return subprocess.call([PYTHON, "-P", "-m", "designer", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
