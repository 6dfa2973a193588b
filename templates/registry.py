"""Each kind of design's sheet, loaded on first use. Each module offers a `TEMPLATE`."""

from importlib import import_module
from typing import Any

from templates.template import Template

TEMPLATES = {
    "slag": "templates.slag.sheet",
    "terajoule": "templates.terajoule.sheet",
    "tacship": "templates.tacship.sheet",
    "pentagon-war": "templates.pentagon_war.sheet",
    "junction-weapon": "templates.junction.weapon",
    "junction-ship": "templates.junction.ship",
    "fleet": "templates.fleet.sheet",
    "house-rules": "templates.house.sheet",
    "play": "templates.play.sheet",
}


def template(kind: str) -> Template[Any]:
    found: Template[Any] = import_module(TEMPLATES[kind]).TEMPLATE
    return found
