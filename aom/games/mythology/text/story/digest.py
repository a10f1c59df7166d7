"""The story in brief: a line for each card and for each duel, which opens on the full telling."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from aom.content.english import amount, listed
from aom.core.events import Event, Forced
from aom.games.mythology.rules import events as e
from aom.games.mythology.text.dice import score_amount
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story import telling
from aom.games.mythology.text.story.moments import moment_of
from aom.text.wording import Line

_ROUTINE = (
    Forced,
    e.RoundBegan,
    e.DeckReshuffled,
    e.GodDeclined,
    e.TilesDrawn,
    e.TilePassed,
    e.GatherBegan,
    e.WorkersLifted,
    e.WorkerPlaced,
    e.FeePaid,
    e.DiceCounted,
    e.DiceRolled,
    e.DuelTied,
)
"""What a reader in a hurry can do without."""
_OPENERS = (e.CardPlayed, e.CardBurned, e.DuelBegan, e.BattleWon, e.Retreated, e.GameEnded)
_LISTS = (e.CubePlaced, e.Spoiled, e.CardsChosen, e.CardDiscarded)
"""Each of these opens a line that the others of its kind then join."""


Told = dict[tuple[object, ...], tuple[list[Event], list[Line]]]
"""Lines by the identity of their events, which are kept so that no others take their place."""
_MOST_TOLD = 1000


def digest(say: Speaker, events: Sequence[Event], told: Told) -> list[Line]:
    """A table asks for the recent story again after each move, so most of it is in `told`."""
    if len(told) > _MOST_TOLD:
        told.clear()
    lines, tolls = [], _tolls(say, events)
    for group in _groups(events):
        toll = "".join(next(tolls) for each in group if isinstance(each, e.BattleWon))
        key = say.cast.reader, toll, *map(id, group)
        if not (known := told.get(key)):
            known = told[key] = group, _lines(say, group, toll)
        lines += known[1]
    return lines


def _lines(say: Speaker, group: Sequence[Event], toll: str) -> list[Line]:
    full, brief = telling.tell(say, group), evolve(say, brief=True)
    if isinstance(group[0], e.TurnBegan):
        return full
    if not (text := (duel := _duel(brief, group)) or _in_brief(brief, group)):
        return []
    moments = tuple(filter(None, (moment_of(say, each) for each in group)))
    more = tuple(full) if [line.text for line in full] != [text + toll] else ()
    seat = getattr(group[0], "seat", None)
    return [Line(text + toll, seat, "detail" if duel else "main", more, moments)]


def _tolls(say: Speaker, events: Sequence[Event]) -> Iterator[str]:
    """For each battle that is won, its dead, if it is told whole. Its duels may not all fit."""
    dead: dict[str, list[str]] | None = None
    for event in events:
        if isinstance(event, e.ArmiesShown):
            dead = {event.attacker: [], event.defender: []}
        elif isinstance(event, e.UnitKilled) and dead and event.seat in dead:
            dead[event.seat].append(event.unit)
        elif isinstance(event, e.BattleWon):
            sides, dead = (dead or {}).items(), None
            lost = [f"{say.cast.whose(seat)} {say.units(seat, ids)}" for seat, ids in sides if ids]
            yield f" Killed: {'; '.join(lost)}." if lost else ""


def _groups(events: Sequence[Event]) -> Iterator[list[Event]]:
    group: list[Event] = []
    for event in events:
        if isinstance(event, e.RoundBegan):
            continue
        if group and _begins_anew(group[0], event):
            yield group
            group = []
        group.append(event)
    if group:
        yield group


def _begins_anew(first: Event, event: Event) -> bool:
    if isinstance(first, e.TurnBegan) or isinstance(event, e.TurnBegan):
        return True
    if isinstance(event, _LISTS):
        return type(event) is not type(first)
    if isinstance(event, e.BattleWon) and isinstance(first, e.Retreated):
        return False
    return isinstance(event, _OPENERS)


def _in_brief(say: Speaker, group: Sequence[Event]) -> str:
    first, reader = group[0], say.cast.reader
    if isinstance(first, e.CubePlaced):
        cards = say.rules.victory_cards
        cubes = [each for each in group if isinstance(each, e.CubePlaced)]
        placed = ", ".join(f"{say.cast.whom(c.seat)} on {cards[c.card].name}" for c in cubes)
        rest = [each for each in group if not isinstance(each, e.CubePlaced)]
        return f"Cubes: {placed}. {_in_brief(say, rest) if rest else ''}".strip()

    def matters(event: Event) -> bool:
        if isinstance(event, e.CardsDrawn | e.CardDiscarded | e.GodUnavailable):
            return event.seat == reader
        if isinstance(event, e.CardsChosen):
            return event.seat != reader
        return not isinstance(event, _ROUTINE)

    kept = [*filter(matters, group)]
    if isinstance(first, e.CardPlayed) and kept[1:] and not isinstance(kept[1], e.ActionFailed):
        del kept[0]
    sentences = []
    for _, alike in groupby(kept, type):
        run = [*alike]
        sentences += _pooled(say, run) or [line.text for line in telling.tell(say, run)]
    return say.cast.run_on(sentences)


def _pooled(say: Speaker, run: Sequence[Event]) -> list[str]:
    """One sentence for what several players each did, where the story has one for each."""
    cast = say.cast
    if taken := [each for each in run if isinstance(each, e.TileTaken)]:
        tiles: dict[str, list[str]] = {}
        for each in taken:
            tiles.setdefault(each.seat, []).append(say.tile(each.tile))
        verb, shares = "took", [(seat, listed(names)) for seat, names in tiles.items()]
    elif paid := [each for each in run if isinstance(each, e.Collected)]:
        paid[1:] = [each for each in paid[1:] if each.resources]
        verb, shares = "collected", [(each.seat, say.cubes(each.resources)) for each in paid]
    elif hands := [each for each in run if isinstance(each, e.CardsChosen)]:
        verb, shares = "chose", [(each.seat, str(each.count)) for each in hands]
        shares[0] = hands[0].seat, amount(hands[0].count, "permanent card")
    else:
        return []
    (seat, share), *others = shares
    others.sort(key=lambda each: each[0] != cast.reader)
    again = "got" if verb == "collected" else verb
    rest = "".join(f"; {cast.whom(other)} {again} {theirs}" for other, theirs in others)
    return [f"{cast.who(seat)} {verb} {share}{rest}."]


def _duel(say: Speaker, group: Sequence[Event]) -> str:
    """For a duel that is over. Whoever was asked in the middle of it has seen its beginning."""
    won = next((each for each in group if isinstance(each, e.DuelWon)), None)
    if won is None:
        return ""
    rolls = {each.seat: each.hits for each in group if isinstance(each, e.DiceRolled)}
    score = ""
    if len(rolls) == 2:
        hits = score_amount(say.rules, rolls[won.seat])
        score = ", on a tie" if won.on_tie else f", {hits} to {rolls[won.loser]}"
    beaten = say.fighter(won.loser, won.beaten, first=False)
    death = e.UnitKilled(won.loser, won.beaten)
    verb = "killed" if death in group else "beat"
    rest = [
        each for each in group if not isinstance(each, e.DuelBegan) and each not in (won, death)
    ]
    besides = _in_brief(say, rest) if rest else ""
    return f"{say.fighter(won.seat, won.unit)} {verb} {beaten}{score}. {besides}".strip()
