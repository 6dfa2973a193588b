import re
from pathlib import Path

import pytest

from designer import api, manual
from tests.ships import PICKET, slag

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"


@pytest.mark.parametrize(("name", "text"), manual.reference_files().items(), ids=list(manual.reference_files()))
def test_generated_pages_are_current(name, text):
    assert (DOCS / name).read_text(encoding="utf-8") == text, "run docs/refresh.py"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    for page in (ROOT / "README.md", *DOCS.rglob("*.md")):
        for file, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            assert target.exists() and (not anchor or anchor in anchors(target)), f"{page.name}: {file}#{anchor}"


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    api.save(slag(PICKET), "picket.json")
    exec(re.search("```python\n(.*?)```", (DOCS / "command-line.md").read_text(encoding="utf-8"), re.DOTALL)[1])
    assert capsys.readouterr().out.startswith("True 4.0") and api.load("picket-2.json").name == "Picket II"
    assert api.load("picket.pdf") == slag(PICKET)
