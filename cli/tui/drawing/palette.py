"""What the names of inks and grounds look like in each theme.

An ink is a colour's name and any attributes, such as `green bold`; `soft` fades it. A ground is a
surface, or a hue as `green.pale` or `green.rich`.
"""

from functools import cache
from math import dist

from attrs import frozen
from rich.color import Color as RichColor
from rich.style import Style
from textual.color import Color

_NUMBERED = {number: RichColor.from_ansi(number).get_truecolor() for number in range(16, 256)}
"""The first sixteen are left out, since each terminal has its own."""
_ATTRIBUTES = ("bold", "italic", "underline", "strike", "reverse")


@frozen(eq=False)
class Palette:
    name: str
    colours: dict[str, str]
    """Empty for a terminal that is to show no colour."""
    pale: float = 0
    rich: float = 0
    """How much of a hue goes into each of its two grounds."""
    coarse: bool = False
    """For a terminal with only 256 colours."""

    def ground(self, name: str) -> Color:
        hue, _, strength = name.partition(".")
        colour = Color.parse(self.colours[hue])
        if not strength:
            return colour
        if self.coarse and self.name == "dark" and strength == "rich":
            return Color.from_rich_color(RichColor.from_ansi(_DARK_SHADES[hue]))
        share = self.rich if strength == "rich" else self.pale
        return Color.parse(self.colours["table"]).blend(Color.parse(_DYES[hue]), share)


_DYES = {
    "green": "#2f9e44",
    "olive": "#9bb52c",
    "teal": "#1a9c9c",
    "blue": "#3b7ddd",
    "purple": "#8e5bd6",
    "red": "#d9453d",
    "brown": "#b8692e",
    "yellow": "#e3b02b",
    "grey": "#8d9096",
    "magenta": "#cc4fb0",
    "cyan": "#22aed1",
}
# Among 256 colours, the nearest to a dark tint is mostly a grey, so these are picked by number.
_DARK_SHADES = {
    "green": 22,
    "olive": 58,
    "teal": 23,
    "blue": 25,
    "purple": 54,
    "red": 52,
    "brown": 94,
    "yellow": 100,
    "grey": 239,
    "magenta": 89,
    "cyan": 24,
}

DARK = Palette(
    "dark",
    {
        "black": "#000000",
        "white": "#ffffff",
        "table": "#171615",
        "panel": "#22211f",
        "card": "#302e2b",
        "bar": "#302e2b",
        "chosen": "#e8bd5a",
        "on_chosen": "#171615",
        "text": "#ece6d9",
        "muted": "#b0a999",
        "faint": "#7b766c",
        "accent": "#e8bd5a",
        "green": "#86dc8a",
        "olive": "#c8dc72",
        "teal": "#6fd6cc",
        "blue": "#8dbcff",
        "purple": "#c8a6ff",
        "red": "#ff8f84",
        "brown": "#eaab78",
        "yellow": "#ffdc66",
        "grey": "#c9ccd2",
        "magenta": "#f59be0",
        "cyan": "#78dcf5",
    },
    pale=0.16,
    rich=0.38,
)
LIGHT = Palette(
    "light",
    {
        "black": "#000000",
        "white": "#ffffff",
        "table": "#f3eee2",
        "panel": "#fbf9f3",
        "card": "#ffffff",
        "bar": "#dedbd4",
        "chosen": "#6b4300",
        "on_chosen": "#ffffff",
        "text": "#26221c",
        "muted": "#5c564b",
        "faint": "#8f887a",
        "accent": "#855400",
        "green": "#14631f",
        "olive": "#4f6100",
        "teal": "#00605f",
        "blue": "#174ea6",
        "purple": "#6130ab",
        "red": "#ac1f18",
        "brown": "#8a3510",
        "yellow": "#7d6200",
        "grey": "#4a4d53",
        "magenta": "#951c7b",
        "cyan": "#005f7a",
    },
    pale=0.17,
    rich=0.42,
)
PLAIN = Palette("plain", {})


@cache
def style_of(palette: Palette, ink: str, ground: str) -> Style:
    colour, *words = ink.split()
    attributes = {word: True for word in _ATTRIBUTES if word in words}
    if not palette.colours:
        quiet = colour == "faint" or "soft" in words
        if ground == "chosen":
            return Style.parse(" ".join({**attributes, "reverse": True}))
        return Style.parse(" ".join([*attributes, *(["dim"] * quiet)]) or "none")
    shown = Color.parse(palette.colours["on_chosen" if ground == "chosen" else colour])
    under = palette.ground(ground)
    if "soft" in words:
        shown = shown.blend(under, 0.55)
    pair = (_nearest(each) if palette.coarse else each.rich_color for each in (shown, under))
    return Style.from_color(*pair) + Style.parse(" ".join(attributes) or "none")


@cache
def _nearest(colour: Color) -> RichColor:
    """Rich's own rounding passes over the greys, and turns off-white pink and dark brown red."""
    return RichColor.from_ansi(min(_NUMBERED, key=lambda n: dist(colour.rgb, _NUMBERED[n])))
