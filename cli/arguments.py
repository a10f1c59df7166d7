"""A command line as it was meant, after a chat program or a word processor has been at it."""

import os
import re
from collections.abc import Callable, Iterator
from copy import copy
from typing import Any

import click

from aom.core.typed_text import DASHES, INVISIBLE, unwrapped

from .typed_paths import typed_mod, typed_path

_HARD_SPACE = "[\xa0\u2000-\u200a\u202f\u3000]+"
_OPENING, _CLOSING = "“”„«‘‚", "”“»’‘"
_QUOTED = re.compile(rf"(\S+=)?(?:[{_OPENING}]\s*(.*?)\s*[{_CLOSING}]|'(.* .*)')[.,]?")


def mended(words: list[str], command: click.Command, ctx: click.Context) -> list[str]:
    """With its flags' dashes put back, and split where the shell was meant to split it."""
    options = {
        name: param
        for param in command.get_params(ctx)
        if isinstance(param, click.Option)
        for name in (*param.opts, *param.secondary_opts)
    }
    # Elsewhere an argument may be several words, as an army is.
    takes_a_list = any(param.nargs < 0 for param in command.params)
    waiting = list(_requoted(words))
    done: list[str] = []
    has_seats = any("SEAT" in (param.metavar or "") for param in command.params)
    is_value = follows_argument = False
    while waiting:
        word, is_quoted = waiting.pop(0)
        if word == "--":
            return [*done, word, *(each for each, _ in waiting)]
        if not (is_quoted or os.path.lexists(word)):
            anywhere = not is_value and (takes_a_list or word[:1] in f"-{DASHES}")
            gap = _HARD_SPACE + ("" if anywhere else f"(?=[-{DASHES}]+[a-z])")
            word, *rest = re.split(gap, word, maxsplit=1)
            waiting[:0] = [(each, False) for each in rest if each]
            if rest and not word:
                continue
        word = word if is_value else _flag(word, options)
        if has_seats and follows_argument and not is_value and _parted_seat(done[-1], word):
            word = done.pop() + word
        done.append(word)
        follows_argument = not is_value and not word.startswith("-")
        is_value = not is_value and word in options and not options[word].is_flag
    return done


def command_and_rest(words: list[str]) -> list[str]:
    name, *rest = re.split(_HARD_SPACE, words[0], maxsplit=1)
    return [unwrapped(name).lower(), *filter(None, rest), *words[1:]]


def _requoted(words: list[str]) -> Iterator[tuple[str, bool]]:
    """Joins what is between quotes that the shell did not know. Each with whether it was."""
    at = 0
    while at < len(words):
        opens = re.match(rf"(\S+=)?[{_OPENING}']", words[at]) and not os.path.lexists(words[at])
        for end in range(at + 1, len(words) + 1) if opens else ():
            if quoted := _QUOTED.fullmatch(" ".join(words[at:end])):
                yield "".join(quoted.groups("")), True
                at = end
                break
        else:
            yield words[at], False
            at += 1


def _parted_seat(before: str, word: str) -> bool:
    """`greek: easy` and `greek :easy` are one seat."""
    return word.startswith(":") or (before.endswith(":") and not word.startswith("-"))


def _flag(word: str, options: dict[str, click.Option]) -> str:
    typed, equals, value = word.partition("=")
    name = unwrapped(typed)
    # `-mod` may be a short flag with its value, so a plain hyphen is taken as it stands.
    if typed in options or not name.startswith("-") or re.match(r"-\w", INVISIBLE.sub("", typed)):
        return word
    bare = name.lstrip("-").lower()
    meant = [each for each in (f"--{bare}", f"-{bare}") if each in options]
    return meant[0] + equals + value if meant else word


def tidy_values(command: click.Command) -> None:
    """Have each path, number and choice read as it was meant. A metavar tells which is a path."""
    for param in command.params:
        named = set(re.findall("[A-Z]+", param.metavar or ""))
        if "MOD" in named:
            _tidy(param, typed_mod)
        elif named & {"FILE", "PATH", "DIR"} or isinstance(param.type, click.Path | click.File):
            _tidy(param, typed_path)
        elif param.type is not click.STRING:
            _tidy(param, unwrapped)


def _tidy(param: click.Parameter, tidy: Callable[[str], str]) -> None:
    usual = param.type.convert

    def convert(value: Any, *context: Any) -> Any:
        return usual(tidy(value) if isinstance(value, str) else value, *context)

    # A copy, as click shares its types. It is of the same class, so that the help is the same.
    param.type = copy(param.type)
    param.type.convert = convert  # type: ignore[assignment]
