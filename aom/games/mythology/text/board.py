"""The board as text: whole, and the parts that questions quote."""

from collections.abc import Iterable
from typing import cast

from attrs import evolve, frozen

from aom.content.english import amount, listed
from aom.core.bags import Bag, counted
from aom.core.seats import Seat
from aom.games.mythology.model.index import DEAD, NEXT
from aom.games.mythology.model.moments import Until
from aom.games.mythology.model.one_offs import Claim
from aom.games.mythology.model.references import Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Battle, Board, Player
from aom.games.mythology.rules.effects.counting import counts_for, shares_of
from aom.games.mythology.rules.holdings import free_spaces, layout, workforce
from aom.games.mythology.rules.production import ALL, yield_of
from aom.games.mythology.rules.turn import storage_limit
from aom.games.mythology.text.naming import AREA_NAMES, cubes_text, source_name
from aom.games.mythology.text.rules_text.clauses import lasting_text
from aom.games.mythology.text.rules_text.moments import UNTIL
from aom.games.mythology.text.rules_text.pieces import contest_text, marker_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.text.phrases import tallied
from aom.text.wording import Section

_PHASES = {"victory": "placing cubes", "draw": "choosing cards", "discard": "discarding"}


def when(rules: Rules, board: Board) -> str:
    if board.phase in ("draft", "over"):
        return "The opening draft" if board.phase == "draft" else "The game is over"
    rounds = rules.rules.action_rounds
    round = f"round {board.round} of {rounds}" if board.round <= rounds else "an extra round"
    return f"Turn {board.turn}, {_PHASES.get(board.phase, round)}"


def status(say: Speaker, board: Board) -> str:
    if board.phase in ("draft", "over"):
        return f"{when(say.rules, board)}."
    left = f"{amount(board.victory_bank, 'victory cube')} left in the bank"
    ending = left if board.victory_bank else "THIS IS THE LAST TURN"
    return f"{when(say.rules, board)}; {ending}."


def standings(say: Speaker, board: Board) -> str:
    """Empty until somebody has scored."""
    if not any(each.victory for each in board.players.values()):
        return ""
    scores = (say.cast.beside(seat, each.victory) for seat, each in board.players.items())
    return f"Victory cubes won: {', '.join(scores)}."


def table(say: Speaker, board: Board) -> Section:
    lines = [
        status(say, board),
        *(
            f"{card.name}: {victory_card(say, board, id)}"
            for id, card in say.rules.victory_cards.items()
        ),
        f"Bank: {say.stock(board.bank)}",
    ]
    if board.markers:
        lines.append(f"On the table: {', '.join(marker_names(say.rules, board.markers).values())}")
    if say.rules.house_rules:
        names = (each.name for each in say.rules.house_rules.values())
        lines.append(f"House rules: {', '.join(names)}")
    if board.offer:
        lines.append(f"Tiles on offer: {tallied(map(say.tile, board.offer))}")
    if board.battle:
        lines += battle(say, board.battle)
    return Section("The table", tuple(lines))


def victory_card(say: Speaker, board: Board, id: str) -> str:
    """Its cubes, and who stands to take them."""
    rules, card = say.rules, say.rules.victory_cards[id]
    cubes = amount(board.victory_cards[id], "cube")
    if counts := counts_for(rules, board, card):
        each = ", ".join(say.cast.beside(seat, count) for seat, count in counts.items())
        tie = "" if shares_of(rules, board, id) else "; a tie, which nobody wins"
        return f"{cubes}; for the {contest_text(rules, id)} at the end ({each}{tie})"
    if id in board.reached:
        return "won already"
    if card.won_by == "first":
        return f"{cubes}; for the first to get there: yours if {contest_text(rules, id)}"
    if card.won_by == "battle":
        return f"{cubes}; for whoever wins the next battle"
    how = f"builds the {claimed_by(say, id)}" if claimed_by(say, id) else "claims it"
    return f"{cubes}; for whoever {how}"


def claimed_by(say: Speaker, card: str) -> str:
    """The buildings that take a victory card's cubes, if any do."""
    claimants = (
        building.name
        for building in say.rules.buildings.values()
        if any(isinstance(each, Claim) and each.claim == card for each in building.effects)
    )
    return listed(claimants, "or", none="")


@frozen
class Lasting:
    """An effect that has been left with a player."""

    name: str
    """Its source's, or its own."""
    text: str


def marker_names(rules: Rules, bag: Bag) -> dict[str, str]:
    """By id, what there is of each marker: `Omen x2`, `Pot (3 food)`."""
    names = {}
    for id, marker in rules.markers.items():
        cubes = {each: bag.count(f"{id}.{each}") for each in rules.resources}
        name = tallied([marker.name] * max(1, bag.count(id)))
        if any(cubes.values()):
            names[id] = f"{name} ({cubes_text(rules, cubes)})"
        elif id in bag:
            names[id] = name
    return names


