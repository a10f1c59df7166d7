"""Every byte sent to a seat is the same whatever the others' secrets are."""

import pytest

ARMY = {"hoplite": 3, "toxotes": 3}
DEFENDER = {"units": {"jarl": 2, "huskarl": 2}, "buildings": ["house"]}


@pytest.fixture
def overheard(serve, wire):
    """What the second seat and a spectator are sent while the first makes these moves."""

    def listen(seats, position, moves, **options):
        served = serve(*(f"{seat}:remote" for seat in seats), position=position, **options)
        mover, other, spectator = (wire(served.url(seat)) for seat in ("p1", "p2", None))
        for move in moves:
            assert mover.play(move)["kind"] == "accepted"
        served.close()
        other.farewell()
        spectator.farewell()
        assert len(other.texts) > 3
        return other.texts, spectator.texts

    return listen


def test_a_hand_and_the_size_of_an_army_being_chosen_do_not_show(overheard):
    def attack(card, seed, *commits):
        position = {"p1": {"hand": ["attack", card], "units": ARMY}, "p2": DEFENDER}
        moves = ["play attack", "target p2 city", *commits]
        return overheard(["greek", "norse"], position, moves, seed=seed)

    small = attack("build", 1, "commit hoplite", "done")
    assert small == attack("trade", 2, *["commit toxotes"] * 3, "commit hoplite")


def test_a_forced_move_looks_like_a_free_one(serve, wire):
    def watch(second_hand, reply):
        position = {"p1": {"hand": ["dwarf_1"] * 5}, "p2": {"hand": second_hand}}
        position["spaces"] = {"troll": ["troll_1"], "knight": ["knight_1"]}
        served = serve("red:remote", "green:remote", game="dragonheart", position=position)
        first, second = wire(served.url("p1")), wire(served.url("p2"))
        first.play("play dwarf_1")
        if reply:
            assert second.play(reply)["kind"] == "accepted"
        assert served.game.decisions["p2"] == bool(reply)
        served.close()
        first.farewell()
        return first.texts

    forced = watch(["knight_1"] * 3, None)
    assert forced == watch(["knight_1", "ship", "troll_2"], "play knight_1")
