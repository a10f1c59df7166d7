"""The questions of a turn's course: victory cubes, and choosing, playing and discarding cards."""

from functools import partial

from attrs import evolve

from aom.content.english import amount, listed
from aom.core.events import Forced
from aom.core.moves import DONE, Move
from aom.games.mythology.model.notation import BURN, DECLINE, PLAY
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.actions.build import BuyBuildings
from aom.games.mythology.rules.actions.new_age import AdvanceAge
from aom.games.mythology.rules.actions.recruit import BuyUnits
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
from aom.games.mythology.text.forecast import attack_chances
from aom.games.mythology.text.naming import action_name
from aom.games.mythology.text.story.turn import FAILURES
from aom.text.decision import Decision, Evident, Option
from aom.text.phrases import details, percent, tallied

_NO_USE, _LONG_ODDS = "no use now", "long odds"
_MOST_NAMED, _POOR_CHANCE = 4, 0.25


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
        if ban := _ban(ask, move.args[0]):
            return evolve(option, explanation=details(ban, option.explanation), note="banned")
        return option

    options = ask.options(describe, done=("Done", f"draw {amount(room, 'random card')}"))
    progress = f"You have room for {room}."
    question = "Which permanent cards do you take?"
    return Decision(question, tuple(facts), options, progress=progress, each_once=True)


def _ban(ask: Asking, card: str) -> str:
    if source := forbids(ask.rules, ask.board, ask.me, "cards", card):
        ban = f"forbidden just now by {ask.say.source(ask.seat, source)}"
        return details(ban, ask.say.house_rule(source))
    return ""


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
            ban = "" if beside else _ban(ask, id) or ask.view.explain(PLAY[id]) or ""
            note = "cannot be played" * (not beside)
            burns.append(
                Option(move, "Burn", name, details(ban, words), beside=beside, note=note, merit=-1)
            )
            continue
        lack, outlook = _outlook(ask, id)
        option = evolve(
            card_option(ask, "Play", move, outlook),
            note=lack,
            merit=-(lack in (_NO_USE, _LONG_ODDS)),
        )
        (idle if lack == _NO_USE else useful).append(option)
    facts = (
        Evident(f"{board.status(say, ask.board)} {board.standings(say, ask.board)}".strip()),
        Evident(ask.purse() + board.storage(say, ask.board, ask.me)),
    )
    barred = ask.refused(Option(PLAY[b.move.args[0]], "Play", b.noun, beside=b.move) for b in burns)
    return Decision("Which card do you play?", facts, (*useful, *idle, *burns), barred)


def card_option(ask: Asking, verb: str, move: Move, outlook: str = "") -> Option:
    say, id = ask.say, move.args[0]
    card = ask.rules.index.cultures[ask.me.culture].cards[id]
    text = say.card_text(ask.seat, id)
    gloss = action_name(card.action) if card.name and card.action != "none" else ""
    return Option(
        move,
        verb,
        say.card(ask.seat, id),
        details(text, outlook),
        effect=details(outlook, text),
        gloss=gloss,
        cost=ask.amounts(card.cost),
        starred=bool(card.power),
    )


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
    ahead = evolve(ask, view=preview.view)
    chances = attack_chances(ahead)
    if offer := _rough_odds(ask, chances) or _on_offer(ahead):
        notes.append(f"without the power, {offer}" if invocable else offer)
    if chances and max(chances.values()) < _POOR_CHANCE / (2 if invocable else 1):
        lack = _LONG_ODDS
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


def _rough_odds(ask: Asking, chances: dict[str, float]) -> str:
    odds = [f"{percent(n)} against {ask.say.cast.whom(seat)}" for seat, n in chances.items()]
    return f"your rough chance: {listed(odds)}" if odds else ""


def _on_offer(ask: Asking) -> str:
    """What the decision that follows a card would hold, so that it need not be played to see."""
    match step := ask.view.choice if ask.view.legal_moves() else None:
        case AdvanceAge():
            age = ask.rules.ages[step.age].name
            return f"it takes you to the {age} age. {gains_of_age(ask, step)}"
        case BuyBuildings() | BuyUnits():
            ids = [move.args[0] for move in ask.view.legal_moves() if move.args]
            names = listed([ask.say.anything(id, ask.seat) for id in ids], "or")
            wares = names if len(ids) <= _MOST_NAMED else f"any of {len(ids)} kinds"
            return f"you can afford {wares}" * bool(ids)
    return ""


@asks(InvokeGod)
def invoke_god(ask: Asking, step: InvokeGod) -> Decision:
    say, name = ask.say, ask.say.card(ask.seat, step.card)
    price = god_price(ask.rules, ask.board, ask.me, step.card)

    def odds(move: Move) -> str:
        return _rough_odds(ask, attack_chances(evolve(ask, view=ask.view.preview([move]).view)))

    options = ask.options(
        lambda move: Option(
            move,
            "Invoke",
            name,
            details(ask.cost(price), say.power(ask.seat, step.card), odds(move)),
            cost=ask.amounts(price),
        ),
        decline=("Decline", details("pay nothing, and just take the card's action", odds(DECLINE))),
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
