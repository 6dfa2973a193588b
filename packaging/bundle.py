"""Builds dist/hullwright, which runs with no Python installed, with the licences of all that it holds."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUNDLE = ROOT / "dist" / "hullwright"
WORK = ROOT / "build" / "bundle"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def _runtime_distributions() -> dict[str, metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    wanted = ["hullwright"]
    for name in wanted:
        try:
            distribution = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue
        if found.setdefault(distribution.name, distribution) is distribution:
            wanted += (re.split(r"[^\w.-]", line)[0] for line in distribution.requires or () if "extra ==" not in line)
    del found["hullwright"]
    # Its start-up code is part of the programs.
    return found | {"pyinstaller": metadata.distribution("pyinstaller")}


def _python_licences(folder: Path) -> None:
    for name, distribution in _runtime_distributions().items():
        home = folder / name
        home.mkdir()
        terms = distribution.metadata["License-Expression"] or distribution.metadata["License"] or ""
        (home / "README.txt").write_text(f"{name} {distribution.version}\n{terms}\n", encoding="utf-8")
        for file in distribution.files or ():
            if LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc"):
                shutil.copy(str(file.locate()), home / "-".join(file.parts[-2:]))
    for place in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        if (place / "LICENSE.txt").exists():
            shutil.copy(place / "LICENSE.txt", folder / "Python.txt")


def _system_licences(folder: Path) -> None:
    """PyInstaller also takes libraries from the machine that it runs on. Debian can say whose they are."""
    contents = ast.literal_eval((WORK / "hullwright" / "COLLECT-00.toc").read_text(encoding="utf-8"))[0]
    names = sorted({Path(source).name for _, source, _ in contents if source.startswith(("/usr/lib", "/lib"))})
    if not names:
        return
    folder.mkdir()
    (folder / "README.txt").write_text("Libraries from the system that built this bundle:\n" + "\n".join(names) + "\n")
    if shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "--search", *(f"*/{name}" for name in names)], capture_output=True, text=True)
        for package in {line.split(":")[0] for line in owners.stdout.splitlines()}:
            if (terms := Path("/usr/share/doc", package, "copyright")).exists():
                shutil.copy(terms, folder / f"{package}.txt")
        shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")


def main() -> None:
    paths = ["--distpath", str(BUNDLE.parent), "--workpath", str(WORK)]
    build = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *paths]
    subprocess.run([*build, str(HERE / "hullwright.spec")], check=True, cwd=ROOT)
    licences = BUNDLE / "licenses"
    shutil.copytree(HERE / "licenses", licences)
    for terms in (ROOT / "templates" / "fonts").glob("*LICENSE*"):
        shutil.copy(terms, licences)
    _python_licences(licences)
    _system_licences(licences / "system")
    if sys.platform == "linux":
        for name in ("hullwright.desktop", "hullwright.svg", "add-to-menu.sh"):
            shutil.copy(HERE / name, BUNDLE)
    elif sys.platform == "darwin":
        shutil.copytree(licences, BUNDLE.parent / "Hullwright licenses", dirs_exist_ok=True)
    print(f"Built {BUNDLE}")


if __name__ == "__main__":
    main()
