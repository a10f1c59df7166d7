"""What the table says of itself: its keys, and what it is waiting for."""

from aom.presenter.drafts import Draft
from aom.presenter.presenter import Presenter

from ..drawing.lines import Line
from ..drawing.parts import Key
from ..scene import AnyScene
from .pace import Pace
from .talk import Notice
from .viewing import CLOSING_HELP, CLOSING_KEYS, LOOKING_HELP

HELP = (
    Key("Enter", "choose; go on; skip a wait"),
    Key("↑ ↓", "move the highlight"),
    Key("← →", "turn a counter down or up"),
    Key("Tab", "jump to Confirm"),
    Key("[ ]", "scroll a long explanation"),
    Key("h", "a hint", ("hint",)),
    Key("u", "undo your last choice", ("undo",)),
    Key("f", "fight this battle out for me", ("fight",)),
    *LOOKING_HELP,
    Key("v", "view your hand (hot seat)", ("peek",)),
    Key("w", "who is at the table", ("seats",)),
    Key("p", "the pace of the bots", ("pace",)),
    Key("s", "save now (it also autosaves)", ("save",)),
    *CLOSING_HELP,
)


def key_bar(presenter: Presenter, asked: Draft | None, pace: Pace) -> list[Key]:
    keys, frame = [], presenter.frame
    if frame.can_fight_out:
        keys.append(Key("f", "fight it out for me", ("fight",)))
    if asked:
        keys.append(Key("←→", "fewer/more") if asked.confirmation else Key("↑↓", "move"))
        keys.append(Key("Enter", "choose", ("choose",)))
        if presenter.guarded and frame.holder is None:
            keys.append(Key("v", "my hand", ("peek",)))
        keys.append(Key("h", "hint", ("hint",)))
    elif not (frame.draft or frame.curtain):
        keys.append(Key("p", f"pace: {pace.speed}", ("pace",)))
    if presenter.sitting.local_seats:
        keys.append(Key("u", "undo", ("undo",)))
    else:
        keys.append(Key("Tab", "next player", ("tab",)))
    if presenter.networked:
        keys.append(Key("w", "who is here", ("seats",)))
    return [*keys, *CLOSING_KEYS]


def notice(scene: AnyScene, standing_in: bool, remark: Line, lesson_over: bool) -> Notice:
    """For when nobody here is being asked anything."""
    remarks, mover = [remark] if remark else [], scene.view.to_move
    if lesson_over:
        return Notice((), remarks, "Back to the start screen")
    if scene.interlude:
        return Notice([("It is decided", "accent")], remarks, "Go on")
    if mover is None:
        return Notice([("The game is over", "accent")], remarks, "See the final score")
    player, name = scene.players[mover], scene.name(mover)
    if player.bot or standing_in:
        doing = " is thinking…" if player.bot else " fights on…"
        return Notice([name, (doing, "muted")], remarks, "Skip ahead")
    absent = ", who is not here just now" * (not player.connected)
    waiting = [("Waiting for ", "text"), name, (f"{absent}.", "text")]
    return Notice((), [waiting, *remarks])
