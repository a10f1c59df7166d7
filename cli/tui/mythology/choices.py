"""Which dialogue each decision gets, and what the table adds to its words."""

from statistics import fmean

from aom.core.bags import counted
from aom.core.moves import Move
from aom.mythology import notation
from aom.mythology.actions.build import BuyBuildings, WaiveCubes
from aom.mythology.actions.gather import KeepOrArrange, NameHarvest
from aom.mythology.actions.recruit import prices_for
from aom.mythology.actions.trade import PayFee, SwapCubes
from aom.mythology.describing.naming import card_of
from aom.mythology.production import best_placement, forecast

from ...wording import AnyView, Wording
from ...wording.phrases import percent
from ..deciding.counters import Counters
from ..deciding.dialogue import Dialogue, Menu
from ..drawing.lines import Line
from ..look import Trimmings
from .matchups import contender, dice_lines, matchup, opponents
from .pieces import Scene, cubes_line, foreseen_player, victory_line
from .trading import Trading
from .workers import Workers

_CARD_VERBS = (notation.PLAY.verb, notation.CHOOSE.verb, notation.DISCARD.verb)


def dialogue(wording: Wording, view: AnyView) -> Dialogue:
    step = view.pending[-1]
    if isinstance(step, KeepOrArrange):
        return Workers(wording, view)
    if isinstance(step, SwapCubes):
        return Trading(wording, view)
    question = wording.question(view)
    # A discount can come between two buildings, so they are chosen one by one.
    single = isinstance(step, BuyBuildings) or (
        isinstance(step, WaiveCubes | PayFee) and step.left == 1
    )
    return Counters(wording, view) if question.several and not single else Menu(view, question)


def trimmings(scene: Scene, move: Move) -> Trimmings:
    rules, board, seat = scene.rules, scene.view.sight.board, scene.view.to_move
    if seat is None or not move.args:
        return Trimmings()
    id, player, step = move.args[0], board.players[seat], scene.view.pending[-1]
    if fighter := contender(scene, move):
        met = counted(opponents(scene))
        chances = [matchup(scene, fighter, each).chance for each in met]
        note = [(f"wins {percent(fmean(chances, list(met.values())))}", "muted")] if met else []
        return Trimmings(note, () if fighter.tactic else dice_lines(scene, fighter))
    if move.verb in _CARD_VERBS:
        card = card_of(rules, player.culture, id)
        return Trimmings([("★ ", "accent"), *cubes_line(rules, card.cost)] if card.power else ())
    if move.verb == notation.CUBE.verb:
        return Trimmings(victory_line(board.victory_cards[id]))
    if move.verb == notation.BUILD.verb:
        return Trimmings(cubes_line(rules, rules.buildings[id].cost))
    if move.verb == notation.RECRUIT.verb:
        return Trimmings(cubes_line(rules, prices_for(rules, board, player)[id]))
    if isinstance(step, NameHarvest):
        due = forecast(rules, board, seat, id, best_placement(rules, board, player, id))
        return Trimmings(cubes_line(rules, due[seat][0]) or [("nothing", "faint")])
    return Trimmings()


def outcome(scene: Scene) -> Line:
    seat = scene.view.to_move
    if seat is None or scene.foreseen is None:
        return ()
    after = foreseen_player(scene, seat).resources
    if after == scene.view.sight.board.players[seat].resources:
        return ()
    return [("Leaves ", "muted"), *cubes_line(scene.rules, after, zeros=True)]
