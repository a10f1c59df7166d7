"""Counts and conditions in words."""

import re
from typing import Any

from attrs import evolve

from aom.content.english import listed
from aom.games.mythology.model.counts import OF_THE_TABLE, Condition, Counting, Measure, Threshold
from aom.games.mythology.model.moments import TABLE_TRIGGERS
from aom.games.mythology.model.references import OWNED, PARTIES, SEATS
from aom.games.mythology.text.naming import AREA_NAMES
from aom.games.mythology.text.rules_text.moments import deed_text
from aom.games.mythology.text.rules_text.voice import Voice

PLAYERS = {
    "own": "you",
    "owner": "this effect's owner",
    "enemy": "the enemy",
    "them": "that player",
    "opponents": "your opponents",
    "neighbours": "your neighbours",
    "best_opponent": "the opponent with most",
    "worst_opponent": "the opponent with fewest",
    "everyone": "all players",
}
_PLURAL = ("own", "opponents", "neighbours", "everyone")
_NOUNS = {
    "victory": "victory cubes",
    "score": "victory cubes won or led for",
    "cards": "cards in hand",
    "age": "ages advanced",
    "dice": "printed dice on the fighter",
    "army_dice": "printed dice in the battle",
    "wounds": "lives lost by the fighter",
    "wins": "duels won in this battle by the fighter",
    "faces": "dice rolled by the fighter",
    "kills": "kills in this battle",
}
_OF_THE_TABLE = {
    "turn": ("the turn's number", "turn begun"),
    "round": ("the round's number", "round begun in this turn"),
    "players": ("the number of players", "player"),
    "victory_bank": ("the number of victory cubes in the bank", "victory cube in the bank"),
    "die": ("the die", "pip on the die"),
    "duel": ("the duel's number", "duel begun in this battle"),
    "margin": ("the winning margin", "point of the winning margin"),
    "cubes": ("the number of those cubes", "of those cubes"),
    "cost": ("the cost of that piece", "cube in the cost of that piece"),
}
_OPPOSITES = {
    "at_least": "fewer_than",
    "fewer_than": "at_least",
    "at_most": "more_than",
    "more_than": "at_most",
}
_WAYS = {
    "more_than": "more {} than",
    "fewer_than": "fewer {} than",
    "at_least": "at least as many {} as",
    "at_most": "no more {} than",
}
_AGE_WAYS = {
    "more_than": "a later age than",
    "fewer_than": "an earlier age than",
    "at_least": "no earlier an age than",
    "at_most": "no later an age than",
}
_PLACES: dict[str, str] = {
    "ahead": "ahead on score",
    "behind": "behind on score",
    "last": "alone in last place",
    "first_player": "this turn's starting player",
    "last_attacker": "the player who last attacked this effect's holder",
    **{word: PLAYERS[word] for word in PARTIES},
    "active": "playing a card",
    "attacking": "attacking",
    "defending": "defending",
    "outnumbered": "outnumbered",
    **{str(area): f"in a battle for a {name}" for area, name in AREA_NAMES.items()},
}


def plural_of(voice: Voice, counting: Counting) -> str:
    """`myth units`, `cards in hand`."""
    if counting.count in _NOUNS:
        return _noun(counting)
    kind, where = _kind_of(counting)
    return f"{'different ' * counting.different}{voice.of_kind(kind, counting.of)}{where}"


def _noun(counting: Counting) -> str:
    showing = f"showing {listed(map(str, counting.showing), 'or')} " if counting.showing else ""
    return _NOUNS[str(counting.count)].replace("rolled", f"{showing}rolled")


def _kind_of(counting: Counting) -> tuple[str, str]:
    count = str(counting.count)
    where = {
        "army": " in the battle",
        "fallen": " killed in this battle",
        "fighter": " duelling",
        "sent_home": " home alive from this battle",
    }
    return ("units", where[count]) if count in where else (count, " at work" * (count == "workers"))


def _having(whose: str) -> str:
    return f"{PLAYERS[whose]} {'have' if whose in _PLURAL else 'has'}"


def _held(things: str, whose: str) -> str:
    """`tiles that you have`, but `units in your army`."""
    owner = {"own": "your", "enemy": "the enemy's"}.get(whose)
    for end, place in ((" in the battle", " in {} army"), (" the fighter", " {} fighter")):
        if owner and things.endswith(end):
            return things.removesuffix(end) + place.format(owner)
    return f"{things} that {_having(whose)}"


