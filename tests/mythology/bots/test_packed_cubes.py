"""Packed purses do the arithmetic of plain counts."""

from hypothesis import given
from hypothesis import strategies as st

from aom.games.mythology.bots.packed_cubes import Purses, total

PURSES = Purses("abcd")
CUBES = st.fixed_dictionaries(dict.fromkeys("abcd", st.integers(0, 600)))


@given(CUBES, CUBES, st.integers(0, 30))
def test_packed_arithmetic_matches_plain_counts(first, second, count):
    one, other = PURSES.pack(first), PURSES.pack(second)
    least = {id: min(first[id], second[id]) for id in first}
    assert PURSES.unpack(PURSES.lesser(one, other)) == least
    assert PURSES.covers(one, other) == (least == second)
    assert total(one) == sum(first.values())
    taken = PURSES.some(one, count, other)
    assert PURSES.covers(one, taken)
    assert total(taken) == min(count, sum(first.values()))
    assert total(PURSES.lesser(taken, other)) == min(count, sum(least.values()))
