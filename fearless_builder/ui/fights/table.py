"""Each game's picture of a fight, by the game's id."""

from collections.abc import Callable, Mapping

from fearless_builder.ui.fearless.battlefield import Battlefield
from fearless_builder.ui.fights.scene_view import SceneView
from fearless_builder.ui.fights.standoff_view import StandoffView

SCENE_VIEWS: Mapping[str, Callable[[], SceneView]] = {
    "fearless": Battlefield,
    "forbidden-lands": StandoffView,
    "fleaux": StandoffView,
}
