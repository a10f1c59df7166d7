"""The questions of Trade, Build, Recruit and New Age."""

from collections.abc import Iterable
from typing import cast

from attrs import evolve

from aom.content.english import amount, listed
from aom.core.moves import Move
from aom.games.mythology.model.modifiers import TradeRate
from aom.games.mythology.model.notation import ADVANCE, BUILD, BUY_VICTORY, RECRUIT, RESEARCH, SWAP
from aom.games.mythology.model.pieces import Bearer
from aom.games.mythology.rules.actions.build import BuyBuildings, WaiveCubes, building_prices
from aom.games.mythology.rules.actions.new_age import AdvanceAge
from aom.games.mythology.rules.actions.recruit import BuyUnits, prices_for
from aom.games.mythology.rules.actions.trade import PayFee, SwapCubes, rate_for, victory_offer
from aom.games.mythology.rules.effects.in_force import standing
from aom.games.mythology.rules.holdings import is_open_to
from aom.games.mythology.rules.market import upgrade_prices
from aom.games.mythology.text import board
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.dice import might
from aom.games.mythology.text.rules_text.pieces import (
    building_text,
    effect_text,
    effects_text,
    upgrade_text,
)
from aom.games.mythology.text.rules_text.voice import Voice
from aom.text.decision import Decision, Evident, Exchange, Option, Stock
from aom.text.phrases import details


@asks(PayFee)
def pay_fee(ask: Asking, step: PayFee) -> Decision:
    def describe(move: Move) -> Option:
        id = move.args[0]
        return Option(move, "Pay 1", ask.say.anything(id), f"leaves you {ask.me.resources[id] - 1}")

    options = ask.options(describe, done=("Do not trade", "call the trade off"))
    options.sort(key=lambda each: -ask.me.resources[each.move.args[0]] if each.move.args else 0)
    progress = f"{amount(step.left, 'resource')} to go, of any kind."
    return Decision(
        "How do you pay the fee?",
        (ask.purse(),),
        options,
        progress=progress,
        one_at_a_time=step.left == 1,
    )


@asks(SwapCubes)
def swap_cubes(ask: Asking, step: SwapCubes) -> Decision:
    say, held, bank = ask.say, ask.me.resources, ask.board.bank
    offer = victory_offer(ask.rules, ask.board, ask.me)

    def describe(move: Move) -> Option:
        give, get = move.args
        given, got = say.anything(give), say.anything(get)
        paid, gained, rated = rate_for(ask.rules, ask.board, ask.me, give, get)
        after = f"leaves you {held[give] - paid} {given} and {held[get] + gained} {got}"
        if rated:
            given, got = f"{paid} {given}", f"{gained} {got}"
        return Option(move, "Swap", f"{given} for {got}", after)

    buy = "Buy a victory cube"
    price = ask.cost(offer.effect.buy_victory) if offer else ""
    options = ask.options(describe, buy=(buy, price), done=("Done", "end the trade"))
    options.sort(key=lambda each: each.move != BUY_VICTORY)
    facts = (
        Evident(ask.purse() + board.storage(say, ask.board, ask.me)),
        f"The bank has {say.stock(ask.board.bank)}.",
    )
    refused = ask.refused([Option(BUY_VICTORY, buy)] if offer else [])
    stocks = tuple(
        Stock(
            id, each.name, held[id], bank[id], f"You have {held[id]}, and the bank has {bank[id]}."
        )
        for id, each in ask.rules.resources.items()
    )
    if standing(ask.rules, ask.board, ask.me, TradeRate):  # The form counts one for one.
        return Decision("What do you swap?", facts, options, refused)
    prompt = "Trade one for one: pick what you give, and then what you take."
    form = Exchange(prompt, stocks, SWAP, BUY_VICTORY if offer else None, ask.board.victory_bank)
    return Decision("What do you swap, one for one?", facts, options, refused, form=form)


@asks(BuyBuildings)
def buy_buildings(ask: Asking, step: BuyBuildings) -> Decision:
    say, buildings = ask.say, ask.rules.buildings
    prices, upgrades = building_prices(ask.rules, ask.board, ask.me), _upgrades(ask, "build")

    def describe(move: Move) -> Option:
        if move in upgrades:
            return upgrades[move]
        id = move.args[0]
        discount = f", less any {step.discounts[id]}" if step.discounts.get(id) else ""
        cost = ask.cost(prices[id]) + discount
        text = building_text(ask.rules, id)
        return Option(
            move,
            "Build",
            buildings[id].name,
            details(cost, text),
            effect="" if discount else text,
            cost=ask.amounts(prices[id]),
        )

    options = ask.options(describe, done=("Done", "build no more"))
    facts = (ask.purse(), Evident(f"Your city: {say.buildings(ask.me.buildings)}."))
    refused = _out_of_reach(ask, map(describe, (*map(BUILD.__getitem__, prices), *upgrades)))
    progress = f"Picks left: {step.left}."
    # A discount can come between two buildings, so they are chosen one by one.
    return Decision(
        "What do you build?", facts, options, refused, progress=progress, one_at_a_time=True
    )