def _occasions(voice: Voice, counting: Counting) -> str:
    span = "this turn" if counting.within == "turn" else "this game"
    deed = deed_text(
        voice, str(counting.when), counting.of, PLAYERS[counting.whose], counting.whose in _PLURAL
    )
    return f"that {deed} in {span}"


def number_of(voice: Voice, counting: Counting) -> str:
    """`the number of myth units that you have`."""
    if counting.count in OF_THE_TABLE:
        return _OF_THE_TABLE[counting.count][0]
    if counting.count == "times":
        return f"the number of times {_occasions(voice, counting)}"
    return f"the number of {_held(plural_of(voice, counting), counting.whose)}"


def measure_text(voice: Voice, measure: Measure) -> str:
    """What a victory card counts: `myth units`."""
    if measure.count == "times":
        text = f"times {_occasions(voice, measure)}"
    elif measure.whose == "own" and measure.count not in OF_THE_TABLE:
        text = plural_of(voice, measure)
    else:
        text = f"of {number_of(voice, measure)}"
    return f"{f'sets of {measure.every} ' * (measure.every > 1)}{text}{_bounds(voice, measure, '')}"


def per_text(voice: Voice, measure: Measure) -> str:
    """`for each Garden that you have`."""
    if measure.count in OF_THE_TABLE:
        each = _OF_THE_TABLE[measure.count][1]
        many = each if measure.count == "cubes" else f"in {number_of(voice, measure)}"
        text = each if measure.every == 1 else f"{measure.every} {many}"
    elif measure.count == "times":
        times = "time" if measure.every == 1 else f"{measure.every} times"
        text = f"{times} {_occasions(voice, measure)}"
    else:
        things = _one_of(voice, measure) if measure.every == 1 else plural_of(voice, measure)
        text = f"{f'{measure.every} ' * (measure.every > 1)}{_held(things, measure.whose)}"
    return (
        f"for {'each' if measure.every == 1 else 'every'} {text}{_bounds(voice, measure, ' times')}"
    )


def _one_of(voice: Voice, counting: Counting) -> str:
    if counting.count in _NOUNS:
        plural = _noun(counting).replace("dice", "dies").replace("lives", "lifes")
        return plural.replace("s ", " ", 1).removesuffix("s")
    kind, where = _kind_of(counting)
    thing = voice.of_kind(kind, counting.of, 1).removeprefix("a ").removeprefix("an ")
    return f"{'different ' * counting.different}{thing}{where}"


def _bounds(voice: Voice, measure: Measure, unit: str) -> str:
    less = measure.minus
    beyond = f" beyond {number_of(voice, less)}" if less else ""
    if less and (less.minus or less.up_to or less.every > 1 or less.beyond):
        beyond = f" beyond 1 {per_text(voice, less)}"
    if measure.beyond:
        beyond += f" beyond the first{f' {measure.beyond}' * (measure.beyond > 1)}"
    most = "once" if unit and measure.up_to == 1 else f"{measure.up_to}{unit}"
    return f"{beyond} (at most {most})" if measure.up_to else beyond


def conditions_text(voice: Voice, conditions: tuple[Condition, ...], last: str = "and") -> str:
    texts = [_condition(voice, each) for each in conditions]
    if last == "or":
        texts = [f"({text})" if " and " in text and len(texts) > 1 else text for text in texts]
    return f" {last} ".join(texts)


def _condition(voice: Voice, condition: Condition, denied: bool = False) -> str:
    whose, parts = condition.whose, []
    who = {"opponents": "an opponent", "neighbours": "a neighbour", "everyone": "any player"}.get(
        whose, PLAYERS[whose]
    )
    if condition.is_:
        states = listed([_state(voice, word) for word in condition.is_], "or")
        parts.append(f"{who} {'are' if whose == 'own' else 'is'}{' not' * denied} {states}")
    if condition.has:
        things = voice.things(condition.has, OWNED, 1)
        verbs = ("have", "do not have") if whose == "own" else ("has", "does not have")
        parts.append(f"{who} {verbs[denied]} {things}")
    if condition.count:
        parts.append(_comparison(voice, condition))
    if condition.any:
        parts.append(f"either {conditions_text(voice, condition.any, 'or')}")
    for each in condition.not_ or ():
        parts.append(_denied(voice, each))
    return " and ".join(parts)


