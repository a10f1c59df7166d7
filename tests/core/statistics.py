"""A test of fit, for seeded samples."""


def assert_fits(counts, weights):
    """Chi-squared, against a bound that a fair sample passes all but once in 30,000 times."""
    assert set(counts) == set(weights)
    scale = sum(counts.values()) / sum(weights.values())
    misfit = sum((counts[key] - scale * w) ** 2 / (scale * w) for key, w in weights.items())
    freedom = len(weights) - 1
    # The Wilson-Hilferty approximation, at four standard deviations.
    spread = 2 / (9 * freedom)
    assert misfit < freedom * (1 - spread + 4 * spread**0.5) ** 3
