"""Why `normal` makes a move, in a line that a newcomer can follow.

A player is named by their seat, as in a refusal, and the presenter puts the name in. Where a
decision shows the solver's odds, a hint gives no chance: the bot's rougher one would differ.
"""

from collections import Counter
from collections.abc import Callable
from math import fsum

from attrs import evolve

from aom.content.english import amount, listed
from aom.core.bags import counted, joined
from aom.core.moves import DONE, Move
from aom.games.mythology.bots import policy
from aom.games.mythology.bots.goals import Goal, cube_chances
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_cubes import Purse, total
from aom.games.mythology.bots.planning import Line, Planner, cards_wanted
from aom.games.mythology.bots.plays import Play
from aom.games.mythology.bots.policy import Question
from aom.games.mythology.bots.raids import usual_chance
from aom.games.mythology.bots.strengths import FRONT_LINE
from aom.games.mythology.bots.survey import Ware
from aom.games.mythology.bots.trials import USUAL, played, run
from aom.games.mythology.bots.yields import ONCE, OWNED, TURN, Yield
from aom.games.mythology.model import notation as say
from aom.games.mythology.model.index import Source
from aom.games.mythology.rules.actions import attack, build, gather, new_age, recruit, trade
from aom.games.mythology.rules.actions.explore import PickTile
from aom.games.mythology.rules.battle.duel import SendUnit
from aom.games.mythology.rules.cards import InvokeGod, PlayCard, god_price
from aom.games.mythology.rules.hands import ChooseCards, DiscardCards
from aom.games.mythology.rules.production import best_placement, forecast
from aom.games.mythology.rules.state import State
from aom.games.mythology.rules.turn import PlaceCube
from aom.games.mythology.text import naming
from aom.text.phrases import percent

_NOUNS = {
    "victory": "victory cube",
    "cubes": "resource",
    "units": "unit",
    "buildings": "building",
    "tiles": "tile",
    "cards": "card",
    "plays": "extra play",
}
_FIGURES = {
    "hand": "a larger hand",
    "storage": "more room to store resources",
    "army": "a larger army in every battle",
    "spoils": "richer spoils",
    "attack": "an edge in attack",
    "defence": "an edge in defence",
}
_GIVE_WAY = "what is at stake is not worth the likely losses: give way, and keep your units"


def reason_for(question: Question, move: Move) -> str:
    reason = _REASONS.get(type(question.step), _by_trial)(question, question.outlook, move)
    return f"{reason[0].upper()}{reason[1:]}."


def _cube(question: Question, outlook: Outlook, move: Move) -> str:
    appraisal, card = outlook.appraisal, outlook.rules.victory_cards[move.args[0]]
    chances = cube_chances(appraisal, move.args[0])
    own = chances[appraisal.own.at]
    if card.won_by == "battle":
        return f"they go to the next battle's winner, which is you {percent(own)} of the time"
    for race in appraisal.races.keys() & {card.won_by if card.won_by in USUAL else move.args[0]}:
        counts = _standing(outlook, race)
        return f"it is your best card: {counts}, and about a {percent(own)} chance of it in the end"
    if own > max(0.15, fsum(chances) / 2):
        return f"you are nearest to taking {card.name}, with about a {percent(own)} chance"
    return "a rival would probably win it on any other card, and nobody is likely to take this one"


def _standing(outlook: Outlook, race: str) -> str:
    appraisal = outlook.appraisal
    rival = max(appraisal.rivals, key=lambda camp: appraisal.count(race, camp))
    own, theirs = (abs(appraisal.count(race, camp)) for camp in (appraisal.own, rival))
    counted = amount(own, USUAL[race][:-1]) if race in USUAL else own
    return f"you have {counted} to {rival.player.seat}'s {theirs}"


def _choosing(question: Question, outlook: Outlook, move: Move) -> str:
    held = tuple([id for id in outlook.hand if id not in outlook.rules.permanent_cards])
    outlook = question.observer.outlook(question.board, held)
    hand = joined(held, cards_wanted(outlook)[: question.step.size - len(held)])
    line = Planner(outlook, hand, {}).two_ahead(outlook.rounds)
    if move == DONE:
        return "no other permanent card would add much this turn, and random cards are stronger"
    if move.args[0] not in line.cards:
        return _spare(outlook, outlook.cards[move.args[0]].action)
    steps = _steps(outlook, line)
    return f"the plan for this turn is to {', then '.join(steps)}"


