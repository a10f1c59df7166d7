"""The answers of `aom odds`, each as JSON and as text."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import Any, cast

from aom.games.mythology.model.battle_effects import Lives, RollModifier, Save
from aom.games.mythology.model.pieces import Effect
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.odds.matchup import Force, Matchup
from aom.games.mythology.odds.search import Picks
from aom.games.mythology.rules.battle.odds import chance_between, outcomes, rerolls_ties
from aom.games.mythology.rules.battle.strength import Strength
from aom.games.mythology.text.dice import TIES, duel_rule, from_face, short_might
from aom.games.mythology.text.naming import source_name, unit_name
from aom.games.mythology.text.rules_text.pieces import effect_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.simulation.estimates import wilson

from ..progress import Progress
from .heat_map import heat_map
from .window import folded, section

Answer = tuple[dict[str, Any], str]
ROLES = ("attacker", "defender")
EFFORT = 1_000_000
"""What the solver may spend on an exact answer: about ten seconds."""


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
        lines.append(f"{name} ({role}): {short_might(rules, strength.dice)} = {told}")
        lines += [f"  {each}" for each in _besides(rules, force, strength)]
    lines.append(_how_it_is_decided(rules, *strengths))
    lines.append(f"The attacker wins {chance:.2%} of such duels, exactly ({chance:.4f}).")
    if drawn := dict(outcomes(rules, *strengths)).get(0):
        data["draws"] = drawn
        lines.append(f"Nobody wins {drawn:.2%} of them.")
    if any(map(_fights_on, strengths)):
        lines.append("A loser may fight on; --best gives the chance of the whole battle.")
    return data, folded(lines)


def _how_it_is_decided(rules: Rules, first: Strength, second: Strength) -> str:
    settings, lead = rules.rules, first.tie_rank - second.tie_rank
    ties = TIES["defender" if lead < 0 else "attacker" if lead else "reroll"]
    if first.style and second.style and not lead and not rerolls_ties(first.style, second.style):
        ties = TIES["both_die" if first.style.tie == "both_die" else "both_go_home"]
    if not settings.counts_hits:
        return f"Each unit {duel_rule(rules)}, and equal scores {ties}."
    die = f"A die of {settings.sides} sides" if settings.die else "A die"
    return f"{die} hits on {settings.lowest_hit} or more, and equal hits {ties}."


def _besides(rules: Rules, force: Force, strength: Strength) -> list[str]:
    """What bends a fighter's roll, other than its number of dice."""
    hit_on = rules.unit(force.culture, force.units[0]).hit_on
    own = [f"It hits on {from_face(rules, hit_on)}."] if hit_on else []
    return own + [
        f"{source_name(rules, clause.source, force.culture)}: "
        + effect_text(Voice(rules, "tactic", force.culture), cast(Effect, clause.effect))
        for clause in strength.clauses
        if isinstance(clause.effect, RollModifier)
    ]


def _fights_on(strength: Strength) -> bool:
    effects = (clause.effect for clause in strength.clauses)
    return any(type(each) is Lives or (type(each) is Save and each.stays) for each in effects)


def _parts(rules: Rules, force: Force, enemy: Force, strength: Strength) -> list[tuple[str, int]]:
    return [
        (source_name(rules, source, (force if dice > 0 else enemy).culture), dice)
        for source, dice in strength.parts
    ]


def random_battles(rules: Rules, matchup: Matchup, battles: int, seed: int) -> Answer:
    won, killed = 0, Counter[tuple[int, str]]()
    with Progress("Fighting", battles) as progress:
        for fought in islice(matchup.random_battles(seed), battles):
            won += fought.attacker_won
            killed.update(fought.killed)
            progress.advance()
    chance, (low, high) = won / battles, wilson(won, battles)
    data = {"attacker_wins": chance, "exact": False, "interval": [low, high], "battles": battles}
    lines = [f"The attacker wins {chance:.1%} of {battles} battles (95%: {low:.1%} to {high:.1%})."]
    for at, (role, force) in enumerate(zip(ROLES, matchup.forces, strict=True)):
        units = *force.units, *(unit for side, unit in killed if side == at)
        data[f"{role}_losses"] = losses = {unit: killed[at, unit] / battles for unit in units}
        each = (f"{lost:.2f} {unit_name(rules, id, force.culture)}" for id, lost in losses.items())
        total = f"{sum(losses.values()):.2f} of {len(force.units)}"
        lines.append(f"The {role} can expect to lose {total}: {', '.join(each)}.")
    lines.append("Both sides send their units at random and never retreat.")
    return data, folded(lines)


def best_play(rules: Rules, matchup: Matchup) -> Answer:
    with Progress("Solving the battle"):
        odds = matchup.best(EFFORT)
    chance = odds.attacker_wins
    data: dict[str, Any] = {"attacker_wins": chance, "exact": odds.exact}
    lines = [
        f"The attacker wins {chance:.2%} of such battles, exactly ({chance:.5f})."
        if odds.exact
        else f"The attacker wins about {chance:.0%} of such battles. That is an estimate, and so "
        "are the picks: this battle has too many ways to go to be solved.",
        "Both sides choose as well as can be, and never retreat.",
    ]
    for role, force, picks in zip(ROLES, matchup.forces, odds.picks or (), strict=False):
        data[f"{role}_mix"], data[f"{role}_chances"] = dict(picks.mix), dict(picks.chances)
        if len(picks.mix) > 1:
            lines += section(f"The {role}'s first pick", _pick_rows(rules, force, picks))
    return data, folded(lines)


def _pick_rows(rules: Rules, force: Force, picks: Picks) -> list[tuple[str, str]]:
    rows = []
    for unit in sorted(picks.mix, key=lambda unit: (-picks.mix[unit], -picks.chances[unit])):
        often = f"{picks.mix[unit]:6.1%} of the time" if picks.mix[unit] >= 5e-4 else " never"
        rows.append(
            (unit_name(rules, unit, force.culture), f"{often:18}  wins {picks.chances[unit]:.1%}")
        )
    return rows


def table(
    rules: Rules, cultures: list[str], matchup: Callable[[str, str], Matchup], best: bool
) -> Answer:
    """`matchup` pits a unit of the first culture against one of the second."""
    rows, columns = (rules.cultures[id] for id in cultures)
    chances: dict[str, dict[str, float]] = {row: {} for row in rows.units}
    exact, pairs = True, len(rows.units) * len(columns.units)
    with Progress("Working out", pairs) as progress:
        for row, line in chances.items():
            for column in columns.units:
                if best:
                    odds = matchup(row, column).best(EFFORT // pairs)
                    line[column], exact = odds.attacker_wins, exact and odds.exact
                else:
                    line[column] = chance_between(rules, *matchup(row, column).duel())
                progress.advance()
    title = f"How often (%) a {rows.name} attacker (row) beats a {columns.name} defender (column)"
    titles = [title] if exact else [title, "Some of these are estimates."]
    return {"attacker_wins": chances, "exact": exact}, f"{folded(titles)}\n\n{heat_map(chances)}"
