"""Who holds each seat, and how the command line says so: `CULTURE[:WHO]`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count, cycle

from attrs import evolve, frozen

from aom.content.characters import printable
from aom.content.diagnostics.spelling import did_you_mean, normalise_id, quoted
from aom.core.errors import SeatingError
from aom.core.mechanics import Rules
from aom.core.seats import Seat, seats_for
from aom.core.typed_text import folded, straightened, unwrapped
from aom.games import definition_of
from aom.table.bots import BUILT_IN, USUAL_LEVEL, bots_for, is_class_path

HUMAN, REMOTE = "human", "remote"
COLOURS = ("blue", "red", "green", "yellow", "magenta", "cyan")
LONGEST_NAME = 60


@frozen
class Player:
    seat: Seat
    faction: str
    """The id of its culture or colour."""
    name: str
    """As typed, so not yet safe to print."""
    colour: str
    """One of COLOURS, and no other seat's."""
    who: str = HUMAN
    """`human` (at the terminal that runs the game), `remote`, a level or `package.module:Class`."""
    stand_in: str | None = None
    """The level of the bot that plays a remote seat for now."""
    connected: bool = True
    """False only for a remote seat with nobody at it."""
    resigned_at: int | None = None
    """For a person who has resigned: how many events a spectator had been told by then."""

    @property
    def resigned(self) -> bool:
        return self.resigned_at is not None

    @property
    def is_person(self) -> bool:
        return self.who in (HUMAN, REMOTE) and not self.resigned

    @property
    def bot(self) -> str | None:
        """The bot that makes this seat's moves just now, if any does."""
        if self.resigned:
            return USUAL_LEVEL
        return self.stand_in if self.is_person else self.who


def seat_players(
    rules: Rules,
    seats: Sequence[str],
    names: Sequence[str] = (),
    *,
    default: str = HUMAN,
    remote: bool = False,
) -> tuple[Player, ...]:
    """The players for seats written as `CULTURE[:WHO]`. Only a host may allow `remote` ones.

    Names go to the people in order, or to every seat in order if there are more names than people.
    Whether the rules allow the seating as a whole is found out when the game is set up.
    """
    titles = definition_of(rules.game).factions(rules)
    factions, holders = [], []
    for text in seats:
        faction, colon, who = map(str.strip, text.replace("：", ":").partition(":"))
        factions.append(_read_faction(faction, titles))
        holders.append(_read_who(who, rules.game, remote) if colon else default)
    usual = [
        titles[faction]
        + (f" {factions[: at + 1].count(faction)}" if factions.count(faction) > 1 else "")
        for at, faction in enumerate(factions)
    ]
    named = _named(usual, holders, names)
    rows = zip(seats_for(len(seats)), factions, named, _colours(factions), holders, strict=True)
    return told_apart([Player(*row, connected=row[-1] != REMOTE) for row in rows], rules)


def told_apart(players: Sequence[Player], rules: Rules) -> tuple[Player, ...]:
    """With no two names alike, or the curtain would call both: Greek Ann and Norse Ann."""
    titles = definition_of(rules.game).factions(rules)
    looks = [_look(each.name) for each in players]
    taken = {look for look in looks if looks.count(look) == 1}
    apart = []
    for player, look in zip(players, looks, strict=True):
        if looks.count(look) > 1:
            title = titles[player.faction]
            name = player.name if look == _look(title) else f"{title} {player.name}"
            numbered = (f"{name} {number}" for number in count(2))
            name = next(each for each in chain([name], numbered) if _look(each) not in taken)
            taken.add(_look(name))
            player = evolve(player, name=name)
        apart.append(player)
    return tuple(apart)


def _look(name: str) -> str:
    return " ".join(printable(straightened(name)).casefold().split())


