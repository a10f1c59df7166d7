"""The moments at which effects happen, and those at which they end."""

from typing import Literal

Trigger = Literal[
    "now",
    "game_start",
    "turn_start",
    "hands_filled",
    "round_start",
    "turn_end",
    "game_end",
    "place_cube",
    "before_card",
    "play",
    "burn",
    "invoke",
    "after_card",
    "explore",
    "take_tile",
    "gather",
    "collect",
    "pay_fee",
    "trade",
    "spend",
    "spoil",
    "build",
    "recruit",
    "research",
    "advance",
    "lose_unit",
    "lose_building",
    "lose_tile",
    "attack",
    "attacked",
    "armies_shown",
    "duel",
    "outrolled",
    "duel_won",
    "duel_lost",
    "kill",
    "killed",
    "enemy_killed",
    "dies",
    "retreat",
    "enemy_retreat",
    "before_spoils",
    "battle_won",
    "battle_lost",
    "after_battle",
]
TABLE_TRIGGERS = ("game_start", "turn_start", "hands_filled", "round_start", "turn_end", "game_end")
"""They come for all players at once."""
WINNING_TRIGGERS = ("kill", "enemy_killed", "duel_won")
OUTCOME_TRIGGERS = ("kill", "killed", "enemy_killed", "duel_won", "duel_lost", "outrolled")
"""They follow a duel's roll, and are about the beaten unit."""
DUEL_TRIGGERS = ("duel", *OUTCOME_TRIGGERS)
UNIT_TRIGGERS = (*DUEL_TRIGGERS, "dies")
"""In an ability, they come only for what befalls that very unit."""
CLOSING_TRIGGERS = ("retreat", "enemy_retreat", "before_spoils", "battle_won", "battle_lost")
LOSING_TRIGGERS = ("lose_unit", "lose_building", "lose_tile")
"""They may come in a battle or outside one, and by another player's doing or by one's own."""
BATTLE_TRIGGERS = (
    "attack",
    "attacked",
    "armies_shown",
    *UNIT_TRIGGERS,
    *CLOSING_TRIGGERS,
    "after_battle",
)

ABOUT: dict[str, str] = {
    **dict.fromkeys(("play", "burn", "invoke", "after_card"), "cards"),
    **dict.fromkeys(("take_tile", "lose_tile"), "tiles"),
    **dict.fromkeys(("gather", "collect", "pay_fee", "trade", "spend", "spoil"), "resources"),
    **dict.fromkeys(("build", "lose_building"), "buildings"),
    **dict.fromkeys(("recruit", "lose_unit", "dies"), "units"),
    "place_cube": "victory_cards",
    "research": "upgrades",
    "advance": "ages",
}
"""The kind of thing that sets each trigger off, which `of` selects among."""

Until = Literal[
    "end_of_duel", "end_of_battle", "end_of_card", "end_of_turn", "end_of_next_turn", "end_of_game"
]


def usual_end(trigger: str) -> Until:
    """How long something lasts that begins at this moment, if it does not say."""
    if trigger in BATTLE_TRIGGERS:
        return "end_of_duel" if trigger == "duel" else "end_of_battle"
    if trigger in ("game_start", "game_end"):
        return "end_of_game"
    if trigger in ("turn_end", "spoil"):
        return "end_of_next_turn"
    return "end_of_card" if trigger in ("before_card", "play", "invoke") else "end_of_turn"
