"""Remakes the manual's generated pages and its pictures. With --pages, only the pages."""

import sys
from pathlib import Path

from designer import manual

DOCS = Path(__file__).resolve().parent


def write_pages() -> None:
    for name, text in manual.reference_files().items():
        (DOCS / name).parent.mkdir(exist_ok=True)
        (DOCS / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write_pages()
    if "--pages" not in sys.argv:
        import photographs

        photographs.take_all()
