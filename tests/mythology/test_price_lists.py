from hypothesis import given
from hypothesis import strategies as st

from aom.games.mythology.model.price_lists import PriceList

RESOURCES = ("food", "wood", "gold")
amounts = st.integers(0, 4)
prices = st.dictionaries(st.sampled_from(RESOURCES), amounts)
purses = st.fixed_dictionaries(dict.fromkeys(RESOURCES, amounts))


@given(st.dictionaries(st.sampled_from("abcdef"), prices), st.lists(purses, max_size=3))
def test_it_offers_in_order_all_that_each_purse_covers(things, purses):
    listed = PriceList(things)
    for held in purses:
        covered = [id for id, price in things.items() if all(held[x] >= price[x] for x in price)]
        assert list(listed.affordable(held)) == covered
