"""Paints drawings as the pages of a vector PDF, with files attached."""

import zlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from rules.wording import printable
from templates import pdf_fonts, typeface
from templates.inks import paper_inks
from templates.shapes import Drawing, Line, Placed, Rect, Text

Progress = Callable[[int, int], None]
SHARED_FROM = 4
SMALLEST_SHARED = 2000
BLEED = 20
# The usual level, 6, takes half as long again to save 2%.
PACKING = 5
# How far a Bézier control point stands from a corner, to make a quarter circle.
_CURVE = 0.4477


def render(
    pages: Sequence[Drawing],
    title: str,
    attachments: Sequence[tuple[str, bytes]] = (),
    progress: Progress | None = None,
    *,
    colour: bool = False,
) -> bytes:
    output = BytesIO()
    first_font: Any = typeface.font(typeface.REGULAR).fontName
    canvas = Canvas(output, invariant=1, pageCompression=1, initialFontName=first_font)
    canvas.setTitle(printable(title))
    canvas.setCreator("Hullwright")
    canvas.setAuthor("")
    canvas.setSubject("Record sheet")
    document = canvas._doc  # type: ignore[attr-defined]
    painter = _Painter(document, colour)
    if len(pages) > 1:
        painter.share_repeated(canvas, pages)
    for number, page in enumerate(pages):
        if progress:
            progress(number, len(pages))
        canvas.setPageSize((page.width, page.height))
        canvas.addLiteral(f"q 1 0 0 -1 0 {page.height:.2f} cm 1 J 1 j")
        painter.paint(canvas, page)
        canvas.addLiteral("Q")
        canvas.showPage()
    for bold in sorted(painter.usual_fonts):
        pdf_fonts.embed(document, bold)
    _attach(document, attachments)
    # Left to itself, reportlab also encodes each page as ASCII, which takes a third of the time.
    for written in document.Pages.pages:
        written.Contents = _packed({}, written.stream)
    canvas.save()
    return output.getvalue()


def _packed(about: dict[str, object], content: str | bytes) -> Any:
    parts: Any = pdfdoc
    data = content.encode() if isinstance(content, str) else content
    return parts.PDFStream(parts.PDFDictionary({**about, "Filter": "/FlateDecode"}), zlib.compress(data, PACKING))


def _attach(document: Any, attachments: Sequence[tuple[str, bytes]]) -> None:
    parts: Any = pdfdoc
    names = []
    for name, content in attachments:
        stream = document.Reference(_packed({"Type": parts.PDFName("EmbeddedFile")}, content))
        label = parts.PDFString(name)
        file = {"Type": parts.PDFName("Filespec"), "F": label, "UF": label, "EF": parts.PDFDictionary({"F": stream})}
        names += [label, document.Reference(parts.PDFDictionary(file))]
    if names:
        files = parts.PDFDictionary({"Names": parts.PDFArray(names)})
        document.Catalog.Names = parts.PDFDictionary({"EmbeddedFiles": files})


@cache
def _ink_operators(colour: bool) -> dict[str, str]:
    """What sets each ink for filling; in capitals, for stroking. Greys stay greys, so a printer uses only black."""
    operators = {}
    for ink, code in paper_inks(colour).items():
        red, green, blue = (f"{level / 255:.2f}" for level in bytes.fromhex(code[1:]))
        operators[ink] = f"{red} {green} {blue} rg" if colour else f"{red} g"
    return operators


@lru_cache(maxsize=256)
def _rounded(width: float, height: float, radius: float) -> str:
    """The path of a rounded rectangle at the origin. A sheet has many of each size."""
    bend = radius * _CURVE
    x1, x2, x3, x4, x5 = (f"{x:.2f}" for x in (bend, radius, width - radius, width - bend, width))
    y1, y2, y3, y4, y5 = (f"{y:.2f}" for y in (bend, radius, height - radius, height - bend, height))
    return (
        f"{x2} 0 m {x3} 0 l {x4} 0 {x5} {y1} {x5} {y2} c {x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} 0 {y4} 0 {y3} c 0 {y2} l 0 {y1} {x1} 0 {x2} 0 c h"
    )


@lru_cache(maxsize=256)
def _tools(colour: bool, fill: str | None, stroke: str | None, weight: float, dashed: bool) -> tuple[str, str]:
    """The operators that go before a path, and the one that paints it."""
    inks = _ink_operators(colour)
    brush = inks[fill] if fill else ""
    if not stroke:
        return brush, "f" if fill else "n"
    dashes = f"[{weight * 2.5:.2f}]" if dashed else "[]"
    return f"{brush} {inks[stroke].upper()} {weight:.2f} w {dashes} 0 d", "b" if fill else "S"


def _placement(shape: Placed) -> str:
    scale = "1" if shape.scale == 1 else f"{shape.scale:.5f}"
    return f"{scale} 0 0 {scale} {shape.x:.2f} {shape.y:.2f} cm"


