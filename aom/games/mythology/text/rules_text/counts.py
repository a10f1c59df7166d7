"""Counts and conditions in words."""

import re
from collections.abc import Sequence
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
    "each_opponent": "each opponent",
    "each_neighbour": "each neighbour",
    "partner": "your partner",
    "left": "the player on your left",
    "right": "the player on your right",
    "leader": "the sole leader on score",
    "last": "whoever is alone in last place",
}
_HE = {"have": "has", "are": "is", "do": "does"}
_PLURAL = ("own", "opponents", "neighbours", "everyone")
_NOUNS = {
    "victory": "victory cubes",
    "score": "victory cubes won or led for",
    "cards": "cards in hand",
    "terrains": "terrains among the tiles",
    "free_spaces": "free spaces for tiles",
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
    "victory_bank": ("the number of victory cubes in the bank", "victory cube in the bank"),
    "die": ("the die", "pip on the die"),
    "duel": ("the duel's number", "duel begun in this battle"),
    "margin": ("the winning margin", "point of the winning margin"),
    "cubes": ("the number of those cubes", "of those cubes"),
    "cost": ("the cost of that piece", "cube in the cost of that piece"),
}
_WHEREABOUTS = {
    " in the battle": " in {} army",
    " the fighter": " {} fighter",
    " the tiles": " {} tiles",
    " among the dead": " among {} dead",
    " among the dead of this turn": " among {} dead of this turn",
    " in hand": " in {} hand",
    " killed in this battle": " killed on {} side in this battle",
    " home alive from this battle": " of {} army that left this battle alive",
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
_WHEN = {
    "exactly": "{}",
    "at_least": "{} or later",
    "at_most": "{} or earlier",
    "more_than": "after {}",
    "fewer_than": "before {}",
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
    "last_attacker": "the player who last attacked this effect's owner",
    **{word: PLAYERS[word] for word in PARTIES},
    "active": "playing a card",
    "attacking": "attacking",
    "defending": "defending",
    "outnumbered": "outnumbered",
    "out": "out of the game",
    **{str(area): f"in a battle for a {name}" for area, name in AREA_NAMES.items()},
}


def in_third_person(text: str) -> str:
    """`you` is a subject at the start, and after a mark or a word that begins a clause."""
    subject = r"(^|[,:;] |\(|\b(?:if|that|when|unless|and|or|as|either|while|until) )you\b"
    text = re.sub(subject, r"\1they", text)
    return re.sub(r"\byou(r?s?)\b", lambda x: f"thei{x[1]}" if x[1] else "them", text)


def owner_as_you(text: str) -> str:
    owner = PLAYERS["owner"]
    text = text.replace(f"{owner} has", "you have").replace(f"{owner} is", "you are")
    text = text.replace(f"{owner}'s", "your").replace(f"that of {owner}", "yours")
    return text.replace(f"of {owner}", "of yours").replace(owner, "you")


def _of_the_table(voice: Voice, counting: Counting) -> tuple[str, str]:
    """The number, and one of what it counts."""
    if counting.count == "bank":
        cubes, cube = (voice.of_kind("resources", counting.of, n) for n in (None, 1))
        return f"the number of {cubes} in the bank", f"{_bare(cube)} in the bank"
    if counting.count == "placed":
        cards = voice.of_kind("victory_cards", counting.of)
        return f"the number of cubes on {cards}", f"cube on {cards}"
    if counting.count == "cost" and counting.of:
        cubes = f"{_bare(voice.of_kind('resources', counting.of, 1))} in the cost of that piece"
        return f"the {cubes}", cubes
    if counting.count != "players":
        return _OF_THE_TABLE[str(counting.count)]
    noun = {"opponents": "opponent", "neighbours": "neighbour"}.get(counting.whose, "player")
    who = in_third_person(conditions_text(voice, counting.who)) if counting.who else ""
    many = f" who {who[5:]}" if who.startswith("they ") else f" such that {who}" * bool(who)
    each = re.sub(r"^ who (have|are|do)\b", lambda x: f" who {_HE[x[1]]}", many)
    return f"the number of {noun}s{many}", f"{noun}{each}"


def _bare(phrase: str) -> str:
    return phrase.removeprefix("a ").removeprefix("an ")


def _on_the_table(voice: Voice, words: Sequence[str] | None) -> bool:
    markers = voice.rules.markers
    return bool(words) and all(x in markers and markers[x].lies_on == "table" for x in words or ())


def plural_of(voice: Voice, counting: Counting) -> str:
    """`myth units`, `cards in hand`."""
    if counting.count in _NOUNS:
        return _noun(counting)
    return _things(voice, counting, None)


def _things(voice: Voice, counting: Counting, count: int | None) -> str:
    kind, where = _kind_of(counting)
    things = _bare(voice.of_kind(kind, counting.of, count))
    if kind == "markers" and (piles := piles_text(voice, counting.of)):
        things = f"cube{'s' * (not count)} in {piles}"
    return f"{'different ' * counting.different}{things}{where}"


def piles_text(voice: Voice, words: Sequence[str] | None) -> str:
    """`the Pot`, if these markers only ever hold cubes."""
    effects = [each.effect for each in voice.rules.index.clauses.values()]
    piles = {getattr(each, "stash", None) for each in effects}
    piles -= {getattr(each, "add_marker", None) for each in effects}
    if not words or not piles.issuperset(words):
        return ""
    return listed(f"the {voice.rules.markers[id].name}" for id in words)


def _noun(counting: Counting) -> str:
    showing = f"showing {listed(map(str, counting.showing), 'or')} " if counting.showing else ""
    return _NOUNS[str(counting.count)].replace("rolled", f"{showing}rolled")


def _kind_of(counting: Counting) -> tuple[str, str]:
    count = str(counting.count)
    where = {
        "army": " in the battle",
        "fallen": " killed in this battle",
        "fighter": " duelling",
        "dead": " among the dead" + " of this turn" * (counting.within == "turn"),
        "sent_home": " home alive from this battle",
    }
    return ("units", where[count]) if count in where else (count, " at work" * (count == "workers"))


def _having(whose: str) -> str:
    return f"{PLAYERS[whose]} {'have' if whose in _PLURAL else 'has'}"


def _held(voice: Voice, things: str, counting: Counting) -> str:
    """`tiles that you have`, but `units in your army`."""
    return _placed(voice, things, counting) or f"{things} that {_having(counting.whose)}"


def _placed(voice: Voice, things: str, counting: Counting) -> str:
    """With where they are, if that says whose they are. Otherwise empty."""
    if _on_the_table(voice, counting.of):
        return things if things.startswith("cube") else f"{things} on the table"
    who = PLAYERS[counting.whose]
    owner = "your" if who == "you" else f"{who}'" if who.endswith("s") else f"{who}'s"
    if counting.count == "markers" and things.startswith("cube"):
        return things.replace("the ", f"{owner} ")
    for end, place in _WHEREABOUTS.items():
        if things.endswith(end):
            return things.removesuffix(end) + place.format(owner)
    return ""


def _occasions(voice: Voice, counting: Counting) -> str:
    span = "this turn" if counting.within == "turn" else "this game"
    deed = deed_text(
        voice, str(counting.when), counting.of, PLAYERS[counting.whose], counting.whose in _PLURAL
    )
    return f"that {deed} in {span}"


def number_of(voice: Voice, counting: Counting) -> str:
    """`the number of myth units that you have`."""
    if counting.count in OF_THE_TABLE:
        return _of_the_table(voice, counting)[0]
    if counting.count == "times":
        return f"the number of times {_occasions(voice, counting)}"
    return f"the number of {_held(voice, plural_of(voice, counting), counting)}"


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
        each = _of_the_table(voice, measure)[1]
        number = number_of(voice, measure)
        many = number.removeprefix("the number of ") if "number of" in number else f"in {number}"
        many = each if measure.count == "cubes" else many
        text = each if measure.every == 1 else f"{measure.every} {many}"
    elif measure.count == "times":
        times = "time" if measure.every == 1 else f"{measure.every} times"
        text = f"{times} {_occasions(voice, measure)}"
    else:
        things = _one_of(voice, measure) if measure.every == 1 else plural_of(voice, measure)
        text = f"{f'{measure.every} ' * (measure.every > 1)}{_held(voice, things, measure)}"
    return (
        f"for {'each' if measure.every == 1 else 'every'} {text}{_bounds(voice, measure, ' times')}"
    )


def _one_of(voice: Voice, counting: Counting) -> str:
    if counting.count in _NOUNS:
        plural = _noun(counting).replace("dice", "dies").replace("lives", "lifes")
        return re.sub(r"s\b", "", plural, count=1)
    return _things(voice, counting, 1)


def _bounds(voice: Voice, measure: Measure, unit: str) -> str:
    less = measure.minus
    beyond = f" beyond {number_of(voice, less)}" if less else ""
    if less and (less.minus or less.plus or less.up_to or less.every > 1 or less.beyond):
        beyond = f" beyond 1 {per_text(voice, less)}"
    if measure.plus:
        more = per_text(voice, measure.plus) if unit else measure_text(voice, measure.plus)
        beyond = f" {'and' if unit else 'plus'} {more}{beyond}"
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
        lying = f"there is {'no ' + _bare(things) if denied else things} on the table"
        parts.append(
            lying if _on_the_table(voice, condition.has) else f"{who} {verbs[denied]} {things}"
        )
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
    (way, bound), *others = comparisons
    if condition.count in ("turn", "round", "duel") and by_number and not others and way in _WHEN:
        way = "exactly" if bounds == "at most 1" else way
        return f"it is {_WHEN[way].format(f'{condition.count} {bound.plus}')}"
    if condition.count == "times" and by_number and not condition.multiple_of:
        deed = deed_text(voice, str(condition.when), condition.of, who, plural)
        times = (
            bounds.replace(" 1", " once") if re.fullmatch(r"\D+ 1", bounds) else f"{bounds} times"
        )
        return f"{deed} {times} so far in this {condition.within}"
    if condition.count == "fighter" and (never or bounds == "at least 1"):
        unit = voice.of_kind("units", condition.of, 1)
        return f"{_placed(voice, ' the fighter', condition).strip()} is {'not ' * never}{unit}"
    if by_number and owned and condition.count == "wins":
        fighter = "your fighter" if condition.whose == "own" else f"the fighter of {who}"
        duels = "duel" if comparisons[-1][1].plus == 1 else "duels"
        return f"{fighter} has won {bounds} {duels} in this battle"
    if by_number and owned:
        single, bounds = comparisons[-1][1].plus == 1 and not never, "no" if never else bounds
        things = _one_of(voice, condition) if single else plural_of(voice, condition)
        if placed := _placed(voice, things, condition):
            return f"there {'is' if single else 'are'} {bounds} {placed}"
        return f"{_having(condition.whose)} {bounds} {things}"
    if owned and not others and way in _WAYS and bound == Threshold(whose=bound.whose):
        return _against_rivals(voice, condition, way, str(bound.whose))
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
        named = {**PLAYERS, "last_attacker": "the player who attacked you last"}
        if word in SEATS or word in named:
            return named.get(word, word)
    text = owner_as_you(in_third_person(conditions_text(voice, conditions)))
    if text.startswith("they "):
        return f"other players who {text.removeprefix('they ')}"
    return f"other players, if {text},"


def factor_text(times: int, divided_by: int) -> str:
    if not times:
        return "nothing"
    words = {(2, 1): "doubled", (3, 1): "tripled", (1, 2): "halved"}
    usual = f"multiplied by {times}{f'/{divided_by}' * (divided_by > 1)}"
    return f"{words.get((times, divided_by), usual)}{', rounding down' * (divided_by > 1)}"
