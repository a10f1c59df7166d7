"""A view holds all that a seat may know, and nothing else."""

import json
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from aom.core.chance import Chance
from aom.core.events import Forced
from aom.core.game import view_from_dict
from aom.core.record import Revealed, Rolled
from aom.core.tagged import rebuild_tagged
from tests.properties.harness import lively_move, subject, told, watchers


def reseeded(game, rng):
    twin = game.copy()
    twin.state.chance = Chance.seeded(rng.getrandbits(64))
    return twin


def twin_of(game, seat, rng):
    """A game that differs only in what the seat may not know."""
    twin = reseeded(game, rng)
    subject(game.rules.game).vary_secrets(twin.state, seat, rng)
    if seat != twin.to_move:
        twin.run()
    # With other secrets the mover may have had one move only, and then the game has gone on.
    waiting = twin.state.log is game.state.log and twin.state.steps == game.state.steps
    return twin if waiting else reseeded(game, rng)


def after(game, move, seat):
    """The game one move on; or None if that showed a secret or dice, or made the seat's move."""
    later = game.copy()
    later.play(move)
    shown = later.record()[len(game.record()) :]
    news = later.events(seat)[len(game.events(seat)) :]
    open_to_all = any(isinstance(each, Revealed | Rolled | Forced) for each in (*shown, *news))
    return None if open_to_all else later


@given(st.data())
def test_games_that_differ_only_in_secrets_look_the_same(games, data):
    match = data.draw(games)
    rng = Random(match.seed)
    for game in match.stretch():
        for seat in watchers(game):
            assert twin_of(game, seat, rng).view(seat).to_dict() == game.view(seat).to_dict()


@given(st.data())
def test_another_seats_move_tells_no_secret(games, data):
    """Not what it drew, nor what it chose in secret, nor how many moves that took."""
    match = data.draw(games)
    own, rng = subject(match.game), Random(match.seed)
    for game in match.stretch():
        if game.over:
            continue
        seat = rng.choice([each for each in watchers(game) if each != game.to_move])
        move = lively_move(game, rng)
        if (later := after(game, move, seat)) is None:
            continue
        twins = [reseeded(game, rng), twin_of(game, seat, rng)]
        if game.state.steps[-1].secret and any(m.verb in own.SECRET for m in game.legal_moves()):
            rivals = [game, *(after(twin, lively_move(twin, rng), seat) for twin in twins)]
        else:
            rivals = [after(twin, move, seat) for twin in twins if move in twin.legal_moves()]
        for rival in filter(None, rivals):
            if own.known_to(rival, seat) == own.known_to(later, seat):
                assert told(rival, seat) == told(later, seat)


@given(st.data())
def test_a_game_dealt_anew_from_a_view_gives_that_view_back(games, data):
    match = data.draw(games)
    rng = Random(match.seed)
    for game in match.stretch():
        for seat in (game.to_move, rng.choice(watchers(game))):
            imagined = game.view(seat).redeal(rng.getrandbits(64))
            assert told(imagined, seat) == told(game, seat)
            for _ in range(4):
                if not imagined.over:
                    imagined.play(lively_move(imagined, rng))


@given(st.data())
def test_views_and_events_are_rebuilt_from_their_json(games, data):
    match = data.draw(games)
    rng = Random(match.seed)
    for game in match.stretch():
        view, mechanics = game.view(rng.choice(watchers(game))), game.origin.mechanics
        rebuilt = view_from_dict(mechanics, game.rules, json.loads(json.dumps(view.to_dict())))
        assert rebuilt.to_dict() == view.to_dict()
        assert (rebuilt.sight, rebuilt.pending) == (view.sight, view.pending)
    for event in view.events()[-100:]:
        stored = json.loads(json.dumps(event.to_dict()))
        assert rebuild_tagged(mechanics.event_kinds, stored) == event


@given(st.data())
def test_a_preview_comes_true_whatever_the_secrets_are(games, data):
    match = data.draw(games)
    rng = Random(match.seed)
    for game in match.stretch():
        if game.over:
            continue
        seat, move = game.to_move, lively_move(game, rng)
        preview, known = game.view(seat).preview([move]), len(game.events(seat))
        for real in (game.copy(), twin_of(game, seat, rng)):
            real.play(move)
            assert real.events(seat)[known:][: len(preview.events)] == preview.events
            if preview.view.to_move == seat:
                assert real.view(seat).to_dict() == preview.view.to_dict()
