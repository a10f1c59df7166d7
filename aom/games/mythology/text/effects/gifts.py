"""The words of the effects that concern only the player and the bank."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from aom.content.english import amount
from aom.core.moves import Move
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.model.moments import BATTLE_TRIGGERS
from aom.games.mythology.rules import cards, events
from aom.games.mythology.rules.effects import gifts
from aom.games.mythology.rules.refusals import one
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.naming import action_name, unit_name
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.moments import UNTIL
from aom.games.mythology.text.rules_text.pieces import action_text, building_text, upgrade_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.games.mythology.text.story.turn import total
from aom.text.decision import Decision, Option
from aom.text.phrases import details


@reads(one_offs.Gain)
def gain(voice: Voice, effect: one_offs.Gain) -> str:
    return f"gain {voice.resources(effect.gain, effect.amount)}"


@asks(gifts.GainResources)
def gain_resources(ask: Asking, step: gifts.GainResources) -> Decision:
    def describe(move: Move) -> Option:
        id = move.args[0]
        return Option(move, "Gain 1", ask.say.anything(id), f"the bank has {ask.board.bank[id]}")

    options = sorted(ask.options(describe), key=lambda each: ask.me.resources[each.move.args[0]])
    prompt = f"{_gift(ask, step, 'resource')} Which?"
    return Decision(prompt, (ask.purse(),), options)


@tells(gifts.Gained, merges=True)
def gained(say: Speaker, run: Sequence[gifts.Gained]) -> str:
    seat, cubes = run[0].seat, total(each.resources for each in run)
    return f"{say.cast.who(seat)} got {say.cubes(cubes)} from {say.source(seat, run[0].source)}."


@reads(one_offs.Recruit)
def recruit(voice: Voice, effect: one_offs.Recruit) -> str:
    ways = {"army": ", to join your army", "as_a_copy": ", to join your army if it has one like it"}
    joins, stay = (
        ways.get(effect.joins or "", ""),
        f", {UNTIL[effect.until]}" if effect.until else "",
    )
    age = " of your present age" if effect.of_current_age else ""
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


@reads(one_offs.Sacrifice)
def sacrifice(voice: Voice, effect: one_offs.Sacrifice) -> str:
    least = "1 to " if effect.may_stop and effect.amount > 1 else ""
    home = " at home" if voice.moment in BATTLE_TRIGGERS else ""
    text = f"give up {least}{voice.units(effect.sacrifice, effect.amount)}{home}"
    # A god is offered only if its first effect can begin. Nothing else waits on a sacrifice.
    needed = voice.bearer == "god" and voice.moment == "now" and not (voice.after or voice.nested)
    if effect.whole or effect.may:
        needed = True
    if 1 < effect.amount < MOST and not (effect.may_stop or effect.whole):
        text += f" (or as many as you have{', but at least 1' * needed})"
    elif not needed and effect.amount < MOST:
        text += " if you have one"
    if effect.becomes is None:
        return text
    gained = one(unit_name(voice.rules, effect.becomes, voice.culture))
    return f"{text}, and gain {gained} for {'it' if effect.amount == 1 else 'each'}"


@asks(gifts.SacrificeUnits)
def sacrifice_units(ask: Asking, step: gifts.SacrificeUnits) -> Decision:
    say, seat = ask.say, ask.seat
    reward = f"becomes {say.unit(seat, step.becomes)}" if step.becomes else ""

    def describe(move: Move) -> Option:
        id = move.args[0]
        return Option(
            move, "Sacrifice", say.unit(seat, id), details(say.unit_text(seat, id), reward)
        )

    options = ask.options(describe, done=("Done", "sacrifice no more"))
    count = f"{'up to ' * step.may_stop}{amount(step.left, 'unit')}"
    prompt = f"{say.source(seat, step.source)} takes {count} of yours. Which?"
    facts = (f"Your units: {say.units(seat, ask.me.units)}.",)
    return Decision(prompt, facts, options)


@tells(gifts.Sacrificed, merges=True)
def sacrificed(say: Speaker, run: Sequence[gifts.Sacrificed]) -> str:
    seat = run[0].seat
    return f"{say.cast.who(seat)} sacrificed {say.units(seat, [each.unit for each in run])}."


@reads(one_offs.Discover)
def discover(voice: Voice, effect: one_offs.Discover) -> str:
    return f"draw {amount(effect.discover, 'tile')} and take up to {effect.picks}"


@reads(one_offs.DrawCards)
def draw_cards(voice: Voice, effect: one_offs.DrawCards) -> str:
    early = voice.moment in ("turn_start", "game_start")
    note = ", counting towards the hand that you then fill" * early
    if effect.only:
        return f"draw {voice.cards(effect.only, effect.draw_cards)} from the deck at random{note}"
    return f"draw {amount(effect.draw_cards, 'random card')}{note}"


@reads(one_offs.ExtraPlays)
def extra_plays(voice: Voice, effect: one_offs.ExtraPlays) -> str:
    return f"play {amount(effect.extra_plays, 'more card')} this turn"


@tells(gifts.ExtraPlaysGained)
def extra_plays_gained(say: Speaker, event: gifts.ExtraPlaysGained) -> str:
    return f"{say.cast.who(event.seat)} may play {amount(event.amount, 'extra card')} this turn."


@reads(one_offs.Score)
def score(voice: Voice, effect: one_offs.Score) -> str:
    if effect.extra or voice.moment == "game_end":
        return f"gain {amount(effect.score, 'extra victory cube')}"
    return f"take {amount(effect.score, 'victory cube')} from the bank"


@reads(one_offs.Claim)
def claim(voice: Voice, effect: one_offs.Claim) -> str:
    cubes = f"{effect.amount} of the" if effect.amount else "the"
    return f"take {cubes} victory cubes on {voice.rules.victory_cards[effect.claim].name}"


@reads(one_offs.End)
def end(voice: Voice, effect: one_offs.End) -> str:
    return "the game ends"


@reads(one_offs.Win)
def win(voice: Voice, effect: one_offs.Win) -> str:
    return "win the game at once"


@reads(one_offs.GainUpgrade)
def upgrade(voice: Voice, effect: one_offs.GainUpgrade) -> str:
    how = "at random" if effect.at_random else "for free"
    return f"gain {voice.upgrades(effect.upgrade, effect.amount)} {how}"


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
    return f"take {voice.tiles(effect.gain_tile, effect.amount)} of your choice from the pool"


@asks(gifts.GainTiles)
def gain_tiles(ask: Asking, step: gifts.GainTiles) -> Decision:
    options = ask.options(
        lambda move: Option(move, "Take", ask.say.tile(move.args[0]), "from the pool")
    )
    return Decision(f"{_gift(ask, step, 'tile')} Which?", (), options)


@reads(one_offs.Advance)
def advance(voice: Voice, effect: one_offs.Advance) -> str:
    return f"advance {amount(effect.advance, 'age')} for free"


@reads(one_offs.AddCubes)
def add_cubes(voice: Voice, effect: one_offs.AddCubes) -> str:
    where = voice.rules.victory_cards[effect.card].name if effect.card else "any victory cards"
    return f"move {amount(effect.add_cubes, 'victory cube')} from the bank to {where}"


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
    spaces = amount(effect.amount, f"free {voice.rules.terrains[effect.instead_of].name} space")
    return f"turn {spaces} into {terrain} for good"


@tells(gifts.SpaceGained)
def space_gained(say: Speaker, event: gifts.SpaceGained) -> str:
    old = f" in place of {one(say.anything(event.instead_of))} one" if event.instead_of else ""
    return f"{say.cast.who(event.seat)} got {one(say.anything(event.terrain))} space{old}."


@reads(one_offs.MoveCubes)
def move_cubes(voice: Voice, effect: one_offs.MoveCubes) -> str:
    return f"move {amount(effect.move_cubes, 'victory cube')} from one victory card to another"


@asks(gifts.MoveCubes)
def move_cube(ask: Asking, step: gifts.MoveCubes) -> Decision:
    def describe(move: Move) -> Option:
        names = (ask.rules.victory_cards[id].name for id in move.args)
        held = " and ".join(str(ask.board.victory_cards[id]) for id in move.args)
        return Option(move, "Move", "from " + " to ".join(names), f"they hold {held}")

    return Decision("Which victory cube do you move?", (), ask.options(describe))


@tells(gifts.CubeMoved)
def cube_moved(say: Speaker, event: gifts.CubeMoved) -> str:
    origin, card = (say.rules.victory_cards[id].name for id in (event.origin, event.card))
    return f"{say.cast.who(event.seat)} moved a victory cube from {origin} to {card}."
