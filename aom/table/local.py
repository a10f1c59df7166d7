"""The table that runs a game in this process: its bots, its undo and its autosave."""

import re
from collections.abc import Collection, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Protocol, Self

from attrs import evolve

from aom.core.bots import Bot
from aom.core.chance import Chance
from aom.core.errors import AomError, IllegalMove
from aom.core.events import Event, told_to
from aom.core.game import Game, View
from aom.core.linked_lists import Mirror, Trail, grown_from, unwound
from aom.core.mechanics import Rules
from aom.core.record import Entry, Played
from aom.core.seats import Seat
from aom.core.watching import WatchedGame
from aom.core.whole_choices import play_whole
from aom.table.arrangement import Arrangement, arrange
from aom.table.bots import is_class_path, make_bot
from aom.table.chat import Chat, Remark
from aom.table.players import HUMAN, Player, check_players, checked_name, comings_and_goings
from aom.table.resigning import RESIGNED, conceded
from aom.table.saves.files import SUFFIX, SaveError, SaveFile, fingerprint, saves_folder
from aom.table.saves.format import SaveWriter
from aom.table.saves.loading import read_save
from aom.table.sitting import News, StaleMove
from aom.table.undo import NOT_YOUR_DECISION, CannotUndo, undone


class UntrustedBots(AomError):
    """A save names classes to import, which is to run their code, and nobody has said to."""

    def __init__(self, path: Path, bots: Sequence[str]) -> None:
        super().__init__(
            f"{path} would import and run {', '.join(bots)}, and that needs your leave"
        )
        self.bots = tuple(bots)


class Audience(Protocol):
    """People at other terminals, who follow a table as it goes. It is called under the lock."""

    def moved_on(self, passed: Sequence[Game], game: Game, saved: bool) -> None:
        """The table is now at `game`, by way of the decisions `passed`, forced ones included."""

    def reseated(self) -> None:
        """Something in the table's `players` has changed."""

    def heard(self, remark: Remark) -> None: ...


