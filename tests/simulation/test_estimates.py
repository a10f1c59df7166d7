import statistics

import pytest

from aom.simulation.estimates import Total, wilson


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_interval(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_running_total_agrees_with_the_whole_sample():
    sample, total = [1, 0, 0.5, 3, -2], Total()
    for value in sample:
        total.add(value)
    assert total.mean == pytest.approx(statistics.mean(sample))
    assert total.standard_error == pytest.approx(statistics.stdev(sample) / len(sample) ** 0.5)
