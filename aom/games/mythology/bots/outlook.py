"""One seat's position as it decides: its cubes, its goal, and what a change is worth."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from math import fsum
from typing import Any

from aom.core.bags import Bag, kinds
from aom.core.seats import Seat
from aom.games.mythology.bots.appraisal import Appraisal, Camp, position_key
from aom.games.mythology.bots.goals import Goal, Wishes, has_goals, nearest_goal, wishes
from aom.games.mythology.bots.mind import Figures, Mind, Weights
from aom.games.mythology.bots.packed_cubes import Purse, total
from aom.games.mythology.bots.raids import Raid, threat
from aom.games.mythology.bots.survey import Means
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.in_force import forbids, setting_for
from aom.games.mythology.rules.offers import Piece
from aom.games.mythology.rules.state import State

_TIE_BREAK = 0.01
"""A cube that can no longer be spent."""

Hoard = Callable[[Purse], float]
"""What any purse is worth."""


@lru_cache(1024)
def _hoard(w: Weights, means: Means, playing: bool, keeps: float, aim: Purse, more: float) -> Hoard:
    """`keeps` is how much the next turn matters, and holding all of `aim` is worth `more`."""
    lesser, each = means.purses.lesser, _TIE_BREAK + w.surplus * playing
    staples, aim = (x if playing else lesser(x, means.storage) for x in (means.staples, aim))

    @lru_cache(256)
    def worth(purse: Purse) -> float:
        kept = w.stored * total(lesser(purse, means.storage))
        kept += w.reserve * total(lesser(purse, staples))
        # A cube of the wrong kind is a Trade away from being the right one.
        near = aim and (3 * total(lesser(purse, aim)) + min(total(purse), total(aim))) / total(aim)
        return each * total(purse) + keeps * (kept + more * near * near / 16)

    return worth


class Outlook:
    def __init__(self, appraisal: Appraisal, board: Board, hand: Bag) -> None:
        self.appraisal, self.board, self.hand = appraisal, board, hand
        self.mind, self.rules, self.weights = appraisal.mind, appraisal.rules, appraisal.weights
        self.seat, self.purses = appraisal.seat, appraisal.survey.purses
        self.player = board.players[self.seat]
        self.culture = self.rules.index.cultures[self.player.culture]
        self.cards, self.purse = self.culture.cards, self.purses.pack(self.player.resources)
        usual = self.rules.index.common_rounds
        self.rounds = usual or setting_for(self.rules, board, self.player, "action_rounds")
        left = self.plays_of(self.player, self.rounds)
        self.plays_left = min(left, len(hand)) if board.phase == "actions" else left
        """In this turn, after the card that the seat is playing or about to play."""
        self.duels: dict[Any, Any] = {}
        """Their odds, for one decision, under rules that let them be kept no longer."""
        self._hoards: dict[bool, Hoard] = {}

    def plays_of(self, player: Player, rounds: int) -> int:
        """Those to come after the active seat's, for a player who has so many in a turn."""
        if (board := self.board).phase != "actions":
            return rounds
        place = board.clockwise(board.start).index
        waiting = board.active is not None and place(player.seat) > place(board.active)
        return max(0, rounds - board.round + waiting) + player.extra_plays

    def forbids(self, card: str) -> bool:
        free = self.rules.index.plays_freely
        return not free and bool(forbids(self.rules, self.board, self.player, "cards", card))

    def lent_means(self, seat: Seat | None = None) -> Means:
        """This seat's or another's, with whatever the card that it is playing lends."""
        board, card, camp = self.board, self.board.card, self.appraisal.camps[seat or self.seat]
        playing = board.active == camp.player.seat
        if card and playing and (board.invoked or camp.means.cards[card].effects):
            return self.appraisal.survey.means_of(camp.player, card, board.invoked)
        return camp.means

    @property
    def wishes(self) -> Wishes:
        return self.appraisal.noted(wishes, self.appraisal.own.means)

    @property
    def goal(self) -> Goal | None:
        note = self.appraisal.noted
        return note(nearest_goal, self.purse) if note(has_goals) else None

    def hoard(self, plays_left: int) -> Hoard:
        if (playing := plays_left > 0) not in self._hoards:
            appraisal, w, aim, saving = self.appraisal, self.weights, 0, 0.0
            safe = appraisal.noted(has_goals) and 1 - w.caution * appraisal.noted(threat)
            if safe > 0 and (goal := self.goal):
                aim, saving = goal.price, w.saving * safe * goal.profit
            keeps = 1.0 if appraisal.later else 0.5 * playing
            self._hoards[playing] = _hoard(w, appraisal.own.means, playing, keeps, aim, saving)
        return self._hoards[playing]

    def leaning(self, table: Mapping[str, Figures], key: str, raid: Raid | None = None) -> float:
        """How much better than a plan can see something tends to turn out, by a few signs."""
        signs = self.signs | self.signs_of(raid) if raid else self.signs
        return fsum([figure * signs[name] for name, figure in table.get(key, {}).items()])

    @cached_property
    def signs(self) -> Figures:
        appraisal, own = self.appraisal, self.appraisal.own
        return {
            "usual": 1,
            "might": 2 * own.upper_hand - 1,
            "cubes": min(total(self.purse), 12) / 6 - 1,
            "opening": self.board.turn == 1 and self.board.phase != "discard",
            "ending": 1 / (1 + appraisal.later),
            "recruits": min(1, own.means.recruits(self.purse) / own.might),
            "prize": min(appraisal.prize, 3) / 2,
            "plays_left": min(self.plays_left, 2) - 1,
            "lead": max(-2, min(2, appraisal.lead / 8)),
        }

    def signs_of(self, raid: Raid) -> Figures:
        victim, player = raid.victim, self.board.players[raid.victim.player.seat]
        purse = self.purses.pack(player.resources)
        stocks = {"city": len(player.buildings), "production": len(player.tiles)}
        return {
            "chance": raid.chance,
            "risked": min(2, raid.loss * (1 - raid.chance) / 50),
            "their_army": min(2, raid.kill / 50),
            "their_might": victim.upper_hand,
            "their_recruits": min(1, victim.means.recruits(purse) / victim.might),
            "leader": victim.share,
            "to_take": min(6, stocks.get(raid.area, total(purse))) / 5,
        }

    def gain(self, after: State, *, own_cubes: bool = True, lasting: bool = True) -> float:
        """The worth of all that differs between this position and an imagined one."""
        appraisal, w = self.appraisal, self.weights
        if after.result:
            winners = after.result.winners
            return appraisal.win * (2 * (self.seat in winners) / len(winners) - 1)
        worth = 0.0
        for seat, now in after.board.players.items():
            was, camp = self.board.players[seat], appraisal.camps[seat]
            if now == was:
                continue
            if now.resources != was.resources and (own_cubes or seat != self.seat):
                purses = map(self.purses.pack, (was.resources, now.resources))
                worth += self.cubes_gain(seat, *purses)
            scored = appraisal.windfall(now.victory - was.victory)
            worth += scored * appraisal.victory * appraisal.stakes[camp.at]
            worth += self._pieces_gain(camp, was, now)
            ages = self.rules.index.age_rank
            others = w.rates["cards"] * (now.random_cards - was.random_cards)
            others += w.rates["plays"] * (now.extra_plays - was.extra_plays)
            for id in now.lasting if lasting and now.lasting != was.lasting else ():
                others += 0 if id in was.lasting else self._lasting_worth(now, id)
            if now.age != was.age:
                step = self.wishes.age if seat == self.seat else appraisal.rates["ages"]
                others += step * (ages[now.age] - ages[was.age])
            worth += camp.weight * others
        return worth

    def _lasting_worth(self, player: Player, effect: str) -> float:
        gives = self.mind.survey.of_lasting(player.culture, player.age, effect)
        for_good = self.rules.index.lasting[effect].until == "end_of_game"
        return self.appraisal.worth_of(gives) / (1 if for_good else max(1, self.appraisal.lasting))

    def cubes_gain(self, seat: Seat, before: Purse, after: Purse) -> float:
        own, camp, w = seat == self.seat, self.appraisal.camps[seat], self.weights
        hoard = self.hoard(self.plays_left) if own else _hoard(w, camp.means, False, 1, 0, 0)
        return (hoard(after) - hoard(before)) * (1 if own else camp.weight * w.spite)

    def _pieces_gain(self, camp: Camp, was: Player, now: Player) -> float:
        appraisal, worth = self.appraisal, 0.0
        for kind in ("unit", "building", "upgrade", "tile"):
            before, after = getattr(was, f"{kind}s"), getattr(now, f"{kind}s")
            if before != after:
                for id in kinds(before + after):
                    more = after.count(id) - before.count(id)
                    worth += camp.weight * more * self._worth(camp, kind, id) if more else 0
                worth += appraisal.swing(camp, kind, len(after) - len(before))
        return worth

    def _worth(self, camp: Camp, kind: Any, id: str) -> float:
        if kind == "tile":
            return self.appraisal.tile_worth(camp, id)
        piece, taste = Piece(kind, id), self.mind.taste
        worth = self.appraisal.noted(Appraisal.piece_worth, camp, piece)
        if camp is self.appraisal.own:
            worth += 50 * ((piece == taste.seek) - (piece in taste.shun))
            if piece.kind == "unit" and self.rules.unit(self.player.culture, piece.id).age:
                worth += taste.heroes
        return worth


class Observer:
    """Makes one seat's outlooks, and uses an appraisal again while it holds."""

    def __init__(self, mind: Mind, seat: Seat) -> None:
        self.mind, self.seat = mind, seat
        self._last: tuple[object, Appraisal | None] = None, None
        self.kept: tuple[Any, Any] = None, None
        """One result that takes several decisions to carry out, and all that it rests on."""

    def outlook(self, board: Board, hand: Bag) -> Outlook:
        key, (last, known) = position_key(board), self._last
        # A victory card that counts something unusual may count anything.
        if known is None or key != last or (self.mind.survey.measures and known.board != board):
            self._last = key, (known := Appraisal(self.mind, board, self.seat))
        return Outlook(known, board, hand)