def _spare(outlook: Outlook, action: str) -> str:
    appraisal, own = outlook.appraisal, outlook.appraisal.own
    if action == "attack":
        camps = [appraisal.camps[seat] for seat in outlook.board.neighbours(outlook.seat)]
        chance = percent(max([usual_chance(appraisal, own, camp) for camp in camps]))
        return f"it keeps a raid in hand, and your best would now win about {chance} of the time"
    if action == "gather":
        most = max([total(own.land.harvests.get(label, 0)) for label in own.land.richest])
        return f"it keeps a Gather in hand, for up to {amount(most, 'resource')}"
    return "it lets you spend whatever you gather or plunder in this turn"


def _playing(question: Question, outlook: Outlook, move: Move) -> str:
    lines = policy.turn_plans(outlook)
    line = next(each for each in lines if policy.first_move(outlook, each) == move)
    if move.verb == say.BURN.verb:
        saving = f", while you save for {_aim(outlook, outlook.goal)}" if outlook.goal else ""
        return f"no card would pay just now, and you will miss this one least{saving}"
    further = Planner(outlook, outlook.hand, {}).followed([line], outlook.plays_left)
    steps = _steps(outlook, max(further, key=lambda each: each.score))
    return f"it lets you {', and later '.join(steps)}"


def _steps(outlook: Outlook, line: Line) -> list[str]:
    purses = [outlook.purse, *[play.after.purse for play in line.plays]]
    return [_doing(outlook, *each) for each in zip(line.cards, line.plays, purses, strict=False)]


def _doing(outlook: Outlook, id: str, play: Play, purse: Purse) -> str:
    rules, card = outlook.rules, outlook.cards[id]
    god = f"call on {naming.card_name(rules, outlook.player.culture, id)}" * play.invokes
    if raid := play.raid:
        place = f"{raid.victim.player.seat}'s {naming.AREA_NAMES[raid.area]}"
        doing = f"raid {place} (about {percent(raid.chance)} to win)"
    elif card.action == "gather" and play.moves:
        gained = play.after.purse - outlook.purses.lesser(play.after.purse, purse)
        doing = f"gather {naming.price_phrase(rules, outlook.purses.unpack(gained))}"
    elif card.action == "new_age" and play.moves:
        doing = f"advance to {_next_age(outlook)}"
    elif card.action == "trade":
        doing = "buy a victory cube" if play.moves else "trade for the resources that you lack"
    elif card.action == "explore":
        doing = "add a tile"
    elif play.moves:
        names = counted(_name(outlook, ware) for ware in play.after.bought[-len(play.moves) :])
        bought = listed(f"{n} × {name}" if n > 1 else name for name, n in names.items())
        doing = f"{naming.label_name(card.action)} {bought}"
    else:
        return god or f"play {naming.card_name(rules, outlook.player.culture, id)}"
    return f"{god} and {doing}" if god else doing


def _name(outlook: Outlook, ware: Ware) -> str:
    source = Source(ware.piece.kind, ware.piece.id)
    return naming.source_name(outlook.rules, source, outlook.player.culture)


def _next_age(outlook: Outlook) -> str:
    return f"the {outlook.rules.ages[outlook.rules.index.next_age[outlook.player.age]].name} age"


def _aim(outlook: Outlook, goal: Goal) -> str:
    if not goal.is_age and goal.ware:
        return f"the {_name(outlook, goal.ware)}"
    return _next_age(outlook) + (f" and the {_name(outlook, goal.ware)}" if goal.ware else "")


def _gifts(gives: Yield) -> list[str]:
    """What a piece was measured to do."""
    found = []
    for when, goods in gives.goods.items():
        occasion = {ONCE: "", OWNED: "", TURN: " a turn"}.get(when, f" in each {when.title()}")
        for good, count in goods.items():
            if good in _NOUNS and round(count) > 0:
                found.append(amount(round(count), _NOUNS[good]) + occasion)
            elif good in _FIGURES and count > 0:
                found.append(_FIGURES[good])
    return found[:2]


