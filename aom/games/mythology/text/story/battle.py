"""The sentences for a battle."""

from collections.abc import Iterable
from functools import partial

from aom.content.english import listed
from aom.core.events import Event
from aom.core.seats import Seat
from aom.games.mythology.model.battle_effects import Ties
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.pieces import Effect
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.battle import events as m
from aom.games.mythology.text.dice import from_face, might, thrown
from aom.games.mythology.text.naming import AREA_NAMES, bearers_of
from aom.games.mythology.text.speaker import Speaker


def sentence(say: Speaker, event: Event) -> str | None:
    """None for an event that is no part of a battle."""
    cast, rules, piece = say.cast, say.rules, say.fighter
    match event:
        case e.Attacked(seat, defender, area):
            return f"{cast.who(seat)} attacked {cast.whose(defender)} {AREA_NAMES[area]}."
        case e.ArmiesShown(_, _, defender, ()) if say.brief:
            return f"{cast.who(defender)} did not defend."
        case e.ArmiesShown(attacker, attacking, defender, defending):
            return (
                f"{cast.who(attacker)} brought {say.units(attacker, attacking)}. "
                f"{cast.who(defender)} defended with {say.units(defender, defending, 'nothing')}."
            )
        case e.DuelBegan(number, attacker, attacking, defender, defending):
            first = piece(attacker, attacking, first=False)
            return f"Duel {number}: {first} against {piece(defender, defending, first=False)}."
        case m.ArmyScouted(seat, units):
            return f"Scouts saw {cast.whose(seat)} army: {say.units(seat, units, 'nothing')}."
        case m.CalledOut(seat, unit, instead_of):
            picked = say.unit(seat, instead_of)
            return f"{piece(seat, unit)} was called out, in place of the {picked}."
        case e.Substituted(seat, unit, instead_of):
            return f"{piece(seat, unit)} stepped in for the {say.unit(seat, instead_of)}."
        case e.TacticUsed(seat, unit, ability, paid):
            return f"{piece(seat, unit)} used {rules.abilities[ability].name}{say.paying(paid)}."
        case e.DiceCounted(seat, unit, dice, parts):
            sources = dice_sources(say, seat, parts)
            return f"{piece(seat, unit)} had {might(rules, dice)}: {sources}."
        case m.StruckFirst(seat, unit):
            return f"{piece(seat, unit)} struck first, and rolled {_roll(say, event)}."
        case m.DiceScored(seat, unit, faces=()):
            return f"{piece(seat, unit)} scored {event.hits}."
        case m.DiceScored(seat, unit, rerolled=again) if again:
            rerolled = f"rerolled {' '.join(map(str, again))}"
            return f"{piece(seat, unit)} {rerolled}, and ended with {_roll(say, event)}."
        case e.DiceRolled(seat, unit):
            return f"{piece(seat, unit)} rolled {_roll(say, event)}."
        case m.CouldNotHurt(seat, unit):
            return f"{piece(seat, unit)} could not hurt its opponent."
        case m.DuelCutShort():
            return "The duel was cut short."
        case m.DuelDrawn(deadly):
            return "A tie, so both lost the duel." if deadly else "Neither could win the duel."
        case m.UnitWithdrew(seat, unit):
            return f"{piece(seat, unit)} went home alive."
        case m.LifeLost(seat, unit, left):
            return f"{piece(seat, unit)} lost a life, and fought on with {left} left."
        case m.UnitCaptured(seat, unit, captor, joins_as):
            turned = ", which changed sides" if joins_as else ""
            return f"{cast.who(captor)} captured {piece(seat, unit, first=False)}{turned}."
        case m.RolledToSave(seat, unit, source, face, needed):
            rescue = f"{say.source(seat, source)}, which needs {from_face(rules, needed)}"
            return f"{piece(seat, unit)} rolled {face} for {rescue}."
        case m.DuelsRanOut():
            return "That was the last duel that a battle may have."
        case m.AttackCalledOff(seat):
            return f"{cast.whose(seat, first=True)} attack came to nothing."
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
            return f"{cast.who(seat)} won the battle against {cast.whose(loser)} attack."
    return None


def _roll(say: Speaker, roll: e.DiceRolled) -> str:
    throw = thrown(say.rules, roll)
    marked = zip(throw.faces, throw.lit, strict=True)
    return f"{' '.join(f'[{face}]' if lit else str(face) for face, lit in marked)}: {throw.score}"


def _tie_rule(say: Speaker, won: e.DuelWon) -> str:
    """The event does not name the cause: it is a unit's ability, or else whatever can give one."""
    rules = say.rules
    own: list[str] = []
    lent: list[str] = []
    for seat, unit, way in ((won.seat, won.unit, "win"), (won.loser, won.beaten, "lose")):
        abilities = rules.unit(say.cultures[seat], unit).abilities
        names = [rules.abilities[id].name for id in abilities]
        for name in bearers_of(rules, partial(_settles_ties, way)):
            (own if name in names else lent).append(f"a unit with {name} {way}s ties")
    usual = [f"ties go to the {rules.rules.ties}"] * (rules.rules.ties in ("attacker", "defender"))
    return listed([*own, *usual] or lent, "or")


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
            case "trait" if dice > 0:
                return f"{dice:+} for the special rule of {say.source(seat, source)}"
            case "growth":
                return f"{dice:+} for growing"
        return f"{dice:+} for {say.source(seat, source)}"

    return ", ".join(part(*each) for each in parts)
