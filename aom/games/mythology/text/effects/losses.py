"""The words of the effects by which a player loses or hands over cubes."""

from collections.abc import Sequence

from aom.content.english import amount
from aom.core.moves import Move
from aom.games.mythology.model import one_offs
from aom.games.mythology.rules.effects import losses
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.effects.raids import OWNERS
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.games.mythology.text.story.turn import total
from aom.text.decision import Decision, Option


@reads(one_offs.Lose)
def lose(voice: Voice, effect: one_offs.Lose) -> str:
    return f"lose {voice.resources(effect.lose, effect.amount)}"


@asks(losses.LoseResources)
def lose_resources(ask: Asking, step: losses.LoseResources) -> Decision:
    def describe(move: Move) -> Option:
        id = move.args[0]
        return Option(move, "Pay 1", ask.say.anything(id), f"leaves you {ask.me.resources[id] - 1}")

    options = sorted(ask.options(describe), key=lambda each: -ask.me.resources[each.move.args[0]])
    source = ask.say.source(ask.seat, step.source)
    prompt = f"You lose {amount(step.left, 'resource')} to {source}. Which?"
    return Decision(prompt, (ask.purse(),), options)


@tells(losses.ResourcesLost, merges=True)
def resources_lost(say: Speaker, run: Sequence[losses.ResourcesLost]) -> str:
    seat, cubes = run[0].seat, total(each.resources for each in run)
    return f"{say.cast.who(seat)} lost {say.cubes(cubes)} to {say.source(seat, run[0].source)}."


@reads(one_offs.Give)
def give(voice: Voice, effect: one_offs.Give) -> str:
    return f"give {voice.resources(effect.give, effect.amount)} to {OWNERS[effect.whose]}"


@asks(losses.GiveResources)
def give_resources(ask: Asking, step: losses.GiveResources) -> Decision:
    def describe(move: Move) -> Option:
        seat, id = move.args
        gift = f"{ask.say.anything(id)} to {ask.say.cast.whom(seat)}"
        return Option(move, "Give 1", gift, f"leaves you {ask.me.resources[id] - 1}")

    progress = f"{step.left} to go." if step.left > 1 else ""
    return Decision("What do you give?", (ask.purse(),), ask.options(describe), progress=progress)


@tells(losses.ResourceGiven, merges=True)
def resource_given(say: Speaker, run: Sequence[losses.ResourceGiven]) -> str:
    cubes = say.cubes_of(each.resource for each in run)
    return f"{say.cast.who(run[0].seat)} gave {cubes} to {say.cast.whom(run[0].victim)}."


@reads(one_offs.LoseVictory)
def lose_victory(voice: Voice, effect: one_offs.LoseVictory) -> str:
    return f"lose {amount(effect.lose_victory, 'victory cube')}"


@tells(losses.VictoryLost)
def victory_lost(say: Speaker, event: losses.VictoryLost) -> str:
    cubes, source = amount(event.amount, "victory cube"), say.source(event.seat, event.source)
    return f"{say.cast.who(event.seat)} lost {cubes} to {source}."


@reads(one_offs.StealVictory)
def steal_victory(voice: Voice, effect: one_offs.StealVictory) -> str:
    return f"steal {amount(effect.steal_victory, 'victory cube')} from {OWNERS[effect.whose]}"


@asks(losses.StealVictory)
def pick_victim(ask: Asking, step: losses.StealVictory) -> Decision:
    def describe(move: Move) -> Option:
        seat = move.args[0]
        cubes = f"who has {ask.board.players[seat].victory}"
        return Option(move, "Steal from", ask.say.cast.whom(seat), cubes)

    return Decision("Whose victory cube do you steal?", (), ask.options(describe))


@tells(losses.VictoryStolen, merges=True)
def victory_stolen(say: Speaker, run: Sequence[losses.VictoryStolen]) -> str:
    cubes = amount(len(run), "victory cube")
    return f"{say.cast.who(run[0].seat)} took {cubes} from {say.cast.whom(run[0].victim)}."
