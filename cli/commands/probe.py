"""`aom probe`: find what is broken in a mod."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
from attrs import evolve

from aom.content.characters import printable
from aom.core.chance import fresh_seed
from aom.core.errors import AomError, SeatingError
from aom.games import definition_of
from aom.simulation.dispatch import Player, playing
from aom.simulation.plan import Plan, make_plan, rules_to_compare, tree_of
from aom.simulation.playing import Crash, Trial, play_game, play_trial
from aom.simulation.probe import CULTURE, Match, Probe, usual_table
from aom.simulation.report import CRASHES_KEPT, Study

from ..lab.probe_text import findings_text, no_pieces_text
from ..lab.running import GAMES, cluster_option, command_line, jobs_option, tell_of_crash
from ..options import game_option, json_option, mod_option, seed_option, warn_about
from ..progress import Progress

Command = Callable[..., str]
"""Gives the command that was typed, with its seed, and with these words added."""


@click.command()
@click.argument("mod", metavar="MOD")
@click.argument("seats", nargs=-1, metavar="[SEAT...]")
@click.option("--games", type=GAMES, default=72, show_default=True, help="For each piece.")
@seed_option
@jobs_option
@cluster_option
@mod_option
@game_option
@json_option
@click.option("--replay", "name", metavar="GAME", help="Show a game that a report names.")
def probe(
    mod: str,
    seats: tuple[str, ...],
    games: int,
    seed: int | None,
    jobs: int,
    cluster: str | None,
    mods: tuple[str, ...],
    game: str,
    as_json: bool,
    name: str | None,
) -> None:
    """Find what is too strong, too weak or out of reach in a mod.

    For each piece that MOD adds or changes, on top of any --mod, a bot who goes for
    it meets bots who leave it alone. A new culture is also judged as a whole. Three
    cultures play, unless you name the SEATs.
    """
    if name is not None and seed is None:
        raise click.UsageError("--replay needs the --seed of the report that named the game")
    seed = fresh_seed() >> 32 if seed is None else seed
    without, with_mod = rules_to_compare(game, mods, mod)
    plan = Plan(game, (tree_of(without), tree_of(with_mod)), (), seed, range(1, games + 1))
    if seats:
        try:
            plan = evolve(plan, entrants=make_plan([with_mod], seats, seed, plan.numbers).entrants)
        except SeatingError as error:
            raise click.UsageError(printable(str(error))) from None
    warn_about((*mods, mod), game)
    prober = Probe(plan)
    if name is not None:
        _replay(prober, name)
        return

    def command(*words: object) -> str:
        return command_line(["probe", mod, *seats, "--seed", seed, *words], mods, game)

    report: dict[str, Any] = {"seed": seed, "games": games, "crashed": 0, "pieces": []}
    report["cultures"] = []
    table = plan.entrants or usual_table(plan, prober.new_factions)
    plan = evolve(plan, entrants=plan.entrants or usual_table(plan))
    # A new faction has no games without the mod.
    comparable = all(each.faction not in prober.new_factions for each in plan.entrants)
    compare = command_line(["simulate", *table, "--against", mod], mods, game)
    if any(each.faction in prober.new_factions for each in table):
        compare = command_line(["simulate", *table], (*mods, mod), game)
    try:
        with playing(min(jobs, games), cluster) as play:
            if prober.pieces:
                _probe_pieces(prober, play, report, command)
            if comparable and not report["pieces"] and (as_json or not report["cultures"]):
                _compare(plan, play, report)
    except (KeyboardInterrupt, AomError):
        if done := len(report["pieces"]) + len(report["cultures"]):
            _print(report, as_json, mod, game, compare)
            click.echo(f"Stopped after {done} of {len(prober.pieces)} pieces.", err=True)
        raise
    _print(report, as_json, mod, game, compare)
    if report["crashed"]:
        raise AomError(f"{report['crashed']} games crashed, and are left out of the report")


def _probe_pieces(prober: Probe, play: Player, report: dict[str, Any], command: Command) -> None:
    planned = sum(len(x.plan.numbers) for piece in prober.pieces for x in prober.matches(piece))

    def played(matches: Sequence[Match], unplanned: bool) -> Iterator[tuple[Match, Trial]]:
        owners = (match for match in matches for _ in match.plan.numbers)
        progress.extend(unplanned * sum(len(match.plan.numbers) for match in matches))
        for match, trial in zip(owners, play([x.plan for x in matches]), strict=True):
            progress.advance()
            if isinstance(trial, Crash):
                report["crashed"] += 1
                if report["crashed"] <= CRASHES_KEPT and not unplanned:
                    again = command("--replay", match.name_of(trial.number))
                    tell_of_crash(trial.number, trial.error, again)
            yield match, trial

    with Progress("Probing", planned) as progress:
        for finding in prober.findings(played):
            piece = finding.to_dict()
            telling = piece.pop("telling_game")
            piece["replay"] = telling and command("--replay", telling)
            report["cultures" if piece["kind"] == CULTURE else "pieces"].append(piece)


def _compare(plan: Plan, play: Player, report: dict[str, Any]) -> None:
    """With no piece to go for, what can be measured is the mod as a whole."""
    study = Study(plan)
    with Progress("Playing", len(plan.numbers)) as progress:
        for trial in play([plan]):
            study.add(trial)
            progress.advance()
    for crash in study.first_crashes[:1]:
        click.echo(printable(f"Game {crash.number} crashed: {crash.error}"), err=True)
    report.update(comparison=study.to_dict(), crashed=study.crashed)


def _print(report: dict[str, Any], as_json: bool, mod: str, game: str, compare: str) -> None:
    if as_json:
        click.echo(json.dumps(report, indent=2))
    elif report["pieces"] or report["cultures"]:
        click.echo(findings_text(report, compare))
    else:
        click.echo(no_pieces_text(report, mod, definition_of(game), compare))


def _replay(prober: Probe, name: str) -> None:
    from aom.table.arrangement import arrange
    from aom.table.players import seat_players
    from aom.table.saves.files import replace_file
    from aom.table.saves.format import SaveWriter

    from .replay import replay

    digits = name.rpartition(":")[2]
    number = int(digits) if digits.isdecimal() and len(digits) < 12 else 0
    matches = (match for piece in prober.pieces for match in prober.matches(piece))
    match = next((each for each in matches if each.name_of(number) == name), None)
    if match is None:
        raise click.UsageError(printable(f"no report on this mod names a game {name!r:.60}"))
    if isinstance(trial := play_trial(match.plan, number), Crash):
        raise AomError(f"that game crashes: {trial.error}")
    game, order = play_game(match.plan, 0, number), match.plan.order_of(number)
    players = list(seat_players(game.rules, [str(match.plan.entrants[at]) for at in order]))
    seat = order.index(match.watched)
    players[seat] = evolve(players[seat], name=f"{players[seat].name} seeker")
    with TemporaryDirectory() as folder:
        save = Path(folder) / "probe.json"
        replace_file(save, SaveWriter(game).parts(game, arrange(game, players)))
        click.get_current_context().invoke(replay, file=save)