def _buying(question: Question, outlook: Outlook, move: Move) -> str:
    appraisal, player = outlook.appraisal, outlook.player
    ware = next((each for each in appraisal.own.means.wares if each.move == move), None)
    if ware is None:
        if move == DONE and outlook.goal:
            return f"your resources are better saved for {_aim(outlook, outlook.goal)}"
        return (
            "nothing that you can afford is worth its price"
            if move == DONE
            else "it is the best value"
        )
    cubes = sum([outlook.board.victory_cards[id] for id in ware.gives.claims])
    if ware.gives.ends:
        return f"it takes {amount(cubes, 'victory cube')} and ends the game with you ahead"
    gifts = [amount(cubes, "victory cube")] * bool(cubes) + _gifts(ware.gives)
    if gifts and appraisal.later:
        return f"it brings {listed(gifts)}, with {amount(appraisal.later, 'more turn')} to play"
    strengths = appraisal.survey.strengths
    duels = [
        strengths.duel(player.culture, ware.piece.id, force.culture, foe)
        for seat in outlook.board.neighbours(outlook.seat) * bool(ware.strength)
        for force in [appraisal.camps[seat].force]
        for foe in force.ranked[:FRONT_LINE]
    ]
    if duels and appraisal.later:
        wins = percent(fsum(duels) / len(duels))
        return f"it is the best value, and wins {wins} of duels with your neighbours' best units"
    race = f"most_{ware.piece.kind}s"
    if race not in USUAL or race not in appraisal.races:
        return "it is the best value"
    return f"it is the best value, and counts for a majority: so far {_standing(outlook, race)}"


def _advancing(question: Question, outlook: Outlook, move: Move) -> str:
    appraisal, price = outlook.appraisal, amount(sum(question.step.price.values()), "resource")
    if move == DONE:
        return f"with {amount(appraisal.later, 'more turn')} to play, it would not repay {price}"
    gifts = _gifts(appraisal.survey.of_age(outlook.player.culture, appraisal.own.means.rank + 1))
    aims = [goal.ware for goal in outlook.wishes.goals if goal.is_age and goal.ware]
    gifts += [f"the way to the {_name(outlook, ware)}" for ware in aims]
    return f"for {price} it brings {listed(gifts or ['the later ages nearer'])}"


def _invoking(question: Question, outlook: Outlook, move: Move) -> str:
    id = question.step.card
    price = naming.price_phrase(
        outlook.rules, god_price(outlook.rules, outlook.board, outlook.player, id)
    )
    if move != say.INVOKE:
        return f"here the power would not be worth {price}"
    survey, player = outlook.appraisal.survey, outlook.player
    gifts = _changes(outlook, played(outlook.rules, outlook.board, outlook.seat, id, god=True))
    gifts = gifts or [
        f"you get {each}" for each in _gifts(survey.of_card(player.culture, player.age, id))
    ]
    action = naming.action_name(outlook.cards[id].action)
    return f"for {price}, {listed(gifts) if gifts else f'it makes this {action} stronger'}"


def _gathering(question: Question, outlook: Outlook, move: Move) -> str:
    rules, board, step = outlook.rules, outlook.board, question.step
    label = move.args[0] if type(step) is gather.NameHarvest else step.wanted
    placed = best_placement(rules, board, outlook.player, label)
    paid = {
        seat: got for seat, (got, _) in forecast(rules, board, outlook.seat, label, placed).items()
    }
    cubes = naming.price_phrase(rules, paid.pop(outlook.seat))
    if type(step) is not gather.NameHarvest:
        return f"with your workers placed so, you collect {cubes}, which is the most that you can"
    others = sum([sum(each.values()) for each in paid.values()])
    return f"you collect {cubes}, and the others {others or 'nothing'}{' in all' * bool(others)}"


def _trading(question: Question, outlook: Outlook, move: Move) -> str:
    if move == say.BUY_VICTORY:
        left = amount(outlook.appraisal.later, "more turn")
        return f"with {left} to play, a victory cube is worth more than these resources"
    if move == DONE:
        return "no further swap would bring you nearer to anything worth buying"
    after = _after_whole_choice(question, move).board.players[outlook.seat]
    bought = after.victory - outlook.player.victory
    left = naming.price_phrase(outlook.rules, after.resources)
    left += f", and {amount(bought, 'more victory cube')}" * (bought > 0)
    towards = f", towards {_aim(outlook, outlook.goal)}" if outlook.goal else ""
    return f"this trade can leave you with {left}{towards}"


def _tile(question: Question, outlook: Outlook, move: Move) -> str:
    tile, tiles = outlook.rules.tiles[move.args[0]], outlook.rules.tiles
    whole = tile.amount + sum(
        [tiles[t].amount for t in outlook.player.tiles if tiles[t].resource == tile.resource]
    )
    name = outlook.rules.resources[tile.resource].name
    return f"it suits your tiles and your best units, and brings a Gather of {name} to {whole}"


