"""The forms that are filled in turn by turn, and the tables that go with them."""

from catalog.pentagon_war import CRAFT, DAMAGE_CHART
from rules.pentagon_war.craft import Craft, blast_at, blast_distances, exact_speed
from rules.pentagon_war.figures import CRASH_LIMITS, fraction_text
from rules.pentagon_war.tracker import POWER_LINES
from rules.wording import sentence
from templates import forms, layout
from templates.layout import Column
from templates.paper import Frame
from templates.shapes import Drawing

LINE = 12.5
FASTEST_TABLED = 8
MOST_DISTANCES = 10


def damage_chart(frame: Frame) -> list[Drawing]:
    columns = [Column("", 0.3, bold=True), *(Column(str(face)) for face in range(1, len(DAMAGE_CHART) + 1))]
    rows = [[face, *map(sentence, row)] for face, row in enumerate(DAMAGE_CHART, 1)]
    return forms.banded_table(columns, rows, frame.width, size=8)


def engine_table(craft: Craft, frame: Frame) -> list[Drawing]:
    burns = craft.burns
    columns = [Column("Acceleration", 2.4, "left")]
    columns += [Column(fraction_text(burn.acceleration), bold=True) for burn in burns]
    rows: list[list[object]] = [
        ["Engines", *(burn.engines for burn in burns)],
        ["Evading", *(burn.engines_evading or "no" for burn in burns)],
    ]
    return [*forms.banded_table(columns, rows, frame.width), *forms.small_print(CRASH_LIMITS, frame.width)]


def explosion_table(craft: Craft, frame: Frame) -> list[Drawing]:
    distances = blast_distances(craft.explosion, MOST_DISTANCES) or range(1)
    columns = [Column("Hexes", 2, "left"), *(Column(str(distance), bold=True) for distance in distances)]
    row = ["Strength", *(blast_at(craft.explosion, distance) for distance in distances)]
    note = f"Undamaged, fuelled and charged. {CRAFT.blast_loss_per_hex} less for each hex."
    return [*forms.banded_table(columns, [row], frame.width), layout.gap(2), *forms.small_print(note, frame.width)]


def power_form(turns: int, frame: Frame) -> list[Drawing]:
    return [forms.turn_log(POWER_LINES, frame, turns, 84, least_row=LINE, corner="Turn")]


def acceleration_record(turns: int, frame: Frame) -> list[Drawing]:
    labels = [f"Turn {turn}, {axis}" for turn in range(1, turns + 1) for axis in "AC"]
    impulses = range(1, CRAFT.impulses + 1)

    def tag(row: int, col: int) -> str:
        return f"log/{row // 2 + 1}/velocity-{'ac'[row % 2]}/{col + 1}"

    return [forms.log_grid(impulses, labels, frame, tag, label_width=46, least_row=LINE, corner="Impulse", group=2)]


def speed_table(frame: Frame) -> list[Drawing]:
    across = range(-FASTEST_TABLED, FASTEST_TABLED + 1)
    columns = [Column("A \\ C", 1.6, bold=True), *(Column(str(c).replace("-", "−")) for c in across)]
    rows = [[a, *(f"{exact_speed(a, c):.1f}" for c in across)] for a in range(FASTEST_TABLED + 1)]
    return forms.banded_table(columns, rows, frame.width, size=7.5)
