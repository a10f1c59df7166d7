"""Starts that cannot be set up, and pieces or victory cards that nobody could come by."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from aom.content.definition import Finding, KeyPath
from aom.games.mythology.checks.general_keys import count_fault
from aom.games.mythology.checks.sites import Site, units_of
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.counts import OF_A_BATTLE, parts_of
from aom.games.mythology.model.pieces import Building, Start, Unit, Upgrade
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules


def findings(rules: Rules, sites: Sequence[Site]) -> Iterator[Finding]:
    yield from _starts(rules)
    yield from _victory_cards(rules)
    yield from _out_of_reach(rules, sites)


def _starts_of(rules: Rules) -> Iterator[tuple[KeyPath, Start]]:
    yield from ((("cultures", id), each) for id, each in rules.cultures.items())
    yield from ((("seats", id), each) for id, each in rules.seats.items())


def _starts(rules: Rules) -> Iterator[Finding]:
    for (path, start), kind in product(_starts_of(rules), ("buildings", "upgrades")):
        for id, count in getattr(start, f"starting_{kind}").items():
            if count > (limit := getattr(rules, kind)[id].limit):
                message = f"a player starts with {count} {id}, but its `limit` is {limit}"
                yield Finding((*path, f"starting_{kind}", id), message, suspects=((kind, id),))
    seats: list[Mapping[str, int]] = [
        {},
        *(each.starting_buildings for each in rules.seats.values()),
    ]
    for id, culture in rules.cultures.items():
        count = max(sum({**culture.starting_buildings, **seat}.values()) for seat in seats)
        if count > rules.rules.city_spaces:
            yield Finding(
                ("cultures", id, "starting_buildings"),
                f"a player starts with {count} buildings, but `city_spaces` is only "
                f"{rules.rules.city_spaces}",
                suspects=(("seats",), ("rules", "city_spaces")),
            )


def _victory_cards(rules: Rules) -> Iterator[Finding]:
    examples = {"measure": "{count: units, of: myth}", "goal": "{is: heroic}"}
    for id, card in rules.victory_cards.items():
        path = ("victory_cards", id)
        needed = {"most": "measure", "fewest": "measure", "first": "goal"}.get(card.won_by)
        for key, parts in (
            ("measure", parts_of(card.measure)),
            ("goal", parts_of(*(card.goal or ()))),
        ):
            if key == needed and not parts:
                example = f"such as `{key}: {examples[key]}`"
                yield Finding(
                    (*path, "won_by"), f"`won_by: {card.won_by}` needs a `{key}`, {example}"
                )
            elif parts and key != needed:
                yield Finding((*path, key), f"`{key}` does nothing with `won_by: {card.won_by}`")
            for each in parts:
                why = count_fault(rules, each)
                if each.count in ("die", "cubes", *OF_A_BATTLE) or each.whose in ("enemy", "them"):
                    why = "a victory card is judged between cards, with no die, army or enemy"
                places = {"ahead", "behind", "last"}.intersection(getattr(each, "is_", None) or ())
                if (each.count == "score" or places) and key == "measure":
                    why = "a score depends on this card; write `count: victory`"
                if why:
                    yield Finding((*path, key), why)


def _out_of_reach(rules: Rules, sites: Sequence[Site]) -> Iterator[Finding]:
    given: set[str | None] = set()
    for site in sites:
        if isinstance(site.effect, one_offs.Recruit | one_offs.Build | one_offs.GainUpgrade):
            words = getattr(site.effect, site.effect.verb())
            given.update(
                "upgrades" if w == ANY and site.effect.verb() == "upgrade" else w for w in words
            )
        given.update(getattr(site.effect, key, None) for key in ("becomes", "transform", "fight"))
        given.update(getattr(site.effect, "summon", ()))
    for _, start in _starts_of(rules):
        given.update(start.starting_buildings, start.starting_upgrades)
        given.update(getattr(start, "starting_units", ()))
    pieces: list[tuple[KeyPath, Unit | Building | Upgrade]] = [*units_of(rules)]
    pieces += [(("buildings", id), each) for id, each in rules.buildings.items()]
    pieces += [(("upgrades", id), each) for id, each in rules.upgrades.items()]
    for path, piece in pieces:
        id = str(path[-1])
        words = {id, "upgrades", *piece.tags} if isinstance(piece, Upgrade) else {id}
        if not given.isdisjoint(words):
            continue
        if not piece.for_sale or piece.cost is None:
            verb = {"buildings": "build", "upgrades": "upgrade"}.get(str(path[0]), "recruit")
            message = f"nobody can have this: it is not for sale, and no effect says `{verb}: {id}`"
            yield Finding(path, message, "warning", inherited="nothing")
        elif id in piece.needs:
            yield Finding((*path, "needs"), "this needs itself, so nobody can buy it", "warning")
