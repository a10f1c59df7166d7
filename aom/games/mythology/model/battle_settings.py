"""The settings that say how duels and battles are decided."""

from typing import Annotated, Literal

from attrs import frozen

from aom.content.schema.fields import Between, key
from aom.core.chance import FACES
from aom.games.mythology.model.references import Face

Score = Literal["hits", "highest", "sum"]
Tie = Literal["reroll", "attacker", "defender", "both_die", "both_go_home"]
_Several = Annotated[int, Between(1, 99)]
_Few = Annotated[int, Between(0, 99)]


@frozen
class Die:
    """The die of battles, if it is not the usual one."""

    sides: Face = key("How many sides it has.")
    hit_on: Face | None = key(
        "The lowest hit, in place of the setting `hit_on`. By default, the highest face.", None
    )


@frozen
class BattleSettings:
    die: Die | None = key("Another die for battles: `{sides: 10, hit_on: 8}`.", None, sparse=True)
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
    def sides(self) -> int:
        return self.die.sides if self.die else FACES

    @property
    def counts_hits(self) -> bool:
        """Whether fighters roll their own dice and count hits, as in the printed game."""
        return self.duel_score == "hits" and self.duel_dice == "printed"

    @property
    def unusual_duels(self) -> bool:
        """Whether there is more to any duel than who rolls more hits on the usual dice."""
        draws = self.ties in ("both_die", "both_go_home")
        return draws or self.kill_margin > 1 or self.die is not None or not self.counts_hits
