"""Warnings about effects that are allowed where they are, but cannot do all that they say."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import fields_dict

from aom.content.definition import Finding
from aom.games.mythology.checks.sites import Site, cards_of, units_of
from aom.games.mythology.model import battle_effects, modifiers, one_offs
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.model.index import selects
from aom.games.mythology.model.notation import PLAYERS
from aom.games.mythology.model.pieces import Effect, Unit
from aom.games.mythology.model.references import ANY, Buildings, EnemyUnits, Units
from aom.games.mythology.model.rules import Rules

_NO_LIMIT = 999


def findings(rules: Rules, sites: Sequence[Site]) -> Iterator[Finding]:
    defended = any(isinstance(s.effect, battle_effects.Dice) and s.effect.defence for s in sites)
    pieces = _Pieces(rules)
    for owner, group in groupby(sites, key=lambda site: site.owner):
        together = list(group)
        for site in together:
            message = (
                _by_settings(rules, site.effect, defended)
                or _by_reading(rules, pieces, site)
                or _by_cards(rules, pieces, site)
                or _by_supply(rules, pieces, site)
                or _by_others(pieces, site, together)
            )
            if message:
                # Unless it changed the god's own card, a mod is not blamed for what it leaves idle.
                suspects = (owner,) if site.bearer == "god" else ()
                yield Finding(site.path, message, "warning", suspects, inherited="nothing")


class _Pieces:
    """Lookups made once, so that the check stays linear."""

    def __init__(self, rules: Rules) -> None:
        self.cards = dict(cards_of(rules))
        self.highest_fee = max((card.fee or 0 for card in self.cards.values()), default=0)
        self.tiles = [tile.labels(id) for id, tile in rules.tiles.items()]
        self._units: dict[str, dict[tuple[str, str], Unit]] = defaultdict(dict)
        for path, unit in units_of(rules):
            culture, id = str(path[1]), str(path[-1])
            for word in rules.index.cultures[culture].unit_labels[id]:
                self._units[word][culture, id] = unit
        self._selected: dict[tuple[object, ...], dict[tuple[str, str], Unit]] = {}

    def units(self, selector: Sequence[str], culture: str | None) -> dict[tuple[str, str], Unit]:
        """By culture and id. With no culture, those of all."""
        if (culture, *selector) not in self._selected:
            self._selected[culture, *selector] = {
                key: unit
                for word in selector
                for key, unit in self._units[word].items()
                if culture in (None, key[0])
            }
        return self._selected[culture, *selector]


def _by_settings(rules: Rules, effect: Effect, defended: bool) -> str:
    settings = rules.rules
    match effect:
        case one_offs.OneOff(when="advance") if len(rules.ages) == 1:
            return "there is only one age, so nobody advances"
        case one_offs.Discover() if effect.picks > effect.discover:
            return f"only {effect.discover} can be picked, since no more are drawn"
        case one_offs.ExtraPlays() if effect.extra_plays > settings.extra_rounds:
            return f"`extra_rounds` allows only {settings.extra_rounds} extra plays in a turn"
        case one_offs.Sacrifice(may_stop=True, amount=1):
            return "`may_stop` is about stopping after the first, and the `amount` is only 1"
        case battle_effects.Spoils():
            usual = settings.spoils(effect.area)
            if effect.spoils <= usual:
                return f"this is the spoils in all, and a winner takes {usual} without it"
        case battle_effects.Ignore() if not defended:
            return "no `dice` effect has `defence: yes`, so there is nothing to ignore"
        case modifiers.Storage() if not settings.spoilage:
            return "`spoilage` is off, so storage makes no difference"
        case modifiers.TradeFee() if not settings.trade_fees:
            return "`trade_fees` is off, so there is no fee to lower"
    return ""


def _by_reading(rules: Rules, pieces: _Pieces, site: Site) -> str:
    """Effects that do what they say, but are easily taken to mean something else."""
    match site.effect:
        case one_offs.DrawCards() if site.moment == "turn_start":
            return (
                "hands are filled after `turn_start`, so these only take the place of others; "
                "for cards on top of a full hand, write `when: hands_filled`"
            )
        case modifiers.Price(alternative=None, what=None) as effect if site.bearer != "god":
            for (_, id), unit in pieces.units(effect.units, site.culture).items():
                if sum(unit.cost.values()) < sum(effect.price.values()):
                    return (
                        f"this must be paid even where it is dearer, as it is for {id}; for the "
                        "cheaper, add `alternative: yes`, or to keep it so, `alternative: no`"
                    )
        case battle_effects.DuelModifier(units=units, reach=reach) if site.is_left and ANY in units:
            meant = reach == "army" or site.moment == "duel"
            if site.bearer in ("ability", "trait") and not meant:
                return (
                    "once begun, this helps all the player's units, not just the one that has it; "
                    "say which with `units`, or for more dice after a kill write `grow: 1`"
                )
        case one_offs.OneOff() if site.is_left and not site.outer and site.bearer == "trait":
            return (
                "`until` counts from when the unit is gained, and after that this never happens "
                "again; to have it happen each time, take `until` out"
            )
        case one_offs.Sacrifice(becomes=None, then=(), may=True):
            return "nobody would choose this, since nothing follows; put the reward in its `then`"
    return ""


def _by_cards(rules: Rules, pieces: _Pieces, site: Site) -> str:
    effect, card = site.effect, None if site.is_left else pieces.cards.get(site.owner)
    if isinstance(effect, modifiers.TradeFee):
        fee = card.fee if card else pieces.highest_fee
        if fee is not None and effect.trade_fee >= fee:
            whose = "this card's fee" if card else "the highest fee of any card"
            return f"this is the fee to pay, not a discount, and {whose} is only {fee}"
    elif card and (card.collects in rules.resources or card.collects in rules.terrains):
        if isinstance(effect, modifiers.Worker):
            wanted = rules.workers[effect.worker].tiles
        elif isinstance(effect, modifiers.Harvest):
            wanted = effect.tiles
        else:
            return ""
        fitting = [labels for labels in pieces.tiles if selects(wanted, labels)]
        if fitting and not any(card.collects in each for each in fitting):
            return (
                f"this card collects only {card.collects}, never from {' or '.join(wanted)} tiles"
            )
    return ""


def _by_supply(rules: Rules, pieces: _Pieces, site: Site) -> str:
    """An `amount` that is more than there can be."""
    effect = site.effect
    if not isinstance(effect, one_offs.OneOff) or not hasattr(effect, "amount"):
        return ""
    words, kind = getattr(effect, effect.verb()), fields_dict(type(effect))[effect.verb()].type
    if kind == Buildings:
        named = rules.buildings if ANY in words else set(words)
        most, why = sum(rules.buildings[id].limit for id in named), "`limit`"
        if most > rules.rules.city_spaces:
            most, why = rules.rules.city_spaces, "`city_spaces`"
    elif kind in (Units, EnemyUnits):
        culture = site.culture if kind == Units else None
        most, why = _figures(pieces.units(words, culture)), "`figures`"
    else:
        return ""
    if getattr(effect, "whose", "own") not in ("own", "enemy"):
        most *= PLAYERS[-1]
    too_many = most < effect.amount < MOST
    return f"{why} allows only {most} of these, not {effect.amount}" if too_many else ""


def _figures(units: dict[tuple[str, str], Unit]) -> int:
    """The most of these that one player can have. That there are none at all is told elsewhere."""
    totals: Counter[str] = Counter()
    for (culture, _), unit in units.items():
        if unit.figures is None:
            return _NO_LIMIT
        totals[culture] += unit.figures
    return max(totals.values(), default=_NO_LIMIT)


def _by_others(pieces: _Pieces, site: Site, together: Sequence[Site]) -> str:
    """Effects that others of the same god, building or ability leave nothing to do."""
    effect = site.effect
    if not _is_simple(site):
        return ""
    together = list(filter(_is_simple, together))
    if isinstance(effect, one_offs.Sacrifice | one_offs.Lose) and site.bearer != "god":
        following = together[together.index(site) + 1 :][:1]
        rewards = (one_offs.Gain, one_offs.Score, one_offs.Recruit, one_offs.Build)
        if any(
            isinstance(s.effect, rewards) and s.moment == site.moment for s in following
        ) and not (effect.then or getattr(effect, "becomes", None)):
            return (
                "this is no price: the next effect happens even if nothing is given up; "
                "to tie them together, put that effect in this one's `then`"
            )
    if isinstance(effect, modifiers.Price):
        later = [each.effect for each in together[together.index(site) + 1 :]]
        words = [word for e in later if isinstance(e, modifiers.Price) for word in e.units]
        own = pieces.units(effect.units, site.culture)
        if own and own.keys() <= pieces.units(words, site.culture).keys():
            return "a later `price` overrides this one for every unit; put the exception last"
    reasons = (_overruled(site, each.effect) for each in together if _as_often(each.effect, site))
    return next(filter(None, reasons), "")


def _is_simple(site: Site) -> bool:
    effect = site.effect
    offer = isinstance(effect, modifiers.Price) and (effect.alternative or effect.what)
    return (
        not (site.around or site.is_left or effect.if_ or effect.per or offer)
        and effect.for_ == "you"
    )


def _as_often(other: Effect, site: Site) -> bool:
    """Whether `other` holds in every battle in which the effect at `site` does."""
    side = "attacking" if site.bearer == "god" else getattr(site.effect, "side", "either")
    area = getattr(site.effect, "area", None)
    return getattr(other, "side", side) in ("either", side) and getattr(other, "area", area) in (
        None,
        area,
    )


def _overruled(site: Site, other: Effect) -> str:
    match site.effect, other:
        case one_offs.OneOff(when="kill", against=victims), battle_effects.Spare() as spare:
            if ANY in spare.units and (ANY in spare.against or {*victims} <= {*spare.against}):
                return "`spare` sends the beaten unit home alive, so `when: kill` never comes"
        case one_offs.OneOff(when="killed"), battle_effects.Save(stays=False, times=None) as save:
            if ANY in save.save and not any(save.cost.values()):
                return "`save` rescues every unit for free, so `when: killed` never comes"
        case battle_effects.Spoils(spoils=own), battle_effects.Spoils(spoils=more) if more > own:
            return f"spoils do not add up, and `spoils: {more}` is higher"
        case modifiers.TradeFee(trade_fee=own), modifiers.TradeFee(trade_fee=less) if less < own:
            return f"only the lowest fee counts, and `trade_fee: {less}` is lower"
        case battle_effects.Ties(ties="win"), battle_effects.Ties(ties="lose") as lose:
            if ANY in lose.units and ANY in lose.against:
                return "a fighter that also has `ties: lose` loses"
    return ""
