"""Checking files, and printing ships and fleets."""

import subprocess
import sys
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from designer.files import json_writer
from designer.files.export import sheet_pdf
from designer.files.stock import stock_of
from rules.fleet.model import Fleet, Squadron
from templates import typeface
from tests.benchmarks.timing import Result, medians
from tests.ships import stock

SHIPS = [design for design in stock_of("slag") if design.game == "slag"]


def different_ships(count):
    return [SHIPS[number % len(SHIPS)].but(name=f"Ship {number}") for number in range(count)]


def bare_page(font):
    canvas = Canvas(BytesIO(), invariant=1)
    canvas.setFont(font, 8)
    for number in range(150):
        x, y = 30 + number % 15 * 30, 30 + number // 15 * 30
        canvas.rect(x, y, 26, 26)
        canvas.drawCentredString(x + 13, y + 10, f"L{number}")
    canvas.save()


def fleet_pdf(count):
    return lambda: sheet_pdf(
        [Fleet(name="Fleet", ships=[Squadron(design=ship) for ship in different_ships(count)])], "a4"
    )


def results(folder):
    files = [folder / f"{number}.json" for number in range(1000)]
    for file, design in zip(files, different_ships(1000), strict=True):
        file.write_bytes(json_writer.dumps(design))

    def check(count):
        command = [sys.executable, "-m", "designer", "check", "--json", *files[:count]]
        return lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)

    yield Result("check on 1,000 files", "check on one", *medians(check(1000), check(1), rounds=7), "5×")
    ship, embedded = stock("Resolute"), typeface.font(typeface.REGULAR).fontName
    sheet, bare, plain = medians(
        lambda: sheet_pdf([ship], "a4"), lambda: bare_page(embedded), lambda: bare_page("Helvetica"), rounds=40
    )
    yield Result("a 30-box ship's sheet", "150 boxes, embedded font", sheet, bare, "2×")
    yield Result("the same", "150 boxes, font not embedded", sheet, plain, "none")
    craft = stock("Lighthouse")
    times = medians(lambda: sheet_pdf([craft], "a4"), lambda: bare_page(embedded), rounds=40)
    yield Result("a 100-square Terajoule sheet", "150 boxes, embedded font", *times, "2×")
    yield Result("a 1,000-ship fleet PDF", "a 100-ship one", *medians(fleet_pdf(1000), fleet_pdf(100), rounds=3), "11×")
