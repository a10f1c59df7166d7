"""The rules' own words, each explained with the figures of the game being played."""

from aom.content.english import amount, listed
from aom.games.mythology.model.references import Action
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.text.dice import duel_rule, from_face, tie_rule
from aom.games.mythology.text.naming import AREA_NAMES, action_name

_STALEMATES = {
    "attacker": "the attacker",
    "defender": "the defender",
    "more_units": "the side with more units left, or else the defender",
    "more_kills": "the side with more kills, or else the defender",
}


def terms(rules: Rules) -> dict[str, str]:
    """By name, in the order in which a newcomer needs them."""
    actions = {action_name(action): text for action, text in action_terms(rules).items()}
    usual = {**_turn_terms(rules), **actions, **_battle_terms(rules), **_board_terms(rules)}
    return usual | _mod_terms(rules)


def _mod_terms(rules: Rules) -> dict[str, str]:
    """Those that only some rules have a use for."""
    index, terms = rules.index, {}
    if rules.upgrades:
        terms["Upgrade"] = (
            "Something lasting, such as a technology or a relic. It takes no space in your city, "
            "is not a building, and is never spoils."
        )
    if any(each.reactions for each in index.cultures.values()):
        terms["Reaction"] = (
            "A card that is played at its own moment, and not as one of your turn's cards. You are "
            "asked whenever you might hold one, so that nobody can tell whether you do."
        )
    if not all(each.plain for each in index.clauses.values()):
        terms["Score"] = (
            "Your victory cubes, with those on the victory cards that you lead for. You are behind "
            "if anybody's is higher, and ahead if everybody's is lower."
        )
    return terms


def action_terms(rules: Rules) -> dict[Action, str]:
    fee = "Pay the card's fee in any resources, then swap" if rules.rules.trade_fees else "Swap"
    return {
        "explore": "Tiles are drawn, and each player, you first, may take one that fits a free "
        "space. A card's extra tiles widen the choice.",
        "gather": "Everyone collects from their tiles of the kind named. Only you may move your "
        "workers, and add what your buildings give.",
        "trade": f"{fee} resources with the bank, one for one.",
        "build": "Buy buildings for your city, up to the card's number.",
        "recruit": "Buy units for your army, up to the card's number.",
        "new_age": "Pay the price in every resource, for the hand and the pieces of the next age.",
        "attack": "Name a neighbour and an area of theirs. Both sides commit an army in secret, "
        "up to the card's number, and fight duels until one has no units left or retreats.",
    }


def _turn_terms(rules: Rules) -> dict[str, str]:
    settings = rules.rules
    placers = settings.cube_placers
    placing = (
        "Each player" if placers == "all" else f"Each of the first {amount(placers, 'player')}"
    )
    draft = (
        f"The game opens with {amount(settings.draft_picks, 'pick')} each from the tiles on offer."
    )
    spoilage = (
        f"At the end of a turn you lose whatever you hold over {settings.storage} of each "
        "resource, unless something of yours stores more."
    )
    return {
        "Victory cube": f"What the game is won with. The bank starts with {settings.victory_cubes}"
        ", and the turn in which it runs out is the last.",
        "Draft": draft if settings.draft_picks else "This game has no opening draft of tiles.",
        "Turn": f"{placing} puts a victory cube on a victory card. All fill their hands, and then "
        f"take turns to play or burn {amount(settings.action_rounds, 'card')} each.",
        "Permanent card": "One of the cards that you can choose into your hand in every turn.",
        "Random card": "One of those drawn to fill the rest of your hand. They are often stronger "
        "than permanent cards, and you may keep them from turn to turn.",
        "Burn": "To pass: the card is spent and nothing happens. Burn one when no card would help "
        "you, or would help the others more.",
        "God": "A card with a power that you may pay for. Its action follows either way.",
        "Spoilage": spoilage if settings.spoilage else "In this game, resources never spoil.",
    }


def _battle_terms(rules: Rules) -> dict[str, str]:
    settings = rules.rules
    when = "any duel" if settings.retreat_before_first_duel else "any duel but the first"
    fate = "is killed"
    if settings.kill_margin > 1:
        fate += f", or goes home if it lost by less than {settings.kill_margin}"
    more = " The winner must fight the next duel." * settings.winner_stays
    if settings.most_duels:
        winner = _STALEMATES[settings.stalemate]
        more += f" After {amount(settings.most_duels, 'duel')}, the battle goes to {winner}."
    if settings.most_dice:
        more += f" No unit has more than {amount(settings.most_dice, 'die', 'dice')}."
    razed, taken = (
        f"a {noun}" if count == 1 else amount(count, noun)
        for count, noun in (
            (settings.city_spoils, "building"),
            (settings.production_spoils, "tile"),
        )
    )
    if settings.die:
        more += f" The dice have {settings.sides} sides."
    hit = {"Hit": f"A die that shows {from_face(rules, settings.lowest_hit)}."}
    return {
        "Duel": f"Each side secretly sends one unit, which {duel_rule(rules)}, and the loser "
        f"{fate}.{more}",
        **(hit if settings.duel_score == "hits" else {}),
        "Tie": f"{tie_rule(rules)}, unless an ability wins or loses ties.",
        "Tactic": "An ability that its owner may choose to use, once both fighters are shown.",
        "Retreat": f"Before {when}, either side may give up the battle and keep its units.",
        "Spoils": f"A winning attacker destroys {razed} in a city, takes {taken} from a "
        f"production area, or takes {amount(settings.plunder, 'resource')} from a holding area.",
    }


def _board_terms(rules: Rules) -> dict[str, str]:
    kinds = listed([each.name for each in rules.resources.values()])
    return {
        "Resource": f"What everything is paid with: {kinds}. The bank can run out of each.",
        "Tile": "Land for a space of its terrain. It yields its resource in a Gather.",
        "Worker": "Stands on a tile, one to a tile, and adds to what it yields. You may move "
        "yours in your own Gather.",
        AREA_NAMES["production"].capitalize(): "The spaces of terrain where your tiles lie.",
        AREA_NAMES["city"].capitalize(): "Where your buildings stand. It has room for "
        f"{rules.rules.city_spaces}.",
        AREA_NAMES["holding"].capitalize(): "Where your resources lie.",
    }
