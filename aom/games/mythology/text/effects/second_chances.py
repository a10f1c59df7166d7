"""The words for overturning a duel's roll."""

from aom.games.mythology.model import battle_effects
from aom.games.mythology.rules.effects import second_chances
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells

_WAYS = {
    "reroll_own": ("roll again", "rolled again"),
    "reroll_theirs": ("make the enemy roll again", "made the enemy roll again"),
    "reroll_both": ("have both sides roll again", "had both sides roll again"),
    "win": ("win the duel instead", "turned the duel"),
}


@reads(battle_effects.Overturn)
def overturn(voice: Voice, effect: battle_effects.Overturn) -> str:
    return _WAYS[effect.overturn][0]


@tells(second_chances.RollOverturned)
def roll_overturned(say: Speaker, event: second_chances.RollOverturned) -> str:
    cause = say.source(event.seat, event.source)
    return f"{say.cast.who(event.seat)} {_WAYS[event.way][1]}, by {cause}."
