"""The questions and news of an auction."""

from aom.content.english import amount
from aom.games.mythology.rules.effects import auctions
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.rules_text.clauses import clause_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.text.decision import Decision, Option


def _lot(ask: Asking, step: auctions.RaiseBid | auctions.SealBid) -> tuple[str, ...]:
    clause = ask.rules.index.clauses[step.clause]
    voice = Voice(ask.rules, "upgrade", ask.me.culture, nested=True, asked=True)
    prize = "; ".join(clause_text(voice, each) for each in clause.inner["auction"])
    cubes = voice.of_kind("resources", clause.effect.bids)
    name = ask.say.source(step.cause.owner, clause.source)
    return f'{name}: the highest bidder pays in {cubes}, and gets "{prize}".', ask.purse()


@asks(auctions.RaiseBid)
def raise_bid(ask: Asking, step: auctions.RaiseBid) -> Decision:
    high = f"{ask.say.cast.who(step.leader)} bid {step.amount}. " if step.leader else ""
    options = ask.options(
        lambda move: Option(move, "Bid", str(step.amount + 1), "you pay only if you win"),
        **{"pass": ("Pass", "drop out of this auction")},
    )
    return Decision(f"{high}Do you bid?", _lot(ask, step), options)


@asks(auctions.SealBid)
def seal_bid(ask: Asking, step: auctions.SealBid) -> Decision:
    options = ask.options(
        lambda move: Option(move, "Bid", "1 more", "you pay only if you win"),
        done=("Done", "seal your bid"),
    )
    so_far = f"Your bid is {len(ask.view.sight.picked)}."
    return Decision("How much do you bid, in secret?", _lot(ask, step), options, progress=so_far)


@tells(auctions.BidMade)
def bid_made(say: Speaker, event: auctions.BidMade) -> str:
    return f"{say.cast.who(event.seat)} {f'bid {event.amount}' if event.amount else 'passed'}."


@tells(auctions.AuctionClosed, main=True)
def auction_closed(say: Speaker, event: auctions.AuctionClosed) -> str:
    name = say.source(event.seat, say.rules.index.clauses[event.clause].source)
    if event.seat is None:
        return f"Nobody bid in the auction of {name}."
    price = amount(event.amount, "cube")
    return f"{say.cast.who(event.seat)} won the auction of {name}, for {price}."
