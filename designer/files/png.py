"""Makes PNGs of a PDF's pages, puts a share code into one's text chunk, and finds it again."""

import struct
import zlib
from collections.abc import Iterator
from io import BytesIO

from rules.errors import DesignError

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_KEYWORD = b"Hullwright\x00"
_HEADER_END = len(SIGNATURE) + 25


def from_pdf(content: bytes, pixels_per_point: float, *, colour: bool = False) -> Iterator[bytes]:
    # PDFium is slow to load.
    import pypdfium2

    with pypdfium2.PdfDocument(content) as document:
        for page in document:
            output = BytesIO()
            page.render(scale=pixels_per_point, grayscale=not colour).to_pil().save(output, "PNG")
            page.close()
            yield output.getvalue()


def with_code(image: bytes, code: str) -> bytes:
    chunk = b"tEXt" + _KEYWORD + code.encode()
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return image[:_HEADER_END] + framed + image[_HEADER_END:]


def code_in(image: bytes) -> str:
    offset = len(SIGNATURE)
    while offset + 8 <= len(image):
        length, kind = struct.unpack_from(">I4s", image, offset)
        if kind == b"tEXt" and image.startswith(_KEYWORD, offset + 8):
            return image[offset + 8 + len(_KEYWORD) : offset + 8 + length].decode("latin-1")
        offset += length + 12
    raise DesignError("this picture holds no design. Sites often strip it out; ask for the share code instead.")
