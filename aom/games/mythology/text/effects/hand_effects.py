"""The words of the effects on a hand, and of reaction cards."""

from aom.content.english import amount
from aom.core.moves import Move
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.rules.effects import hand_effects, reactions
from aom.games.mythology.rules.turn import CardSkipped
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.decisions.turn import card_option
from aom.games.mythology.text.effects.raids import OWNERS
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.moments import trigger_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.text.decision import Decision, Option


@reads(one_offs.Discard)
def discard(voice: Voice, effect: one_offs.Discard) -> str:
    cards = "all your cards" if effect.discard == MOST else amount(effect.discard, "card")
    return f"discard {cards}{' at random' * effect.at_random}"


@asks(hand_effects.ForfeitCards)
def forfeit_cards(ask: Asking, step: hand_effects.ForfeitCards) -> Decision:
    source = ask.say.source(ask.seat, step.source)
    prompt = f"You must discard {amount(step.left, 'card')} for {source}. Which?"
    return Decision(prompt, (), ask.options(lambda move: card_option(ask, "Discard", move)))


@reads(one_offs.SkipCard)
def skip_card(voice: Voice, effect: one_offs.SkipCard) -> str:
    return f"skip your next {'play' if effect.skip_card == 1 else f'{effect.skip_card} plays'}"


@tells(CardSkipped, main=True)
def card_skipped(say: Speaker, event: CardSkipped) -> str:
    return f"{say.cast.who(event.seat)} skipped a play."


@reads(one_offs.RecoverCard)
def recover_card(voice: Voice, effect: one_offs.RecoverCard) -> str:
    whose = "any player" if effect.whose == "anyone" else OWNERS[effect.whose]
    pile = "your discard pile" if effect.whose == "own" else f"the discard pile of {whose}"
    return f"take {voice.cards(effect.recover_card, effect.amount)} from {pile}"


@asks(hand_effects.RecoverCards)
def recover_cards(ask: Asking, step: hand_effects.RecoverCards) -> Decision:
    options = ask.options(lambda move: card_option(ask, "Take", move))
    return Decision(f"You take back {amount(step.left, 'card')}. Which?", (), options)


@tells(hand_effects.CardRecovered)
def card_recovered(say: Speaker, event: hand_effects.CardRecovered) -> str:
    card = say.card(event.seat, event.card)
    return f"{say.cast.who(event.seat)} took {card} back from the discard pile."


@reads(one_offs.StealCard)
def steal_card(voice: Voice, effect: one_offs.StealCard) -> str:
    cards = amount(effect.steal_card, "random card")
    return f"steal {cards}, unseen, from the hand of {OWNERS[effect.whose]}"


@reads(one_offs.LookAt)
def look_at(voice: Voice, effect: one_offs.LookAt) -> str:
    fates = {"discard": "for them to discard", "steal": "to take"}
    pick = (
        f", and pick any card in it but a permanent one {fates[effect.pick]}" if effect.pick else ""
    )
    return f"look at the hand of {OWNERS[effect.whose]}{pick}"


@asks(hand_effects.PickFromHand)
def pick_from_hand(ask: Asking, step: hand_effects.PickFromHand) -> Decision:
    say, victim = ask.say, step.victim
    options = ask.options(
        lambda move: Option(
            move, "Pick", say.card(victim, *move.args), say.card_text(victim, *move.args)
        )
    )
    facts = (
        f"{say.cast.whose(victim, first=True)} hand: {say.cards(victim, ask.view.sight.shown)}.",
    )
    return Decision(
        f"Which card {'do you take' if step.steals else 'is discarded'}?", facts, options
    )


@asks(hand_effects.PickFromDeck)
def pick_from_deck(ask: Asking, step: hand_effects.PickFromDeck) -> Decision:
    prompt = f"You keep {amount(step.left, 'card')} from the top of the deck. Which?"
    return Decision(prompt, (), ask.options(lambda move: card_option(ask, "Keep", move)))


@asks(hand_effects.StealCards, hand_effects.LookAtHand)
def pick_hand(ask: Asking, step: hand_effects.StealCards | hand_effects.LookAtHand) -> Decision:
    verb = "Look at" if isinstance(step, hand_effects.LookAtHand) else "Steal from"

    def describe(move: Move) -> Option:
        player = ask.board.players[move.args[0]]
        held = f"{player.permanent_cards} permanent, {player.random_cards} random"
        return Option(move, verb, f"{ask.say.cast.whose(player.seat)} hand", held)

    return Decision(f"Whose hand do you {verb.lower()}?", (), ask.options(describe))


@tells(hand_effects.CardStolen)
def card_stolen(say: Speaker, event: hand_effects.CardStolen) -> str:
    card = say.card(event.victim, event.card) if event.card else "a card"
    return f"{say.cast.who(event.seat)} took {card} from {say.cast.whose(event.victim)} hand."


@tells(hand_effects.HandSeen)
def hand_seen(say: Speaker, event: hand_effects.HandSeen) -> str:
    cards = f": {say.cards(event.victim, event.cards)}" if event.cards else ""
    return f"{say.cast.who(event.seat)} looked at {say.cast.whose(event.victim)} hand{cards}."


@asks(reactions.React)
def react(ask: Asking, step: reactions.React) -> Decision:
    options = ask.options(
        lambda move: card_option(ask, "Play", move), **{"pass": ("Pass", "play no card")}
    )
    by = "opponent" if step.cause.them else "you"
    moment = trigger_text(Voice(ask.rules, "card"), step.trigger, by)
    facts = (
        f"A reaction card can be played {moment}. "
        "You are asked even if you hold none, so that nobody can tell.",
        ask.purse(),
    )
    return Decision("Do you play a reaction?", facts, options)


@tells(reactions.Reacted)
def reacted(say: Speaker, event: reactions.Reacted) -> str:
    who = say.cast.who(event.seat)
    if event.card is None:
        return f"{who} let the chance to react go by."
    card = f"{say.card(event.seat, event.card)}{say.paying(event.paid)}"
    return f'{who} reacted with {card}: "{say.power(event.seat, event.card)}"'


@reads(one_offs.DrawCards)
def draw_cards(voice: Voice, effect: one_offs.DrawCards) -> str:
    early = voice.moment in ("turn_start", "game_start")
    note = ", counting towards the hand that you then fill" * early
    if effect.among:
        kept = f"keep {effect.draw_cards} and shuffle the rest back{note}"
        return f"look at the top {effect.among} cards of your deck, to {kept}"
    if effect.only:
        return f"draw {voice.cards(effect.only, effect.draw_cards)} from the deck at random{note}"
    return f"draw {amount(effect.draw_cards, 'random card')}{note}"
