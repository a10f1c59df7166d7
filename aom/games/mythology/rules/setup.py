"""Making a state: the real set-up, or a given position if the components can make it."""

from collections.abc import Mapping, Sequence
from itertools import permutations, product
from typing import Any

from aom.content.diagnostics.spelling import did_you_mean
from aom.core.bags import Bag, bag_of, counted, joined
from aom.core.chance import Chance
from aom.core.errors import PositionError, SeatingError
from aom.core.mechanics import Position
from aom.core.seats import Seat, seats_for
from aom.games.mythology.model.modifiers import Setting, Worker
from aom.games.mythology.model.notation import PLAYERS
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.actions.explore import draft
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.ending import LAST_CUBE, result_of
from aom.games.mythology.rules.hands import origin_of
from aom.games.mythology.rules.holdings import layout, production_area, workforce
from aom.games.mythology.rules.production import can_stand
from aom.games.mythology.rules.state import State
from aom.games.mythology.rules.turn import (
    BeginDraw,
    BeginTurn,
    ResumeCard,
    ResumeRound,
    TableMoment,
    card_order,
)

Path = tuple[str, ...]
DEFAULT_HAND = 4
"""A given position's hands hold this many of the first permanent cards, unless it says."""


def set_up(rules: Rules, cultures: Sequence[str], chance: Chance, given: Position | None) -> State:
    check_seating(rules, cultures)
    if given is not None:
        return state_at(rules, cultures, chance, given)
    openings, seating = rules.index.openings, tuple(cultures)
    if seating not in openings:
        openings[seating] = state_at(rules, cultures, Chance(0), {"phase": "draft"})
    state: State = openings[seating].copy()
    state.chance = chance
    return state


def state_at(rules: Rules, cultures: Sequence[str], chance: Chance, position: Position) -> State:
    """It does not ask whether these cultures may sit together."""
    board = _board(rules, cultures, position)
    hands = {
        seat: _hand(rules, board, player, position.get(seat, {}))
        for seat, player in board.players.items()
    }
    decks = {culture: _deck(rules, board, hands, culture) for culture in board.discards}
    state = State(chance, rules, board, hands, decks, {})
    match board.phase:
        case "over":
            state.finish(result_of(board, position.get("ending", LAST_CUBE)))
        case "actions" if "active" in position:
            state.then(ResumeCard(position["active"]))
        case "actions":
            state.then(ResumeRound(card_order(rules, board)[0]))
        case "draw":
            state.then(BeginDraw())
        case "draft" if rules.rules.draft_picks:
            state.then(draft(tuple(board.players), rules.rules.draft_picks), BeginTurn())
        case _:
            state.then(BeginTurn())
    if board.phase == "draft" and "game_start" in rules.index.used:
        state.then(TableMoment("game_start"))
    return state


def _board(rules: Rules, cultures: Sequence[str], position: Position) -> Board:
    settings = rules.rules
    players = {
        seat: _player(rules, seat, culture, position.get(seat, {}))
        for seat, culture in zip(seats_for(len(cultures)), cultures, strict=True)
    }
    victory_cards = {**dict.fromkeys(rules.victory_cards, 0), **position.get("victory_cards", {})}
    victory_out = sum(victory_cards.values()) + sum(player.victory for player in players.values())
    stock = settings.stock_base + settings.stock_per_player * len(players)
    starts = [_start(rules, seat, player.culture) for seat, player in players.items()]
    bank = {
        id: _in_bank(
            position,
            id,
            max(stock, sum(start["resources"][id] for start in starts)),
            sum(player.resources[id] for player in players.values()),
        )
        for id in rules.resources
    }
    discards = position.get("discards", {})
    for culture in discards:
        if discards[culture] and culture not in cultures:
            raise PositionError(f"no seat plays {culture}", ("discards", culture))
    tiles = {(seat, "tiles"): player.tiles for seat, player in players.items()}
    board = Board(
        players,
        bank,
        _in_bank(position, "victory", settings.victory_cubes, victory_out),
        victory_cards,
        _rest_of(rules.index.pool, tiles),
        {culture: bag_of(discards.get(culture, {})) for culture in cultures},
        position.get("phase", "actions"),
        position.get("turn", 1),
        position.get("round", 1),
        position.get("start", "p1"),
        reached=bag_of(position.get("reached", {})),
        next_start=position.get("next_start"),
        victor=position.get("victor"),
        overtime=position.get("overtime", 0),
        partners=_partners(rules, tuple(players)),
        out=bag_of(position.get("out", {})),
        markers=bag_of(position.get("markers", {})),
    )
    if len({*board.out}) < len(board.out) or len(board.out) == len(players):
        raise PositionError("each seat can be out once, and one must be left", ("out",))
    for seat, player in players.items():
        _place_workers(rules, board, player, position.get(seat, {}).get("workers", {}))
    return board