def _holders(pages: Sequence[Drawing]) -> dict[Drawing, list[Drawing]]:
    """For each block at any depth, the drawing that holds it, once for each time that it is placed."""
    holders: dict[Drawing, list[Drawing]] = {}
    unseen = list(pages)
    while unseen:
        holder = unseen.pop()
        for block in (shape.drawing for shape in holder.shapes if isinstance(shape, Placed)):
            if block not in holders:
                unseen.append(block)
            holders.setdefault(block, []).append(holder)
    return holders


class _Painter:
    """Writes PDF operators itself, which is several times quicker than a canvas call for each shape."""

    def __init__(self, document: Any, colour: bool) -> None:
        self.document = document
        self.colour = colour
        self.inks = _ink_operators(colour)
        self.drawn: dict[Drawing, str] = {}
        self.forms: dict[Drawing, str] = {}
        self.holding_forms: set[Drawing] = set()
        self.encoded: dict[tuple[str, bool], list[tuple[str, str]]] = {}
        self.usual_fonts: set[bool] = set()

    def share_repeated(self, canvas: Canvas, pages: Sequence[Drawing]) -> None:
        """Stores each large block once, as a form, so that a fleet of one design stays a small file."""
        holders = _holders(pages)
        for block, places in holders.items():
            if len(places) > SHARED_FROM and len(self.operators(block)) > SMALLEST_SHARED:
                self.forms[block] = name = f"block{len(self.forms)}"
                canvas.beginForm(name, -BLEED, -BLEED, block.width + BLEED, block.height + BLEED)
                canvas.addLiteral(self.operators(block))
                canvas.endForm()
        inner = list(self.forms)
        while inner:
            outer = set(holders.get(inner.pop(), ())) - self.holding_forms
            self.holding_forms |= outer
            inner += outer

    def paint(self, canvas: Canvas, drawing: Drawing) -> None:
        for shape in drawing.shapes:
            if isinstance(shape, Placed) and (shape.drawing in self.forms or shape.drawing in self.holding_forms):
                canvas.addLiteral(f"q {_placement(shape)}")
                if shape.drawing in self.forms:
                    canvas.doForm(self.forms[shape.drawing])
                else:
                    self.paint(canvas, shape.drawing)
                canvas.addLiteral("Q")
            else:
                canvas.addLiteral(self._shape(shape))

    def operators(self, drawing: Drawing) -> str:
        if drawing not in self.drawn:
            self.drawn[drawing] = "\n".join(map(self._shape, drawing.shapes))
        return self.drawn[drawing]

    def _shape(self, shape: Rect | Line | Text | Placed) -> str:
        if isinstance(shape, Text):
            return self._text(shape) if shape.text else ""
        if isinstance(shape, Rect):
            return self._rect(shape) if shape.fill or shape.stroke else ""
        if isinstance(shape, Line):
            path = " ".join([f"{x:.2f} {y:.2f} l" for x, y in shape.points]).replace("l", "m", 1)
            return self._painted(path, shape)
        return f"q {_placement(shape)}\n{self.operators(shape.drawing)}\nQ" if shape.drawing.shapes else ""

    def _rect(self, rect: Rect) -> str:
        if not rect.radius:
            return self._painted(f"{rect.x:.2f} {rect.y:.2f} {rect.width:.2f} {rect.height:.2f} re", rect)
        path = _rounded(rect.width, rect.height, rect.radius)
        return f"q 1 0 0 1 {rect.x:.2f} {rect.y:.2f} cm {self._painted(path, rect)} Q"

    def _painted(self, path: str, shape: Rect | Line) -> str:
        tools, paint = _tools(self.colour, shape.fill, shape.stroke, shape.weight, shape.dashed)
        return f"{tools} {path} {paint}"

    def _encode(self, file: str, run: str) -> list[tuple[str, str]]:
        font: Any = typeface.font(file)
        pieces = font.splitString(run, self.document)
        return [(font.getSubsetInternalName(subset, self.document), codes.hex()) for subset, codes in pieces]

    def _glyphs(self, text: str, bold: bool) -> list[tuple[str, str]]:
        """Each stretch of the text as the name of a font subset and its codes in that subset."""
        if (text, bold) not in self.encoded:
            self.encoded[text, bold] = [part for run in typeface.runs(text, bold) for part in self._encode(*run)]
        return self.encoded[text, bold]

    def _shown(self, text: str, bold: bool, size: float) -> str:
        if (usual := pdf_fonts.codes(text)) is None:
            return " ".join([f"{name} {size:.2f} Tf <{codes}> Tj" for name, codes in self._glyphs(text, bold)])
        self.usual_fonts.add(bold)
        return f"/{pdf_fonts.NAMES[bold]} {size:.2f} Tf <{usual}> Tj"

    def _text(self, shape: Text) -> str:
        x, size = typeface.fitted(shape)
        shown = self._shown(shape.text, shape.bold, size)
        if shape.tracking:
            shown = f"{shape.tracking * size:.2f} Tc {shown} 0 Tc"
        return f"BT {self.inks[shape.ink]} 1 0 0 -1 {x:.2f} {shape.y:.2f} Tm {shown} ET"
