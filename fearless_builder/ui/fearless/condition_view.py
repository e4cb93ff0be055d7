"""A mercenary's wound diagram and ammo tracks during a fight."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from fearless_builder.core.standoff import Readout, Track
from fearless_builder.core.words import counted, signed
from fearless_builder.games.fearless.body import Part
from fearless_builder.games.fearless.fight.scene import Miniature, Standing
from fearless_builder.games.fearless.glossary import TERMS
from fearless_builder.ui.fearless.figure import paint_figure
from fearless_builder.ui.fights.tracks_view import TracksView
from fearless_builder.ui.widgets.forms import em
from fearless_builder.ui.widgets.labels import tooltip

_FIGURE_LINES = 4.2


class ConditionView(TracksView):
    miniature: Miniature

    def show_miniature(self, now: Miniature, before: Miniature) -> None:
        self.miniature = now
        self.show_condition(
            now.side, *(Readout(each.name, _status(each), tuple(_tracks(each))) for each in (now, before))
        )
        self.setToolTip(tooltip(now.name, _status(now), TERMS["crm"].explained, TERMS["armor"].explained))

    def indent(self, index: int) -> int:
        return em(self, _FIGURE_LINES + 0.4) if index <= len(Part) else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        palette, area = self.palette(), QRectF(0, em(self, 3), em(self, _FIGURE_LINES), em(self, 7))
        ink, base = palette.text().color(), palette.base().color()
        harm = {part: track.marked / track.boxes for part, track in zip(Part, self.tracks, strict=False)}
        with QPainter(self) as painter:
            paint_figure(painter, area, self.miniature.mercenary.race, ink=ink, base=base, accent=ink, harm=harm)


def _status(miniature: Miniature) -> str:
    if miniature.standing not in (Standing.UP, Standing.DOWN):
        return miniature.standing.value.capitalize()
    parts = (
        "Lying down" if miniature.standing is Standing.DOWN else "",
        counted(miniature.actions_left, "Action") + " left" if miniature.actions_left else "",
        f"CRM {signed(-abs(miniature.crm))}",
        "aiming" if miniature.aiming else "",
    )
    return " · ".join(filter(None, parts))


def _tracks(miniature: Miniature) -> Iterator[Track]:
    mercenary = miniature.mercenary
    for (part, location), marked in zip(mercenary.locations.items(), miniature.wounds, strict=True):
        yield Track(
            f"{part.label.capitalize()}, AV {location.armor}", f"{marked}/{location.wounds}", location.wounds, marked
        )
    boxes = mercenary.critical_wounds
    yield Track("Critical", f"{min(miniature.critical, boxes)}/{boxes}", boxes, miniature.critical)
    for item, state in zip(mercenary.equipment, miniature.items, strict=True):
        fault = "destroyed" if state.destroyed else "jammed" if state.jammed else ""
        if item.shots is None or state.shots is None:
            yield Track(item.title, fault)
        else:
            yield Track(item.title, fault or f"{state.shots} left", item.shots, item.shots - state.shots)
