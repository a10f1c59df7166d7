"""Dragonheart's events as sentences."""

from collections.abc import Iterable

from aom.content.english import amount, listed
from aom.core.events import Event, Forced
from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.rules import events as e
from aom.games.dragonheart.text.naming import FIGURE, cards_named, pile_name
from aom.text.phrases import Cast
from aom.text.wording import Line


def tell(rules: Rules, cast: Cast, events: Iterable[Event]) -> list[Line]:
    lines = []
    forced = False
    for event in events:
        if isinstance(event, Forced):
            forced = True
            continue
        text = _sentence(rules, cast, event)
        if forced:
            text, forced = f"{text[:-1]} (the only choice).", False
        main = isinstance(event, e.CardsPlayed | e.NothingToPlay | e.EndTriggered | e.GameEnded)
        lines.append(Line(text, getattr(event, "seat", None), "main" if main else "detail"))
    return lines


def _sentence(rules: Rules, cast: Cast, event: Event) -> str:
    match event:
        case e.CardsDrawn(seat, count, cards):
            drawn = amount(count, "card") if cards is None else cards_named(rules, cards)
            return f"{cast.who(seat)} drew {drawn}."
        case e.CardsPlayed(seat, _, cards):
            return f"{cast.who(seat)} played {cards_named(rules, cards)}."
        case e.NothingToPlay(seat):
            return f"{cast.who(seat)} had no card to play."
        case e.PileTaken(seat, _, source, empty):
            pile = pile_name(rules, source)
            if empty:
                return f"The {pile} pile was empty, so there was nothing to score."
            return f"{cast.who(seat)} scored the {pile} pile."
        case e.SpaceCleared(seat, space, to):
            cleared = f"{pile_name(rules, space)} cards"
            return {
                "scored": f"{cast.who(seat)} scored the {cleared}.",
                "hold": f"The {cleared} went to the hold.",
                "sail": f"The {cleared} left the game.",
            }[to]
        case e.Sailed(_, sailings):
            return f"That was sailing {sailings} of {rules.rules.sailings}."
        case e.FigureTaken(seat, loser):
            loss = f" from {cast.whom(loser)}" if loser else ""
            return f"{cast.who(seat)} took {FIGURE}{loss}."
        case e.CardsPutBack(seat, count, cards):
            lost = amount(count, "card") if cards is None else cards_named(rules, cards)
            return f"{cast.who(seat)} had to put {lost} back on top of {cast.their(seat)} deck."
        case e.DeckRanOut(seat):
            return f"{cast.whose(seat, first=True)} deck ran out."
        case e.EndTriggered(seat, ending, last_turn):
            why = f"{cast.whose(seat)} deck is spent"
            why = why if ending == "deck" else "that was the last sailing"
            return f"The end is near: {why}, so the last turn goes to {cast.whom(last_turn)}."
        case e.GameEnded(winners, scores, _, tie_broken):
            totals = listed(cast.beside(seat, score) for seat, score in scores.items())
            tie = f" The tie went to the holder of {FIGURE}." if tie_broken else ""
            return f"The points were counted: {totals}.{tie} {cast.verdict(winners)}"
    raise NotImplementedError(event.kind)
