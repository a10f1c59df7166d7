"""What a drawn board shows beyond the sight itself, worked out for any front end that draws one."""

from collections import Counter
from collections.abc import Iterable, Iterator

from attrs import evolve, frozen

from aom.core.bags import Bag
from aom.core.game import Preview
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.notation import COMMIT, REINFORCE, SEND, SUBSTITUTE, USE
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.battle.strength import Fighter, strengths
from aom.games.mythology.rules.board import Player, Side
from aom.games.mythology.rules.effects.counting import counts_for
from aom.games.mythology.rules.events import DiceCounted, Spoiled
from aom.games.mythology.rules.holdings import layout, production_area
from aom.games.mythology.rules.sight import Sight, View
from aom.games.mythology.rules.summary import cubes_by_source
from aom.games.mythology.rules.turn import PlaceCube
from aom.games.mythology.text.matchups import Prospect, foresee_duel
from aom.games.mythology.text.naming import source_name

_PICKS = (COMMIT.verb, SEND.verb, SUBSTITUTE.verb, REINFORCE.verb)
_FACE_TO_FACE = (SUBSTITUTE.verb, USE.verb)
"""These are offered only once both fighters have been shown."""


@frozen
class Space:
    """One space of a production area."""

    row: int
    column: int
    terrain: str
    tile: str | None = None
    worker: str | None = None
    new: bool = False
    """Whether the tile would come only with the choice being made."""


def turns_to_come(view: View) -> int:
    """If cubes leave the bank only at the start of each turn."""
    board = view.sight.board
    due = sum(isinstance(step, PlaceCube) for step in view.pending)
    return -(-max(0, board.victory_bank - due) // view.rules.rules.placers(len(board.players)))


def victory_standing(view: View, id: str) -> tuple[Seat | None, str]:
    """Who stands to take a victory card's cubes, or took them, and the words after their name."""
    board, won_by = view.sight.board, view.rules.victory_cards[id].won_by
    if view.over and board.victory_cards[id]:
        return None, "left unclaimed"
    if view.over:
        events, card = view.events(), Source("victory_card", id)
        shares = {seat: cubes_by_source(events, seat).get(card, 0) for seat in view.seats}
        takers, cubes = [seat for seat in shares if shares[seat]], sum(shares.values())
        if len(takers) == 1:
            return takers[0], f"took {cubes}"
        return None, f"{cubes} shared out" if takers else "had no cubes"
    counts = counts_for(view.rules, board, view.rules.victory_cards[id])
    if not counts:
        ways = {"battle": "win a battle", "first": "be the first"}
        return None, "won already" if id in board.reached else ways.get(won_by, "not yet claimed")
    best = (min if won_by == "fewest" else max)(counts.values())
    first, *level = (seat for seat in counts if counts[seat] == best)
    return (None, f"tied at {best}") if level else (first, f"leads with {best}")


def dice_sum(rules: Rules, culture: str, parts: Iterable[tuple[Source, int]]) -> str:
    """`3 own, +4 vs mortal, +2 Wall`."""
    return ", ".join(
        f"{dice} own"
        if source.kind == "unit"
        else f"{dice:+} {source_name(rules, source, culture)}"
        for source, dice in parts
    )


def foreseen_player(view: View, foreseen: Preview[Rules, Sight] | None, seat: Seat) -> Player:
    """The player as the choice being made would leave them, before anything spoils."""
    if foreseen is None or seat != foreseen.view.seat:
        return view.sight.board.players[seat]
    player = foreseen.view.sight.board.players[seat]
    resources = Counter(player.resources)
    for event in foreseen.events:
        if isinstance(event, Spoiled) and event.seat == seat:
            resources.update(event.resources)
    return evolve(player, resources=dict(resources))


def land_spaces(view: View, foreseen: Preview[Rules, Sight] | None, seat: Seat) -> Iterator[Space]:
    """Tiles fill the spaces of their terrain in order. A player's own choice shows at once."""
    rules, player = view.rules, view.sight.board.players[seat]
    after = foreseen_player(view, foreseen, seat)
    waiting = [(tile, False) for tile in player.tiles]
    if len(after.tiles) > len(player.tiles):
        arriving = Counter(after.tiles) - Counter(player.tiles)
        waiting += [(tile, True) for tile in arriving.elements()]
    workers = list(after.workers)
    tiles = tuple(tile for tile, _ in waiting)
    places = layout(rules, player, tiles) or [rules.tiles[id].terrain for id in tiles]
    for row, terrains in enumerate(production_area(rules, player)):
        for column, terrain in enumerate(terrains):
            laid = waiting.pop(places.index(terrain)) if terrain in places else None
            if laid is None:
                yield Space(row, column, terrain)
                continue
            places.remove(terrain)
            placed = next((each for each in workers if each[1] == laid[0]), None)
            if placed:
                workers.remove(placed)
            yield Space(row, column, terrain, laid[0], placed[0] if placed else None, laid[1])


def sides(view: View) -> tuple[Side, Side]:
    """The deciding player's side of the battle, and the enemy's."""
    assert view.sight.board.battle is not None and view.to_move is not None
    return view.sight.board.battle.sides(view.to_move)


def contender(view: View, move: Move | None) -> Fighter | None:
    """The fighter that a move of the deciding player's would put forward."""
    if move is None or view.sight.board.battle is None:
        return None
    if move.verb in _PICKS:
        return Fighter(move.args[0])
    fighter = sides(view)[0].fighter
    return Fighter(fighter, move.args[0]) if fighter and move.verb == USE.verb else None


def opponents(view: View) -> Bag:
    """The units that the deciding player's next fighter may meet."""
    enemy = sides(view)[1]
    if enemy.fighter and any(move.verb in _FACE_TO_FACE for move in view.legal_moves()):
        return (enemy.fighter,)
    return enemy.army or view.sight.board.players[enemy.seat].units


def matchup(view: View, fighter: Fighter, opponent: str) -> Prospect:
    return foresee_duel(view, fighter, Fighter(opponent, sides(view)[1].tactic))


def dice_so_far(view: View, weighed: Move | None) -> dict[Seat, DiceCounted]:
    """Before the roll, while tactics are still being chosen."""
    board = view.sight.board
    assert board.battle is not None
    both = board.battle.attacker, board.battle.defender
    fighters = [Fighter(side.fighter or "", side.tactic) for side in both]
    if (chosen := contender(view, weighed)) is not None:
        fighters[view.to_move != both[0].seat] = chosen
    dice = strengths(view.rules, board, board.battle, *fighters)
    return {
        side.seat: DiceCounted(side.seat, fighter.unit, each.dice, each.parts)
        for side, fighter, each in zip(both, fighters, dice, strict=True)
    }
