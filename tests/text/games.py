"""Some random games, played once for all the tests that read them."""

import random
from functools import cache

import aom
from aom.text.wording import wording_for

RICH = {
    "age": "mythic",
    "resources": {"food": 9, "wood": 9, "gold": 9, "favor": 9},
    "buildings": {"house": 2, "quarry": 1, "great_temple": 1},
    "tiles": {"fertile_2_food": 1, "hills_2_gold": 1, "hills_1_food": 1},
}
CULTURES = ["greek", "norse", "egyptian"]


def rich_game(rules, seed):
    """Random play seldom gets as far as gods and myth units by itself."""
    cultures = CULTURES[seed % 3 :] + CULTURES[: seed % 3]
    position = {"bank": {"food": 20, "wood": 20, "gold": 20, "favor": 20}}
    for seat, id in zip(("p1", "p2", "p3"), cultures, strict=True):
        culture = rules.cultures[id]
        gods = [card for card, each in culture.random_cards.items() if each.power]
        hand = random.Random(seed).sample(gods, 4)
        position[seat] = {
            **RICH,
            "units": dict.fromkeys(culture.units, 1),
            "hand": dict.fromkeys([*hand, "attack"], 1),
        }
    return aom.new_game(rules, cultures, seed=seed, position=position)


def games_of(game):
    if game == "dragonheart":
        yield aom.new_game(aom.load_rules(game=game), ["red", "green"], seed=0)
        thin = aom.load_rules([{"rules": {"sailings": 99, "hand_size": 1}}, "wizards"], game=game)
        yield from (aom.new_game(thin, ["red", "green"], seed=seed) for seed in range(3))
        return
    yield aom.new_game(aom.load_rules(), ["greek", "norse", "greek", "norse"], seed=1)
    rules = aom.load_rules([{"rules": {"victory_cubes": 3}}])
    yield from (rich_game(rules, seed) for seed in range(9))


@cache
def played(name):
    """For each of some random games: its wording, every view of a decision, and the game."""
    games = []
    for seed, game in enumerate(games_of(name)):
        chance, views = random.Random(seed), []
        while not game.over:
            views.append(game.view(game.to_move))
            moves = game.legal_moves()
            game.play(chance.choice([m for m in moves if m.verb != "burn"] or moves))
        names = ["Ann", "bob", "Cy", "Di"][: len(game.seats)]
        games.append((wording_for(game.rules, game.origin.factions, names), views, game))
    return games
