"""The words of the effects on the victory cubes, and of those that end the game."""

from collections.abc import Sequence

from aom.content.english import amount
from aom.core.moves import Move
from aom.games.mythology.model import one_offs
from aom.games.mythology.rules.effects import victory
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.effects.raids import OWNERS
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.text.decision import Decision, Option


@reads(one_offs.Score)
def score(voice: Voice, effect: one_offs.Score) -> str:
    if effect.extra or voice.moment == "game_end":
        return f"gain {amount(effect.score, 'extra victory cube')}"
    return f"take {amount(effect.score, 'victory cube')} from the bank"


@reads(one_offs.Claim)
def claim(voice: Voice, effect: one_offs.Claim) -> str:
    cubes = f"{effect.amount} of the" if effect.amount else "the"
    return f"take {cubes} victory cubes on {voice.rules.victory_cards[effect.claim].name}"


@reads(one_offs.End)
def end(voice: Voice, effect: one_offs.End) -> str:
    return "the game ends"


@reads(one_offs.Win)
def win(voice: Voice, effect: one_offs.Win) -> str:
    return (
        "win the game, whatever the cubes" if voice.moment == "game_end" else "win the game at once"
    )


@reads(one_offs.Eliminate)
def eliminate(voice: Voice, effect: one_offs.Eliminate) -> str:
    return "you are out of the game"


@tells(victory.Eliminated, main=True)
def eliminated(say: Speaker, event: victory.Eliminated) -> str:
    cause = say.source(event.seat, event.source)
    return f"{cause} put {say.cast.whom(event.seat)} out of the game."


@reads(one_offs.AddCubes)
def add_cubes(voice: Voice, effect: one_offs.AddCubes) -> str:
    where = voice.rules.victory_cards[effect.card].name if effect.card else "any victory card"
    return f"move {amount(effect.add_cubes, 'victory cube')} from the bank to {where}"


@reads(one_offs.MoveCubes)
def move_cubes(voice: Voice, effect: one_offs.MoveCubes) -> str:
    return f"move {amount(effect.move_cubes, 'victory cube')} from one victory card to another"


@asks(victory.MoveCubes)
def move_cube(ask: Asking, step: victory.MoveCubes) -> Decision:
    def describe(move: Move) -> Option:
        names = (ask.rules.victory_cards[id].name for id in move.args)
        held = " and ".join(str(ask.board.victory_cards[id]) for id in move.args)
        return Option(move, "Move", "from " + " to ".join(names), f"they hold {held}")

    return Decision("Which victory cube do you move?", (), ask.options(describe))


@tells(victory.CubeMoved)
def cube_moved(say: Speaker, event: victory.CubeMoved) -> str:
    origin, card = (say.rules.victory_cards[id].name for id in (event.origin, event.card))
    return f"{say.cast.who(event.seat)} moved a victory cube from {origin} to {card}."


@reads(one_offs.LoseVictory)
def lose_victory(voice: Voice, effect: one_offs.LoseVictory) -> str:
    return f"lose {amount(effect.lose_victory, 'victory cube')}"


@tells(victory.VictoryLost)
def victory_lost(say: Speaker, event: victory.VictoryLost) -> str:
    cubes, source = amount(event.amount, "victory cube"), say.source(event.seat, event.source)
    return f"{say.cast.who(event.seat)} lost {cubes} to {source}."


@reads(one_offs.StealVictory)
def steal_victory(voice: Voice, effect: one_offs.StealVictory) -> str:
    return f"steal {amount(effect.steal_victory, 'victory cube')} from {OWNERS[effect.whose]}"


@asks(victory.StealVictory)
def pick_victim(ask: Asking, step: victory.StealVictory) -> Decision:
    def describe(move: Move) -> Option:
        seat = move.args[0]
        cubes = f"who has {ask.board.players[seat].victory}"
        return Option(move, "Steal from", ask.say.cast.whom(seat), cubes)

    return Decision("Whose victory cube do you steal?", (), ask.options(describe))


@tells(victory.VictoryStolen, merges=True)
def victory_stolen(say: Speaker, run: Sequence[victory.VictoryStolen]) -> str:
    cubes = amount(len(run), "victory cube")
    return f"{say.cast.who(run[0].seat)} took {cubes} from {say.cast.whom(run[0].victim)}."
