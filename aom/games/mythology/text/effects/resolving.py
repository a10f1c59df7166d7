"""The questions and news that any effect can bring: its price, its options, its duration."""

from typing import Any

from aom.core.moves import Move
from aom.games.mythology.model.clauses import Clause
from aom.games.mythology.model.notation import OPTIONS
from aom.games.mythology.rules import events, upkeep
from aom.games.mythology.rules.effects import resolving
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.rules_text.clauses import (
    clause_text,
    lasting_text,
    offer_text,
    outcome_text,
)
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.text.decision import Decision, Option


def _voice(say: Speaker, seat: str) -> Voice:
    return Voice(say.rules, "upgrade", say.cultures[seat], nested=True, asked=True)


def _named(ask: Asking, step: Any) -> tuple[Clause[Any], str]:
    clause = ask.rules.index.clauses[step.clause]
    return clause, ask.say.source(step.cause.owner, clause.source)


@asks(resolving.Offer)
def offer(ask: Asking, step: resolving.Offer) -> Decision:
    (clause, name), voice = _named(ask, step), _voice(ask.say, ask.seat)
    price = clause.effect.pay
    whole = clause.effect.for_ != "you" and price
    gain = offer_text(voice, clause) if whole else outcome_text(voice, clause)
    words = f"{ask.cost(price)}; {gain}" if price else gain
    instead = "; ".join(clause_text(voice, each) for each in clause.inner.get("else", ()))
    options = ask.options(
        lambda move: Option(move, "Accept", "", words, cost=ask.amounts(price)),
        decline=("Decline", instead or "nothing happens"),
    )
    return Decision(f"Do you take up the offer of {name}?", (ask.purse(),), options)


@asks(resolving.PickPlayer, resolving.PickOpponent)
def pick_player(ask: Asking, step: resolving.PickPlayer | resolving.PickOpponent) -> Decision:
    clause, name = _named(ask, step)
    words = clause.effect.text or outcome_text(_voice(ask.say, ask.seat), clause)
    words = f'they get "{words}"' if isinstance(step, resolving.PickPlayer) else words
    whom = ask.say.cast.whom
    options = ask.options(lambda move: Option(move, "Target", whom(move.args[0]), words))
    return Decision(f"Whom do you pick for {name}?", (), options)


@asks(resolving.ChooseOne)
def choose_one(ask: Asking, step: resolving.ChooseOne) -> Decision:
    clause, name = _named(ask, step)

    def describe(move: Move) -> Option:
        option = clause.inner["choose"][OPTIONS.index(move.args[0])]
        words = clause_text(_voice(ask.say, ask.seat), option)
        return Option(move, "Choose", move.args[0].upper(), words, note=words.rstrip("."))

    return Decision(f"What do you choose from {name}?", (ask.purse(),), ask.options(describe))


@tells(resolving.OfferAnswered)
def offer_answered(say: Speaker, event: resolving.OfferAnswered) -> str:
    who, name = say.cast.who(event.seat), say.source(event.seat, event.source)
    return (
        f"{who} used {name}{say.paying(event.price)}."
        if event.accepted
        else f"{who} did not use {name}."
    )


@tells(resolving.PlayerPicked)
def player_picked(say: Speaker, event: resolving.PlayerPicked) -> str:
    name = say.source(event.seat, event.source)
    return f"{say.cast.who(event.seat)} picked {say.cast.whom(event.victim)} for {name}."


@tells(resolving.EffectChosen)
def effect_chosen(say: Speaker, event: resolving.EffectChosen) -> str:
    clause = say.rules.index.clauses[event.clause]
    deed = f"{say.cast.who(event.seat)} {'drew' if event.by_chance else 'chose'}"
    words = clause_text(_voice(say, event.seat), clause)
    return f'{deed} "{words}" from {say.source(event.seat, clause.source)}.'


@tells(resolving.DieRolled)
def die_rolled(say: Speaker, event: resolving.DieRolled) -> str:
    name = say.source(event.seat, event.source)
    return f"{say.cast.who(event.seat)} rolled a {event.face} for {name}."


@tells(resolving.EffectLeft)
def effect_left(say: Speaker, event: resolving.EffectLeft) -> str:
    clause = say.rules.index.clauses[event.clause]
    words = f'"{lasting_text(_voice(say, event.seat), clause)}"'
    times = f" (x{event.times})" if event.times > 1 else ""
    name = say.source(event.seat, clause.source)
    return f"{say.cast.who(event.seat)} got {words}{times} from {name}."


@tells(upkeep.UnitLeft)
def unit_left(say: Speaker, event: upkeep.UnitLeft) -> str:
    return f"{say.fighter(event.seat, event.unit)} left, its time being up."


@tells(upkeep.GoalReached, main=True)
def goal_reached(say: Speaker, event: upkeep.GoalReached) -> str:
    name = say.rules.victory_cards[event.card].name
    return f"{say.cast.who(event.seat)} reached the goal of {name} first."


@tells(events.EffectsCutShort, main=True)
def cut_short(say: Speaker, event: events.EffectsCutShort) -> str:
    most = say.rules.rules.most_effects
    return (
        f"Effects have done {most:,} things in a row, so the rest are skipped until the next card."
    )
