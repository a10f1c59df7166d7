"""The moments at which effects happen and end, in words."""

from collections.abc import Sequence

from aom.games.mythology.model.moments import ABOUT, BATTLE_TRIGGERS, Until
from aom.games.mythology.model.one_offs import OneOff
from aom.games.mythology.model.references import ANY
from aom.games.mythology.text.rules_text.voice import Voice

UNTIL: dict[Until, str] = {
    "end_of_duel": "for this duel",
    "end_of_battle": "for this battle",
    "end_of_card": "until this card is over",
    "end_of_turn": "until the end of this turn",
    "end_of_next_turn": "until the end of the next turn",
    "end_of_game": "for the rest of the game",
}
_OF_THE_TABLE = {
    "game_start": "at the start of the game",
    "turn_start": "at the start of each turn",
    "hands_filled": "each turn, once hands are filled",
    "round_start": "before each round of cards",
    "turn_end": "at the end of each turn, before spoilage",
    "game_end": "at the end of the game",
}
_ON_GAINING = {
    "building": "when it is built",
    "upgrade": "when you gain it",
    "trait": "when you gain it",
    "tile": "when you take it from the pool",
    "age": "when you reach it",
    "victory_card": "when you win it",
}
_DEEDS = {
    "place_cube": ("place", "places", "the turn's victory cube on {}"),
    "before_card": ("are", "is", "about to play or burn a card"),
    "play": ("play", "plays", "{}"),
    "burn": ("burn", "burns", "{}"),
    "invoke": ("invoke", "invokes", "the power of {}"),
    "after_card": ("finish", "finishes", "playing {}"),
    "explore": ("finish", "finishes", "an Explore"),
    "take_tile": ("take", "takes", "{} from the pool"),
    "gather": ("gather", "gathers", "{}"),
    "collect": ("collect", "collects", "{} in anyone's Gather"),
    "pay_fee": ("pay", "pays", "{} as a Trade fee"),
    "trade": ("trade", "trades", "for {}"),
    "spend": ("spend", "spends", "{} on a piece, an age or a god"),
    "spoil": ("lose", "loses", "{} to spoilage"),
    "build": ("buy", "buys", "{}"),
    "recruit": ("buy", "buys", "{}"),
    "research": ("buy", "buys", "{}"),
    "advance": ("reach", "reaches", "{}"),
    "lose_unit": ("lose", "loses", "{}"),
    "lose_building": ("lose", "loses", "{}"),
    "lose_tile": ("lose", "loses", "{}"),
    "attack": ("attack", "attacks", ""),
    "attacked": ("are", "is", "attacked"),
    "armies_shown": ("show", "shows", "an army"),
    "duel": ("begin", "begins", "a duel"),
    "kill": ("kill", "kills", "a unit in a duel"),
    "killed": ("have", "has", "a unit killed in a duel"),
    "enemy_killed": ("kill", "kills", "a unit in a duel, and it dies"),
    "outrolled": ("are", "is", "about to lose a duel"),
    "duel_won": ("win", "wins", "a duel"),
    "duel_lost": ("lose", "loses", "a duel"),
    "dies": ("have", "has", "{} die in battle"),
    "retreat": ("retreat", "retreats", ""),
    "enemy_retreat": ("see", "sees", "the enemy retreat"),
    "before_spoils": ("are", "is", "in a battle whose spoils are about to be taken"),
    "battle_won": ("win", "wins", "a battle"),
    "battle_lost": ("lose", "loses", "a battle"),
    "after_battle": ("finish", "finishes", "a battle"),
}


