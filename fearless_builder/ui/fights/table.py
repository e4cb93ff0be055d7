"""Each game's picture of a fight and of a fighter, by the game's id."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPalette

from fearless_builder.ui.fearless.battlefield import Battlefield
from fearless_builder.ui.fearless.figure import paint_mercenary
from fearless_builder.ui.fights.scene_views import SceneView, StandoffView

SCENE_VIEWS: Mapping[str, Callable[[], SceneView]] = {
    "fearless": Battlefield,
    "forbidden-lands": StandoffView,
    "fleaux": StandoffView,
}
FIGURES: Mapping[str, Callable[[QPainter, QRectF, Any, QPalette], None]] = {"fearless": paint_mercenary}