def _denied(voice: Voice, condition: Condition) -> str:
    if condition in (Condition(is_=condition.is_), Condition(has=condition.has)):
        return _condition(voice, condition, True)
    comparisons = condition.comparisons or [("at_least", Threshold(plus=1))]
    alone = not (condition.is_ or condition.has or condition.any or condition.not_)
    if alone and len(comparisons) == 1 and (name := comparisons[0][0]) in _OPPOSITES:
        turned: dict[str, Any] = {name: None, _OPPOSITES[name]: comparisons[0][1]}
        return _comparison(voice, evolve(condition, **turned))
    return f"it is not so that {_condition(voice, condition)}"


def _state(voice: Voice, word: str) -> str:
    rules = voice.rules
    if word in _PLACES:
        return _PLACES[word]
    if word in rules.ages:
        return f"in the {rules.ages[word].name} age"
    return rules.cultures[word].name if word in rules.cultures else f"in seat {word}"


def _comparison(voice: Voice, condition: Condition) -> str:
    comparisons = condition.comparisons or [("at_least", Threshold(plus=1))]
    by_number = all(each.is_a_number for _, each in comparisons)
    bounds = " and ".join(
        f"{name.replace('_', ' ')} {threshold_text(voice, condition, each)}"
        for name, each in comparisons
    )
    owned = condition.count not in (*OF_THE_TABLE, "times") and not condition.multiple_of
    never = bounds in ("at most 0", "exactly 0", "fewer than 1")
    who, plural = PLAYERS[condition.whose], condition.whose in _PLURAL
    if never and condition.count == "times" and condition.when not in TABLE_TRIGGERS:
        deed = deed_text(voice, str(condition.when), condition.of, f"{who} did not")
        deed = deed.replace("did not are", "were not" if plural else "was not")
        return f"{deed} in this {condition.within}"
    if by_number and owned and condition.count == "wins":
        fighter = "your fighter" if condition.whose == "own" else f"the fighter of {who}"
        duels = "duel" if comparisons[-1][1].plus == 1 else "duels"
        return f"{fighter} has won {bounds} {duels} in this battle"
    if by_number and owned:
        if never:
            return f"{_having(condition.whose)} no {plural_of(voice, condition)}"
        single = comparisons[-1][1].plus == 1
        things = _one_of(voice, condition) if single else plural_of(voice, condition)
        return f"{_having(condition.whose)} {bounds} {things}"
    (name, other), *more = comparisons
    if owned and not more and name in _WAYS and other == Threshold(whose=other.whose):
        return _against_rivals(voice, condition, name, str(other.whose))
    bounds = bounds.replace("fewer than", "less than").replace("multiple of", "a multiple of")
    return f"{number_of(voice, condition)} is {bounds}"


def _against_rivals(voice: Voice, condition: Condition, way: str, whose: str) -> str:
    every = (whose == "best_opponent") == (way in ("more_than", "at_least"))
    rival = f"{'every' if every else 'some'} opponent" if "_" in whose else PLAYERS[whose]
    if condition.count == "age":
        being = f"{PLAYERS[condition.whose]} {'are' if condition.whose in _PLURAL else 'is'}"
        return f"{being} in {_AGE_WAYS[way]} {rival}"
    return f"{_having(condition.whose)} {_WAYS[way].format(plural_of(voice, condition))} {rival}"


def threshold_text(voice: Voice, condition: Counting, threshold: Threshold) -> str:
    if threshold.is_a_number:
        return str(threshold.plus)
    other = threshold.beside(condition)
    alike = threshold.count is None and threshold.of is None
    text = f"that of {PLAYERS[other.whose]}" if alike else number_of(voice, other)
    return f"{text} plus {threshold.plus}" if threshold.plus else text


def players_text(voice: Voice, conditions: tuple[Condition, ...]) -> str:
    """`other players who are in the Heroic age`: those of whom the conditions are true."""
    first, *more = conditions
    if not more and first == Condition(is_=first.is_) and len(first.is_ or ()) == 1:
        word = "".join(first.is_ or ())
        named = {"last_attacker": "the player who attacked you last", **PLAYERS}
        if word in SEATS or word in named:
            return named.get(word, word)
    text = re.sub(r"\byour\b", "their", conditions_text(voice, conditions))
    text = re.sub(r"\byou\b", "they", text)
    if text.startswith("they "):
        return f"other players who {text.removeprefix('they ')}"
    return f"other players, if {text},"


def factor_text(times: int, divided_by: int) -> str:
    if not times:
        return "nothing"
    words = {(2, 1): "doubled", (3, 1): "tripled", (1, 2): "halved"}
    usual = f"multiplied by {times}{f'/{divided_by}' * (divided_by > 1)}"
    return f"{words.get((times, divided_by), usual)}{', rounding down' * (divided_by > 1)}"