class Table:
    """A `Sitting`. Each change swaps in a new game, so an interrupted one leaves no half move."""

    witness = None

    def __init__(self, game: Game, arrangement: Arrangement, file: SaveFile | None) -> None:
        self._game, self._arrangement, self.file = game, arrangement, file
        self.audience: Audience | None = None
        self._writer: SaveWriter | None = None
        self._earlier: dict[int, Game] = {}
        self._record: Mirror[Entry] = Mirror()
        self._told: dict[Seat | None, tuple[Trail[Event], tuple[Event, ...]]] = {}
        self._unsaved = False
        self._failure: str | None = None
        self.news, self._chat = News(), Chat()
        self._lock = self.news.lock
        self._bots: dict[Seat, Bot] = {}
        if not game.over:
            self._make_bots(self.players)

    @classmethod
    def start(
        cls,
        game: Game,
        players: Sequence[Player],
        *,
        mods: Sequence[str] = (),
        save: Path | None = None,
        autosave: bool = True,
    ) -> Self:
        """Sit down to a game, new or under way. With bots alone it is saved only to a `save`."""
        check_players(players, game.origin.factions)
        if save is not None and fingerprint(save):
            raise SaveError(
                f"{save} already exists, and a new game never replaces a file. "
                "Go on with it by `aom resume`, or save under another name"
            )
        if save is None and autosave and any(player.is_person for player in players):
            save = _default_path(game)
        game = game.copy()
        # A script cannot be saved, so the game leaves it behind at once.
        game.state.chance = Chance(game.state.chance.generator)
        arrangement = evolve(
            arrange(game, players, mods), follow_ons=_places_of_moves(game.record(), 0)
        )
        return cls(game, arrangement, SaveFile(save) if save else None)

    @classmethod
    def resume(cls, path: Path, *, trust: Collection[str] = ()) -> Self:
        """Go on with a save. Raises UntrustedBots if it seats a class that is not in `trust`."""
        file = SaveFile(path, fingerprint(path))
        saved = read_save(path)
        holders = dict.fromkeys(player.who for player in saved.arrangement.players)
        strangers = [who for who in holders if is_class_path(who) and who not in trust]
        if strangers and not saved.game.over:
            raise UntrustedBots(path, strangers)
        file.tidy()
        table = cls(saved.game, _trimmed(saved.arrangement, saved.game), file)
        if saved.setback:
            table.news.post(saved.setback)
        return table

    @property
    def game(self) -> Game:
        """A copy of the whole truth. It is not for front ends."""
        return self._game.copy()

    @property
    def arrangement(self) -> Arrangement:
        return self._arrangement

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self._arrangement.players

    @property
    def local_seats(self) -> tuple[Seat, ...]:
        return tuple(p.seat for p in self.players if p.who == HUMAN and not p.resigned)

    @property
    def save_path(self) -> Path | None:
        return self.file.path if self.file and self.file.exists else None

    def view(self, seat: Seat | None) -> View[Any, Any]:
        return self._view(seat)

    def _view(self, seat: Seat | None) -> View[Any, Any]:
        """Its events cost only what is new since this seat's were last asked for."""
        game = self._game

        def events() -> tuple[Event, ...]:
            since, told = self._told.get(seat, (None, ()))
            fresh = grown_from(game.state.log, since)
            if fresh is None:
                fresh, told = unwound(game.state.log), ()
            self._told[seat] = game.state.log, (told := told + tuple(told_to(seat, fresh)))
            return told

        return evolve(game.view(seat), events=events)

    def submit(
        self,
        view: View[Any, Any],
        moves: Sequence[str],
        *,
        whole: bool = False,
        automatic: bool = False,
    ) -> None:
        with self._lock:
            if view.seat is None or view.seat not in self.local_seats:
                raise IllegalMove("that seat is not played at this terminal")
            # An undo turns the numbers back, so the number alone might fit a different decision.
            if view.seat == self._game.to_move and view.to_dict() != self.view(view.seat).to_dict():
                raise StaleMove("that answer is to an earlier decision")
            self.answer(view.seat, view.decision, moves, whole, automatic)

    def answer(
        self, seat: Seat, decision: int, moves: Sequence[str], whole: bool, automatic: bool
    ) -> None:
        """As `submit`, for any seat's numbered decision. The caller holds the lock of `news`."""
        game = self._draft()
        if game.over:
            raise IllegalMove("the game is over")
        self._require_person(seat)
        if seat != game.to_move:
            raise StaleMove(f"it is {game.to_move}'s decision")
        if decision != game.decisions[seat]:
            raise StaleMove("that answer is to another decision")
        if whole:
            play_whole(game, moves)
        else:
            _play_run(game, moves)
        fresh = unwound(game.state.record, since=self._game.state.record)
        played = _places_of_moves(fresh, len(self._entries()))
        if not played:
            raise IllegalMove("that chooses nothing")
        self._earlier[played[0]] = self._game
        follow_ons = self._arrangement.follow_ons + played[0 if automatic else 1 :]
        self._move_on(game, evolve(self._arrangement, follow_ons=follow_ons), save=True)

    def why_not_undo(self, seat: Seat) -> str | None:
        try:
            with self._lock:
                self._undone(seat)
        except CannotUndo as refusal:
            return str(refusal)
        return None

    def undo(self, seat: Seat) -> None:
        with self._lock:
            self.go_back_to(self._undone(seat))

    def go_back_to(self, earlier: Game) -> None:
        """Undo all that has followed a `game` of this table's, with none of `undo`'s checks."""
        with self._lock:
            # A stand-in may reach the same length of record by other moves.
            length = len(earlier.record())
            self._earlier = {at: game for at, game in self._earlier.items() if at <= length}
            self._move_on(earlier, _trimmed(self._arrangement, earlier), save=True)

    def save(self) -> Path:
        with self._lock:
            self.file = self.file or SaveFile(_default_path(self._game))
            # A writer that Ctrl-C stops halfway has lost its place, and must not be used again.
            writer, self._writer = self._writer or SaveWriter(self._game), None
            try:
                parts = writer.parts(self._game, self._arrangement)
            except AomError as error:
                self._writer = writer
                raise SaveError(f"cannot save to {self.file.path}: {error}") from None
            self._writer, before = writer, self.save_path
            self.file.write(parts)
            self._unsaved, self._failure = False, None
            if before not in (None, self.file.path):
                self.news.post(
                    f"Something else has changed or locked {before}, so this game is now saved "
                    f"as {self.file.path}."
                )
            return self.file.path

    def autosave(self) -> None:
        """Save if there is a file, and turn a failure into a notice."""
        if self.file is None:
            return
        try:
            self.save()
        except SaveError as error:
            if self._failure != str(error):
                kept = "The last good save is kept" if self.save_path else "Nothing is saved"
                self.news.post(f"Warning: {error}. {kept}, and play can go on.")
            self._failure = str(error)

    def step(self, timeout: float = 0) -> bool:
        with self._lock:
            game = self._game
            bot = self._bots.get(game.to_move or "")
            if bot is None or self.news.closed:
                return self.news.wait(timeout)
            view = self._view(game.to_move)
        # It thinks outside the lock, so that the table stays free for everyone else.
        move = bot.choose(view)
        with self._lock:
            still_wanted = self._game is game and self._bots.get(game.to_move or "") is bot
            if still_wanted and not self.news.closed:
                game = self._draft()
                game.play(move)
                # Whatever guests are told must be in the save already.
                save = self.audience is not None or game.to_move not in self._bots
                self._move_on(game, self._arrangement, save=save)
            self.news.wait(0)
        return True

    def wait_for_news(self, timeout: float = 0) -> bool:
        return self.news.wait(timeout)

    def notices(self) -> list[str]:
        return self.news.take()

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        raise AomError("only the host of a network game can hand a seat to a bot")

    def resign(self, seat: Seat) -> None:
        with self._lock:
            self._require_person(seat)
            if self._game.over or self.news.closed:
                raise IllegalMove("the game is over")
            self.reseat(seat, resigned_at=len(self._game.events(None)), stand_in=None)
            self._move_on(conceded(self._game, self.players), self._arrangement, save=True)

    def rename(self, seat: Seat, name: str) -> None:
        with self._lock:
            self._require_person(seat)
            self.reseat(seat, name=checked_name(name, [p for p in self.players if p.seat != seat]))
            self._unsaved = True

    def say(self, seat: Seat, text: str) -> None:
        with self._lock:
            remark = self._chat.admit(seat, text)
            self.news.post()
            if self.audience:
                self.audience.heard(remark)

    @property
    def chat(self) -> tuple[Remark, ...]:
        return self._chat.remarks

    def reseat(self, seat: Seat, **changes: Any) -> None:
        """Change fields of a seat's `Player`."""
        with self._lock:
            before = self.players
            players = tuple(evolve(p, **changes) if p.seat == seat else p for p in before)
            if players == before:
                return
            self._arrangement = evolve(self._arrangement, players=players)
            if [each.bot for each in players] != [each.bot for each in before]:
                self._make_bots([each for each in players if each.seat == seat])
                self.autosave()
            self.news.post(*comings_and_goings(before, players))
            if self.audience:
                self.audience.reseated()

    def close(self) -> None:
        with self._lock:
            if self._unsaved and self.file and not self.news.closed:
                try:
                    self.save()
                except SaveError as error:
                    self.news.post(f"Warning: the last moves are not saved: {error}.")
            self.news.close()

    def _require_person(self, seat: Seat) -> None:
        if not any(player.seat == seat and player.is_person for player in self.players):
            raise IllegalMove("a bot has that seat")

    def _make_bots(self, players: Sequence[Player]) -> None:
        for player in players:
            if player.bot:
                seed = self._arrangement.bot_seeds[player.seat]
                self._bots[player.seat] = make_bot(player.bot, seed)
            else:
                self._bots.pop(player.seat, None)

    def _entries(self) -> Sequence[Entry]:
        self._record.follow(self._game.state.record)
        return self._record.entries

    def _draft(self) -> Game:
        """A copy of the game to play the next moves in."""
        return WatchedGame.of(self._game) if self.audience else self._game.copy()

    def _undone(self, seat: Seat) -> Game:
        if self._game.result and self._game.result.ending == RESIGNED:
            raise CannotUndo("a resignation is final")
        if self.audience and seat != self._game.to_move:
            raise CannotUndo(NOT_YOUR_DECISION)
        if not any(player.seat == seat and player.is_person for player in self.players):
            raise CannotUndo("only a person's choice can be taken back")
        return undone(self._game, self._entries(), seat, self._arrangement, self._earlier)

    def _move_on(self, game: Game, arrangement: Arrangement, *, save: bool) -> None:
        if self.news.closed:
            raise AomError("you have left the game")
        *passed, game = game.moments if isinstance(game, WatchedGame) else [game]
        self._game, self._arrangement, self._unsaved = game, arrangement, True
        if save:
            self.autosave()
        self.news.post()
        if self.audience:
            self.audience.moved_on(passed, game, saved=not self._unsaved)


def _play_run(game: Game, moves: Sequence[str]) -> None:
    for at, move in enumerate(moves):
        if at and not game.continuing:
            raise IllegalMove(f"{move!r:.60} is one too many: the choice is complete before it")
        game.play(move)


def _places_of_moves(entries: Sequence[Entry], first: int) -> tuple[int, ...]:
    """Their places in a record, of which these entries are the part from `first` on."""
    return tuple(at for at, entry in enumerate(entries, first) if isinstance(entry, Played))


def _trimmed(arrangement: Arrangement, game: Game) -> Arrangement:
    length = len(game.record())
    return evolve(arrangement, follow_ons=tuple(at for at in arrangement.follow_ons if at < length))


def _default_path(game: Game) -> Path:
    factions = re.sub(r"[^\w-]", "_", "-".join(game.origin.factions), flags=re.ASCII)[:80]
    return saves_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{factions}{SUFFIX}"
