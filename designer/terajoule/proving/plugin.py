"""What the proving ground adds to the Terajoule editor."""

from PySide6.QtWidgets import QWidget

from designer.window.controls.lazy_page import LazyPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign


def proving_page(document: Document[TerajouleDesign, Craft], desk: Desk) -> LazyPage[QWidget]:
    """Its pages load the rules of play, so they are imported only when they are first shown."""

    def ground() -> QWidget:
        from designer.terajoule.proving.ground import Ground

        return Ground(document, desk)

    return LazyPage("Proving ground", ground)
