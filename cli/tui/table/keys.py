"""What the table says of itself: its keys, in the bar and in the help."""

from aom.presenter.drafts import Draft
from aom.presenter.presenter import Presenter

from ...pace import Pace
from ..drawing.parts import Key

LOOKING_HELP = (
    Key("b 1-4", "each player's whole board", name="b"),
    Key("i", "inspect things on the table"),
    Key("l", "the whole story (the log)"),
    Key("c", "browse all cards and pieces"),
)
CLOSING_HELP = (Key("t", "light or dark theme"), Key("q", "quit"))
CLOSING_KEYS = (
    Key("b", "boards"),
    Key("i", "inspect"),
    Key("l", "log"),
    Key("c", "cards"),
    Key("t", "theme"),
    Key("?", "help"),
    Key("q", "quit"),
)
HELP = (
    Key("Enter", "choose; go on; skip a wait", name=""),
    Key("↑ ↓", "move the highlight"),
    Key("← →", "turn a counter down or up"),
    Key("Tab", "jump to Confirm", name=""),
    Key("[ ]", "scroll a long explanation"),
    Key("h", "a hint"),
    Key("u", "undo your last choice"),
    Key("f", "fight this battle out for me"),
    *LOOKING_HELP,
    Key("v", "view your hand (hot seat)"),
    Key("w", "who is at the table"),
    Key("p", "the pace of the bots"),
    Key("s", "save now (it also autosaves)"),
    *CLOSING_HELP,
)


def table_key_bar(presenter: Presenter, asked: Draft | None, pace: Pace) -> list[Key]:
    keys, frame = [], presenter.frame
    if frame.can_fight_out:
        keys.append(Key("f", "fight it out for me"))
    if asked:
        keys.append(Key("←→", "fewer/more") if asked.confirmation else Key("↑↓", "move"))
        keys.append(Key("Enter", "choose"))
        if presenter.guarded and frame.holder is None:
            keys.append(Key("v", "my hand"))
        keys.append(Key("h", "hint"))
    elif not (frame.draft or frame.curtain):
        keys.append(Key("p", f"pace: {pace.speed}"))
    if presenter.sitting.local_seats:
        keys.append(Key("u", "undo"))
    else:
        keys.append(Key("Tab", "next player"))
    if presenter.networked:
        keys.append(Key("w", "who is here"))
    return [*keys, *CLOSING_KEYS]
