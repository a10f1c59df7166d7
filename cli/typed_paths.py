"""Paths as people give them: with a `~`, dragged in, in quotes, or as a `file://` link."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
import unicodedata
from contextlib import suppress
from pathlib import Path

from aom.core.typed_text import INVISIBLE, straightened, unwrapped

# PowerShell puts an ampersand before what is dropped on it.
_IN_QUOTES = re.compile(r"""(?:& )?["'`“‘„«<](.*)["'`”“’»>]""")
_ESCAPED = re.compile(r"\\[^\w/]")


def typed_path(text: str) -> str:
    """The first reading that leads to something, the text itself first; or else the tidiest."""
    tidy = _tidied(text)
    readings = (
        text,
        tidy,
        os.path.expandvars(tidy),
        *(unicodedata.normalize(form, tidy) for form in ("NFC", "NFD")),
        straightened(tidy),
        re.sub(r"(?<=\w)[.,;]$", "", tidy),
    )
    return next(filter(os.path.lexists, readings), tidy)


def typed_mod(text: str) -> str:
    """A path, or a built-in mod's name."""
    path, name = typed_path(text), unwrapped(text)
    return name if re.fullmatch(r"[\w -]+", name) and not os.path.lexists(path) else path


def for_shell(word: str) -> str:
    """Quoted if need be, for a command that is printed to be pasted. cmd knows no single quotes."""
    if os.name != "nt":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w./:=+-]+", word) else f'"{word}"'


def own_command() -> str:
    """What starts this program from the user's shell: `aom`, only if that is on their PATH."""
    installed = shutil.which("aom", path=sysconfig.get_path("scripts"))
    # `uv run` puts it on the PATH for this one run.
    on_path = None if "UV_RUN_RECURSION_DEPTH" in os.environ else shutil.which("aom")
    if on_path and Path(on_path).samefile(installed or on_path):
        return "aom"
    return for_shell(installed) if installed else f"{for_shell(sys.executable)} -m aom"


def _tidied(text: str) -> str:
    path = INVISIBLE.sub("", text).strip()
    if os.name != "nt" and _ESCAPED.search(path):
        with suppress(ValueError):
            (path,) = shlex.split(path)
    if quoted := _IN_QUOTES.fullmatch(path):
        path = quoted[1]
    if link := re.fullmatch(r"(?i)file:(?://localhost|//)?(/.*)", path):
        from urllib.request import url2pathname

        with suppress(OSError):
            path = url2pathname(link[1])
    with suppress(ValueError):  # A user's name cannot have a null in it.
        path = os.path.expanduser(path)  # noqa: PTH111 (Path would drop a leading ./)
    return path or text