def _target(question: Question, outlook: Outlook, move: Move) -> str:
    if move == DONE:
        return "any attack would probably cost you more in units than it could win"
    cubes = outlook.appraisal.prize
    prize = f" and {amount(cubes, 'victory cube')}" * bool(cubes)
    return f"at these odds, the spoils{prize} are worth the likely losses"


def _army(question: Question, outlook: Outlook, move: Move) -> str:
    if move == DONE and not question.picked:
        return _GIVE_WAY
    return "these units suit the enemy's best, and are mixed enough not to be read"


def _pick(question: Question, outlook: Outlook, move: Move) -> str:
    if move == say.RETREAT:
        return _GIVE_WAY
    share = policy.pick_mix(question).get(move.args[0], 1)
    if share > 0.99:
        return "it is your best pick against the units that they have left"
    return f"send it {percent(share)} of the time, so as not to be read"


def _discarding(question: Question, outlook: Outlook, move: Move) -> str:
    if move == DONE:
        return "what you hold will probably do more in the next turn than fresh cards"
    return "a fresh card, or a permanent one in its place, will probably do more for you"


def _waiving(question: Question, outlook: Outlook, move: Move) -> str:
    name = outlook.rules.resources[move.args[0]].name
    return f"you have only {outlook.player.resources[move.args[0]]} {name}, and can spare it least"


def _by_trial(question: Question, outlook: Outlook, move: Move) -> str:
    if policy.in_duels(question):
        return "it does most for your chance in this battle, for what it costs"
    if changes := _changes(outlook, _after_whole_choice(question, move)):
        return f"this way {listed(changes)}, which helps you most"
    return "no other choice would leave you better off"


def _after_whole_choice(question: Question, move: Move) -> State:
    """An imagined game after the move and the rest of its choice, all of which a hint fills in."""
    state, step, seat = question.deal(), question.step, question.step.seat
    depth = len(state.steps)
    while True:
        following = step.apply(state, move)
        if not following and state.steps[depth:] == [trade.SwapCubes(seat)]:
            following = state.steps.pop()  # A fee is paid for the sake of the swaps.
        elif type(following) is not type(step) or following.seat != seat:
            break
        step, now = following, state.copy()
        if not (moves := step.moves(now)):
            break
        known = {"board": now.board, "hand": now.hands[seat], "step": step, "moves": moves}
        move = policy.decide(evolve(question, deal=now.copy, **known))
    if following:
        state.then(following)
    run(state, depth=depth)
    return state


def _changes(outlook: Outlook, after: State) -> list[str]:
    """The first few things that differ in an imagined game."""
    rules, found = outlook.rules, []
    for seat in outlook.board.clockwise(outlook.seat):
        was, now = outlook.board.players[seat], after.board.players[seat]
        for verb, first, second in (("gain", was, now), ("lose", now, was)):
            cubes = {id: max(0, n - first.resources[id]) for id, n in second.resources.items()}
            things = [naming.price_phrase(rules, cubes)] * any(cubes.values())
            for kind in ("unit", "building", "upgrade", "tile"):
                pieces = Counter(getattr(second, f"{kind}s")) - Counter(getattr(first, f"{kind}s"))
                for id, count in pieces.items():
                    name = naming.source_name(rules, Source(kind, id), now.culture)
                    things.append(f"{count} × {name}" if count > 1 else name)
            if second.victory > first.victory:
                things.append(amount(second.victory - first.victory, "victory cube"))
            if second.extra_plays > first.extra_plays:
                things.append(amount(second.extra_plays - first.extra_plays, "extra play"))
            if things:
                who = f"you {verb}" if seat == outlook.seat else f"{seat} {verb}s"
                found.append(f"{who} {listed(things)}")
    return found[:2]


_REASONS: dict[type, Callable[[Question, Outlook, Move], str]] = {
    PlaceCube: _cube,
    ChooseCards: _choosing,
    DiscardCards: _discarding,
    PlayCard: _playing,
    InvokeGod: _invoking,
    PickTile: _tile,
    gather.NameHarvest: _gathering,
    gather.KeepOrArrange: _gathering,
    gather.PlaceWorkers: _gathering,
    trade.PayFee: _trading,
    trade.SwapCubes: _trading,
    build.BuyBuildings: _buying,
    build.WaiveCubes: _waiving,
    recruit.BuyUnits: _buying,
    new_age.AdvanceAge: _advancing,
    attack.PickTarget: _target,
    attack.CommitUnits: _army,
    SendUnit: _pick,
}
