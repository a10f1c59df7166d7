"""The sentences for a battle."""

from collections.abc import Iterable
from functools import partial

from aom.content.english import amount, listed
from aom.core.events import Event
from aom.core.seats import Seat
from aom.games.mythology.model.battle_effects import Ties
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.pieces import Effect
from aom.games.mythology.rules import events as e
from aom.games.mythology.text.naming import AREA_NAMES, bearers_of
from aom.games.mythology.text.speaker import Speaker


def sentence(say: Speaker, event: Event) -> str | None:
    """None for an event that is no part of a battle."""
    cast, rules, piece = say.cast, say.rules, say.fighter
    match event:
        case e.Attacked(seat, defender, area):
            return f"{cast.who(seat)} attacked {cast.whose(defender)} {AREA_NAMES[area]}."
        case e.ArmiesShown(attacker, attacking, defender, defending):
            return (
                f"{cast.who(attacker)} brought {say.units(attacker, attacking)}. "
                f"{cast.who(defender)} defended with {say.units(defender, defending, 'nothing')}."
            )
        case e.DuelBegan(number, attacker, attacking, defender, defending):
            first = piece(attacker, attacking, first=False)
            return f"Duel {number}: {first} against {piece(defender, defending, first=False)}."
        case e.Substituted(seat, unit, instead_of):
            return f"{piece(seat, unit)} stepped in for the {say.unit(seat, instead_of)}."
        case e.TacticUsed(seat, unit, ability, paid):
            return f"{piece(seat, unit)} used {rules.abilities[ability].name}{say.paying(paid)}."
        case e.DiceCounted(seat, unit, dice, parts):
            sources = dice_sources(say, seat, parts)
            return f"{piece(seat, unit)} had {amount(dice, 'die', 'dice')}: {sources}."
        case e.DiceRolled(seat, unit, faces, hits):
            shown = " ".join(f"[{n}]" if n >= rules.rules.hit_on else str(n) for n in faces)
            return f"{piece(seat, unit)} rolled {shown}: {amount(hits, 'hit')}."
        case e.DuelTied():
            return "A tie, so both rolled again."
        case e.DuelWon(seat, unit, on_tie=True):
            return f"{piece(seat, unit)} won on the tie, with no reroll: {_tie_rule(say, event)}."
        case e.DuelWon(seat, unit):
            return f"{piece(seat, unit)} won the duel."
        case e.UnitKilled(seat, unit):
            return f"{piece(seat, unit)} was killed."
        case e.UnitSaved(seat, unit, stays, source, paid):
            rescue = f"{say.source(seat, source)}{say.paying(paid)}"
            fate = "fought on" if stays else "went home"
            return f"{piece(seat, unit)} was saved by {rescue}, and {fate}."
        case e.UnitSentHome(seat, unit, source):
            return f"{piece(seat, unit)} was sent home by {say.source(None, source)}."
        case e.Retreated(seat, source):
            cause = f", driven off by {say.source(None, source)}" if source else ""
            return f"{cast.who(seat)} retreated{cause}."
        case e.BattleWon(seat, loser, attacking):
            if attacking:
                return f"{cast.who(seat)} won the battle."
            return f"{cast.who(seat)} won the battle, beating off {cast.whose(loser)} attack."
    return None


def _tie_rule(say: Speaker, won: e.DuelWon) -> str:
    """The event does not name the cause: it is a unit's ability, or else whatever can give one."""
    rules = say.rules
    own: list[str] = []
    lent: list[str] = []
    for seat, unit, way in ((won.seat, won.unit, "win"), (won.loser, won.beaten, "lose")):
        abilities = rules.cultures[say.cultures[seat]].units[unit].abilities
        names = [rules.abilities[id].name for id in abilities]
        for name in bearers_of(rules, partial(_settles_ties, way)):
            (own if name in names else lent).append(f"a unit with {name} {way}s ties")
    return listed(own or lent, "or")


def _settles_ties(way: str, effect: Effect) -> bool:
    return isinstance(effect, Ties) and effect.ties == way


def dice_sources(say: Speaker, seat: Seat, parts: Iterable[tuple[Source, int]]) -> str:
    """`3 of its own, +4 against mortal, +2 for Wall`."""

    def part(source: Source, dice: int) -> str:
        match source.kind:
            case "unit":
                return f"{dice} of its own"
            case "bonus":
                return f"{dice:+} against {source.id.replace('_', ' ')}"
            case "growth":
                return f"{dice:+} for growing"
        return f"{dice:+} for {say.source(seat, source)}"

    return ", ".join(part(*each) for each in parts)
