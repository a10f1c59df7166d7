"""Undoes what web pages, chats and word processors do to YAML. Each line keeps its number."""

import re

_SPACES = "\xa0\u2000-\u200a\u202f\u205f\u3000"
_DASHES = "\u2010-\u2015\u2212"
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
# Some scripts, and emoji, need these between their own letters.
_JOINERS = re.compile("(?<![^\x00-\x7f])[\u200c-\u200f]++(?![^\x00-\x7f])")
_RUN_OF_SPACES = re.compile(f"[ {_SPACES}]+")
_FENCE = re.compile(r"^[ \t]*+(?:```++|~~~++)(?:[\w-]*+[ \t]*+$)?|```[ \t]*+$", re.MULTILINE)
_FENCE_LINE = re.compile(r"^```++[\w-]*+[ \t]*+$", re.MULTILINE)
_UNQUOTED_LINE = re.compile(r"^[^>\n]", re.MULTILINE)
_KEY_LINE = re.compile(r"^[ -]*+\w++:(?!\s*+\Z)", re.MULTILINE)
_SEPARATOR = re.compile(f"^(?:[-{_DASHES}]{{2,3}}|\u2014)(?= *$)", re.MULTILINE)
_BULLET = re.compile(f"^( *)[{_DASHES}*•◦▪‣·\uf0b7][ \t]", re.MULTILINE)
_WIDE_COLON = re.compile(r"^([ -]*+\w++)：(?![^\n:]*+:(?:\s|$)) ?", re.MULTILINE)
_TOKEN = re.compile(
    r"""(?<![^\s\[{,])(?: "(?:[^"\\\n]|\\.){0,1000}+" | '[^'\n]{0,1000}+' | \#.*
        | (?: [“„‟”«](?P<double>[^“„‟”«»"\n]{0,1000}+)[”“»"]
            | [‘‚](?P<single>[^‘‚\n]{0,1000}?)[’‘'] )
          (?=[ ]*+(?:$|[,\]}:]|(?<=[ ])\#)) )
      | [\[\]{}]""",
    re.MULTILINE | re.VERBOSE,
)


def as_typed(text: str) -> str:
    if text.lstrip().startswith(">") and not _UNQUOTED_LINE.search(text):
        text = re.sub("(?m)^> ?", "", text)
    if not text.isascii():
        text = _JOINERS.sub("", _INVISIBLE.sub("", text))
        text = _RUN_OF_SPACES.sub(_layout_spaces, text)
        text = _WIDE_COLON.sub(r"\1: ", text)
        text = _SEPARATOR.sub(lambda found: found[0] if found[0].isascii() else "---", text)
        text = _with_straight_quotes(text)
    return _BULLET.sub(r"\1- ", without_fences(text))


def without_fences(text: str) -> str:
    return _FENCE.sub("", _without_chatter(text)) if "```" in text or "~~~" in text else text


def _without_chatter(text: str) -> str:
    """Blanks the sentences around fenced blocks, unless they may be YAML too."""
    parts = _FENCE_LINE.split(text)
    if len(parts) % 2 == 0 or len(parts) == 1 or any(map(_KEY_LINE.search, parts[::2])):
        return text
    parts[::2] = ["\n" * part.count("\n") for part in parts[::2]]
    return "".join(parts)


def _layout_spaces(found: re.Match[str]) -> str:
    """Spaces within a name stay as they are. Those beside YAML's own marks must be real."""
    text, (start, end) = found.string, found.span()
    is_layout = text[max(start - 1, 0) : start] in "\n:,-[{•–—" or text[end : end + 1] in "\n:,]}"
    return " " * len(found[0]) if is_layout or text[end : end + 2].strip() == "#" else found[0]


def _with_straight_quotes(text: str) -> str:
    """Only those around a whole key or value, where they were typed as YAML's own."""
    depth = 0

    def straighten(found: re.Match[str]) -> str:
        nonlocal depth
        inner = found["double"] if found["double"] is not None else found["single"]
        if inner is None:
            depth = max(0, depth + (found[0] in ("[", "{")) - (found[0] in ("]", "}")))
            return found[0]
        before = text[max(found.start() - 80, 0) : found.start()].rpartition("\n")[2]
        if not before.strip(" -") or before.rstrip()[-1] in (":[{," if depth else ":"):
            return "'" + inner.replace("'", "''") + "'"
        return found[0]

    return _TOKEN.sub(straighten, text)
