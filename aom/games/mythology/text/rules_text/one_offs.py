"""One-off effects in words: when, and then what."""

from typing import assert_never

from aom.content.english import amount
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.one_offs import AnyOneOff, Owners
from aom.games.mythology.model.references import ANY
from aom.games.mythology.rules.refusals import one
from aom.games.mythology.text.naming import unit_name
from aom.games.mythology.text.rules_text.voice import Voice

_OWNERS: dict[Owners, str] = {
    "opponent": "an opponent",
    "neighbour": "a neighbour",
    "enemy": "the enemy",
    "anyone": "any player",
    "own": "your own",
}
# Each pick may fall on a different player.
_SEVERAL_OWNERS: dict[Owners, str] = {
    **_OWNERS,
    "opponent": "your opponents",
    "neighbour": "your neighbours",
    "anyone": "any players",
}


def one_off_text(voice: Voice, effect: AnyOneOff) -> str:
    return ", ".join(filter(None, (_moment(voice, effect), _deed(voice, effect))))


def _moment(voice: Voice, effect: AnyOneOff) -> str:
    role = "" if effect.side == "either" else f" while {effect.side}"
    fighter = "it" if voice.of_a_unit else "one of your units"
    present = " with it in your army" if voice.of_a_unit else ""
    each = ", for each such unit" if voice.of_a_unit else ""
    opponent = voice.units(effect.against, 1)
    match effect.when:
        case "now":
            return "when it is built" if voice.bearer == "building" else ""
        case "turn_start":
            return f"at the start of each turn{each}"
        case "advance":
            return f"when you reach a new age{each}"
        case "armies_shown":
            return f"when the armies are shown{present}{role}"
        case "kill":
            return f"when {fighter} kills {opponent}{role}"
        case "killed":
            killer = "" if ANY in effect.against else f" by {opponent}"
            return f"when {fighter} is killed{killer}{role}"
        case "battle_won":
            return f"when you win a battle{present}{role}"
        case "battle_lost":
            return f"when you lose a battle{present}{role}"


def _deed(voice: Voice, effect: AnyOneOff) -> str:
    match effect:
        case one_offs.Gain():
            return f"gain {voice.resources(effect.gain, effect.amount)}"
        case one_offs.Steal():
            cubes = voice.resources(effect.steal, effect.amount)
            return f"steal {cubes} from {_OWNERS[effect.whose]}"
        case one_offs.Recruit():
            age = " of your present age" if effect.of_current_age else ""
            return f"gain {voice.units(effect.recruit, effect.amount)}{age} for free"
        case one_offs.Sacrifice():
            return _sacrifice(voice, effect)
        case one_offs.Build():
            return f"gain {voice.buildings(effect.build, effect.amount)} for free"
        case one_offs.DestroyUnit():
            home = " at home" if effect.when in one_offs.BATTLE_TRIGGERS else ""
            return f"destroy {voice.units(effect.destroy_unit, effect.amount)}{home} {_of(effect)}"
        case one_offs.DestroyBuilding():
            buildings = voice.buildings(effect.destroy_building, effect.amount)
            return f"destroy {buildings} {_of(effect)}"
        case one_offs.DestroyTile():
            return f"destroy {voice.tiles(effect.destroy_tile, effect.amount)} {_of(effect)}"
        case one_offs.StealTile():
            return f"steal {voice.tiles(effect.steal_tile, effect.amount)} from {_owners(effect)}"
        case one_offs.ExchangeTile():
            theirs = f"{voice.tiles(effect.exchange_tile, 1)} of {_OWNERS[effect.whose]}"
            return f"exchange a tile of yours for {theirs}, of the same terrain"
        case one_offs.Discover():
            return f"draw {amount(effect.discover, 'tile')} and take up to {effect.picks}"
        case one_offs.DrawCards():
            return f"draw {amount(effect.draw_cards, 'random card')}"
        case one_offs.ExtraPlays():
            return f"play {amount(effect.extra_plays, 'more card')} this turn"
        case one_offs.Score():
            return f"take {amount(effect.score, 'victory cube')} from the bank"
        case one_offs.Claim():
            return f"take the victory cubes on {voice.rules.victory_cards[effect.claim].name}"
        case one_offs.End():
            return "the game ends"
        case one_offs.Banish():
            return f"send {voice.units(effect.banish, effect.amount)} of the enemy army home"
        case one_offs.Reinforce():
            return f"you may bring {voice.units(effect.reinforce, 1)} from home into your army"
        case one_offs.Rout():
            return "the enemy retreats"
        case one_offs.Grow():
            dice = amount(effect.grow, "more die", "more dice")
            return f"your units of that kind roll {dice} in this battle, until one loses a duel"
        case _:
            assert_never(effect)


def _sacrifice(voice: Voice, effect: one_offs.Sacrifice) -> str:
    least = "1 to " if effect.may_stop and effect.amount > 1 else ""
    home = " at home" if effect.when in one_offs.BATTLE_TRIGGERS else ""
    text = f"give up {least}{voice.units(effect.sacrifice, effect.amount)}{home}"
    # A god is offered only if its first effect can begin. Nothing else waits on a sacrifice.
    needed = voice.bearer == "god" and effect.when == "now" and not voice.after
    if effect.amount > 1 and not effect.may_stop:
        text += f" (or as many as you have{', but at least 1' * needed})"
    elif not needed:
        text += " if you have one"
    if effect.becomes is None:
        return text
    gained = one(unit_name(voice.rules, effect.becomes, voice.culture))
    return f"{text}, and gain {gained} for {'it' if effect.amount == 1 else 'each'}"


def _owners(effect: one_offs.Destroy | one_offs.StealTile) -> str:
    return (_OWNERS if effect.amount == 1 else _SEVERAL_OWNERS)[effect.whose]


def _of(effect: one_offs.Destroy) -> str:
    return f"of {_owners(effect)}"
