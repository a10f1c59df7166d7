"""One seat's position as it decides: its cubes, its goal, and what a change is worth."""

from functools import lru_cache
from typing import Any

from aom.core.bags import Bag, counted
from aom.core.seats import Seat
from aom.games.mythology.bots.appraisal import Appraisal, Camp, position_key
from aom.games.mythology.bots.goals import Goal, Wishes, has_goals, nearest_goal, wishes
from aom.games.mythology.bots.mind import Mind
from aom.games.mythology.bots.packed_cubes import Purse, total
from aom.games.mythology.bots.raids import threat
from aom.games.mythology.bots.survey import Means, Uses
from aom.games.mythology.bots.weights import Weights
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.in_force import forbids, setting_for
from aom.games.mythology.rules.offers import Piece
from aom.games.mythology.rules.state import State

_MOST_KEPT = 2000
_TIE_BREAK = 0.01
"""A cube that can no longer be spent."""


class Hoard(dict[Purse, float]):
    """What any purse is worth, with plays still to come in the turn or with none."""

    def __init__(
        self,
        w: Weights,
        uses: Uses,
        playing: bool,
        keeps: float = 1,
        aim: Purse = 0,
        saving: float = 0,
    ) -> None:
        """`saving` is the worth of holding all of `aim`, over and above its cubes."""
        self.playing, self._lesser, self._aim = playing, uses.purses.lesser, aim
        self._usable = usable = uses.purses.boundless if playing else uses.storage
        self._rates = [(uses.storage, w.stored * keeps)]
        self._rates.append((self._lesser(uses.staples, usable), w.reserve * keeps))
        self._each = _TIE_BREAK + w.surplus * playing
        self._arming, self._recruits = w.arming * keeps, uses.recruits
        self._saving = aim and saving / (4 * total(aim)) ** 2

    def __missing__(self, purse: Purse) -> float:
        if len(self) > _MOST_KEPT:
            self.clear()
        worth = self._each * total(purse)
        for basket, rate in self._rates:
            worth += rate * total(self._lesser(purse, basket))
        worth += self._arming and self._arming * self._recruits(self._lesser(purse, self._usable))
        if aim := self._aim:
            # A cube of the wrong kind is a Trade away from being the right one.
            near = 3 * total(self._lesser(purse, aim)) + min(total(purse), total(aim))
            worth += self._saving * near * near
        self[purse] = worth
        return worth


_hoard = lru_cache(128)(Hoard)


class Outlook:
    def __init__(self, appraisal: Appraisal, board: Board, hand: Bag) -> None:
        self.appraisal, self.board, self.hand = appraisal, board, hand
        self.mind, self.rules, self.weights = appraisal.mind, appraisal.rules, appraisal.weights
        self.seat, self.purses = appraisal.seat, appraisal.survey.purses
        self.player = board.players[self.seat]
        self.culture = self.rules.index.cultures[self.player.culture]
        self.cards, self.purse = self.culture.cards, self.purses.pack(self.player.resources)
        self.rounds = setting_for(self.rules, board, self.player, "action_rounds")
        self.plays_left = self.plays_of(self.player, self.rounds)
        """In this turn, after the card that the seat is playing or about to play."""
        if board.phase == "actions" and len(hand) < self.plays_left:
            self.plays_left = len(hand)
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
            means, keeps = appraisal.own.means, 1.0 if appraisal.later else 0.5 * playing
            safe = appraisal.noted(has_goals) and 1 - w.caution * appraisal.noted(threat)
            if safe * keeps > 0 and (goal := self.goal):
                aim, saving = goal.price, w.saving * keeps * safe * goal.profit
                aim = aim if playing else self.purses.lesser(aim, means.storage)
            self._hoards[playing] = _hoard(w, means.uses, playing, keeps, aim, saving)
        return self._hoards[playing]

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
                worth += self.cubes_gain(camp, *purses)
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
        appraisal = self.appraisal
        flow = self.mind.flow(appraisal.survey.of_lasting(player.culture, player.age, effect))
        worth = appraisal.flow_worth(flow)
        for_good = self.rules.index.lasting[effect].until == "end_of_game"
        return worth if for_good else worth / max(1, appraisal.lasting)

    def cubes_gain(self, camp: Camp, before: Purse, after: Purse) -> float:
        if camp is self.appraisal.own:
            hoard = self.hoard(self.plays_left)
            return hoard[after] - hoard[before]
        hoard = _hoard(self.weights, camp.means.uses, False)
        return camp.weight * self.weights.spite * (hoard[after] - hoard[before])

    def _pieces_gain(self, camp: Camp, was: Player, now: Player) -> float:
        appraisal, worth = self.appraisal, 0.0
        for kind in ("unit", "building", "upgrade", "tile"):
            before, after = getattr(was, f"{kind}s"), getattr(now, f"{kind}s")
            if before != after:
                counts = counted(after)
                for id in before:
                    counts[id] = counts.get(id, 0) - 1
                for id, more in counts.items():
                    worth += camp.weight * more * self._worth(camp, kind, id) if more else 0
                worth += appraisal.swing(camp, kind, len(after) - len(before))
        return worth

    def _worth(self, camp: Camp, kind: Any, id: str) -> float:
        if kind == "tile":
            return self.appraisal.tile_worth(camp, id)
        piece = Piece(kind, id)
        worth = self.appraisal.noted(Appraisal.piece_worth, camp, piece)
        taste = self.mind.taste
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