def _partners(rules: Rules, seats: Sequence[Seat]) -> tuple[tuple[Seat, Seat], ...]:
    teams = {seat: each.team for seat, each in rules.seats.items() if seat in seats and each.team}
    pairs = tuple((a, b) for a, b in permutations(sorted(teams), 2) if teams[a] == teams[b])
    return pairs if len(pairs) < len(seats) * (len(seats) - 1) else ()


def _in_bank(position: Position, cube: str, stock: int, held: int) -> int:
    named: int | None = position.get("bank", {}).get(cube)
    if named is None and held > stock:
        raise PositionError(
            f"{held} {cube} cubes are out, but the game has only {stock} "
            f"(to have more, say how many the bank holds: `bank: {{{cube}: 0}}`)"
        )
    return stock - held if named is None else named


def _start(rules: Rules, seat: Seat, culture: str) -> dict[str, Any]:
    """What a player has unless a position says otherwise, under a position's keys."""
    start: dict[str, Any] = {
        "age": rules.index.first_age,
        "resources": dict.fromkeys(rules.resources, rules.rules.starting_resources),
        "units": rules.cultures[culture].starting_units,
        "buildings": {},
        "upgrades": {},
    }
    for own in filter(None, (rules.cultures[culture], rules.seats.get(seat))):
        start["age"] = own.starting_age or start["age"]
        start["resources"] |= own.starting_resources
        start["buildings"] |= own.starting_buildings
        start["upgrades"] |= own.starting_upgrades
    return start


def _player(rules: Rules, seat: Seat, culture_id: str, given: Mapping[str, Any]) -> Player:
    start = _start(rules, seat, culture_id)
    given = {**start, **given}
    player = Player(
        seat,
        culture_id,
        given["age"],
        {**start["resources"], **given["resources"]},
        bag_of(given["units"]),
        bag_of(given["buildings"]),
        bag_of(given.get("tiles", {})),
        victory=given.get("victory", 0),
        extra_plays=given.get("extra_plays", 0),
        upgrades=bag_of(given["upgrades"]),
        lasting=bag_of(given.get("lasting", {})),
        markers=bag_of(given.get("markers", {})),
        borrowed=bag_of(given.get("borrowed", {})),
        spaces=bag_of(given.get("spaces", {})),
        attacked_by=given.get("attacked_by"),
        tallies=bag_of(given.get("tallies", {})),
    )
    for unit, count in counted(player.units).items():
        _at_most(count, rules.unit(culture_id, unit).figures, unit, (seat, "units"))
    for unit, count in counted(loan.partition(".")[2] for loan in player.borrowed).items():
        _at_most(count, player.units.count(unit), f"borrowed {unit}", (seat, "borrowed"))
    for kind in ("buildings", "upgrades"):
        for id, count in counted(getattr(player, kind)).items():
            _at_most(count, getattr(rules, kind)[id].limit, id, (seat, kind))
    if Setting not in rules.index.used:
        _at_most(len(player.buildings), rules.rules.city_spaces, "buildings", (seat, "buildings"))
    if rules.index.tiles_move and layout(rules, player, player.tiles) is not None:
        return player
    spaces = counted(terrain for row in production_area(rules, player) for terrain in row)
    for terrain, count in counted(rules.tiles[tile].terrain for tile in player.tiles).items():
        _at_most(count, spaces.get(terrain, 0), f"{terrain} tiles", (seat, "tiles"))
    return player


def _place_workers(
    rules: Rules, board: Board, player: Player, given: Mapping[str, Mapping[str, int]]
) -> None:
    path = (player.seat, "workers")
    owned = workforce(rules, board, player)
    placed = sorted((worker, tile) for worker, tiles in given.items() for tile in bag_of(tiles))
    for worker, tile in placed:
        if not can_stand(rules, worker, tile):
            raise PositionError(f"a {worker} cannot stand on {tile}", path)
    # A worker that rests on a condition stays where it is until the next card has been played.
    for worker, count in counted(worker for worker, _ in placed).items():
        most = None if Worker in rules.index.general else owned.count(worker)
        _at_most(count, most, f"{worker} workers", path)
    for tile, count in counted(tile for _, tile in placed).items():
        _at_most(count, player.tiles.count(tile), f"workers on {tile}", path)
    player.workers = tuple(placed)


