"""Setting a game up by question and answer. Enter always takes the first entry."""

from collections.abc import Mapping, Sequence

from attrs import evolve, frozen

from aom.api import load_rules, new_game
from aom.content.diagnostics.spelling import did_you_mean, normalise_id, quoted
from aom.content.offered_mods import offered_mods
from aom.core.errors import AomError, SeatingError
from aom.core.mechanics import Rules
from aom.core.typed_text import folded, unwrapped
from aom.games import DEFAULT_GAME, GAMES, definition_of
from aom.presenter.seating import holders_for, likeliest_factions
from aom.table.players import HUMAN, LONGEST_NAME

from ..new_game import NewGame
from .keyboard import Keyboard
from .screen import Screen

_NO_VARIANT = "none"


@frozen
class Dialogue:
    screen: Screen
    keyboard: Keyboard

    def complete(self, wish: NewGame) -> NewGame:
        """Ask for what the command line left open. Raises EOFError if the player leaves."""
        self.screen.say("A new game. Enter alone takes the first entry.", hang=0)
        game = wish.game or (DEFAULT_GAME if wish.mods else None)
        game = game or self._one("Which game?", {id: definition_of(id).title for id in GAMES})
        mods = wish.mods or self._variants(game)
        rules = load_rules(mods, game)
        factions, titles = self._factions(rules), definition_of(game).factions(rules)
        levels = holders_for(game)
        holders = [HUMAN] + [
            self._one(f"Who plays opponent {number}, {titles[faction]}?", levels)
            for number, faction in enumerate(factions[1:], 1)
        ]
        people = [each for each, who in zip(factions, holders, strict=True) if who == HUMAN]
        names = wish.names or tuple(self._name(titles[each]) for each in people if len(people) > 1)
        seats = tuple(map(":".join, zip(factions, holders, strict=True)))
        return evolve(wish, game=game, mods=mods, seats=seats, names=names)

    def _variants(self, game: str) -> tuple[str, ...]:
        offer = {_NO_VARIANT: "the standard game", **offered_mods(definition_of(game))}
        picked = self._some("Any variants? You can name several.", offer, several=True)
        return tuple(name for name in picked if name != _NO_VARIANT)

    def _factions(self, rules: Rules) -> list[str]:
        definition = definition_of(rules.game)
        titles, others = definition.factions(rules), {str(n - 1): "" for n in definition.players}
        while True:
            count = 1 + int(self._one("How many opponents?", others))
            factions: list[str] = []
            for number in range(count):
                order = likeliest_factions(titles, factions, count)
                prompt = f"And opponent {number}?" if number else "What do you play as?"
                factions.append(self._one(prompt, {id: titles[id] for id in order}))
            try:
                new_game(rules, factions, seed=0)
                return factions
            except SeatingError as refusal:
                if len(titles) == 1:
                    raise
                self.screen.refuse(refusal)

    def _name(self, faction: str) -> str:
        self.screen.gap()
        self.screen.say(f"What is the {faction} player called? Enter for no name.", bold=True)
        return self.keyboard.ask()[:LONGEST_NAME]

    def _one(self, prompt: str, offer: Mapping[str, str]) -> str:
        return self._some(prompt, offer, several=False)[0]

    def _some(self, prompt: str, offer: Mapping[str, str], *, several: bool) -> Sequence[str]:
        ids = list(offer)
        if len(ids) == 1:
            return ids
        self.screen.gap()
        if all(id.isdigit() for id in ids):
            self.screen.say(f"{prompt} From {ids[0]} to {ids[-1]}.", bold=True)
        else:
            self.screen.say(prompt, bold=True)
            for number, (id, text) in enumerate(offer.items(), 1):
                if text[:1].isupper() and not several:
                    self.screen.say("", 1, 3, lead=f"{number}. {text}")
                else:
                    self.screen.say(f" - {text}", 1, 3, lead=f"{number}. {id}")
        while True:
            text = unwrapped(self.keyboard.ask())
            if text.lower() in ("q", "quit", "exit"):
                raise EOFError
            words = text.replace(",", " ").split() if several else [text]
            try:
                return list(dict.fromkeys(_picked(word, offer) for word in words or [""]))
            except AomError as refusal:
                self.screen.refuse(refusal)


def _picked(text: str, offer: Mapping[str, str]) -> str:
    typed, ids = normalise_id(text), list(offer)
    by_number = {str(number): id for number, id in enumerate(ids, 1)}
    if not typed or typed in ids or typed in by_number:
        return typed if typed in ids else by_number[typed or "1"]
    begun = [id for id in ids if id.startswith(typed)]
    begun = begun or [id for id in ids if normalise_id(offer[id]).startswith(typed)]
    loosely = folded(unwrapped(typed))
    begun = begun or [id for id in ids if folded(normalise_id(offer[id])).startswith(loosely)]
    begun = begun or [id for id in ids if folded(id).startswith(loosely)]
    if len(begun) != 1:
        raise AomError(f"{quoted(text)} is not one of them{did_you_mean(typed, ids)}")
    return begun[0]
