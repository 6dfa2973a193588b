"""A design in each form that it can be shared in. The drawing libraries load only when they are needed."""

import textwrap
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from designer.files import json_writer, png, share_code
from rules import limits
from rules.errors import DesignError
from rules.memory import without_collecting
from rules.model import Design
from rules.report import Report, evaluate
from rules.wording import number, printable

if TYPE_CHECKING:
    from templates.kit.choices import Kit

LONG_DESIGN = 30_000
PIXELS_PER_POINT = 2
LONGEST_SIDE = 4000


def has_fleet(designs: Sequence[Design]) -> bool:
    return any(design.game == "fleet" for design in designs)


def is_long(designs: Sequence[Design], kit: "Kit") -> bool:
    """Whether the window should have the pages made in another process."""
    if (
        len(designs) > 1
        or has_fleet(designs)
        or designs[0].designs_within()
        or kit.counters
        or kit.aid
        or kit.map != "none"
    ):
        return True
    return len(designs[0].model_dump_json()) > LONG_DESIGN


@without_collecting()
def sheet_pdf(designs: Sequence[Design], kit: "Kit | str", progress: Callable[[int, int], None] | None = None) -> bytes:
    """A paper's name stands for the usual kit on that paper."""
    from templates import pdf, sheets
    from templates.kit.choices import Kit
    from templates.paper import PAPERS

    kit = kit if isinstance(kit, Kit) else Kit(kit)
    if not designs:
        raise DesignError("there is no design to print.")
    pages = sheets.sheet_pages([evaluate(design) for design in designs], PAPERS[kit.paper], kit)
    attached = [(f"hullwright-{place:04}.json", json_writer.dumps(design)) for place, design in enumerate(designs, 1)]
    return pdf.render(pages, designs[0].name, attached, progress, colour=kit.colour)


def size_warning(length: int) -> str:
    """What to tell the player about an export that is too large to open again, if it is."""
    if length <= limits.FILE_BYTES:
        return ""
    return (
        f"It is complete, but over the limit of {limits.FILE_SIZE}, so Hullwright will not open it. "
        "Keep the design's own file."
    )


def blank_pdf(kind: str, paper: str) -> bytes:
    from templates import pdf, sheets
    from templates.paper import PAPERS

    return pdf.render(sheets.blank_pages(kind, PAPERS[paper]), "Blank sheet")


def as_png(design: Design) -> bytes:
    from templates import pdf, sheets

    poster = sheets.poster(evaluate(design))
    scale = min(PIXELS_PER_POINT, LONGEST_SIDE / max(poster.width, poster.height))
    (image,) = png.from_pdf(pdf.render([poster], design.name), scale)
    return png.with_code(image, share_code.encode(design))


def as_svg(design: Design) -> bytes:
    from templates import sheets, svg

    return svg.render(sheets.poster(evaluate(design)), design.name, share_code.encode(design))


def as_code(design: Design) -> bytes:
    return f"{share_code.encode(design)}\n".encode()


def _headline(report: Report[Any]) -> str:
    """Such as "Size 3, cost 16, thrust 4"."""
    _, cost, size, partial = report.summary
    figures = [f"{report.game.size_label} {number(size)}"]
    # “At least 0” would say nothing.
    if cost is not None and (cost or not partial):
        figures.append(f"cost {'at least ' if partial else ''}{number(cost)}")
    figures += (f"{it.label.lower()} {number(it.of(report.facts))}" for it in report.game.ratings if it.leads)
    return ", ".join(figures)


def as_text(design: Design) -> bytes:
    """A headline, and then the game's own typed form, or else a summary that ends with the share code."""
    report = evaluate(design)
    if report.game.text_form:
        return f"{_headline(report)}\n{report.game.text_form.write(design)}".encode()
    from templates.record import subtitle
    from templates.registry import template

    title, about = report.game.title, subtitle(report)
    kind = about if title.lower() in about.lower() else f"{title} · {about}"
    lines = [
        *([_headline(report)] if report.game.ratings else []),
        f"Design: {design.name}",
        f"{kind} · {report.verdict}",
        "",
        *textwrap.wrap("; ".join(f"{figure.label} {figure.value}" for figure in report.figures if figure.main), 78),
        "",
        *(f"- {name}: {amount}" for name, amount in template(design.game).contents(report)),
        "",
        "Paste this into Hullwright to open it:",
        share_code.encode(design),
    ]
    return "".join(f"{printable(line)}\n" for line in lines).encode()


class Format(NamedTuple):
    label: str
    suffix: str
    mime: str
    write: Callable[[Design], bytes]


FORMATS = {
    "code": Format("Share Code", ".txt", "text/plain", as_code),
    "text": Format("Forum Text", ".txt", "text/plain", as_text),
    "png": Format("PNG Picture", ".png", "image/png", as_png),
    "svg": Format("SVG Picture", ".svg", "image/svg+xml", as_svg),
    "json": Format("JSON", ".json", "text/plain", json_writer.dumps),
}