def _hand(rules: Rules, board: Board, player: Player, given: Mapping[str, Any]) -> Bag:
    plays = board.phase == "actions" and player.seat not in board.out
    stock = rules.index.cultures[player.culture].stock
    default = stock[:DEFAULT_HAND] if plays else ()
    hand = bag_of(given.get("hand", counted(default)))
    permanent = [card for card in hand if card in rules.permanent_cards]
    if foreign := [card for card in permanent if card not in stock]:
        raise PositionError(f"{player.culture} has no {foreign[0]} card", (player.seat, "hand"))
    for card, count in counted(permanent).items():
        _at_most(count, 1, f"{card} cards", (player.seat, "hand"))
    player.permanent_cards, player.random_cards = len(permanent), len(hand) - len(permanent)
    player.stolen = joined((), (origin_of(player, card)[0] for card in hand if "." in card))
    for culture in set(player.stolen) - board.discards.keys():
        raise PositionError(f"no seat plays {culture}", (player.seat, "hand"))
    return hand


def _deck(rules: Rules, board: Board, hands: Mapping[Seat, Bag], culture: str) -> Bag:
    out = {("discards", culture): board.discards[culture]}
    for seat, hand in hands.items():
        held = (
            origin_of(board.players[seat], id) for id in hand if id not in rules.permanent_cards
        )
        out[seat, "hand"] = tuple(id for origin, id in held if origin == culture)
    return _rest_of(rules.index.cultures[culture].deck, out)


def _rest_of(whole: Bag, out: Mapping[tuple[str, str], Bag]) -> Bag:
    """What is left of the game's pieces after those at each place of a position."""
    rest = list(whole)
    for path, pieces in out.items():
        for piece in pieces:
            if piece not in rest:
                raise PositionError(f"too many {piece}: the game has {whole.count(piece)}", path)
            rest.remove(piece)
    return tuple(rest)


def _at_most(count: int, most: int | None, what: str, path: Path) -> None:
    if most is not None and count > most:
        raise PositionError(
            f"too many {what} for {path[0]}: {count}, but at most {most} can be", path
        )


def check_seating(rules: Rules, cultures: Sequence[str]) -> None:
    if isinstance(cultures, str) or len(cultures) not in PLAYERS:
        example = " ".join(list(rules.cultures)[:2])
        raise SeatingError(
            f"the game is for {PLAYERS[0]} to {PLAYERS[-1]} seats, such as: {example}"
        )
    for culture in cultures:
        if not isinstance(culture, str) or culture not in rules.cultures:
            hint = did_you_mean(str(culture).lower(), rules.cultures)
            raise SeatingError(f"there is no culture {culture!r:.60}{hint}")
    if rules.rules.neighbours_differ and not _neighbours_differ(cultures):
        working = _nearest_seating(rules, cultures)
        raise SeatingError(
            "neighbours must have different cultures (the last seat is next to the first); "
            + (
                f"this seating works: {' '.join(working)}"
                if working
                else "there are too few of them"
            )
        )


def _neighbours_differ(cultures: Sequence[str]) -> bool:
    return all(cultures[at - 1] != culture for at, culture in enumerate(cultures))


def _nearest_seating(rules: Rules, cultures: Sequence[str]) -> Sequence[str] | None:
    """The same cultures in another order if that will do; else with the fewest changed."""
    candidates = list(dict.fromkeys((*cultures, *rules.cultures)))[: len(cultures) + 1]
    for seatings in (permutations(cultures), product(candidates, repeat=len(cultures))):
        if working := [seating for seating in seatings if _neighbours_differ(seating)]:
            return min(working, key=lambda seating: _changes(cultures, seating))
    return None


def _changes(before: Sequence[str], after: Sequence[str]) -> tuple[int, list[bool]]:
    """How many seats change; on a tie, the earlier seats stay."""
    changed = [old != new for old, new in zip(before, after, strict=True)]
    return sum(changed), changed
