"""The rules in brief, with the figures of the game being played."""

from collections.abc import Sequence

from aom.content.english import amount
from aom.mythology.describing.pieces import victory_card_text
from aom.mythology.model.rules import Rules


def rules_summary(rules: Rules) -> Sequence[tuple[str, str]]:
    settings = rules.rules
    cards = (
        f"{card.name}: {victory_card_text(rules, id)}" for id, card in rules.victory_cards.items()
    )
    spoilage = f" Then anything over {settings.storage} of a resource spoils." * settings.spoilage
    hits = "6" if settings.hit_on == 6 else f"{settings.hit_on} or more"
    return (
        ("The victory cards ◆", " ".join(cards)),
        (
            "A turn",
            "Place a victory cube. Choose permanent cards, and fill your hand with random ones, "
            "which are often stronger. Then the players take turns to play or burn "
            f"{amount(settings.action_rounds, 'card')} each.{spoilage}",
        ),
        ("Gods ★", "A god's card has a power that you may pay for. Its action follows either way."),
        ("Explore", "Tiles are drawn, and everyone may take one that fits a free space."),
        (
            "Gather",
            "Everyone collects from their tiles of the kind named. Workers ☺ add to their tiles. "
            "Only you may move yours, and add what your buildings give.",
        ),
        ("Trade", "Pay the fee, then swap resources with the bank, one for one."),
        ("Build and Recruit", "Buy buildings or units, up to the card's limit."),
        ("New Age", "Pay in every resource for a larger hand and the pieces of the next age."),
        (
            "Attack",
            "Name a neighbour and an area. Both sides commit armies in secret, then send one unit "
            f"at a time into duels. A die that shows {hits} is a hit; more hits wins, and the "
            "loser is killed. A winning attacker destroys a building, takes a tile, or steals "
            f"{amount(settings.plunder, 'cube')}.",
        ),
    )