def deed_text(
    voice: Voice, trigger: str, of: Sequence[str] | None, who: str = "you", plural: bool = True
) -> str:
    """`you buy a Temple`."""
    if trigger not in _DEEDS:
        return f"it is {_OF_THE_TABLE.get(trigger, trigger).removeprefix('at ')}"
    many, one, rest = _DEEDS[trigger]
    things = voice.of_kind(ABOUT[trigger], of, 1) if trigger in ABOUT else ""
    if ABOUT.get(trigger) == "cards" and "gods" in (of or ()):
        things = voice.cards(of or (), 1)
    if ABOUT.get(trigger) == "resources" and not of:
        things = "resources"
        rest = {"gather": "", "trade": "with the bank", "pay_fee": "a Trade fee"}.get(trigger, rest)
    return f"{who} {many if plural else one} {rest.format(things)}".strip()


def trigger_text(
    voice: Voice, trigger: str, by: str = "you", of: Sequence[str] | None = None
) -> str:
    who = {"opponent": "an opponent", "anyone": "any player"}.get(by, by)
    return _OF_THE_TABLE.get(trigger) or f"when {deed_text(voice, trigger, of, who, by == 'you')}"


def moment_text(voice: Voice, effect: OneOff, source: str) -> str:
    """`source` is the kind of bearer, if the effect is at the top of one."""
    if effect.when == "now":
        return _ON_GAINING.get(source, "")
    if effect.when in BATTLE_TRIGGERS and effect.by == "you":
        return _in_battle(voice, effect, source)
    each = ", for each such unit" * voice.of_a_unit
    return f"{trigger_text(voice, effect.when, effect.by, effect.of)}{each}"


def _in_battle(voice: Voice, effect: OneOff, source: str) -> str:
    role = "" if effect.side == "either" else f" while {effect.side}"
    fighter = "it" if voice.of_a_unit else "one of your units"
    present = " with it still in your army" if voice.of_a_unit else ""
    opponent = voice.units(effect.against, 1)
    match effect.when:
        case "attack" | "attacked":
            return (
                f"{trigger_text(voice, effect.when)}{', if you have such a unit' * voice.of_a_unit}"
            )
        case "battle_lost" if source == "trait":
            return f"when you lose a battle that it joined{role}"
        case "enemy_retreat":
            ways = {"attacking": " from your attack", "defending": " from attacking you"}
            return f"when the enemy retreats{ways.get(effect.side, '')}{present}"
        case "before_spoils":
            taking = {"attacking": "you take spoils", "defending": "spoils are taken from you"}
            return f"before {taking.get(effect.side, 'spoils are taken in your battle')}{present}"
        case "after_battle":
            battle = {"attacking": "an attack of yours", "defending": "an attack on you"}
            survived = " that it survives" * voice.of_a_unit
            return f"after {battle.get(effect.side, 'a battle')}{survived}"
        case "armies_shown":
            armies = {"attacking": " in your attack", "defending": " in an attack on you"}
            where = f"{armies.get(effect.side, '')}{present.replace(' still', '')}"
            return f"when the armies are shown{where}"
        case "duel":
            foe = "" if ANY in effect.against else f" against {opponent}"
            return f"before {fighter} rolls in a duel{foe}{role}"
        case "outrolled":
            foe = "" if ANY in effect.against else f" against {opponent}"
            return f"when {fighter} is about to lose a duel{foe}{role}"
        case "kill":
            return f"when {fighter} kills {opponent} (saved or not){role}"
        case "enemy_killed":
            return f"when {fighter} kills {opponent} and it stays dead{role}"
        case "duel_won" | "duel_lost":
            foe = "" if ANY in effect.against else f" against {opponent}"
            return f"when {fighter} {_DEEDS[effect.when][1]} a duel{foe}{role}"
        case "dies":
            dead = f"{voice.of_kind('units', effect.of, 1)} of yours" if effect.of else fighter
            if voice.of_a_unit and effect.of:
                dead = f"it is {voice.of_kind('units', effect.of, 1)} and"
            return f"when {dead} dies in battle{role}"
        case "killed":
            killer = "" if ANY in effect.against else f" by {opponent}"
            return f"when {fighter} is killed{killer}{role}"
    return f"{trigger_text(voice, effect.when)}{present}{role}"
