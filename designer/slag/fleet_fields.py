"""What Slag! players agree on before they build their fleets."""

from catalog.slag import TECH_LEVELS
from designer.window.document.fields import Flag, Number, member_flag
from rules.slag.model import LARGEST_SIZE

FIELDS = (
    Number("Largest Size", ("max_size",), maximum=LARGEST_SIZE, unset="Any"),
    *(
        member_flag(f"Allow {level.name} tech", ("tech_levels",), level.id, everything=list(TECH_LEVELS))
        for level in TECH_LEVELS.values()
    ),
    Flag("Allow optional systems", ("optional_systems",)),
)
