"""Looks at PDFs and at the pages that they are painted from."""

from itertools import combinations

import pypdfium2

from rules.report import evaluate
from templates import typeface
from templates.paper import MARGIN, PAPERS
from templates.play.pencil import OVER
from templates.shapes import Line, Placed, Rect, Text
from templates.sheets import sheet_pages


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def pdf_text(pdf):
    return " ".join(page_texts(pdf))


def placed_shapes(drawing, x=0.0, y=0.0, scale=1.0):
    """Each shape with the box that it covers on the page: left, top, right, bottom."""
    for shape in drawing.shapes:
        if isinstance(shape, Placed):
            yield from placed_shapes(shape.drawing, x + shape.x * scale, y + shape.y * scale, scale * shape.scale)
            continue
        if isinstance(shape, Text):
            left, size = typeface.fitted(shape)
            box = left, shape.y - size * 0.72, left + typeface.extent(shape), shape.y + size * 0.1
        elif isinstance(shape, Rect):
            box = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
        else:
            assert isinstance(shape, Line)
            xs, ys = zip(*shape.points, strict=True)
            box = min(xs), min(ys), max(xs), max(ys)
        yield shape, (x + box[0] * scale, y + box[1] * scale, x + box[2] * scale, y + box[3] * scale)


def pages_of(design, paper="a4"):
    return sheet_pages([evaluate(design)], PAPERS[paper])


def assert_fits(pages):
    """Nothing crosses the margins, and no text overlaps other text."""
    for number, page in enumerate(pages, 1):
        bands = {}
        for shape, box in placed_shapes(page):
            inside = (
                min(box[:2]) >= MARGIN - 1 and box[2] <= page.width - MARGIN + 1 and box[3] <= page.height - MARGIN + 1
            )
            assert inside, f"page {number}: {shape} is at {box}"
            if isinstance(shape, Text) and shape.text.strip() and shape.tag != OVER:
                for band in range(int(box[1] // 12), int(box[3] // 12) + 1):
                    bands.setdefault(band, []).append((shape.text, box))
        for band in bands.values():
            for (one, a), (other, b) in combinations(band, 2):
                apart = min(a[2], b[2]) - max(a[0], b[0]) < 0.1 or min(a[3], b[3]) - max(a[1], b[1]) < 0.1
                assert apart, f"page {number}: {one!r} overlaps {other!r}"


def tagged_boxes(drawings, prefix):
    """The side, in points, of each rectangle whose tag starts so. No tag may stand twice."""
    placed = [item for drawing in drawings for item in placed_shapes(drawing)]
    found = [(shape.tag, box[2] - box[0]) for shape, box in placed if isinstance(shape, Rect)]
    found = [(tag, side) for tag, side in found if str(tag).startswith(prefix)]
    assert len(dict(found)) == len(found)
    return dict(found)
