"""The words of markers and piles."""

from aom.content.english import amount
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.rules.effects import markers
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.counts import piles_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells


def _tokens(voice: Voice, id: str, count: int) -> str:
    noun = f"{voice.rules.markers[id].name} marker"
    return f"all {noun}s" if count == MOST else amount(count, noun)


def cubes_text(count: int) -> str:
    return "all the cubes" if count == MOST else amount(count, "cube")


def _pile(voice: Voice, id: str) -> str:
    marker = voice.rules.markers[id]
    return f"{'the' if marker.lies_on == 'table' else 'your'} {marker.name}"


@reads(one_offs.AddMarker)
def add_marker(voice: Voice, effect: one_offs.AddMarker) -> str:
    tokens = _tokens(voice, effect.add_marker, effect.amount)
    shared = voice.rules.markers[effect.add_marker].lies_on == "table"
    return f"put {tokens} on the table" if shared else f"take {tokens}"


@reads(one_offs.RemoveMarker)
def remove_marker(voice: Voice, effect: one_offs.RemoveMarker) -> str:
    if piles_text(voice, [effect.remove_marker]):
        pile = _pile(voice, effect.remove_marker)
        return f"return {cubes_text(effect.amount)} from {pile} to the bank"
    tokens = _tokens(voice, effect.remove_marker, effect.amount)
    shared = voice.rules.markers[effect.remove_marker].lies_on == "table"
    return f"take {tokens} off the table" if shared else f"give up {tokens}"


@reads(one_offs.Stash)
def stash(voice: Voice, effect: one_offs.Stash) -> str:
    cubes = voice.resources([effect.resource], effect.amount) if effect.resource else "those cubes"
    return f"move {cubes} from the bank to {_pile(voice, effect.stash)}"


@reads(one_offs.Unstash)
def unstash(voice: Voice, effect: one_offs.Unstash) -> str:
    return f"take {cubes_text(effect.amount)} from {_pile(voice, effect.unstash)}"


@tells(markers.MarkersMoved)
def markers_moved(say: Speaker, event: markers.MarkersMoved) -> str:
    who, marker = say.cast.who(event.seat), say.rules.markers[event.marker]
    shared, adding = marker.lies_on == "table", event.change > 0
    if event.cubes:
        cubes, pile = (
            say.cubes_of(event.cubes),
            f"{'the' if shared else say.cast.their(event.seat)} {marker.name}",
        )
        if event.to_bank:
            return f"{who} returned {cubes} from {pile} to the bank."
        return f"{who} put {cubes} in {pile}." if adding else f"{who} took {cubes} from {pile}."
    tokens = amount(abs(event.change), f"{marker.name} marker")
    if shared:
        return (
            f"{who} put {tokens} on the table." if adding else f"{who} took {tokens} off the table."
        )
    return f"{who} {'took' if adding else 'gave up'} {tokens}."
