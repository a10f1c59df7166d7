"""Dragonheart's two decisions."""

from aom.content.english import amount, listed
from aom.core.moves import Move
from aom.games.dragonheart.model import HOLD
from aom.games.dragonheart.rules import events as e
from aom.games.dragonheart.rules.firing import TakePile
from aom.games.dragonheart.rules.moves import PLAY
from aom.games.dragonheart.text.board import Seen, lying_on, spaces, status
from aom.games.dragonheart.text.naming import FIGURE, cards_named, pile_name
from aom.text.decision import Decision, Evident, Option
from aom.text.phrases import Cast, details


def decision(view: Seen, cast: Cast) -> Decision:
    step, rules = view.pending[-1], view.rules
    if isinstance(step, TakePile):
        options = [
            Option(move, "Take", pile_name(rules, move.args[0]), details(*_outcome(view, move)))
            for move in sorted(view.legal_moves(), key=lambda move: _is_empty(view, move.args[0]))
        ]
        return Decision(f"Which pile does your {pile_name(rules, step.space)} take?", (), options)
    assert view.seat is not None
    hand = view.sight.players[view.seat].hand or ()
    facts = (status(view, cast), *spaces(view), f"Your hand: {cards_named(rules, hand)}")
    plays = sorted(view.legal_moves(), key=lambda move: not _can_score(view, move))
    options = [
        Option(move, "Play", cards_named(rules, move.args), details(*_outcome(view, move)))
        for move in plays
    ]
    return Decision("Which cards do you play?", tuple(map(Evident, facts)), options)


def _outcome(view: Seen, move: Move) -> list[str]:
    rules, preview = view.rules, view.preview([move])
    parts = []
    for event in preview.events:
        match event:
            case e.PileTaken(source=source, empty=True):
                parts.append(f"scores nothing, as the {pile_name(rules, source)} pile is empty")
            case e.PileTaken(source=source):
                parts.append(f"scores {_pile(view, source)}")
            case e.FigureTaken():
                parts.append(f"wins {FIGURE}")
            case e.SpaceCleared(space=space, to="scored"):
                played = move.args if move.verb == PLAY else ()
                worth = rules.worth((*view.sight.spaces[space], *played))
                parts.append(f"scores the space's own {amount(worth, 'point')}")
            case e.Sailed(sailings=sailings):
                parts.append(f"sailing {sailings} of {rules.rules.sailings}")
            case e.EndTriggered(ending="sailings"):
                parts.append("brings on the end")
    if move.verb == PLAY and not parts:
        parts.append(_without_scoring(view, move))
    return parts


def _without_scoring(view: Seen, move: Move) -> str:
    """What a play does when it scores nothing by itself."""
    rules = view.rules
    id = rules.cards[move.args[0]].space
    if sources := _choice_of_piles(view, move):
        return f"then score {listed((_pile(view, each) for each in sources), 'or')}"
    if limit := rules.spaces[id].limit:
        return f"makes {len(view.sight.spaces[id]) + len(move.args)} of {limit}; no score yet"
    takers = [space.name for space in rules.spaces.values() if id in space.takes]
    return "no score" + (f"; left for any {listed(takers, 'or')} to take" if takers else "")


def _choice_of_piles(view: Seen, move: Move) -> tuple[str, ...]:
    after = view.preview([move]).view
    if after.legal_moves() and isinstance(after.pending[-1], TakePile):
        return tuple(each.args[0] for each in after.legal_moves())
    return ()


def _can_score(view: Seen, move: Move) -> bool:
    return any(not _is_empty(view, pile) for pile in _choice_of_piles(view, move)) or any(
        (isinstance(event, e.PileTaken) and not event.empty)
        or (isinstance(event, e.SpaceCleared) and event.to == "scored")
        for event in view.preview([move]).events
    )


def _is_empty(view: Seen, pile: str) -> bool:
    return view.sight.hold_empty if pile == HOLD else not view.sight.spaces[pile]


def _pile(view: Seen, pile: str) -> str:
    return f"{'the ' * (pile == HOLD)}{pile_name(view.rules, pile)} ({lying_on(view, pile)})"
