"""The words of the effects that reach other players' pieces, and of a battle's spoils."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.moments import BATTLE_TRIGGERS
from aom.games.mythology.rules.effects import raids
from aom.games.mythology.rules.refusals import one
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.effects.markers import cubes_text
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.counts import PLAYERS, piles_text
from aom.games.mythology.text.rules_text.pieces import building_text, upgrade_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.text.decision import Decision, Option

OWNERS = {
    **PLAYERS,
    "opponent": "an opponent",
    "neighbour": "a neighbour",
    "anyone": "any player (your own, if there is no other)",
    "own": "your own",
}
# Each pick may fall on a different player.
_SEVERAL_OWNERS = {
    **OWNERS,
    "opponent": "your opponents",
    "neighbour": "your neighbours",
    "anyone": "any players (your own, if there are no others)",
}


@asks(
    raids.StealResources,
    raids.StealTiles,
    raids.DestroyUnits,
    raids.DestroyBuildings,
    raids.DestroyTiles,
    raids.DestroyUpgrades,
    raids.StealUpgrades,
    raids.StealBuildings,
    raids.StealUnits,
    raids.StealMarkers,
)
def raid(ask: Asking, step: raids.Raid) -> Decision:
    say, verb = ask.say, step.verb.verb

    def describe(move: Move) -> Option:
        victim = move.args[0]
        prize = _prize(ask, step, move)
        if marker := step.ward(ask.rules, ask.board, *move.args):
            prize = evolve(prize, explanation=f"{one(say.anything(marker))} marker is lost instead")
        whose = "your own" if victim == ask.seat else say.cast.whose(victim)
        merit = -1 - prize.merit if victim == ask.seat else prize.merit
        return evolve(prize, verb=verb.capitalize(), noun=f"{whose} {prize.noun}", merit=merit)

    options = sorted(ask.options(describe), key=lambda each: each.move.args[0] == ask.seat)
    progress = f"{step.left} to go." if step.left > 1 else ""
    facts = (ask.purse(),) if isinstance(step, raids.StealResources) else ()
    prompt = f"What do you let {say.cast.whom(step.taker)}" if step.taker else "What do you"
    return Decision(f"{prompt} {verb}?", facts, options, progress=progress)


def _prize(ask: Asking, step: raids.Raid, move: Move) -> Option:
    """The piece that a raid's move strikes. The dearer it is, the greater its merit."""
    say, rules, (victim, id) = ask.say, ask.rules, move.args
    piece, theirs = partial(Option, move, ""), ask.board.players[victim]
    match step:
        case raids.StealResources():
            return piece(
                say.anything(id), f"1 of {'your' if step.taker else 'their'} {theirs.resources[id]}"
            )
        case raids.StealMarkers():
            return piece(_marker(say, id), f"1 of {theirs.markers.count(id)}")
        case raids.DestroyUnits() | raids.StealUnits():
            price = rules.unit(theirs.culture, id).cost
            return piece(say.unit(victim, id), say.unit_text(victim, id), merit=sum(price.values()))
        case raids.DestroyUpgrades() | raids.StealUpgrades():
            return piece(say.upgrades([id]), upgrade_text(rules, id))
        case raids.DestroyBuildings() | raids.StealBuildings():
            price = rules.buildings[id].cost
            return piece(say.buildings([id]), building_text(rules, id), merit=sum(price.values()))
        case raids.StealTiles(taker=str()):
            return piece(say.tile(id), "it leaves your board", merit=rules.tiles[id].amount)
        case raids.StealTiles():
            events, size = ask.view.preview([move]).events, rules.tiles[id].amount
            if all(each.fits for each in events if isinstance(each, raids.TileStolen)):
                return piece(say.tile(id), "it comes to your board", merit=size)
            words = "you have no space for it, so it goes to the pool"
            return piece(say.tile(id), words, note="no space", merit=size / (size + 1))
    return piece(say.tile(id), "it goes back to the pool", merit=rules.tiles[id].amount)


@reads(one_offs.Steal)
def steal(voice: Voice, effect: one_offs.Steal) -> str:
    return f"steal {voice.resources(effect.steal, effect.amount)} from {_owners(effect, OWNERS)}"


@tells(raids.ResourceStolen, merges=True)
def resource_stolen(say: Speaker, run: Sequence[raids.ResourceStolen]) -> str:
    cubes = say.cubes_of(each.resource for each in run)
    return f"{say.cast.who(run[0].seat)} took {cubes} from {say.cast.whom(run[0].victim)}."


@reads(one_offs.DestroyUnit)
def destroy_unit(voice: Voice, effect: one_offs.DestroyUnit) -> str:
    home = " at home" if voice.moment in BATTLE_TRIGGERS else ""
    return f"destroy {voice.units(effect.destroy_unit, effect.amount)}{home} of {_owners(effect)}"


@tells(raids.UnitDestroyed)
def unit_destroyed(say: Speaker, event: raids.UnitDestroyed) -> str:
    return _destroyed(say, event.seat, event.victim, say.unit(event.victim, event.unit))


@reads(one_offs.DestroyBuilding)
def destroy_building(voice: Voice, effect: one_offs.DestroyBuilding) -> str:
    return f"destroy {voice.buildings(effect.destroy_building, effect.amount)} of {_owners(effect)}"


@tells(raids.BuildingDestroyed)
def building_destroyed(say: Speaker, event: raids.BuildingDestroyed) -> str:
    return _destroyed(say, event.seat, event.victim, say.rules.buildings[event.building].name)


