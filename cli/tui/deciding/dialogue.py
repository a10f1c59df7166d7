"""What every dialogue has, and the simplest one: a menu."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from aom.core.imagining import Preview
from aom.core.moves import Move

from ...wording import AnyView, Question

AnyPreview = Preview[Any, Any]


@frozen
class Row:
    move: Move | None
    label: str
    detail: str = ""
    """What it costs and does, or why it cannot be chosen."""
    enabled: bool = True
    value: str | None = None
    """For a row with a counter."""
    picked: bool = False
    """Whether that counter is part of the choice as it stands."""


class Dialogue:
    def __init__(self, view: AnyView, question: Question) -> None:
        self.view, self.question = view, question
        self.rows: list[Row] = []
        self.confirmation: Row | None = None
        """The row after the last, which stays in sight while the others scroll."""
        self.cursor = 0

    @property
    def all_rows(self) -> list[Row]:
        return [*self.rows, self.confirmation] if self.confirmation else self.rows

    @property
    def row(self) -> Row:
        return self.all_rows[self.cursor]

    def choose(self) -> Sequence[Move]:
        """Enter: the moves that answer the decision, or none if the dialogue goes on."""
        raise NotImplementedError

    def turn(self, way: int) -> None:
        """Left or right."""
        raise NotImplementedError

    def suggest(self, moves: Sequence[Move]) -> None:
        """Get these moves ready, so that Enter makes them."""
        raise NotImplementedError

    def foreseen(self) -> AnyPreview | None:
        """Where the choice leads as it stands."""
        raise NotImplementedError

    def ahead(self) -> AnyPreview | None:
        """Where it would lead with the highlighted row."""
        return self.foreseen()


class Menu(Dialogue):
    def __init__(self, view: AnyView, question: Question) -> None:
        super().__init__(view, question)
        self.rows = [Row(each.move, each.label, each.detail) for each in question.entries]
        self.rows += [
            Row(each.move, each.label, each.detail, enabled=False) for each in question.unavailable
        ]

    def choose(self) -> Sequence[Move]:
        if self.row.enabled and self.row.move:
            return (self.row.move,)
        self.cursor = 0
        return ()

    def turn(self, way: int) -> None:
        self.cursor = (self.cursor + way) % len(self.rows)

    def suggest(self, moves: Sequence[Move]) -> None:
        self.cursor = next((at for at, row in enumerate(self.rows) if row.move in moves[:1]), 0)

    def foreseen(self) -> AnyPreview | None:
        row = self.row
        return self.view.preview([row.move]) if row.enabled and row.move else None
