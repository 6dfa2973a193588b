"""The Tacship editor: the budget editor, with a row for each rating, laser and piece of ordnance."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from catalog.tacship import MOUNTS, ORDNANCE, RATINGS
from designer.tacship.odds import OddsPage
from designer.window.budget.editor import BudgetEditor
from designer.window.budget.rows import Row
from designer.window.controls.lazy_page import LazyPage
from designer.window.document.fields import Choice, Number
from designer.window.document.forms import Form
from rules import limits
from rules.budget import Budget
from rules.offers import Offer
from rules.paths import Path
from rules.tacship import figures, odds, offers
from rules.tacship.fighter import Fighter, laser_cost
from rules.tacship.model import TacshipDesign


def _rating_rows(fighter: Fighter) -> Iterator[Row]:
    design = fighter.design
    hull = odds.Hull(design.damage_boxes, design.survivability)
    means = ", ".join(f"{odds.mean_text(hull, power)} of Laser-{power}" for power in odds.POWERS)
    heaviest = odds.POWERS[-1]
    first, second, *_ = map(odds.percent, (*odds.chances_destroyed(hull, heaviest), Fraction(1)))
    gives = {
        "damage_boxes": f"Average hits to destroy it: {means}",
        "survivability": f"Laser-{heaviest} destroys it in one hit {first} of the time, and in two {second}",
        "thrust": f"Can turn at speeds up to {fighter.max_turning_speed}",
        "hardpoints": f"{len(design.ordnance)} loaded",
    }
    for key, rating in RATINGS.items():
        field = Number(rating.name, (key,), rating.note, minimum=min(0, getattr(design, key)))
        yield Row((key,), rating.name, [field], gives[key], str(fighter.costs[key]))


def _armament_rows(design: TacshipDesign) -> Iterator[Row]:
    mounts = [(key, mount.name) for key, mount in MOUNTS.items()]
    for index, laser in enumerate(design.lasers):
        path, title = ("lasers", index), f"Laser {index + 1}"
        fields = [
            Number(f"{title} power", (*path, "power"), prefix="power "),
            Choice(f"{title} mount", (*path, "mount"), choices=mounts),
        ]
        yield Row(path, title, fields, offers.laser_text(laser), str(laser_cost(laser)), removable=True)
    kinds = [(key, item.name) for key, item in ORDNANCE.items()]
    for index, item in enumerate(design.ordnance):
        path, title = ("ordnance", index), f"Ordnance {index + 1}"
        yield Row(path, title, [Choice(title, path, ORDNANCE[item].note, choices=kinds)], cost="0", removable=True)


class TacshipEditor(BudgetEditor[TacshipDesign, Fighter]):
    parts_title = "Parts"

    def rows(self) -> Sequence[Row]:
        fighter = self.document.report.facts
        crew = Choice("Crew", ("crew",), "A second crewman is free.", choices=[(1, "One-man"), (2, "Two-man")])
        turrets = "May carry turrets" if fighter.design.crew > 1 else "Fixed lasers only"
        return [Row(("crew",), "Crew", [crew], turrets, "0"), *_rating_rows(fighter), *_armament_rows(fighter.design)]

    def budget(self) -> Budget:
        return figures.budget(self.document.report.facts)

    def offers(self) -> Sequence[Offer]:
        return list(offers.offers(self.document.report.facts))

    def edit_for(self, key: str) -> Callable[[TacshipDesign], TacshipDesign]:
        return lambda design: offers.added(design, key)

    def add(self, key: str) -> Path | None:
        path = offers.row_for(self.document.design, key)
        self.apply(key)
        return path

    def add_fields(self, form: Form[TacshipDesign, Fighter]) -> None:
        form.add(
            Number(
                "Points total",
                ("house_rules", "points_limit"),
                "Any total but the rules' own is a house rule.",
                write=TacshipDesign.with_points_limit,
                read=lambda design: design.points_limit,
                maximum=limits.POINTS,
            )
        )

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        return [LazyPage("What the points buy", lambda: OddsPage(self.document))]


EDITOR = TacshipEditor