@reads(one_offs.DestroyTile)
def destroy_tile(voice: Voice, effect: one_offs.DestroyTile) -> str:
    return f"destroy {voice.tiles(effect.destroy_tile, effect.amount)} of {_owners(effect)}"


@tells(raids.TileDestroyed)
def tile_destroyed(say: Speaker, event: raids.TileDestroyed) -> str:
    return _destroyed(say, event.seat, event.victim, f"tile {say.tile(event.tile)}")


@reads(one_offs.StealTile)
def steal_tile(voice: Voice, effect: one_offs.StealTile) -> str:
    return f"steal {voice.tiles(effect.steal_tile, effect.amount)} from {_owners(effect)}"


@tells(raids.TileStolen)
def tile_stolen(say: Speaker, event: raids.TileStolen) -> str:
    fate = "" if event.fits else ", but had no space for it, so it went to the pool"
    thief, victim = say.cast.who(event.seat), say.cast.whom(event.victim)
    return f"{thief} took {say.tile(event.tile)} from {victim}{fate}."


@reads(one_offs.ExchangeTile)
def exchange_tile(voice: Voice, effect: one_offs.ExchangeTile) -> str:
    theirs = f"{voice.tiles(effect.exchange_tile, 1)} of {OWNERS[effect.whose]}"
    return f"exchange a tile of yours for {theirs}, of the same terrain"


@asks(raids.ExchangeTiles)
def exchange_tiles(ask: Asking, step: raids.ExchangeTiles) -> Decision:
    say, tiles = ask.say, ask.rules.tiles

    def describe(move: Move) -> Option:
        own, victim, theirs = move.args
        return Option(
            move, "Take", f"{say.cast.whose(victim)} {say.tile(theirs)}", f"give {say.tile(own)}"
        )

    def loss(move: Move) -> int:
        return tiles[move.args[0]].amount - tiles[move.args[2]].amount

    options = sorted(ask.options(describe), key=lambda each: loss(each.move))
    return Decision("Which tiles do you exchange?", (), options)


@tells(raids.TilesExchanged)
def tiles_exchanged(say: Speaker, event: raids.TilesExchanged) -> str:
    theirs = f"{say.cast.whose(event.victim)} {say.tile(event.got)}"
    return f"{say.cast.who(event.seat)} exchanged {say.tile(event.gave)} for {theirs}."


@reads(one_offs.DestroyUpgrade)
def destroy_upgrade(voice: Voice, effect: one_offs.DestroyUpgrade) -> str:
    return f"destroy {voice.upgrades(effect.destroy_upgrade, effect.amount)} of {_owners(effect)}"


@tells(raids.UpgradeDestroyed)
def upgrade_destroyed(say: Speaker, event: raids.UpgradeDestroyed) -> str:
    return _destroyed(say, event.seat, event.victim, say.upgrades([event.upgrade]))


@reads(one_offs.StealUpgrade)
def steal_upgrade(voice: Voice, effect: one_offs.StealUpgrade) -> str:
    return f"steal {voice.upgrades(effect.steal_upgrade, effect.amount)} from {_owners(effect)}"


@reads(one_offs.StealBuilding)
def steal_building(voice: Voice, effect: one_offs.StealBuilding) -> str:
    things = voice.buildings(effect.steal_building, effect.amount)
    return f"steal {things} that you have room for from {_owners(effect)}"


@reads(one_offs.StealUnit)
def steal_unit(voice: Voice, effect: one_offs.StealUnit) -> str:
    return f"steal {voice.units(effect.steal_unit, effect.amount)} at home from {_owners(effect)}"


@tells(raids.PieceStolen)
def piece_stolen(say: Speaker, event: raids.PieceStolen) -> str:
    if event.among == "units":
        name = say.unit(event.victim, event.piece)
    elif event.among == "markers":
        name = _marker(say, event.piece)
    else:
        name = (say.buildings if event.among == "buildings" else say.upgrades)([event.piece])
    return f"{say.cast.who(event.seat)} took {say.cast.whose(event.victim)} {name}."


@reads(one_offs.StealMarker)
def steal_marker(voice: Voice, effect: one_offs.StealMarker) -> str:
    things = voice.of_kind("markers", [effect.steal_marker], effect.amount)
    if pile := piles_text(voice, [effect.steal_marker]):
        things = f"{cubes_text(effect.amount)} in {pile}"
    return f"steal {things} {'of' if pile else 'from'} {_owners(effect)}"


@tells(raids.WardedOff)
def warded_off(say: Speaker, event: raids.WardedOff) -> str:
    piece, marker = say.anything(event.piece, event.victim), say.anything(event.marker)
    blow = f"{say.cast.who(event.seat)} struck {say.cast.whose(event.victim)} {piece}"
    return f"{blow}, but {one(marker)} marker was lost instead."


def _marker(say: Speaker, name: str) -> str:
    marker, _, resource = name.partition(".")
    return f"{say.anything(marker)} {say.anything(resource) if resource else 'marker'}"


def _owners(effect: one_offs.Taking, several: dict[str, str] = _SEVERAL_OWNERS) -> str:
    picks = " (the victim picks)" * (effect.picked_by == "victim")
    return f"{(OWNERS if effect.amount == 1 else several)[effect.whose]}{picks}"


def _destroyed(say: Speaker, seat: Seat, victim: Seat, piece: str) -> str:
    whose = f"{say.cast.their(seat)} own" if victim == seat else say.cast.whose(victim)
    return f"{say.cast.who(seat)} destroyed {whose} {piece}."
