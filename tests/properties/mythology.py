"""Age of Mythology's part in the properties; `harness.py` says what each name is for."""

from collections import Counter
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from aom.core.bags import joined, without
from aom.core.record import Drawn
from aom.games.mythology.model.marked_units import count_of_kind
from aom.games.mythology.rules.effects.hand_effects import PickFromDeck, PickFromHand
from aom.games.mythology.rules.effects.in_force import setting_for
from aom.games.mythology.rules.hands import origin_of
from aom.games.mythology.rules.holdings import production_area

IDLE = {"burn", "done", "pass", "decline", "keep", "retreat", "choose", "discard"}
SECRET = {"choose", "commit", "send", "bid"}
_SHOWN_BY_CHANCE = ("hand_seen", "card_stolen", "effect_chosen")
MODS = [(Path(__file__).parents[1] / "samples/mods" / name,) for name in ("battles", "language")]
SETTINGS = st.fixed_dictionaries(
    {"victory_cubes": st.integers(1, 16)},
    optional={
        "cube_placers": st.integers(1, 4),
        "draft_picks": st.sampled_from([0, 1, 3, 30]),
        "action_rounds": st.integers(1, 6),
        "storage": st.integers(0, 12),
        "spoilage": st.booleans(),
        "hit_on": st.integers(2, 6),
        "plunder": st.integers(0, 9),
        "retreat_before_first_duel": st.booleans(),
        "neighbours_differ": st.booleans(),
        "trade_fees": st.booleans(),
        "new_age_cost": st.integers(0, 4),
    },
)


def seating(rules, rng):
    seats = rng.choice([2, 3, 4])
    while True:
        cultures = rng.choices(list(rules.cultures), k=seats)
        alike = any(cultures[at] == cultures[at - 1] for at in range(seats))
        if not (alike and rules.rules.neighbours_differ):
            return cultures


def rich_position(rules, cultures, rng):
    """Late in a game: armies with heroes, full boards, gods in hand and a thin bank and deck."""
    pool = list(_counts(rules.tiles).elements())
    rng.shuffle(pool)
    decks = {each: list(_counts(rules.cultures[each].random_cards).elements()) for each in cultures}
    for deck in decks.values():
        rng.shuffle(deck)
    players = {
        f"p{number}": _rich_player(rules, culture, pool, decks[culture], rng)
        for number, culture in enumerate(cultures, 1)
    }
    return {
        "start": rng.choice(list(players)),
        "round": rng.choice([1, 1, rules.rules.action_rounds]),
        "victory_cards": {card: rng.randrange(4) for card in rules.victory_cards},
        "bank": {each: rng.choice([0, 2, 15]) for each in rules.resources}
        | {"victory": rng.randrange(2 * len(cultures))},
        "discards": {each: deck[rng.choice([0, 3, 20]) :] for each, deck in decks.items()},
        **players,
    }


def _rich_player(rules, id, pool, deck, rng):
    culture = rules.cultures[id]
    gods = [card for card in deck if culture.random_cards[card].power]
    hand = gods[:3] + [card for card in deck if card not in gods][:1]
    for card in hand:
        deck.remove(card)
    spaces = _spaces(culture)
    tiles = []
    for tile in pool[: rng.randrange(25)]:
        if spaces[rules.tiles[tile].terrain]:
            spaces[rules.tiles[tile].terrain] -= 1
            pool.remove(tile)
            tiles.append(tile)
    houses = rng.choice([0, 1, 3, 10])
    others = [each for each in rules.buildings if each not in ("house", "wonder")]
    buildings = rng.sample(others, min(rng.randrange(9), rules.rules.city_spaces - houses))
    units = {
        unit: rng.randrange(1 + (each.figures or 2)) * rng.randrange(2)
        for unit, each in culture.units.items()
    }
    gold = [tile for tile in tiles if rules.tiles[tile].resource == "gold"][: units.get("dwarf", 0)]
    free = list((Counter(tiles) - Counter(gold)).elements())
    wealth = rng.choice([2, 8, 14, 14])
    return {
        "age": rng.choice([*rules.ages, "mythic"]),
        "victory": rng.randrange(4),
        "resources": {each: rng.randint(max(0, wealth - 5), wealth) for each in rules.resources},
        "units": units,
        "buildings": buildings + ["house"] * houses,
        "tiles": tiles,
        "workers": {"villager": free[:houses], "dwarf": gold},
        "hand": hand + rng.sample(list(rules.permanent_cards), 2),
    }


def check_laws(game, first):
    rules, state, board = game.rules, game.state, game.state.board
    players = board.players.values()
    assert cubes_in(game) == cubes_in(first), "cubes are conserved"
    piles = [board.bank, board.victory_cards, *(player.resources for player in players)]
    assert min(count for pile in piles for count in pile.values()) >= 0
    assert min(board.victory_bank, *(player.victory for player in players)) >= 0

    tiles = [*board.pool, *board.offer, *(tile for player in players for tile in player.tiles)]
    assert Counter(tiles) == _counts(rules.tiles), "tiles are conserved"
    for culture, deck in state.decks.items():
        held = [origin_of(each, card) for each in players for card in state.hands[each.seat]]
        cards = [id for origin, id in held if origin == culture and id not in rules.permanent_cards]
        cards += deck + board.discards[culture]
        assert Counter(cards) == _counts(rules.cultures[culture].random_cards), "so are cards"
    for player in players:
        _check_limits(game, player)
    for side in (board.battle.attacker, board.battle.defender) if board.battle else ():
        army = side.army or state.picks.get(side.seat, ())
        assert Counter(army) <= Counter(board.players[side.seat].units)
    if game.over and not board.victor:
        standings = {seat: _standing(board, seat) for seat in board.players}
        best = max(standings.values())
        assert game.result.winners == tuple(seat for seat in standings if standings[seat] == best)


