"""Guesses the code page of text that is not Unicode.

A mod has too little foreign text for the statistics that detection libraries use, so this goes by
whether its words look like words.
"""

import re
from collections.abc import Callable, Iterator

_SAMPLE = 100_000
_PUNCTUATION = re.compile("[\xa0\xad‘’‚“”„«»–—…•·×°©®™€¡№´]|^[¿£§]|[ºª²½]$")
_WESTERN = re.compile("[A-Za-zÀ-ÿŒœŠšŽžŸ]*")
_RARELY_WESTERN = re.compile("[ýÝ]|õ(?!e)|[a-z]þ|[A-Za-z][‚„ŽŠ][a-z]|[a-z]ì[a-z]")
"""How the letters of Turkish, Hungarian, Czech, DOS and the old Mac come out in cp1252."""
_GUESSED_WESTERN = "Western European (cp1252)"
_THREE_ACCENTS = re.compile("[^A-Za-z]{3}")
_CYRILLIC = re.compile("[А-яЁёІіЇїЄєҐґЎў]*")
_CENTRAL = re.compile("[A-Za-zÀ-ž]*")
_TWO_BYTE_WORD = re.compile(rb"(?:[\x81-\xfe][\x40-\xfe]){2}")
_LONE_BYTE = re.compile(rb"(?<![\x80-\xff])[\x80-\xff][\x00-\x3f]")
_JAPANESE = re.compile("[A-Za-z\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e]*")


def _cased(word: str) -> bool:
    return word.isupper() or word[1:] == word[1:].lower()


def _western(word: str) -> bool:
    unlikely = _THREE_ACCENTS.search(word) or (len(word) > 1 and not re.search("[A-Za-z]", word))
    odd_capital = re.search("[a-z][À-ÞŒŠŽŸ]", word)
    return bool(_WESTERN.fullmatch(word)) and not (unlikely or odd_capital)


_PAGES: dict[str, tuple[str, Callable[[str], object]]] = {
    "cp1252": ("", _western),
    "cp1251": ("Cyrillic (cp1251)", lambda word: _CYRILLIC.fullmatch(word) and _cased(word)),
    "cp1250": (
        "Central European (cp1250)",
        lambda word: _CENTRAL.fullmatch(word) and re.search("[A-Za-z]", word) and _cased(word),
    ),
    "gb2312": ("Chinese (GBK)", lambda word: True),
    "mac_roman": ("Mac Roman", _western),
    "cp932": ("Japanese (Shift JIS)", _JAPANESE.fullmatch),
}


def guess_code_page(data: bytes) -> Iterator[tuple[str, str]]:
    """Encodings to try in turn, each with its name for a warning, or "" if it needs none."""
    sample = data[:_SAMPLE].rpartition(b"\n")[0] if len(data) > _SAMPLE else data
    # A file that is partly UTF-8 has been pasted together, and no code page reads all of it.
    mixed = re.search(rb"[A-Za-z][\xc3-\xc5][\x80-\xbf]|\xe2\x80[\x90-\xa6]", sample)
    for encoding, (name, looks_right) in () if mixed else _PAGES.items():
        try:
            text = sample.decode(encoding)
        except UnicodeDecodeError:
            continue
        # Splitting first keeps the search linear in a file of one long word.
        words = {each for each in re.split(r"[\x00-@\[-`{-\x7f]+", text) if not each.isascii()}
        if all(looks_right(part) for word in words for part in _PUNCTUATION.split(word)):
            yield encoding, name or (_GUESSED_WESTERN if _RARELY_WESTERN.search(text) else "")
    if not mixed and _TWO_BYTE_WORD.search(sample) and not _LONE_BYTE.search(sample):
        yield "gbk", "Chinese (GBK)"
    yield "cp1252", _GUESSED_WESTERN
