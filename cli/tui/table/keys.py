"""What the table says of itself: its keys, in the bar and in the help."""

from aom.presenter.drafts import REFUSAL_KEY, Draft
from aom.presenter.presenter import Presenter

from ...pace import Pace
from ..drawing.parts import Key

LOOKING_HELP = (
    Key("b i c", "boards; inspect; all cards", name="b"),
    Key("l d", "the story; with every die", name="l"),
)
CLOSING_HELP = (Key("t", "light or dark theme"), Key("q", "quit"))
CLOSING_KEYS = (
    Key("b", "boards"),
    Key("l", "log"),
    Key("i", "inspect"),
    Key("c", "cards"),
    Key("t", "theme"),
    Key("?", "help"),
    Key("q", "quit"),
)
HELP = (
    Key("1-9 A-Z", "choose that row; 0 declines", name=""),
    Key("Enter", "choose; go on; skip a wait", name=""),
    Key("↑ ↓ ← →", "move; turn a counter"),
    Key("Tab", "jump to Confirm", name=""),
    Key("x", "burn the highlighted card"),
    Key("a g ⌫", "as last time; the best; none"),
    Key("[ ]", "scroll a long explanation"),
    Key("h", "a hint"),
    Key("u", "undo your last choice"),
    Key("f", "fight this battle out for me"),
    Key("r", "the rivals' armies"),
    *LOOKING_HELP,
    Key("v", "view your hand (hot seat)"),
    Key("w", "who is here; names and links"),
    Key("m", "a message to the others"),
    Key("p", "the pace of the bots"),
    Key("s", "save now (it also autosaves)"),
    Key("!", "resign"),
    *CLOSING_HELP,
)
WITH_BATTLES = ("x", "a g ⌫", "f", "r")
PRESET_KEYS = {"last": "a", "best": "g"}
SECOND_KEY = "x"


def draft_keys(draft: Draft) -> list[Key]:
    """Those that are particular to this decision, or its row. Room may run out for the last."""
    keys = [Key(PRESET_KEYS[each.id], each.label) for each in draft.presets]
    if surrender := draft.surrender:
        keys.append(Key(REFUSAL_KEY, surrender.label.lower()))
    if draft.presets and draft.picks:
        keys.append(Key("⌫", "none", "backspace"))
    if second := draft.row.second:
        keys.append(Key(SECOND_KEY, f"{second.verb.lower()} {second.noun}"))
    return keys


def table_key_bar(presenter: Presenter, pace: Pace) -> list[Key]:
    keys, frame = [], presenter.frame
    if frame.can_fight_out:
        keys.append(Key("f", "fight it out"))
    if presenter.networked:
        keys += [Key("m", "chat")] * bool(presenter.sitting.local_seats) + [Key("w", "who")]
    if frame.draft:
        if frame.draft.row.value is not None:
            keys.append(Key("←→", "fewer/more"))
        if presenter.guarded and frame.holder is None:
            keys.append(Key("v", "my hand"))
        keys.append(Key("h", "hint"))
    elif not frame.curtain:
        keys.append(Key("p", f"pace: {pace.speed}"))
    keys.append(Key("u", "undo") if presenter.sitting.local_seats else Key("Tab", "next player"))
    if presenter.has_battles:
        keys.append(
            Key("d", "dice") if frame.can_fight_out or frame.interlude else Key("r", "armies")
        )
    return [*keys, *CLOSING_KEYS]