def lasting_effects(rules: Rules, own: Player) -> list[Lasting]:
    """With the player's markers, and the units that will leave."""
    found = [
        Lasting(name, marker_text(rules, id))
        for id, name in marker_names(rules, own.markers).items()
    ]
    if dead := [x.removeprefix(DEAD["game"]) for x in own.tallies if x.startswith(DEAD["game"])]:
        found.append(Lasting("Dead", f"{tallied(rules.unit(own.culture, x).name for x in dead)}."))
    for loan, count in counted(own.borrowed).items():
        until, _, unit = loan.partition(".")
        name = tallied([rules.unit(own.culture, unit).name] * count)
        found.append(Lasting(name, f"stays {UNTIL[cast(Until, until)]}."))
    for name, count in counted(own.lasting).items():
        clause = rules.index.lasting[name]
        if clause.until == "end_of_next_turn" and not name.endswith(NEXT):
            clause = evolve(clause, until="end_of_turn")
        text = lasting_text(Voice(rules, "upgrade", own.culture), clause)
        times = f" (x{count})" if count > 1 else ""
        found.append(Lasting(source_name(rules, clause.source, own.culture), f"{text}{times}."))
    return found


def player(say: Speaker, board: Board, seat: Seat, *, full: bool) -> Section:
    rules, own = say.rules, board.players[seat]
    lines = [
        f"{rules.cultures[own.culture].name}, {rules.ages[own.age].name} age; "
        f"{amount(own.victory, 'victory cube')}",
        f"Resources: {say.stock(own.resources)}.{storage(say, board, own) if full else ''}",
        f"Units: {say.units(seat, own.units)}",
        f"City: {say.buildings(own.buildings)}",
        f"{amount(len(own.tiles), 'tile')}, yielding "
        f"{say.cubes(yield_of(rules, board, own, ALL, own.workers))}",
    ]
    lines += ["Out of the game"] * (seat in board.out)
    partners = [say.cast.whom(each) for each in board.team(seat) if each != seat]
    lines += [f"In a team with {listed(partners)}"] if partners else []
    lines += [f"Upgrades: {say.upgrades(own.upgrades)}"] if own.upgrades else []
    lines += [f"{each.name}: {each.text}" for each in lasting_effects(rules, own)]
    if full:
        lines += _land(say, board, own)
    lines.append(f"Cards in hand: {own.permanent_cards} permanent, {own.random_cards} random")
    if full and board.discards[own.culture]:
        lines.append(f"Discard pile: {say.cards(seat, board.discards[own.culture])}")
    return Section(f"{seat} {say.cast.title(seat)}", tuple(lines), seat)


def _land(say: Speaker, board: Board, own: Player) -> list[str]:
    rules, lines = say.rules, []
    laid = [*zip(own.tiles, layout(rules, own, own.tiles) or (), strict=False)]
    for terrain, free in free_spaces(rules, own).items():
        tiles = [rules.tiles[id] for id, place in laid if place == terrain]
        yields = [say.cubes({tile.resource: tile.amount}) for tile in tiles]
        spaces = [amount(free, "free space")] if free else []
        lines.append(f"- {say.anything(terrain)}: {', '.join(yields + spaces)}")
    if workers := workforce(rules, board, own):
        idle = len(workers) - len(own.workers)
        parts = [say.workers(own.workers), f"{idle} idle" if idle else ""]
        lines.append(f"Workers: {', '.join(filter(None, parts))}")
    return lines


def storage(say: Speaker, board: Board, own: Player) -> str:
    """A warning to follow a player's resources, if any of them would spoil."""
    limits = {id: storage_limit(say.rules, board, own, id) for id in own.resources}
    over = {
        id: most for id, most in limits.items() if most is not None and own.resources[id] > most
    }
    if not over or not board.victory_bank:
        return ""
    if len(set(limits.values())) == 1:
        return f" Anything over {max(over.values())} of a kind spoils at the end of the turn."
    kept = listed(f"{most} {say.anything(id)}" for id, most in over.items())
    return f" Anything over {kept} spoils at the end of the turn."


def armies(say: Speaker, board: Board, seats: Iterable[Seat]) -> tuple[str, ...]:
    return tuple(
        f"{say.cast.whose(seat, first=True)} units: {say.units(seat, board.players[seat].units)}."
        for seat in seats
    )


def threatened(say: Speaker, owner: Player, area: Area) -> str:
    """What lies in one of a player's areas. Empty if nothing does."""
    if area == "holding":
        return say.cubes(owner.resources) * any(owner.resources.values())
    if area == "city":
        return say.buildings(owner.buildings) * bool(owner.buildings)
    richest = sorted(owner.tiles, key=lambda id: -say.rules.tiles[id].amount)
    return tallied(map(say.tile, richest), none="")


def battle_line(say: Speaker, fight: Battle) -> str:
    attacker = say.cast.whose(fight.attacker.seat, first=True)
    target = f"{say.cast.whose(fight.defender.seat)} {AREA_NAMES[fight.area]}"
    return f"{attacker} attack on {target}."


def battle(say: Speaker, fight: Battle) -> tuple[str, ...]:
    shown = [side for side in (fight.attacker, fight.defender) if side.army]
    return battle_line(say, fight), *(
        f"{say.cast.whose(side.seat, first=True)} army: {say.units(side.seat, side.army)}."
        for side in shown
    )
