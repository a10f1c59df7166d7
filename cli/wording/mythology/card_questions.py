"""The questions of a turn's course: victory cubes, and choosing, playing and discarding cards."""

from aom.content.english import amount
from aom.core.events import Forced
from aom.core.moves import DONE, Move
from aom.mythology import events as e
from aom.mythology.cards import InvokeGod, PlayCard
from aom.mythology.hands import ChooseCards, DiscardCards, hand_size
from aom.mythology.holdings import free_spaces
from aom.mythology.notation import BURN, DECLINE, PLAY
from aom.mythology.turn import PlaceCube

from ..interface import Entry, Question
from ..phrases import details, tallied
from . import board
from .asking import Asking
from .land_questions import best_harvest
from .turn_story import FAILURES, NO_POWER


def place_cube(ask: Asking, step: PlaceCube) -> Question:
    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        return ask.rules.victory_cards[id].name, board.victory_card(ask.say, ask.board, id)

    facts = (
        f"The game ends after the turn in which the bank's victory cubes run out; it has "
        f"{ask.board.victory_bank}. Put yours where you expect to win it.",
    )
    return Question("Which victory card gets your cube?", facts, tuple(ask.entries(describe)))


def choose_cards(ask: Asking, step: ChooseCards) -> Question:
    say, hand = ask.say, ask.view.sight.hand
    room = step.size - len(hand)

    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        return f"Choose {say.card(ask.seat, id)}", say.card_text(ask.seat, id)

    facts = [ask.purse()]
    if hand:
        facts.append(f"Your hand: {say.cards(ask.seat, hand)}.")
    else:
        facts.append(
            f"You will play {amount(ask.rules.rules.action_rounds, 'card')} this turn. Permanent "
            "cards are sure; random ones are often stronger, and some are gods."
        )
    entries = ask.entries(describe, done=("Done", f"draw {amount(room, 'random card')}"))
    prompt = f"Which permanent cards do you take? You have room for {room}."
    return Question(prompt, tuple(facts), tuple(entries), several=True)


def play_card(ask: Asking, step: PlayCard) -> Question:
    say = ask.say
    useful: list[Entry] = []
    idle: list[Entry] = []
    burns = []
    for move in ask.view.legal_moves():
        id = move.args[0]
        name = say.card(ask.seat, id)
        if move.verb == BURN.verb:
            burns.append(
                Entry(move, f"Burn {name}", "Pass: the card is spent, and nothing happens.")
            )
            continue
        works, outlook = _outlook(ask, id)
        entry = Entry(move, f"Play {name}", details(say.card_text(ask.seat, id), outlook))
        (useful if works else idle).append(entry)
    facts = (
        f"{board.status(say, ask.board)} {board.standings(say, ask.board)}".strip(),
        ask.purse() + board.storage(say, ask.board, ask.me),
    )
    return Question("Which card do you play?", facts, (*useful, *idle, *burns))


def _outlook(ask: Asking, id: str) -> tuple[bool, str]:
    """Whether playing a card now could do anything, and what is worth knowing beforehand."""
    card = ask.rules.index.cultures[ask.me.culture].cards[id]
    preview = ask.view.preview([PLAY[id]])
    after = preview.view
    invocable = bool(after.legal_moves()) and isinstance(after.pending[-1], InvokeGod)
    if invocable:
        preview = ask.view.preview([PLAY[id], DECLINE])
    notes, obstacle = [], None
    for event in preview.events:
        match event:
            case e.GodUnavailable(reason=reason):
                notes.append(f"just now the power {NO_POWER[reason]}")
            case e.ActionFailed(reason=reason):
                obstacle = FAILURES[reason]
            case Forced(move=move) if move == DONE:
                obstacle = "you can afford nothing that it offers"
    if card.action == "gather":
        cubes = best_harvest(ask, card.collects)
        obstacle = None if cubes else "you would collect nothing"
        best = "at best " * (card.collects == "choice")
        notes += [f"{best}you would collect {ask.say.cubes(cubes)}"] if cubes else []
    elif card.action == "explore" and not any(free_spaces(ask.rules, ask.me).values()):
        obstacle = "you have no space for a tile"
    if obstacle:
        notes.append(f"{'without the power, no use' if invocable else 'no use now'}: {obstacle}")
    return invocable or not obstacle, details(*notes)


def invoke_god(ask: Asking, step: InvokeGod) -> Question:
    say, name = ask.say, ask.say.card(ask.seat, step.card)
    price = ask.rules.index.cultures[ask.me.culture].cards[step.card].cost
    entries = ask.entries(
        lambda _: (f"Invoke {name}", details(ask.cost(price), say.power(ask.seat, step.card))),
        decline=("Decline", "pay nothing, and just take the card's action"),
    )
    return Question(f"Do you call on {name}'s power?", (ask.purse(),), tuple(entries))


def discard_cards(ask: Asking, step: DiscardCards) -> Question:
    say, hand = ask.say, ask.view.sight.hand

    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        return f"Discard {say.card(ask.seat, id)}", say.card_text(ask.seat, id)

    kept = tallied(say.card(ask.seat, card) for card in hand)
    *discards, done = ask.entries(describe, done=("Done", f"keep {kept}"))
    size = hand_size(ask.rules, ask.board, ask.me)
    facts = (f"What you keep counts towards next turn's hand of {size}.",)
    return Question("Do you discard any cards?", facts, (done, *discards), several=True)
