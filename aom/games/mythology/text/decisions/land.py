"""The questions of Explore and Gather."""

from aom.content.english import amount
from aom.core.bags import counted
from aom.core.moves import Move
from aom.games.mythology.model.notation import ARRANGE, KEEP, PLACE, TAKE
from aom.games.mythology.rules.actions.explore import PickTile
from aom.games.mythology.rules.actions.gather import KeepOrArrange, NameHarvest, PlaceWorkers
from aom.games.mythology.rules.board import Cubes, Placement
from aom.games.mythology.rules.holdings import free_spaces
from aom.games.mythology.rules.production import ALL, best_placement, forecast, yield_of
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.text.decision import Arrangement, Decision, Option
from aom.text.phrases import details


@asks(PickTile)
def pick_tile(ask: Asking, step: PickTile) -> Decision:
    say, rules, offer = ask.say, ask.rules, counted(ask.board.offer)
    free = free_spaces(rules, ask.me)

    def describe(move: Move) -> Option:
        id = move.args[0]
        copies = f"{offer[id]} on offer" if offer[id] > 1 else ""
        room = free.get(rules.tiles[id].terrain)
        spaces = amount(room, "free space") if room else "fits by using another terrain"
        return Option(move, "Take", say.tile(id), details(spaces, copies))

    options = ask.options(describe, **{"pass": ("Pass", "take no tile")})
    options.sort(key=lambda each: -rules.tiles[each.move.args[0]].amount if each.move.args else 0)
    picks = sum(isinstance(each, PickTile) and each.seat == ask.seat for each in ask.view.pending)
    made = say.cubes(yield_of(rules, ask.board, ask.me, ALL, ()))
    facts = (
        f"Your tiles yield {made} in all."
        if ask.me.tiles
        else "A tile needs a free space of its terrain, and yields its resources in a Gather.",
    )
    progress = f"You have {picks} picks left." if picks > 1 else ""
    refused = ask.refused(Option(TAKE[id], "", say.tile(id)) for id in offer)
    return Decision("Which tile do you take?", facts, options, refused, progress=progress)


def _collections(ask: Asking, wanted: str, workers: Placement | None = None) -> dict[str, Cubes]:
    """What each seat would collect, by default with the asker's workers at their best."""
    if workers is None:
        workers = best_placement(ask.rules, ask.board, ask.me, wanted)
    due = forecast(ask.rules, ask.board, ask.seat, wanted, workers)
    return {seat: paid for seat, (paid, _) in due.items()}


def best_harvest(ask: Asking, collects: str | None) -> Cubes:
    """The most that the asker could collect with a Gather card."""
    choices = (*ask.rules.resources, *ask.rules.terrains)
    options = choices if collects == "choice" else (collects or ALL,)
    harvests = (_collections(ask, wanted)[ask.seat] for wanted in options)
    return max(harvests, key=lambda cubes: sum(cubes.values()))


@asks(NameHarvest)
def name_harvest(ask: Asking, step: NameHarvest) -> Decision:
    say, ranked = ask.say, []
    for move in ask.view.legal_moves():
        collections = _collections(ask, move.args[0])
        own = collections.pop(ask.seat)
        others = [
            f"{say.cast.whom(s)} gets {say.cubes(got)}" for s, got in collections.items() if got
        ]
        detail = details("; ".join([f"you get {say.cubes(own)}", *others]))
        given_away = sum(sum(cubes.values()) for cubes in collections.values())
        option = Option(move, "Gather", say.anything(move.args[0]), detail, gain=ask.amounts(own))
        ranked.append(((-sum(own.values()), given_away), option))
    options = tuple(option for _, option in sorted(ranked, key=lambda pair: pair[0]))
    return Decision("Which resource or terrain is gathered?", (ask.purse(),), options)


@asks(KeepOrArrange)
def keep_or_arrange(ask: Asking, step: KeepOrArrange) -> Decision:
    say = ask.say
    now = _collections(ask, step.wanted, ask.me.workers)[ask.seat]
    best = _collections(ask, step.wanted)[ask.seat]
    options = ask.options(
        lambda move: Option(
            move, "Arrange", "", f"lift them all and place them anew, for up to {say.cubes(best)}"
        ),
        keep=("Keep", f"leave them, and collect {say.cubes(now)}"),
    )
    placement = best_placement(ask.rules, ask.board, ask.me, step.wanted)
    standing, ideal = (tuple(PLACE[pair] for pair in each) for each in (ask.me.workers, placement))
    form = Arrangement("Where do your workers stand?", KEEP, ARRANGE, standing, ideal)
    facts, foregone = _workplace(ask, step.wanted), sum(now.values()) >= sum(best.values())
    question = "Do you move your workers?"
    return Decision(question, facts, options, form=form, foregone=KEEP if foregone else None)


@asks(PlaceWorkers)
def place_workers(ask: Asking, step: PlaceWorkers) -> Decision:
    say = ask.say

    def harvest(*more: tuple[str, str]) -> Cubes:
        return _collections(ask, step.wanted, (*ask.me.workers, *more))[ask.seat]

    def describe(move: Move) -> Option:
        pair = move.args[0], move.args[1]
        return Option(
            move, "Place", say.workers([pair]), f"you would collect {say.cubes(harvest(pair))}"
        )

    def worth(option: Option) -> int:
        args = option.move.args
        return sum(harvest((args[0], args[1])).values()) if args else -1

    done = "Done", f"leave the rest idle, and collect {say.cubes(harvest())}"
    options = sorted(ask.options(describe, done=done), key=worth, reverse=True)
    facts = _workplace(ask, step.wanted)
    return Decision("Where does a worker go?", facts, options)


def _workplace(ask: Asking, wanted: str) -> tuple[str, ...]:
    placed = ask.say.workers(ask.me.workers) if ask.me.workers else "none"
    return f"This Gather is from {ask.say.harvest(wanted)}.", f"Workers placed: {placed}."
