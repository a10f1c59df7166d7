"""Dragonheart's board and hands as text."""

from aom.content.english import amount, listed
from aom.core.game import View
from aom.core.seats import Seat
from aom.games.dragonheart.model import HOLD, Rules
from aom.games.dragonheart.rules.sight import Sight
from aom.games.dragonheart.text.naming import FIGURE, cards_named, pile_name
from aom.text.phrases import Cast
from aom.text.wording import Section

Seen = View[Rules, Sight]


def status(view: Seen, cast: Cast) -> str:
    sight = view.sight
    if view.over:
        return "The game is over."
    parts = [f"Turn {sight.turn}", f"{sight.sailings} of {view.rules.rules.sailings} sailings"]
    if sight.figure:
        parts.append(f"{FIGURE} is with {cast.whom(sight.figure)}")
    if sight.last_turn:
        parts.append(f"the last turn goes to {cast.whom(sight.last_turn)}")
    return "; ".join(parts) + "."


def lying_on(view: Seen, pile: str) -> str:
    """As much of a pile as may be seen."""
    rules = view.rules
    if pile == HOLD:
        return "empty" if view.sight.hold_empty else "has cards"
    cards, limit = view.sight.spaces[pile], rules.spaces[pile].limit
    if not cards:
        return "empty"
    values = "+".join(str(rules.cards[card].value) for card in cards)
    if limit:
        return f"{len(cards)} of {limit}" + (f", worth {values}" if rules.worth(cards) else "")
    return f"worth {values}" if view.over else f"top card {values}"


def spaces(view: Seen) -> tuple[str, ...]:
    rules = view.rules
    lines = [
        f"{space.name}: {lying_on(view, id)}{f' ({_role(rules, id)})' if _role(rules, id) else ''}"
        for id, space in rules.spaces.items()
    ]
    return (*lines, f"The hold: {lying_on(view, HOLD)}")


def _role(rules: Rules, id: str) -> str:
    space = rules.spaces[id]
    gains = [pile_name(rules, pile) for pile in space.takes]
    acts = [f"takes {listed(gains, 'or')}"] if gains else []
    acts += ["scores itself"] if space.then == "scored" else []
    role = listed(acts, none="") + (f" at {space.limit} cards" if acts and space.limit else "")
    return "; ".join(filter(None, [role, f"comes with {FIGURE}" if space.figure else ""]))


def player(view: Seen, cast: Cast, seat: Seat) -> Section:
    seen, settings = view.sight.players[seat], view.rules.rules
    lines = [f"{amount(seen.hand_size, 'card')} in hand"]
    if seen.deck_empty:
        lines.append("The deck is empty")
    if seen.put_back:
        lines.append(f"On top of the deck: {cards_named(view.rules, seen.put_back)}")
    if seat == view.sight.figure:
        worth = f"{amount(settings.figure_points, 'point')} and a larger hand"
        lines.append(f"Holds {FIGURE}: {worth}")
    return Section(f"{seat} {cast.title(seat)}", tuple(lines), seat)


def hand(view: Seen) -> Section:
    rules = view.rules
    cards = view.sight.players[view.seat].hand if view.seat else None
    lines = [
        cards_named(rules, held) + (f": {role}" if (role := _role(rules, space)) else "")
        for space, held in rules.by_space(cards or ()).items()
    ]
    return Section("Your hand", tuple(lines) or ("No cards",), view.seat)
