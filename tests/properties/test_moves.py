"""What holds of moves, in every game."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aom
from aom.core.moves import DONE
from aom.core.whole_choices import play_whole
from tests.properties.harness import lively_move, subject, truth


@given(st.data())
def test_the_laws_hold_after_every_move_and_the_game_ends(games, data):
    match = data.draw(games)
    first = match.begin()
    for game in match.positions():
        subject(match.game).check_laws(game, first)
        moves = game.legal_moves()
        assert game.over == (game.to_move is None) == (not moves)
        least = 1 if game.over or game.state.steps[-1].always_asked else 2
        assert game.over or len(set(moves)) == len(moves) >= least
    assert game.result.winners
    assert set(game.result.winners) <= set(game.seats)


@given(st.data())
def test_every_offered_move_is_accepted_and_reads_back_from_its_text(games, data):
    for game in data.draw(games).stretch():
        for move in game.legal_moves():
            assert game.read(f" {move.upper()} ") == move
            by_value, by_text = game.copy(), game.copy()
            by_value.play(move)
            by_text.play(str(move))
            assert by_value.position() == by_text.position()


@given(st.data())
def test_any_other_move_is_refused_and_changes_nothing(games, data):
    match = data.draw(games)
    rng, earlier = Random(match.seed), []
    for game in match.stretch():
        words = sorted(game.origin.mechanics.words(game.rules))
        legal = game.legal_moves()
        earlier += legal
        others = rng.choices(earlier, k=6) if earlier else []
        for move in rng.choices(legal, k=4) if legal else ():
            near = move.split()
            near[rng.randrange(len(near))] = rng.choice(words)
            others += [" ".join(near), move.verb, f"{move} {rng.choice(words)}"]
        before, log, record = truth(game), game.state.log, game.state.record
        for move in others:
            if game.spell(move) not in legal:
                with pytest.raises(aom.IllegalMove):
                    game.play(move)
        for nonsense in ("", "xyzzy", None, 1):
            with pytest.raises(aom.AomError):
                game.play(nonsense)
        assert truth(game) == before
        assert game.state.log is log
        assert game.state.record is record


@given(st.data())
def test_a_whole_choice_is_its_pieces_played_one_by_one(games, data):
    match = data.draw(games)
    rng = Random(match.seed)
    for game in match.stretch():
        if game.over:
            continue
        piecewise, real, pieces = game.copy(), [], list(game.forced)
        while not real or piecewise.continuing:
            real.append(lively_move(piecewise, rng))
            piecewise.play(real[-1])
            pieces += [real[-1], *piecewise.completed]
        whole = game.copy()
        assert play_whole(whole, pieces) == tuple(real)
        assert whole.position() == piecewise.position()
        for spill in piecewise.legal_moves()[:1]:
            if spill != DONE:
                with pytest.raises(aom.IllegalMove):
                    play_whole(game.copy(), [*pieces, spill])
