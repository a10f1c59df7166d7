"""What can be wrong with well-formed rules as a whole.

An error is something under which a game could not start, could crash or could not end, or
something written that would never do what it says. A warning is only likely to be a slip.
"""

from collections.abc import Iterator

from aom.content.definition import Finding
from aom.games.mythology.checks import (
    availability,
    battles,
    cards,
    ids,
    no_effect,
    placement,
    selectors,
    supplies,
    unused,
)
from aom.games.mythology.checks.sites import sites_of
from aom.games.mythology.model.rules import Rules


def check(rules: Rules) -> Iterator[Finding]:
    sites = list(sites_of(rules))
    yield from ids.findings(rules)
    yield from supplies.findings(rules, sites)
    yield from cards.findings(rules)
    yield from availability.findings(rules, sites)
    yield from placement.findings(rules, sites)
    yield from selectors.findings(rules, sites)
    yield from unused.findings(rules, sites)
    yield from no_effect.findings(rules, sites)
    yield from battles.findings(rules, sites)
