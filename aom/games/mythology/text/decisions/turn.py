"""The questions of a turn's course: victory cubes, and choosing, playing and discarding cards."""

from functools import partial

from attrs import evolve

from aom.content.english import amount
from aom.core.events import Forced
from aom.core.moves import DONE, Move
from aom.games.mythology.model.notation import BURN, DECLINE, PLAY
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.actions.new_age import AdvanceAge
from aom.games.mythology.rules.cards import InvokeGod, PlayCard, god_price
from aom.games.mythology.rules.effects.in_force import forbids
from aom.games.mythology.rules.effects.victory import AddCubes
from aom.games.mythology.rules.hands import ChooseCards, DiscardCards, hand_size
from aom.games.mythology.rules.holdings import free_spaces
from aom.games.mythology.rules.turn import PlaceCube
from aom.games.mythology.text import board
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.decisions.land import best_harvest
from aom.games.mythology.text.decisions.powers import why_no_power
from aom.games.mythology.text.decisions.spending import gains_of_age
from aom.games.mythology.text.story.turn import FAILURES
from aom.text.decision import Decision, Evident, Option
from aom.text.phrases import details, tallied

_NO_USE = "no use now"


@asks(PlaceCube, AddCubes)
def place_cube(ask: Asking, step: PlaceCube | AddCubes) -> Decision:
    def describe(move: Move) -> Option:
        id = move.args[0]
        name, words = ask.rules.victory_cards[id].name, board.victory_card(ask.say, ask.board, id)
        return Option(move, "", name, words, points=ask.board.victory_cards[id])

    facts = (
        f"The game ends after the turn in which the bank's victory cubes run out; it has "
        f"{ask.board.victory_bank}. Put yours where you expect to win it.",
    )
    return Decision("Which victory card gets your cube?", facts, tuple(ask.options(describe)))


@asks(ChooseCards)
def choose_cards(ask: Asking, step: ChooseCards) -> Decision:
    say, hand = ask.say, ask.view.sight.hand
    room = step.size - len(hand)

    facts = [ask.purse()]
    if hand:
        facts.append(Evident(f"Your hand: {say.cards(ask.seat, hand)}."))
    else:
        facts.append(
            f"You will play {amount(ask.rules.rules.action_rounds, 'card')} this turn. Permanent "
            "cards are sure; random ones are often stronger, and some are gods."
        )

    def describe(move: Move) -> Option:
        option = card_option(ask, "Choose", move)
        if source := forbids(ask.rules, ask.board, ask.me, "cards", move.args[0]):
            ban = f"forbidden just now by {say.source(ask.seat, source)}"
            return evolve(option, explanation=details(ban, option.explanation), note="forbidden")
        return option

    options = ask.options(describe, done=("Done", f"draw {amount(room, 'random card')}"))
    progress = f"You have room for {room}."
    question = "Which permanent cards do you take?"
    return Decision(question, tuple(facts), options, progress=progress, each_once=True)


@asks(PlayCard)
def play_card(ask: Asking, step: PlayCard) -> Decision:
    say = ask.say
    useful: list[Option] = []
    idle: list[Option] = []
    burns = []
    for move in ask.view.legal_moves():
        id = move.args[0]
        name = say.card(ask.seat, id)
        if move.verb == BURN.verb:
            words = "Pass: the card is spent, and nothing happens."
            beside = PLAY[id] if PLAY[id] in ask.view.legal_moves() else None
            burns.append(Option(move, "Burn", name, words, beside=beside))
            continue
        lack, outlook = _outlook(ask, id)
        option = evolve(card_option(ask, "Play", move, outlook), note=lack)
        (idle if lack == _NO_USE else useful).append(option)
    facts = (
        Evident(f"{board.status(say, ask.board)} {board.standings(say, ask.board)}".strip()),
        Evident(ask.purse() + board.storage(say, ask.board, ask.me)),
    )
    barred = ask.refused(Option(PLAY[each.move.args[0]], "Play", each.noun) for each in burns)
    return Decision("Which card do you play?", facts, (*useful, *idle, *burns), barred)


def card_option(ask: Asking, verb: str, move: Move, outlook: str = "") -> Option:
    say, id = ask.say, move.args[0]
    card = ask.rules.index.cultures[ask.me.culture].cards[id]
    words, price = details(say.card_text(ask.seat, id), outlook), ask.amounts(card.cost)
    return Option(move, verb, say.card(ask.seat, id), words, cost=price, starred=bool(card.power))


def _outlook(ask: Asking, id: str) -> tuple[str, str]:
    """What a card lacks just now, in a word or two, and what is worth knowing beforehand."""
    card = ask.rules.index.cultures[ask.me.culture].cards[id]
    preview = ask.view.preview([PLAY[id]])
    after = preview.view
    invocable = bool(after.legal_moves()) and isinstance(after.pending[-1], InvokeGod)
    if invocable:
        preview = ask.view.preview([PLAY[id], DECLINE])
    notes, obstacle, lack = [], None, ""
    for event in preview.events:
        match event:
            case e.GodUnavailable(reason=reason):
                notes.append(f"no power just now: {why_no_power(ask, id, reason)}")
                lack = "no power"
            case e.ActionFailed(reason=reason):
                obstacle = FAILURES[reason]
            case Forced(move=move) if move == DONE:
                obstacle = "you can afford nothing that it offers"
    if isinstance(step := preview.view.choice, AdvanceAge) and step.seat == ask.seat:
        notes.append(f"takes you to the {ask.rules.ages[step.age].name} age")
        notes.append(gains_of_age(ask, step))
    if card.action == "gather":
        cubes = best_harvest(ask, card.collects)
        obstacle = None if cubes else "you would collect nothing"
        best = "at best " * (card.collects == "choice")
        notes += [f"{best}you would collect {ask.say.cubes(cubes)}"] if cubes else []
    elif card.action == "explore" and not any(free_spaces(ask.rules, ask.me).values()):
        obstacle = "you have no space for a tile"
    if obstacle and not card.effects:
        notes.append(f"{'without the power, no use' if invocable else 'no use now'}: {obstacle}")
    works = invocable or card.effects or not obstacle
    return lack if works else _NO_USE, details(*notes)


@asks(InvokeGod)
def invoke_god(ask: Asking, step: InvokeGod) -> Decision:
    say, name = ask.say, ask.say.card(ask.seat, step.card)
    price = god_price(ask.rules, ask.board, ask.me, step.card)
    options = ask.options(
        lambda move: Option(
            move,
            "Invoke",
            name,
            details(ask.cost(price), say.power(ask.seat, step.card)),
            cost=ask.amounts(price),
        ),
        decline=("Decline", "pay nothing, and just take the card's action"),
    )
    return Decision(f"Do you call on {name}'s power?", (ask.purse(),), options)


@asks(DiscardCards)
def discard_cards(ask: Asking, step: DiscardCards) -> Decision:
    say, hand = ask.say, ask.view.sight.hand

    kept = tallied(say.card(ask.seat, card) for card in hand)
    *discards, done = ask.options(
        partial(card_option, ask, "Discard"), done=("Done", f"keep {kept}")
    )
    size = hand_size(ask.rules, ask.board, ask.me)
    facts = (f"What you keep counts towards next turn's hand of {size}.",)
    return Decision("Do you discard any cards?", facts, (done, *discards))
