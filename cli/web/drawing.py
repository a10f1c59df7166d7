"""The templates, and the art that they draw with. Whatever is put into a template stays text."""

import re
from bisect import bisect
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from aom.content.characters import printable
from aom.content.english import amount
from aom.presenter.ending import verdict
from aom.presenter.seating import ranking
from aom.table.chat import LONGEST_REMARK
from aom.table.players import LONGEST_NAME
from aom.text.phrases import as_sentence, percent

FOLDER = Path(__file__).parent
HUES = ("yellow", "red", "brown", "green", "grey", "magenta", "olive", "blue", "teal", "purple")


def gathered(suffix: str) -> str:
    """All of the page's files of one kind: the general ones, and then each game's."""
    paths = sorted(FOLDER.glob(f"*/*{suffix}"), key=lambda p: (p.parent.name != "static", p))
    return "".join(path.read_text(encoding="utf-8") for path in paths)


@cache
def sprites() -> Markup:
    return Markup(re.sub("<!--.*?-->", "", gathered(".svg")))


@cache
def _drawings() -> dict[str, str]:
    """The id of the drawing for each name that one answers to."""
    found = re.findall(r' id="([^"]+)"(?: data-for="([^"]+)")?', sprites())
    return {name: id for id, others in found for name in (id, *others.split())}


def drawing(*names: str) -> str:
    """The id for the first of these that has one. A mod's piece falls back on its kind's."""
    return next((_drawings()[name] for name in names if name in _drawings()), "")


@lru_cache(maxsize=2048)
def icon(*names: str, kind: str = "icon", initial: str = "?") -> Markup:
    """Decoration only: the words beside it carry the meaning."""
    if id := drawing(*names):
        inside = Markup('<use href="#{}"/>').format(id)
    else:
        inside = Markup('<text x="32" y="54">{}</text>').format(printable(initial[:1].upper()))
    return Markup('<svg class="{}" viewBox="0 0 64 64" aria-hidden="true">{}</svg>').format(
        kind, inside
    )


def token(name: str, hue: str) -> Markup:
    """A resource's cube, with a sign of its own on it."""
    return icon(f"resource-{name}", kind=f"token {hue}", initial=name)


def hue_for(id: str) -> str:
    return HUES[crc32(id.encode(errors="replace")) % len(HUES)]


def fingerprint(value: object) -> str:
    return f"{crc32(ascii(value).encode()):x}"


def crowding(text: str) -> str:
    """The classes that suit a card's type to this much text."""
    length = len(Markup(text).striptags())
    return f"crowded-{bisect((150, 330, 520, 900), length)}{' terse' * (length < 36)}"


@lru_cache(maxsize=16)
def qr_code(link: str) -> Markup:
    code = segno.make(link, micro=False)
    picture = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="Its QR code")
    return Markup(picture)


class Inker:
    """Puts each resource's token before its name, wherever a text has it."""

    def __init__(self, hues: Mapping[str, str]) -> None:
        self._hues = {name: hue for name, hue in hues.items() if name}
        names = "|".join(map(re.escape, sorted(self._hues, key=len, reverse=True)))
        self._names = re.compile(rf"((?:\d+ )?)\b({names or '(?!)'})\b")

    def __call__(self, text: str) -> Markup:
        first, *rest = self._names.split(printable(text))
        inked = escape(first)
        for count, name, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            inked += Markup('<span class="ink">{}{}{}</span>{}').format(
                count, token(name, self._hues[name]), name, after
            )
        return inked


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([FOLDER / "templates", FOLDER]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    art = crowding, drawing, fingerprint, hue_for, icon, qr_code, sprites, token
    words = amount, as_sentence, percent, ranking, verdict
    environment.globals |= {function.__name__: function for function in (*art, *words)}
    environment.globals |= {"LONGEST_NAME": LONGEST_NAME, "LONGEST_REMARK": LONGEST_REMARK}
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def macros(template: str, **values: object) -> Any:
    return _environment().get_template(template).make_module(values)