def check_players(players: Sequence[Player], factions: Sequence[str]) -> None:
    """Refuse players, from a file or a host, who do not fit a game between these factions."""
    expected = list(zip(seats_for(len(factions)), factions, strict=True))
    if [(each.seat, each.faction) for each in players] != expected:
        raise SeatingError("the players do not match the game's seats")
    for each in players:
        known = each.who in (HUMAN, REMOTE, *BUILT_IN) or is_class_path(each.who)
        may_stand_in = (None, *BUILT_IN) if each.who == REMOTE else (None,)
        if not known or each.stand_in not in may_stand_in or each.colour not in COLOURS:
            raise SeatingError(f"the player of {each.seat} makes no sense")
    if len(players) == 2 and all(each.resigned for each in players):
        raise SeatingError("both players cannot have resigned")


def checked_name(name: str, others: Sequence[Player]) -> str:
    """The name that a player asks for in mid-game, tidied, if they may have it."""
    name = printable(" ".join(name.split()))
    if not 0 < len(name) <= LONGEST_NAME:
        raise SeatingError(f"a name must have from 1 to {LONGEST_NAME} characters")
    if _look(name) in ("", "you", *(_look(each.name) for each in others)):
        raise SeatingError(f"{quoted(name)} would be taken for somebody else")
    return name


def _read_faction(text: str, titles: Mapping[str, str]) -> str:
    spellings = {normalise_id(title): faction for faction, title in titles.items()}
    spellings |= {faction: faction for faction in titles}
    typed, loosely = normalise_id(text), normalise_id(folded(unwrapped(text)))
    if typed in spellings:
        return spellings[typed]
    fitting = {id for spelling, id in spellings.items() if folded(unwrapped(spelling)) == loosely}
    if len(fitting) != 1:
        several = sum(word in titles for word in re.split(r"[\W_]+", loosely)) > 1
        advice = "; give each seat as a word of its own" if several else did_you_mean(typed, titles)
        raise SeatingError(f"nobody can play as {quoted(text)}{advice}")
    return fitting.pop()


def _read_who(text: str, game: str, remote: bool) -> str:
    if is_class_path(text):
        return text
    who = unwrapped(text).lower()
    if who == REMOTE and not remote:
        raise SeatingError("a remote seat needs `aom host`")
    known = [HUMAN, *bots_for(game), *([REMOTE] if remote else [])]
    if who not in known:
        offer = did_you_mean(who, [*known, "package.module:Class"])
        raise SeatingError(f"a seat cannot be held by {quoted(text)}{offer}")
    return who


def _named(usual: list[str], holders: list[str], names: Sequence[str]) -> list[str]:
    if len(names) > len(usual):
        raise SeatingError(f"there are {len(names)} names for {len(usual)} seats")
    people = [at for at, who in enumerate(holders) if who in (HUMAN, REMOTE)]
    places = people if len(names) <= len(people) else range(len(usual))
    given = dict(zip(places, map(str.strip, names), strict=False))
    if any(len(name) > LONGEST_NAME for name in given.values()):
        raise SeatingError(f"a name can have at most {LONGEST_NAME} characters")
    return [given[at] if _look(given.get(at, "")) else name for at, name in enumerate(usual)]


def _colours(factions: list[str]) -> list[str]:
    """A faction that is itself a colour keeps it."""
    spare = cycle([colour for colour in COLOURS if colour not in factions] or COLOURS)
    return [
        faction if faction in COLOURS and faction not in factions[:at] else next(spare)
        for at, faction in enumerate(factions)
    ]


def comings_and_goings(before: Sequence[Player], after: Sequence[Player]) -> Iterator[str]:
    """The notices about who is at the table, the same at the host and at each client."""
    for old, new in zip(before, after, strict=True):
        who = f"{new.name} ({new.seat})"
        if new.name != old.name:
            yield f"{old.name} is now called {new.name}."
        if new.connected != old.connected:
            yield f"{who} has joined." if new.connected else f"{who} has left."
        if new.stand_in and new.stand_in != old.stand_in:
            yield f"The {new.stand_in} bot now plays for {who}."
        elif old.stand_in and not new.stand_in:
            yield f"The bot has stopped playing for {who}."
