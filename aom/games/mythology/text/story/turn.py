"""The sentences for all that happens outside battles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from aom.content.english import amount, listed
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.one_offs import Eliminate, Win
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.board import Cubes
from aom.games.mythology.rules.ending import LAST_CUBE
from aom.games.mythology.text.speaker import Speaker
from aom.text.phrases import tallied

FAILURES = {
    "fee": "too few resources for the fee",
    "last_age": "there is no later age",
    "age_cost": "too few resources for the next age",
    "age_barred": "the next age needs something more, or is forbidden",
    "no_targets": "there is nothing that may be attacked",
    "no_units": "no units to attack with",
}
NO_POWER = {
    "cost": "costs too much",
    "no_effect": "has nothing to act on",
    "forbidden": "is forbidden",
}


def sentence(say: Speaker, run: Sequence[Any]) -> str:
    """For one event, or for a run of like events by one seat."""
    text = _course(say, run) or _land(say, run) or _spending(say, run)
    if text is None:
        raise NotImplementedError(run[0].kind)
    return text


def _course(say: Speaker, run: Sequence[Any]) -> str | None:
    cast, rules = say.cast, say.rules
    match run[0]:
        case e.TurnBegan(turn, start):
            return f"Turn {turn}, starting with {cast.whom(start)}"
        case e.RoundBegan(round, extra):
            return "Extra round" if extra else f"Round {round} of {rules.rules.action_rounds}"
        case e.CubePlaced(seat, card):
            return f"{cast.who(seat)} put a victory cube on {rules.victory_cards[card].name}."
        case e.CardsChosen(seat, count, cards):
            chosen = say.cards(seat, cards) if cards else amount(count, "permanent card")
            return f"{cast.who(seat)} chose {chosen if count else 'no permanent cards'}."
        case e.CardsDrawn(seat, count, cards):
            drawn = say.cards(seat, cards) if cards else amount(count, "random card")
            return f"{cast.who(seat)} drew {drawn}."
        case e.DeckReshuffled(culture):
            return f"The {rules.cultures[culture].name} discards were shuffled into a new deck."
        case e.CardPlayed(seat, card):
            return f"{cast.who(seat)} played {say.card(seat, card)}."
        case e.CardBurned(seat, card):
            return f"{cast.who(seat)} burned {say.card(seat, card)}, for no effect."
        case e.CardDiscarded(seat):
            return f"{cast.who(seat)} discarded {say.cards(seat, [each.card for each in run])}."
        case e.GodInvoked(seat, card, paid):
            god = f"{say.card(seat, card)}{say.paying(paid)}"
            power = "." if say.brief else f': "{say.power(seat, card)}"'
            return f"{cast.who(seat)} invoked {god}{power}"
        case e.GodDeclined(seat, card):
            return f"{cast.who(seat)} did not invoke {say.card(seat, card)}."
        case e.GodUnavailable(seat, card, reason):
            return f"{say.card(seat, card)} could not be invoked: the power {NO_POWER[reason]}."
        case e.ActionFailed(_, reason):
            return f"The card's action came to nothing: {FAILURES[reason]}."
        case e.Spoiled(seat, resources):
            return f"{cast.who(seat)} lost {say.cubes(resources)} to spoilage."
        case e.VictoryGained(seat, _, source):
            cubes = amount(sum(each.amount for each in run), "victory cube")
            return f"{cast.who(seat)} won {cubes} from {say.source(seat, source)}{_paid(say, run)}."
        case e.VictoryCardTied(card):
            return f"Nobody led alone for {rules.victory_cards[card].name}, so its cubes stay."
        case e.GameEnded(winners, scores, ending):
            cause = "The victory cubes ran out" if ending == LAST_CUBE else None
            cause = cause or f"{say.anything(ending)} ended the game"
            best = max(scores.values())
            level = scores[winners[0]] == best and [*scores.values()].count(best) > len(winners)
            # With these, it need not be a player's own cubes that decide.
            teams = any(each.team for each in rules.seats.values())
            level = level and not teams and rules.index.verbs.isdisjoint((Win, Eliminate))
            tie = " The tie on cubes went to whoever had more resources." if level else ""
            return f"{cause}.{tie} {cast.verdict(winners)}"
    return None


def _land(say: Speaker, run: Sequence[Any]) -> str | None:
    cast = say.cast
    match run[0]:
        case e.TilesDrawn(tiles, True):
            return f"{amount(len(tiles), 'tile')} came up for the opening draft."
        case e.TilesDrawn(tiles):
            return f"Tiles drawn: {tallied(map(say.tile, tiles))}."
        case e.TileTaken(seat, tile):
            return f"{cast.who(seat)} took {say.tile(tile)}."
        case e.TilePassed(seat):
            return f"{cast.who(seat)} took no tile."
        case e.GatherBegan(seat, wanted):
            return f"{cast.who(seat)} gathered from {say.harvest(wanted)}."
        case e.WorkersLifted(seat) | e.WorkerPlaced(seat):
            placed = [(each.worker, each.tile) for each in run if isinstance(each, e.WorkerPlaced)]
            if not placed:
                return f"{cast.who(seat)} lifted {cast.their(seat)} workers."
            return f"{cast.whose(seat, first=True)} workers moved: {say.workers(placed)}."
        case e.WorkerIdled(seat, worker, tile):
            name = say.rules.workers[worker].name
            return f"{cast.whose(seat, first=True)} {name} left {say.tile(tile)}."
        case e.Collected():
            gatherer, *others = run
            paid = [gatherer, *(each for each in others if each.resources or each.short)]
            return " ".join(_collected(say, each) for each in paid)
    return None


def _collected(say: Speaker, event: e.Collected) -> str:
    lack = f" (the bank was short of {say.cubes(event.short)})" if event.short else ""
    return f"{say.cast.who(event.seat)} collected {say.cubes(event.resources)}{lack}."


def _spending(say: Speaker, run: Sequence[Any]) -> str | None:
    cast, rules = say.cast, say.rules
    match run[0]:
        case e.FeePaid(seat):
            return f"{cast.who(seat)} paid a fee of {say.cubes_of(each.resource for each in run)}."
        case e.Swapped(seat):
            gave = say.cubes_of(each.gave for each in run)
            return f"{cast.who(seat)} swapped {gave} for {say.cubes_of(x.got for x in run)}."
        case e.Built(seat, _, _, source):
            names = (rules.buildings[each.building].name for each in run)
            return _acquired(say, run, "built", names, source)
        case e.Recruited(seat, _, _, source):
            names = (say.unit(seat, each.unit) for each in run)
            return _acquired(say, run, "recruited", names, source)
        case e.Advanced(seat, age, paid):
            return f"{cast.who(seat)} reached the {rules.ages[age].name} age{say.paying(paid)}."
    return None


def _acquired(
    say: Speaker, run: Sequence[Any], verb: str, names: Iterable[str], source: Source | None
) -> str:
    seat = run[0].seat
    things = listed(tallied([name] * count) for name, count in Counter(names).items())
    if source is None:
        return f"{say.cast.who(seat)} {verb} {things}{_paid(say, run)}."
    return f"{say.cast.who(seat)} got {things} from {say.source(seat, source)}."


def _paid(say: Speaker, run: Sequence[Any]) -> str:
    return say.paying(total(each.paid for each in run))


def total(amounts: Iterable[Cubes]) -> Cubes:
    return sum(map(Counter, amounts), Counter())