@asks(WaiveCubes)
def waive_cubes(ask: Asking, step: WaiveCubes) -> Decision:
    say = ask.say

    def describe(move: Move) -> Option:
        id = move.args[0]
        price = {**step.price, id: step.price[id] - 1}
        return Option(move, "Waive 1", say.anything(id), f"the price becomes {say.cubes(price)}")

    name = ask.rules.buildings[step.building].name
    prompt = f"Your discount takes {amount(step.left, 'resource')} off the {name}. Which?"
    facts = (ask.purse(), f"The price stands at {say.cubes(step.price)}.")
    return Decision(prompt, facts, ask.options(describe), one_at_a_time=step.left == 1)


@asks(BuyUnits)
def buy_units(ask: Asking, step: BuyUnits) -> Decision:
    say, seat = ask.say, ask.seat
    prices, upgrades = prices_for(ask.rules, ask.board, ask.me), _upgrades(ask, "recruit")

    def describe(move: Move) -> Option:
        if move in upgrades:
            return upgrades[move]
        id = move.args[0]
        text = say.unit_text(seat, id)
        return Option(
            move,
            "Recruit",
            say.unit(seat, id),
            details(ask.cost(prices[id]), text),
            effect=text,
            gloss=might(ask.rules, ask.rules.unit(ask.me.culture, id).dice),
            cost=ask.amounts(prices[id]),
        )

    options = ask.options(describe, done=("Done", "recruit no more"))
    facts = (ask.purse(), *map(Evident, board.armies(say, ask.board, ask.board.clockwise(seat))))
    refused = _out_of_reach(ask, map(describe, (*map(RECRUIT.__getitem__, prices), *upgrades)))
    progress = f"Picks left: {step.left}."
    return Decision("Whom do you recruit?", facts, options, refused, progress=progress)


def _out_of_reach(ask: Asking, wares: Iterable[Option]) -> tuple[Option, ...]:
    """Each keeps its `effect`, so that a player can see what to save for."""
    return ask.refused(evolve(each, verb="", explanation="") for each in wares)


def _upgrades(ask: Asking, action: str) -> dict[Move, Option]:
    return {
        RESEARCH[id]: Option(
            RESEARCH[id],
            "Research",
            ask.rules.upgrades[id].name,
            details(ask.cost(price), upgrade_text(ask.rules, id)),
            cost=ask.amounts(price),
        )
        for id, price in upgrade_prices(ask.rules, ask.board, ask.me, action).items()
    }


@asks(AdvanceAge)
def advance_age(ask: Asking, step: AdvanceAge) -> Decision:
    rules, age, gains = ask.rules, ask.rules.ages[step.age], gains_of_age(ask, step)
    stay = "Do not advance", f"stay in the {rules.ages[ask.me.age].name} age"
    options = ask.options(
        lambda move: Option(move, "Advance", "", gains, cost=ask.amounts(step.price)), done=stay
    )
    # A god's card may have been played for its power alone.
    foregone = None if ask.board.invoked else ADVANCE
    return Decision(f"Do you enter the {age.name} age?", (ask.purse(),), options, foregone=foregone)


def gains_of_age(ask: Asking, step: AdvanceAge) -> str:
    rules = ask.rules
    units = rules.cultures[ask.me.culture].units
    opened = [each.name for each in units.values() if each.age == step.age]
    for pieces in (rules.buildings, rules.upgrades):
        ours = (each for each in pieces.values() if is_open_to(each, ask.me.culture))
        opened += [each.name for each in ours if each.age == step.age]
    effects = rules.ages[step.age].effects
    rewards = standing(rules, ask.board, ask.me, "advance")
    return details(
        ask.cost(step.price),
        *(effect_text(Voice(rules, cast(Bearer, c.source.kind)), c.effect) for c in rewards),
        f"a hand of {amount(rules.ages[step.age].hand, 'card')}",
        f"opens up {listed(opened)}" if opened else "",
        effects_text(Voice(rules, "age"), effects) if effects else "",
    )
