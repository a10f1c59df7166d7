"""A trade: for each resource, how many are given or taken. The swaps follow from those."""

from collections.abc import Sequence

from attrs import evolve

from aom.content.english import amount
from aom.core.errors import MoveError
from aom.core.moves import DONE, Move
from aom.mythology.notation import BUY_VICTORY, SWAP

from ...wording import AnyView, Wording
from ..deciding.counters import CONFIRM
from ..deciding.dialogue import AnyPreview, Dialogue, Row

PROMPT = "Trade one for one: turn down what you give, and up what you take."


class Trading(Dialogue):
    def __init__(self, wording: Wording, view: AnyView) -> None:
        question = wording.question(view)
        super().__init__(view, evolve(question, prompt=PROMPT))
        listed = (*question.entries, *question.unavailable)
        self._purchase = next((each for each in listed if each.move == BUY_VICTORY), None)
        self._change = dict.fromkeys(
            [*view.rules.resources, *[BUY_VICTORY] * bool(self._purchase)], 0
        )
        self._after: AnyPreview | None = None
        self._lay_rows()

    def choose(self) -> Sequence[Move]:
        if self.row is not self.confirmation:
            self.cursor = len(self.rows)
        elif self.row.enabled:
            still_open = self._after is None or self._after.continuing
            return [*self._moves(), *[DONE] * still_open]
        else:
            self.cursor = 0
        return ()

    def turn(self, way: int) -> None:
        if self.row is self.confirmation:
            return
        id, board = list(self._change)[self.cursor], self.view.sight.board
        least = 0 if id == BUY_VICTORY else -board.players[self.view.seat].resources[id]
        most = board.victory_bank if id == BUY_VICTORY else board.bank[id]
        self._change[id] = max(least, min(most, self._change[id] + way))
        self._lay_rows()

    def suggest(self, moves: Sequence[Move]) -> None:
        self._change = dict.fromkeys(self._change, 0)
        for move in moves:
            if move == BUY_VICTORY:
                self._change[move] += 1
            elif move != DONE:
                self._change[move.args[0]] -= 1
                self._change[move.args[1]] += 1
        self._lay_rows()
        self.cursor = len(self.rows)

    def foreseen(self) -> AnyPreview | None:
        return self._after

    def _cubes(self, sign: int) -> list[str]:
        return [id for id in self.view.rules.resources for _ in range(sign * self._change[id])]

    def _moves(self) -> list[Move]:
        swaps = [SWAP[pair] for pair in zip(self._cubes(-1), self._cubes(1), strict=False)]
        return swaps + [BUY_VICTORY] * self._change.get(BUY_VICTORY, 0)

    def _lay_rows(self) -> None:
        board, moves = self.view.sight.board, self._moves()
        held = board.players[self.view.seat].resources
        surplus = len(self._cubes(-1)) - len(self._cubes(1))
        refusal = ""
        if surplus:
            refusal = f"{'take' if surplus > 0 else 'give'} {amount(abs(surplus), 'more resource')}"
        try:
            self._after = self.view.preview(moves) if moves else None
        except MoveError as error:
            self._after, refusal = None, refusal or str(error)
        self.rows = []
        for id, resource in self.view.rules.resources.items():
            change = self._change[id]
            detail = f"You have {held[id]}, and the bank has {board.bank[id]}."
            value = f"{'take' if change > 0 else 'give'} {abs(change)}" if change else "keep"
            self.rows.append(
                Row(None, resource.name, detail, value=f"{value:^7}", picked=change != 0)
            )
        if self._purchase:
            bought = str(self._change[BUY_VICTORY])
            self.rows.append(Row(None, self._purchase.label, self._purchase.detail, value=bought))
        label = f"{CONFIRM}: {refusal if surplus else 'trade' if moves else 'trade nothing'}"
        self.confirmation = Row(None, label, refusal, enabled=not refusal)
