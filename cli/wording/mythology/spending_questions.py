"""The questions of Trade, Build, Recruit and New Age."""

from aom.content.english import amount, listed
from aom.core.moves import Move
from aom.mythology.actions.build import BuyBuildings, WaiveCubes
from aom.mythology.actions.new_age import AdvanceAge
from aom.mythology.actions.recruit import BuyUnits, prices_for
from aom.mythology.actions.trade import PayFee, SwapCubes, victory_offer
from aom.mythology.describing.pieces import building_text
from aom.mythology.notation import BUILD, BUY_VICTORY, RECRUIT

from ..interface import Question
from ..phrases import details
from . import board
from .asking import Asking


def pay_fee(ask: Asking, step: PayFee) -> Question:
    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        return f"Pay 1 {ask.say.anything(id)}", f"leaves you {ask.me.resources[id] - 1}"

    entries = ask.entries(describe, done=("Done", "call the trade off"))
    entries.sort(key=lambda each: -ask.me.resources[each.move.args[0]] if each.move.args else 0)
    prompt = f"How do you pay the fee? {amount(step.left, 'resource')} to go, of any kind."
    return Question(prompt, (ask.purse(),), tuple(entries), several=True)


def swap_cubes(ask: Asking, step: SwapCubes) -> Question:
    say, held = ask.say, ask.me.resources
    offer = victory_offer(ask.rules, ask.board, ask.me)

    def describe(move: Move) -> tuple[str, str]:
        give, get = move.args
        given, got = say.anything(give), say.anything(get)
        after = f"leaves you {held[give] - 1} {given} and {held[get] + 1} {got}"
        return f"Swap {given} for {got}", after

    buy = "Buy a victory cube"
    price = ask.cost(offer.effect.buy_victory) if offer else ""
    entries = ask.entries(describe, buy=(buy, price), done=("Done", "end the trade"))
    entries.sort(key=lambda each: each.move != BUY_VICTORY)
    facts = (
        ask.purse() + board.storage(say, ask.board, ask.me),
        f"The bank has {say.stock(ask.board.bank)}.",
    )
    refused = ask.refused([(BUY_VICTORY, buy)] if offer else [])
    return Question("What do you swap, one for one?", facts, tuple(entries), refused, several=True)


def buy_buildings(ask: Asking, step: BuyBuildings) -> Question:
    say, buildings = ask.say, ask.rules.buildings

    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        discount = f", less any {step.discounts[id]}" if step.discounts.get(id) else ""
        cost = ask.cost(buildings[id].cost) + discount
        return f"Build {buildings[id].name}", details(cost, building_text(ask.rules, id))

    entries = ask.entries(describe, done=("Done", "build no more"))
    facts = (ask.purse(), f"Your city: {say.buildings(ask.me.buildings)}.")
    refused = ask.refused((BUILD[id], each.name) for id, each in buildings.items())
    prompt = f"What do you build? Picks left: {step.left}."
    return Question(prompt, facts, tuple(entries), refused, several=True)


def waive_cubes(ask: Asking, step: WaiveCubes) -> Question:
    say = ask.say

    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        price = {**step.price, id: step.price[id] - 1}
        return f"Waive 1 {say.anything(id)}", f"the price becomes {say.cubes(price)}"

    name = ask.rules.buildings[step.building].name
    prompt = f"Your discount takes {amount(step.left, 'resource')} off the {name}. Which?"
    facts = (ask.purse(), f"The price stands at {say.cubes(step.price)}.")
    return Question(prompt, facts, tuple(ask.entries(describe)), several=True)


def buy_units(ask: Asking, step: BuyUnits) -> Question:
    say, seat = ask.say, ask.seat
    prices = prices_for(ask.rules, ask.board, ask.me)

    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        return f"Recruit {say.unit(seat, id)}", details(
            ask.cost(prices[id]), say.unit_text(seat, id)
        )

    entries = ask.entries(describe, done=("Done", "recruit no more"))
    facts = (ask.purse(), *board.armies(say, ask.board, ask.board.clockwise(seat)))
    refused = ask.refused((RECRUIT[id], say.unit(seat, id)) for id in prices)
    prompt = f"Whom do you recruit? Picks left: {step.left}."
    return Question(prompt, facts, tuple(entries), refused, several=True)


def advance_age(ask: Asking, step: AdvanceAge) -> Question:
    rules, age = ask.rules, ask.rules.ages[step.age]
    units = rules.cultures[ask.me.culture].units
    opened = [each.name for each in units.values() if each.age == step.age]
    opened += [each.name for each in rules.buildings.values() if each.age == step.age]
    gains = details(
        ask.cost(step.price),
        f"a hand of {amount(age.hand, 'card')}",
        f"opens up {listed(opened)}" if opened else "",
    )
    stay = "Do not advance", f"stay in the {rules.ages[ask.me.age].name} age"
    entries = ask.entries(lambda _: ("Advance", gains), done=stay)
    return Question(f"Do you enter the {age.name} age?", (ask.purse(),), tuple(entries))
