"""Every move that the rules could allow, and the ids that each field of a view can hold."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, product

from attrs import asdict

from aom.core.seats import Seat
from aom.core.vocabulary import Vocabulary
from aom.games.mythology.model.notation import BID, FIXED_MOVES, OBJECTS
from aom.games.mythology.model.one_offs import Auction
from aom.games.mythology.model.references import AREAS
from aom.games.mythology.model.rules import Rules

_FIELDS = {
    "seats": "players seat start active retreated awarded victims next_start victor owner them "
    "attacked_by victim allies borrower out taker bidders leader",
    "seats seats": "partners",
    "cultures": "culture stolen",
    "victory_cards": "reached",
    "ages": "age",
    "resources": "bank cost price given received",
    "resources|terrains": "wanted",
    "tiles": "pool offer collected",
    "workers tiles": "workers",
    "units": "unit army fighter growth becomes fallen wounds holder sent_home wins stunned monster",
    "units|bids": "picked",
    "buildings": "building discounts",
    "abilities": "tactic mark",
    "cards": "card hand shown",
    "cultures cards": "discards",
    "abilities|buildings|cards": "id",
    "nothing": "kind clause saves failed things way dead",
}
"""The fields that hold each sort of id. One named after a section of the rules need not be here."""


def words(rules: Rules) -> frozenset[str]:
    return rules.index.words


def vocabulary(rules: Rules, seats: Sequence[Seat]) -> Vocabulary:
    cultures = rules.index.cultures.values()
    sections = asdict(rules, recurse=False)
    ids: dict[str, Sequence[str]] = {
        **{name: [*each] for name, each in sections.items() if isinstance(each, Mapping)},
        "seats": seats,
        "areas": AREAS,
        "options": rules.index.options,
        "lasting": [*rules.index.lasting],
        "markers": rules.index.marker_names,
        "spaces": rules.index.space_changes,
        "borrowed": rules.index.loans,
        "tallies": rules.index.marks,
        "units": [unit for culture in cultures for unit in culture.ownable],
        "cards": [card for culture in cultures for card in culture.cards],
        "bids": [BID] * (Auction in rules.index.verbs),
        "nothing": (),
    }

    def read(objects: str) -> list[list[str]]:
        places = (each.split("|") for each in objects.split())
        return [[*dict.fromkeys(id for sort in sorts for id in ids[sort])] for sorts in places]

    fields = {name: read(name) for name in ids}
    fields |= {name: read(sorts) for sorts, names in _FIELDS.items() for name in names.split()}
    moves: dict[str, Iterable[Sequence[str]]] = {
        verb: chain(*(product(*read(form)) for form in forms.split(",")))
        for verb, forms in OBJECTS.items()
    }
    for move in FIXED_MOVES:
        moves[move.verb] = chain(moves.get(move.verb, ()), [move.args])
    return Vocabulary(moves, fields)
