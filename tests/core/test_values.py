"""Moves, bags, trails, seats and memos."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aom.core.bags import added, bag_of, counted, joined, removed, without
from aom.core.linked_lists import trail_of, unwound
from aom.core.moves import Move, MoveTable
from aom.core.seats import clockwise
from aom.core.sharing import memoized, memoized_by_all

pieces = st.lists(st.sampled_from("abcd"))


def test_a_move_is_its_notation():
    move = Move(" Target  P2 city")
    assert (move, move.verb, move.args) == ("target p2 city", "target", ("p2", "city"))
    assert type(str(move)) is str


def test_a_table_makes_each_move_once():
    table = MoveTable("swap")
    assert table["a", "b"] == "swap a b"
    assert table["a", "b"] is table["a", "b"]


@given(pieces, pieces)
def test_a_bag_forgets_the_order_that_pieces_came_in(some, more):
    bag = bag_of(Counter(some))
    both = joined(bag, more)
    assert both == joined(bag_of(Counter(more)), reversed(some))
    assert counted(both) == Counter(some + more)
    assert without(both, more) == bag
    assert added(bag, "b") == joined(bag, "b")
    assert removed(added(bag, "b"), "b") == bag


def test_a_long_trail_unwinds_oldest_first():
    assert unwound(trail_of(range(50_000))) == list(range(50_000))


@pytest.mark.parametrize("memoize", [memoized, memoized_by_all])
def test_a_memo_keeps_what_was_made_lately_and_no_more(memoize):
    look_up = memoize(lambda number: [number])
    first = look_up(0)
    assert look_up(0) is first
    assert all(look_up(number) == [number] for number in range(10_000))
    assert look_up(0) is not first


def test_clockwise_wraps_round():
    assert clockwise("p3", 4) == ("p3", "p4", "p1", "p2")
