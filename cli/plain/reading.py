"""What a player types, as moves: numbers, notation, names, abbreviations and lists."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import product

from attrs import evolve, frozen

from aom.content.diagnostics.spelling import quoted
from aom.content.english import listed
from aom.core.errors import AmbiguousMove, IllegalMove, MalformedMove, MoveError
from aom.core.moves import Move
from aom.core.typed_text import folded, unwrapped
from aom.presenter.intents import Answer
from aom.text.decision import Decision
from aom.text.typed_counts import has_count, with_count
from aom.text.wording import AnyView, Wording

MOST_LISTED = 6
_NUMBER = re.compile(r"([0-9]{1,9})[.)]?")
_NUMBERED = re.compile(r"([0-9]+)(?:\s*[x×*]\s*([0-9]+))?", re.IGNORECASE)
_BARE_COUNT = re.compile(r"(?<!\S)([0-9]{1,3})(?: ?[x×*])?(?!\S)", re.IGNORECASE)
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"))

Words = tuple[str, ...]


@frozen
class Reader:
    """Reads answers to one decision. It gives only what the engine's preview has accepted."""

    wording: Wording
    view: AnyView
    decision: Decision
    commands: Sequence[str] = ()
    """Other things that may have been meant."""
    careful: bool = False
    """Whether a card's name alone never burns it. In a script it does, if it cannot be played."""
    without_accents: bool = False

    @property
    def _menu(self) -> list[Move]:
        return [entry.move for entry in self.decision.options]

    @property
    def _several(self) -> bool:
        return self.view.choice is not None and self.view.choice.several

    def read(self, text: str) -> Answer:
        """Raises a MoveError that says why not, and suggests the nearest entry."""
        # As it stands first, since a comma or an accent may tell two answers apart.
        try:
            return self._read(text)
        except MoveError:
            with suppress(MalformedMove):
                return evolve(self, without_accents=True)._read(folded(unwrapped(text)))
            raise

    def _read(self, text: str) -> Answer:
        text = " ".join(unicodedata.normalize("NFKC", text).split())
        if not _NUMBER.fullmatch(text) and not _NUMBERED.sub("", text).strip(" ,"):
            items = [f"{number} x{times or 1}" for number, times in _NUMBERED.findall(text)]
        else:
            items = [self._recounted(item.strip()) for item in text.split(",") if item.strip()]
        is_list = len(items) > 1 or bool(items and has_count(items[0]))
        if not is_list:
            return Answer((self._single(items[0] if items else text),), whole=False)
        if not self._several and (move := self._one_move_of_pieces(text, items)):
            return Answer((move,), whole=False)
        moves = self._listed(items)
        self.view.preview(moves, whole=True)
        return Answer(moves, whole=True)

    def _recounted(self, item: str) -> str:
        """`2 hoplites` or `hoplite 2` as `hoplite x2`, unless the number may be part of a name."""
        count, rest = _BARE_COUNT.search(item), _BARE_COUNT.sub("", item, 1).strip()
        if not (self._several and count and _words(rest)) or has_count(item):
            return item
        moves = [each.move for each in (*self.decision.options, *self.decision.unavailable)]
        named = self._fitting(_words(rest), moves, exactly=False)
        numbered = any(word.isdigit() for move in named for word in _words(" ".join(move.args)))
        if numbered or any(move.verb.startswith(rest.lower()) for move in moves):
            return item
        if self._fitting(_words(item), moves, exactly=False):
            return item
        return f"{' '.join(rest.split())} x{count[1]}"

    def _single(self, text: str) -> str:
        move = self._yes_or_no(text) or self._meant(text, self._menu)
        if move not in self.view.legal_moves():
            try:
                self.view.preview([move])
            except MalformedMove:
                raise self._unknown(text) from None
            except IllegalMove as refusal:
                nearest = self._nearest(text)
                advice = f"; the nearest choice is {nearest}" if nearest else ""
                raise IllegalMove(f"{refusal}{advice}") from None
        return move

    def _yes_or_no(self, text: str) -> Move | None:
        refusal = self.decision.refusal
        yes, *others = [move for move in self._menu if move != refusal]
        if refusal is None or others:
            return refusal if text.lower() == "no" else None
        return {"y": yes, "yes": yes, "n": refusal, "no": refusal}.get(text.lower())

    def _one_move_of_pieces(self, text: str, items: list[str]) -> str | None:
        """Where a single move names several pieces, a list may spell that move."""
        words: list[str] = []
        for item in items:
            piece, times = with_count(item)
            words += piece.split() + piece.split()[-1:] * (times - 1)
        for spelling in (" ".join(words), text):
            try:
                return None if _NUMBER.match(text) else self._single(spelling)
            except MoveError:
                continue
        return None

    def _listed(self, items: list[str]) -> tuple[str, ...]:
        moves: list[str] = []
        # Later items may name moves that only the earlier ones make legal.
        ahead, known = self.view, [*self._menu, *self.view.forced]
        for item in items:
            text, times = with_count(item)
            move = self._meant(text, known, Move(moves[-1]).verb if moves else "")
            if not set(move.split()) <= self.view.mechanics.words(self.view.rules):
                raise self._unknown(text, times)
            for _ in range(times):
                moves.append(move)
                if move in ahead.legal_moves() and (after := ahead.preview([move])).continuing:
                    ahead = after.view
                    known += [*ahead.legal_moves(), *ahead.forced]
        return tuple(moves)

    def _meant(self, text: str, legal: Iterable[Move], verb: str = "") -> str:
        """The move that a text stands for, legal or not. `verb` is that of the item before it."""
        entries, legal = self.decision.options, list(dict.fromkeys(legal))
        if number := _NUMBER.fullmatch(text):
            if not 1 <= int(number[1]) <= len(entries):
                raise IllegalMove(f"the menu goes from 1 to {len(entries)}")
            return entries[int(number[1]) - 1].move
        if Move(text) in legal:
            return Move(text)
        typed, barred = _words(text), [entry.move for entry in self.decision.unavailable]
        is_wordy = not all(map(str.isdigit, typed))
        if self.careful:
            legal = [each.move for each in self.decision.unavailable if each.beside] + legal
        searches = (legal + barred, True), (legal, False), (barred, False)
        for words, (moves, exactly) in product(_with_singulars(typed), searches):
            if is_wordy and (fitting := self._fitting(words, moves, exactly)):
                return self._only(text, [move for move in fitting if move.verb == verb] or fitting)
        return self._as_notation(text, verb)

    def _fitting(self, typed: Words, moves: Iterable[Move], exactly: bool) -> list[Move]:
        by_object: dict[object, Move] = {}
        for move in moves:
            # `play 1` is more likely meant for the first entry than for a card with a 1 in it.
            if move.verb.startswith(typed[0]) and "".join(typed[1:]).isdigit():
                continue
            spellings = self._spellings(move)
            if typed in spellings if exactly else any(_abridges(typed, s) for s in spellings):
                # A bare name means the first thing that can be done with it: to play, not to burn.
                by_object.setdefault(move.args or move, move)
        return list(by_object.values())

    def _spellings(self, move: Move) -> list[Words]:
        names = _words(" ".join(self.wording.name_of(self.view, move, id) for id in move.args))
        verb, ids = _words(move.verb), _words(" ".join(move.args))
        entries = (*self.decision.options, *self.decision.unavailable)
        labels = [_words(entry.label) for entry in entries if entry.move == move]
        spellings = [verb + ids, verb + names, ids, names, *labels]
        if self.without_accents:
            return [tuple(map(folded, words)) for words in spellings]
        return spellings

    def _only(self, text: str, moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        options = [self._cited(move) for move in moves[:MOST_LISTED]]
        options += [f"{len(moves) - MOST_LISTED} more"] * (len(moves) > MOST_LISTED)
        raise AmbiguousMove(f"{quoted(text)} could mean {listed(options, 'or')}")

    def _as_notation(self, text: str, verb: str) -> str:
        """The best guess at a move that is not in the menu, for the engine to judge."""
        known = self.view.mechanics.words(self.view.rules)
        first, *rest = text.lower().split() or [text]
        guesses = [text.lower(), f"{first} {'_'.join(_words(' '.join(rest)))}"]
        verbs = [move.verb for move in self.view.legal_moves()]
        if _words(text) and first not in verbs and (verb or self.decision.options[0].move.args):
            bare = f"{verb or self.decision.options[0].move.verb} {'_'.join(_words(text))}"
            guesses.insert(0 if verb else len(guesses), bare)
        return next((each for each in guesses if set(each.split()) <= known), text)

    def _unknown(self, text: str, times: int = 1) -> MoveError:
        advice = f"; type a number from 1 to {len(self.decision.options)}, or 'help'"
        if nearest := self._nearest(text, times):
            advice = f"; did you mean {nearest}?"
        return MalformedMove(f"{quoted(text)} is not a choice{advice}")

    def _nearest(self, text: str, times: int = 1) -> str | None:
        known: dict[str, str] = {command: f"'{command}'" for command in self.commands}
        for move in reversed(self.view.legal_moves()):
            cited = self._cited(move) if times == 1 else f"'{move} x{times}'"
            known |= {" ".join(spelling): cited for spelling in self._spellings(move)}
        nearest = get_close_matches(" ".join(_words(text))[:100], known, n=1)
        return known[nearest[0]] if nearest else None

    def _cited(self, move: Move) -> str:
        menu = self._menu
        return f"'{move}'" + (f" ({menu.index(move) + 1})" if move in menu else "")


def _words(text: str) -> Words:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return tuple(re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", plain)))


def _with_singulars(typed: Words) -> list[Words]:
    last = "".join(typed[-1:])
    stems = [last[: -len(end)] + one for end, one in _PLURALS if last[2:].endswith(end)]
    return [typed, *((*typed[:-1], stem) for stem in stems)]


def _abridges(typed: Words, spelling: Words) -> bool:
    """Whether each typed word begins a word of the spelling, in order. A number must be whole."""
    rest = iter(spelling)
    return all(
        any(word == part if part.isdigit() else word.startswith(part) for word in rest)
        for part in typed
    )
