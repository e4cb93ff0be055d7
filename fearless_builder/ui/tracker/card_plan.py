"""What stands where on a fighter's card. A game with a picture of its own extends the plan."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic

from PySide6.QtCore import QRectF

from fearless_builder.core.tracking import cards
from fearless_builder.core.tracking.cards import Boxes, Cell, Line
from fearless_builder.core.tracking.game import F
from fearless_builder.core.tracking.sheets import SheetFighter
from fearless_builder.core.values import Value
from fearless_builder.core.words import tr
from fearless_builder.ui.tracker.pieces import BoxRow, Counter, Label, Piece, Roll, Switch, TakeBack
from fearless_builder.ui.widgets.estimate_mark import dotted
from fearless_builder.ui.widgets.panel import Likeness

_TALLEST = 1.6


class CardPlan(Generic[F]):
    least_width = 26
    """In digits."""
    largest_type = 1.2
    """Against the window's."""

    def __init__(self, fighter: F, before: Value, area: QRectF, em: float) -> None:
        """The boxes that were not marked `before` stand out."""
        self._fighter, self._before, self._area, self._em = fighter, before, area, em

    @classmethod
    def lines(cls, fighter: F) -> Sequence[Line]:
        return fighter.lines

    @classmethod
    def lines_of(cls, fighter: F) -> int:
        return len(cls.lines(fighter))

    @staticmethod
    def likeness(fighter: F, ground: str) -> Likeness | None:
        return None

    @staticmethod
    def standing(fighter: F, *, brief: bool = False) -> str:
        """What stands beside its name."""
        if fighter.is_down and isinstance(fighter, SheetFighter):
            return fighter.fate
        return tr("Gone") if fighter.is_out else ""

    def pieces(self) -> Iterator[Piece]:
        lines, area = self.lines(self._fighter), self._area
        height = min(area.height() / len(lines), _TALLEST * self._em)
        for at, line in enumerate(lines):
            yield from self._in_a_line(line, QRectF(area.left(), area.top() + at * height, area.width(), height))

    def _in_a_line(self, line: Line, area: QRectF) -> Iterator[Piece]:
        left, unit = area.left(), area.width() / sum(cell.width for cell in line)
        for cell in line:
            yield from self._piece(cell, QRectF(left, area.top(), cell.width * unit, area.height()))
            left += cell.width * unit

    def _piece(self, cell: Cell, area: QRectF) -> Iterator[Piece]:
        match cell:
            case cards.Text(text, alarming):
                yield Label(area=area.adjusted(0, 0, -2, 0), text=text, alarming=alarming, tip=cell.tip)
            case cards.Figure(number, caption, estimated):
                figure = dotted(number, estimated)
                yield Roll(area=area, number=figure, caption=caption, widest=1.35 * self._em, tip=cell.tip)
            case cards.Row(boxes, name):
                yield self._boxes(area.adjusted(0, 0, -3, 0), boxes, name, cell.tip, area.height())
            case cards.Count(boxes, name, text, runs_out):
                back = 0.9 * self._em * bool(boxes.marked(self._fighter.marks))
                cells = area.adjusted(0, 0, -back, 0), area.adjusted(area.width() - back, 0, 0, 0)
                tips = cell.tip, tr("Takes one back.")
                yield from self._counter(cells, boxes, text, f"{name}: {text}", name, tips, runs_out=runs_out)
            case cards.Toggle(path, text):
                yield self._switch(area, Boxes(path, 1), text, text, text, cell.tip)

    def _boxes(self, area: QRectF, boxes: Boxes, name: str, tip: str, widest: float) -> BoxRow:
        count = boxes.marked(self._fighter.marks)
        return BoxRow(
            area=area,
            boxes=boxes,
            marked=count,
            fresh=boxes.marked(self._before),
            widest=widest,
            name=tr("{name}: {marked} of {boxes} marked", name=name, marked=count, boxes=boxes.number),
            step=name,
            tip=tip,
        )

    def _counter(
        self,
        cells: tuple[QRectF, QRectF],
        boxes: Boxes,
        text: str,
        name: str,
        step: str,
        tips: tuple[str, str],
        *,
        runs_out: bool = True,
    ) -> Iterator[Piece]:
        count = boxes.marked(self._fighter.marks)
        alarming = runs_out and count >= boxes.number > 0
        yield Counter(
            area=cells[0], boxes=boxes, marked=count, text=text, name=name, step=step, tip=tips[0], alarming=alarming
        )
        if count:
            yield TakeBack(area=cells[1], boxes=boxes, marked=count, name=name, step=step, tip=tips[1])

    def _switch(self, area: QRectF, box: Boxes, text: str, name: str, step: str, tip: str) -> Switch:
        count = box.marked(self._fighter.marks)
        name = tr("{name}: yes", name=name) if count else tr("{name}: no", name=name)
        return Switch(area=area, boxes=box, marked=count, text=text, name=name, step=step, tip=tip)


AnyPlan = type[CardPlan[Any]]
