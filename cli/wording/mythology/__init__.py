"""Age of Mythology in words."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from attrs import evolve, frozen

from aom.content.english import amount, listed
from aom.core.bags import counted
from aom.core.events import Event
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.mythology import cards, hands, turn
from aom.mythology.actions import attack, build, explore, gather, new_age, recruit, trade
from aom.mythology.battle import casualties, duel
from aom.mythology.effects import gifts, manoeuvres, raids
from aom.mythology.model.rules import Rules
from aom.mythology.notation import DECLINE, KEEP, PASS, PLACE
from aom.mythology.summary import cubes_by_source

from ..interface import AnyView, Line, Question, Section
from ..phrases import Cast, tallied
from . import (
    battle_questions,
    board,
    card_questions,
    land_questions,
    power_questions,
    spending_questions,
    story,
)
from .asking import Asking
from .speaker import Speaker

QUESTIONS: dict[type, Callable[[Asking, Any], Question]] = {
    turn.PlaceCube: card_questions.place_cube,
    hands.ChooseCards: card_questions.choose_cards,
    hands.DiscardCards: card_questions.discard_cards,
    cards.PlayCard: card_questions.play_card,
    cards.InvokeGod: card_questions.invoke_god,
    explore.PickTile: land_questions.pick_tile,
    gather.NameHarvest: land_questions.name_harvest,
    gather.KeepOrArrange: land_questions.keep_or_arrange,
    gather.PlaceWorkers: land_questions.place_workers,
    trade.PayFee: spending_questions.pay_fee,
    trade.SwapCubes: spending_questions.swap_cubes,
    build.BuyBuildings: spending_questions.buy_buildings,
    build.WaiveCubes: spending_questions.waive_cubes,
    recruit.BuyUnits: spending_questions.buy_units,
    new_age.AdvanceAge: spending_questions.advance_age,
    attack.PickTarget: battle_questions.pick_target,
    attack.CommitUnits: battle_questions.commit_units,
    duel.SendUnit: battle_questions.send_unit,
    duel.StepIn: battle_questions.step_in,
    duel.UseTactic: battle_questions.use_tactic,
    casualties.SaveUnit: battle_questions.save_unit,
    manoeuvres.BanishUnits: battle_questions.banish_units,
    manoeuvres.ReinforceArmy: battle_questions.reinforce_army,
    gifts.GainResources: power_questions.gain_resources,
    gifts.GainUnits: power_questions.gain_units,
    gifts.GainBuildings: power_questions.gain_buildings,
    gifts.SacrificeUnits: power_questions.sacrifice_units,
    raids.StealResources: power_questions.raid,
    raids.StealTiles: power_questions.raid,
    raids.DestroyUnits: power_questions.raid,
    raids.DestroyBuildings: power_questions.raid,
    raids.DestroyTiles: power_questions.raid,
    raids.ExchangeTiles: power_questions.exchange_tiles,
}
_REFUSALS = (DECLINE, DONE, KEEP, PASS)
_SECRET = (hands.ChooseCards, hands.DiscardCards, cards.PlayCard, attack.CommitUnits, duel.SendUnit)


@frozen
class GameWording:
    rules: Rules
    factions: Mapping[Seat, str]
    names: Mapping[Seat, str]

    @property
    def points(self) -> str:
        return "victory cubes"

    @property
    def automated(self) -> str | None:
        return "workers"

    @property
    def introduction(self) -> str:
        plays = amount(self.rules.rules.action_rounds, "card")
        return (
            "Win the most victory cubes. Each turn, players put cubes on the victory cards, which "
            f"say how those cubes can be won. Then each picks a hand and plays {plays}: to explore "
            "for land, gather its resources, trade them, spend them on buildings, units and new "
            "ages, or attack. The game ends when the bank has no victory cubes left, or sooner if "
            "someone builds what ends it."
        )

    def tell(self, events: Iterable[Event], reader: Seat | None = None) -> list[Line]:
        return story.tell(self._speaker(reader), events)

    def question(self, view: AnyView) -> Question:
        step = view.pending[-1]
        refusal = next((move for move in _REFUSALS if move in view.legal_moves()), None)
        return evolve(QUESTIONS[type(step)](self._asking(view), step), refusal=refusal)

    def is_secret(self, view: AnyView) -> bool:
        return bool(view.pending) and isinstance(view.pending[-1], _SECRET)

    def automatic(self, view: AnyView) -> Sequence[Move]:
        if view.legal_moves() and isinstance(step := view.pending[-1], gather.KeepOrArrange):
            return land_questions.best_moves(self._asking(view), step)
        return ()

    def status(self, view: AnyView) -> str:
        return board.status(self._speaker(view.seat), view.sight.board)

    def board(self, view: AnyView, seat: Seat | None = None) -> list[Section]:
        say, open_board = self._speaker(view.seat), view.sight.board
        if seat is not None:
            return [board.player(say, open_board, seat, full=True)]
        players = [board.player(say, open_board, s, full=s == view.seat) for s in view.seats]
        return [board.table(say, open_board), *players]

    def hand(self, view: AnyView) -> Section:
        say, seat = self._speaker(view.seat), view.seat or ""
        lines = [
            f"{tallied([say.card(seat, card)] * count)}: {say.card_text(seat, card)}"
            for card, count in counted(view.sight.hand).items()
        ]
        return Section("Your hand", tuple(lines) or ("No cards",), view.seat)

    def scores(self, view: AnyView) -> Mapping[Seat, Mapping[str, int]]:
        say, scores = self._speaker(None), {}
        for seat, player in view.sight.board.players.items():
            cubes: Counter[str] = Counter()
            for source, count in cubes_by_source(view.events(), seat).items():
                cubes[say.source(seat, source)] += count
            cubes["the starting position"] += player.victory - cubes.total()
            scores[seat] = dict((+cubes).most_common())
        return scores

    def unclaimed(self, view: AnyView) -> str:
        board, cards = view.sight.board, self.rules.victory_cards
        left = [f"{n} on {cards[id].name}" for id, n in board.victory_cards.items() if n]
        left += [f"{board.victory_bank} in the bank"] * bool(board.victory_bank)
        return f"Left unclaimed: {listed(left)}." if left else ""

    def name_of(self, view: AnyView, move: Move, word: str) -> str:
        say = self._speaker(None)
        if word in self.names:
            return self.names[word]
        if move.verb == PLACE.verb and word in self.rules.workers:
            return self.rules.workers[word].name
        return say.anything(word, next((w for w in move.args if w in self.names), view.seat))

    def _speaker(self, reader: Seat | None) -> Speaker:
        return Speaker(self.rules, self.factions, Cast(self.names, reader))

    def _asking(self, view: AnyView) -> Asking:
        assert view.seat is not None
        return Asking(self._speaker(view.seat), view, view.seat)
