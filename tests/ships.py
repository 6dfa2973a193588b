"""Short ways to write designs in tests."""

from designer import api
from designer.files.stock import all_stock
from rules.terajoule.model import Fitting, Load, Munition, TerajouleDesign

PICKET = ". M . / . M . / A (H) R / S (B) A / . H . / . PD ."
SPINE_BEAM = (
    ". . SS . . / . A (Ps:a) A . / M L (AP:a) L M / EC S (H) LD . / . A [B] A . / . H (H) H . / . JD H EC . "
    "/ . AM PD AM ."
)
SPINE_GRASER = SPINE_BEAM.replace("(Ps:a)", "(Gs:a)")


def slag(grid, **fields):
    """A ship from a typed grid whose rows are parted by slashes."""
    return api.loads("Slag: Test\n" + grid.replace("/", "\n")).but(**fields)


def sized(size, codes, **fields):
    """The given boxes in a row, filled out with Cargo to exactly a full Size. Pods hang below."""
    boxes = [code for code in codes.split() if code != "FP"]
    return slag(
        " ".join(boxes + ["C"] * (5 * size + 5 - len(boxes))) + "/" + "FP " * codes.split().count("FP"), **fields
    )


def _fittings(systems):
    return [Fitting(system=name, points=int(points)) for name, points in (item.split(":") for item in systems.split())]


def craft(frame, systems="", munitions=(), **fields):
    """Systems are written as "laser:3 fuel:2", and munitions as (count, munition)."""
    loads = [Load(count=count, design=design) for count, design in munitions]
    return TerajouleDesign(name="Test", frame=frame, systems=_fittings(systems), munitions=loads, **fields)


def munition(frame, systems="", munitions=(), name="Round"):
    loads = craft(frame, "", munitions).munitions
    return Munition(name=name, frame=frame, systems=_fittings(systems), munitions=loads)


def stock(name):
    return next(design for design in all_stock() if design.name == name)


def stats(design):
    return api.evaluate(design).stats


def codes(design, severity="error"):
    return {finding.code for finding in api.evaluate(design).findings if finding.severity == severity}


def finding(design, code):
    return next(found for found in api.evaluate(design).findings if found.code == code)


def fixed(design, code):
    return finding(design, code).fix.apply(design)
