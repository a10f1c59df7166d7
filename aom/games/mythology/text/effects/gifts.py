"""The words of the effects that give a player something for nothing."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from aom.content.english import amount, listed
from aom.core.moves import Move
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.references import ANY
from aom.games.mythology.rules import cards, events
from aom.games.mythology.rules.effects import gifts
from aom.games.mythology.rules.refusals import one
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.naming import action_name
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.moments import UNTIL
from aom.games.mythology.text.rules_text.pieces import action_text, building_text, upgrade_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.games.mythology.text.story.turn import total
from aom.text.decision import Decision, Option


@reads(one_offs.Gain)
def gain(voice: Voice, effect: one_offs.Gain) -> str:
    return f"gain {voice.resources(effect.gain, effect.amount)}"


@asks(gifts.GainResources)
def gain_resources(ask: Asking, step: gifts.GainResources) -> Decision:
    why = ask.say.house_rule(step.source)

    def describe(move: Move) -> Option:
        id = move.args[0]
        left = f"the bank has {ask.board.bank[id]}"
        return Option(move, "Gain 1", ask.say.anything(id), left, effect=why)

    options = sorted(ask.options(describe), key=lambda each: ask.me.resources[each.move.args[0]])
    prompt = f"{_gift(ask, step, 'resource')} Which?"
    return Decision(prompt, (*filter(None, [why]), ask.purse()), options)


@tells(gifts.Gained, merges=True)
def gained(say: Speaker, run: Sequence[gifts.Gained]) -> str:
    seat, cubes = run[0].seat, total(each.resources for each in run)
    return f"{say.cast.who(seat)} got {say.cubes(cubes)} from {say.source(seat, run[0].source)}."


_AMONG = {None: "", "game": " from among your dead", "turn": " from among your dead of this turn"}


@reads(one_offs.Recruit)
def recruit(voice: Voice, effect: one_offs.Recruit) -> str:
    ways = {"army": ", to join your army", "as_a_copy": ", to join your army if it has one like it"}
    joins, stay = (
        ways.get(effect.joins or "", ""),
        f", {UNTIL[effect.until]}" if effect.until else "",
    )
    age = " of your present age" if effect.of_current_age else ""
    cultures = [voice.rules.cultures[id].name for id in effect.culture or () if id != ANY]
    origin = f" of {'the ' + listed(cultures, 'or') if cultures else 'any'} culture"
    age = origin * bool(effect.culture) + age + _AMONG[effect.from_the_dead]
    return f"gain {voice.units(effect.recruit, effect.amount)}{age} for free{joins}{stay}"


@asks(gifts.GainUnits)
def gain_units(ask: Asking, step: gifts.GainUnits) -> Decision:
    say, seat = ask.say, ask.seat
    options = ask.options(
        lambda move: Option(
            move, "Gain", say.unit(seat, move.args[0]), say.unit_text(seat, move.args[0])
        )
    )
    facts = (f"Your units: {say.units(seat, ask.me.units)}.",)
    prompt = f"{_gift(ask, step, 'unit')} Which?"
    return Decision(prompt, facts, options)


@reads(one_offs.Build)
def build(voice: Voice, effect: one_offs.Build) -> str:
    return f"gain {voice.buildings(effect.build, effect.amount)} for free"


@asks(gifts.GainBuildings)
def gain_buildings(ask: Asking, step: gifts.GainBuildings) -> Decision:
    say = ask.say
    options = ask.options(
        lambda move: Option(
            move, "Gain", say.buildings(move.args), building_text(ask.rules, move.args[0])
        )
    )
    facts = (f"Your city: {say.buildings(ask.me.buildings)}.",)
    prompt = f"{_gift(ask, step, 'building')} Which?"
    return Decision(prompt, facts, options)


def _gift(ask: Asking, step: Any, noun: str) -> str:
    return f"{ask.say.source(ask.seat, step.source)} has {amount(step.left, noun)} to give you."


@reads(one_offs.Discover)
def discover(voice: Voice, effect: one_offs.Discover) -> str:
    return f"draw {amount(effect.discover, 'tile')} and take up to {effect.picks}"


@reads(one_offs.ExtraPlays)
def extra_plays(voice: Voice, effect: one_offs.ExtraPlays) -> str:
    moment = "straight after your card" if effect.at_once else "this turn"
    return f"play {amount(effect.extra_plays, 'more card')} {moment}"


@tells(gifts.ExtraPlaysGained)
def extra_plays_gained(say: Speaker, event: gifts.ExtraPlaysGained) -> str:
    return f"{say.cast.who(event.seat)} may play {amount(event.amount, 'extra card')} this turn."


@reads(one_offs.GainUpgrade)
def upgrade(voice: Voice, effect: one_offs.GainUpgrade) -> str:
    return f"gain {voice.upgrades(effect.upgrade, effect.amount)} for free"


@asks(gifts.GainUpgrades)
def gain_upgrades(ask: Asking, step: gifts.GainUpgrades) -> Decision:
    options = ask.options(
        lambda move: Option(
            move, "Gain", ask.say.upgrades(move.args), upgrade_text(ask.rules, move.args[0])
        )
    )
    return Decision(f"{_gift(ask, step, 'upgrade')} Which?", (), options)


@tells(events.Researched)
def researched(say: Speaker, event: events.Researched) -> str:
    who, name = say.cast.who(event.seat), say.upgrades([event.upgrade])
    if event.source:
        return f"{who} got {name} from {say.source(event.seat, event.source)}."
    return f"{who} researched {name}{say.paying(event.paid)}."


@reads(one_offs.GainTile)
def gain_tile(voice: Voice, effect: one_offs.GainTile) -> str:
    choice = " of your choice" * (not effect.at_random)
    return f"take {voice.tiles(effect.gain_tile, effect.amount)}{choice} from the pool"


@reads(one_offs.Collect)
def collect(voice: Voice, effect: one_offs.Collect) -> str:
    return f"collect from {voice.tiles(effect.collect, effect.amount)} of yours"


@asks(gifts.CollectFromTiles)
def collect_from_tiles(ask: Asking, step: gifts.CollectFromTiles) -> Decision:
    def describe(move: Move) -> Option:
        cubes = gifts.yield_of_next(ask.rules, ask.board, ask.me, move.args[0], step.collected)
        return Option(move, "Collect", ask.say.tile(move.args[0]), f"gives {ask.say.cubes(cubes)}")

    return Decision("Which tile do you collect from?", (ask.purse(),), ask.options(describe))


@asks(gifts.GainTiles)
def gain_tiles(ask: Asking, step: gifts.GainTiles) -> Decision:
    options = ask.options(
        lambda move: Option(move, "Take", ask.say.tile(move.args[0]), "from the pool")
    )
    return Decision(f"{_gift(ask, step, 'tile')} Which?", (), options)


@tells(gifts.TileHarvested)
def tile_harvested(say: Speaker, event: gifts.TileHarvested) -> str:
    return f"{say.cast.who(event.seat)} collected from {say.tile(event.tile)}."


@reads(one_offs.Advance)
def advance(voice: Voice, effect: one_offs.Advance) -> str:
    ages = amount(abs(effect.advance), "age")
    return f"advance {ages} for free" if effect.advance > 0 else f"fall back {ages}"


@tells(gifts.AgeLost, main=True)
def age_lost(say: Speaker, event: gifts.AgeLost) -> str:
    return f"{say.cast.who(event.seat)} fell back to the {say.rules.ages[event.age].name} age."


@reads(one_offs.GoFirst)
def go_first(voice: Voice, effect: one_offs.GoFirst) -> str:
    return "be the starting player of the next turn"


@tells(gifts.StartTaken)
def start_taken(say: Speaker, event: gifts.StartTaken) -> str:
    return f"{say.cast.who(event.seat)} will start the next turn."


@reads(one_offs.TakeAction)
def take_action(voice: Voice, effect: one_offs.TakeAction) -> str:
    card = voice.rules.permanent_cards[effect.take_action]
    plain = evolve(card, name=None, power=(), effects=(), limit=effect.limit or card.limit)
    deed = action_text(voice.rules, plain).removesuffix(".")
    return f"take the {action_name(card.action)} action ({deed[:1].lower()}{deed[1:]})"


@tells(cards.ActionGranted, main=True)
def action_granted(say: Speaker, event: cards.ActionGranted) -> str:
    action = action_name(say.rules.permanent_cards[event.card].action)
    return f"{say.cast.who(event.seat)} took an extra {action} action."


@reads(one_offs.PlaceWorkers)
def place_workers(voice: Voice, effect: one_offs.PlaceWorkers) -> str:
    return "arrange your workers on your tiles, if you wish"


@reads(one_offs.AddSpace)
def add_space(voice: Voice, effect: one_offs.AddSpace) -> str:
    terrain = voice.rules.terrains[effect.add_space].name
    if effect.instead_of is None:
        return f"gain {amount(effect.amount, f'{terrain} space')} for good"
    names = [voice.rules.terrains[id].name for id in effect.instead_of if id != ANY]
    kind = "" if ANY in effect.instead_of else f"{listed(names, 'or')} "
    spaces = amount(effect.amount, f"free {kind}space")
    return f"turn {spaces} into {terrain} for good"


@asks(gifts.ReplaceSpaces)
def replace_spaces(ask: Asking, step: gifts.ReplaceSpaces) -> Decision:
    name = ask.say.anything
    options = ask.options(lambda move: Option(move, "Replace", f"{name(move.args[0])} space"))
    return Decision(f"Which free space becomes {name(step.terrain)}?", (), options)


@tells(gifts.SpaceGained)
def space_gained(say: Speaker, event: gifts.SpaceGained) -> str:
    old = f" in place of {one(say.anything(event.instead_of))} one" if event.instead_of else ""
    return f"{say.cast.who(event.seat)} got {one(say.anything(event.terrain))} space{old}."
