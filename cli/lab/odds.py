"""The three kinds of odds, each as JSON and as text."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from aom.content.characters import printable
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.battle.matchup import Force, Matchup
from aom.games.mythology.rules.battle.odds import chance_between
from aom.games.mythology.rules.battle.strength import Strength
from aom.games.mythology.text.naming import source_name, unit_name
from aom.simulation.estimates import wilson

from .heat_map import heat_map

Answer = tuple[dict[str, Any], str]
ROLES = ("attacker", "defender")


def duel(rules: Rules, matchup: Matchup) -> Answer:
    strengths = matchup.duel()
    chance = chance_between(rules, *strengths)
    data: dict[str, Any] = {"attacker_wins": chance, "exact": True}
    lines = []
    for role, force, enemy, strength in zip(
        ROLES, matchup.forces, matchup.forces[::-1], strengths, strict=True
    ):
        parts = _parts(rules, force, enemy, strength)
        data[role] = {"dice": strength.dice, "from": [list(part) for part in parts]}
        told = ", ".join(f"{dice:+} {source}" for source, dice in parts)[1:]
        name = unit_name(rules, force.units[0], force.culture)
        lines.append(f"{name} ({role}): {strength.dice} dice = {told}")
    lead = strengths[0].tie_rank - strengths[1].tie_rank
    ties = f"go to the {ROLES[lead < 0]}" if lead else "are rolled again"
    lines.append(f"A die hits on {rules.rules.hit_on} or more, and equal hits {ties}.")
    lines.append(f"The attacker wins {chance:.2%} of such duels, exactly ({chance:.4f}).")
    return data, "\n".join(map(printable, lines))


def _parts(rules: Rules, force: Force, enemy: Force, strength: Strength) -> list[tuple[str, int]]:
    return [
        (source_name(rules, source, (force if dice > 0 else enemy).culture), dice)
        for source, dice in strength.parts
    ]


def battle(rules: Rules, matchup: Matchup, battles: int, seed: int) -> Answer:
    record = matchup.play_out(battles, seed)
    chance, (low, high) = record.attacker_won / battles, wilson(record.attacker_won, battles)
    data = {"attacker_wins": chance, "exact": False, "interval": [low, high], "battles": battles}
    lines = [f"The attacker wins {chance:.1%} of {battles} battles (95%: {low:.1%} to {high:.1%})."]
    for role, force, killed in zip(ROLES, matchup.forces, record.killed, strict=True):
        losses = {unit: killed[unit] / battles for unit in Counter(force.units) + killed}
        data[f"{role}_losses"] = losses
        each = (f"{lost:.2f} {unit_name(rules, id, force.culture)}" for id, lost in losses.items())
        total = f"{sum(losses.values()):.2f} of {len(force.units)}"
        lines.append(f"The {role} can expect to lose {total}: {', '.join(each)}.")
    lines.append("Both sides send their units at random and never retreat.")
    return data, "\n".join(map(printable, lines))


def table(
    rules: Rules, attacking: str, defending: str, matchup: Callable[[str, str], Matchup]
) -> Answer:
    """`matchup` pits a unit of the attacking culture against one of the defending culture."""
    rows, columns = rules.cultures[attacking], rules.cultures[defending]
    chances = {
        row: {
            column: chance_between(rules, *matchup(row, column).duel()) for column in columns.units
        }
        for row in rows.units
    }
    title = f"How often (%) a {rows.name} attacker (row) beats a {columns.name} defender (column)"
    return {"attacker_wins": chances, "exact": True}, f"{printable(title)}\n\n{heat_map(chances)}"