def _check_limits(game, player):
    rules, hand = game.rules, game.state.hands[player.seat]
    assert all(hand.count(card) <= 1 for card in rules.permanent_cards)
    if game.state.board.turn > 1 and not rules.house_rules:
        assert len(hand) <= rules.ages[player.age].hand
    for unit in player.units:
        assert player.units.count(unit) <= (
            rules.unit(player.culture, unit).figures or len(player.units)
        )
    assert len(player.buildings) <= setting_for(rules, game.state.board, player, "city_spaces")
    for building in player.buildings:
        assert player.buildings.count(building) <= rules.buildings[building].limit
    spaces = Counter(terrain for row in production_area(rules, player) for terrain in row)
    tiles = [rules.tiles[tile] for tile in player.tiles]
    assert Counter(tile.terrain for tile in tiles if not tile.also_fits) <= spaces
    assert len(tiles) <= spaces.total()
    assert Counter(tile for _, tile in player.workers) <= Counter(player.tiles)
    workers = [worker for worker, _ in player.workers]
    assert workers.count("villager") <= player.buildings.count("house")
    assert workers.count("dwarf") <= count_of_kind(player.units, "dwarf")
    for worker, tile in player.workers:
        assert worker != "dwarf" or rules.tiles[tile].resource == "gold"


def known_to(game, seat):
    rules, board, position = game.rules, game.state.board, game.position()
    for other in game.seats:
        if other != seat:
            hand = game.state.hands[other]
            permanent = sum(card in rules.permanent_cards for card in hand)
            choosing = board.phase == "draw" and other == game.to_move
            position[other]["hand"] = None if choosing else permanent, len(hand) - permanent
    if seat != game.to_move:
        del position["options"]
    drawn = (piece for each in game.record() if isinstance(each, Drawn) for piece in each.pieces)
    return (
        position,
        (board.active, board.card, board.invoked, board.battle),
        [piece for piece in drawn if piece in rules.tiles],
        game.state.picks.get(seat),
        [each for each in game.events(seat) if each.kind in _SHOWN_BY_CHANCE],
        [each.stolen for each in board.players.values()],
    )


def vary_secrets(state, seat, rng):
    permanent = state.rules.permanent_cards
    top = state.steps[-1] if state.steps else None
    if type(top) is PickFromDeck:
        culture = state.board.players[top.seat].culture
        seen = state.picks.pop(top.seat)
        known = seen if top.seat == seat else ()
        state.decks[culture] = without(state.decks[culture], known)
    for other, player in state.board.players.items():
        looked_at = type(top) is PickFromHand and (top.seat, top.victim) == (seat, other)
        if other == seat or looked_at:
            continue
        stolen = [card for card in state.hands[other] if "." in card]
        random = [card for card in state.hands[other] if card not in (*permanent, *stolen)]
        chosen = stolen + rng.sample(
            list(permanent), len(state.hands[other]) - len(random + stolen)
        )
        deck = [*state.decks[player.culture], *random]
        rng.shuffle(deck)
        state.hands[other] = tuple(sorted(chosen + deck[: len(random)]))
        state.decks[player.culture] = tuple(sorted(deck[len(random) :]))
        if "bid" in state.picks.get(other, ()):
            state.picks[other] = ("bid",) * rng.randrange(len(state.picks[other]))
        elif picked := state.picks.get(other):
            army = state.battle.sides(other)[0].army
            count = 1 if army else rng.randint(1, len(picked))
            state.picks[other] = tuple(sorted(rng.sample(army or player.units, count)))
    if type(top) is PickFromDeck:
        state.decks[culture] = joined(state.decks[culture], known)
        state.picks[top.seat] = known or joined((), rng.sample(state.decks[culture], len(seen)))


def _counts(pieces):
    return Counter({id: piece.count for id, piece in pieces.items()})


def _spaces(culture):
    return Counter(terrain for row in culture.production_area for terrain in row)


def cubes_in(game):
    """Victory cubes are left out if an effect can bring some into the game or take some out."""
    board = game.state.board
    players = board.players.values()
    victory = board.victory_bank + sum(board.victory_cards.values())
    stashed = Counter(name.partition(".")[2] for each in (board, *players) for name in each.markers)
    leaks = _leaks_victory(game.rules.index)
    return (
        {
            kind: held + stashed[kind] + sum(p.resources[kind] for p in players)
            for kind, held in board.bank.items()
        },
        leaks or victory + sum(player.victory for player in players),
    )


@cache
def _leaks_victory(index):
    effects = [each.effect for each in index.clauses.values()]
    return bool("game_end" in index.used or index.goals) or any(
        getattr(each, "extra", False) or each.verb() == "lose_victory" for each in effects
    )


def _standing(board, seat):
    team = [board.players[each] for each in board.team(seat)]
    left = any(each.seat not in board.out for each in team)
    return left, sum(x.victory for x in team), sum(sum(x.resources.values()) for x in team)
