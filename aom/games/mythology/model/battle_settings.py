"""The settings that say how duels and battles are decided."""

from typing import Annotated, Literal

from attrs import frozen

from aom.content.schema.fields import Between, key

Score = Literal["hits", "highest", "sum"]
Tie = Literal["reroll", "attacker", "defender", "both_die", "both_go_home"]
_Several = Annotated[int, Between(1, 99)]
_Few = Annotated[int, Between(0, 99)]


@frozen
class BattleSettings:
    duel_score: Score = key(
        "What a fighter's roll counts: its `hits`, its `highest` die or the `sum` of its dice. "
        "The higher score wins the duel.",
        "hits",
        sparse=True,
    )
    duel_dice: _Few | Literal["printed"] = key(
        "With a number, every fighter rolls that many dice, and adds to its score the number of "
        "dice that it would have rolled.",
        "printed",
        sparse=True,
    )
    most_dice: _Several | None = key("The most dice that a fighter can have.", None, sparse=True)
    ties: Tie = key("What equal scores mean, where no effect says.", "reroll", sparse=True)
    kill_margin: _Several = key(
        "The lead that kills. A fighter that loses by less goes home.", 1, sparse=True
    )
    winner_stays: bool = key("Whether a duel's winner must fight the next.", False, sparse=True)
    most_duels: _Several | None = key("A battle ends after this many duels.", None, sparse=True)
    stalemate: Literal["defender", "attacker", "more_units", "more_kills"] = key(
        "Who wins a battle that `most_duels` ends. On equal counts, the defender does.",
        "defender",
        sparse=True,
    )
    city_spoils: _Few = key("Buildings that a winning attacker destroys.", 1, sparse=True)
    production_spoils: _Few = key("Tiles that a winning attacker takes.", 1, sparse=True)

    @property
    def counts_hits(self) -> bool:
        """Whether fighters roll their own dice and count hits, as in the printed game."""
        return self.duel_score == "hits" and self.duel_dice == "printed"
