"""A letter of another alphabet stands for the Latin letter that is on the same key."""

import os

from aom.core.typed_text import folded

_LATIN = "qwertyuiop[] asdfghjkl zxcvbnm"
# By language, each in the order of _LATIN. A space is a key that has no single letter.
_LAYOUTS = {
    "ru": "йцукенгшщзхъ фывапролд ячсмить",
    "uk": "йцукенгшщзхї фівапролд ячсмить",
    "be": "йцукенгшўзх  фывапролд ячсміть",
    "sr": "љњертзуиопшђ асдфгхјкл жџцвбнм",
    "mk": "љњертѕуиопшѓ асдфгхјкл зџцвбнм",
    "bg": ",уеишщксдзц; ьяаожгтнв юйъэфхп",
    "el": ";ςερτυθιοπ   ασδφγηξκλ ζχψωβνμ",
    "he": "/'קראטוןםפ   שדגכעיחלך זסבהנמצ",
    "ar": "ضصثقفغعهخحجد شسيبلاتنم ئءؤر ىة",
    "fa": "ضصثقفغعهخحجچ شسیبلاتنم ظطزرذدپ",
    "ka": "ქწერტყუიოპ   ასდფგჰჯკლ ზხცვბნმ",
    "ko": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ   ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
    "th": "ๆไำพะัีรนยบล ฟหกดเ้่าส ผปแอิืท",
}
_KEYS = {language: dict(zip(keys, _LATIN, strict=True)) for language, keys in _LAYOUTS.items()}


class KeyboardLayout:
    """Layouts share letters, so this goes by the locale's language and by the keys so far."""

    def __init__(self) -> None:
        names = ("LC_ALL", "LC_CTYPE", "LANG")
        languages = (os.environ.get(name, "")[:2] for name in names)
        self._keys = next((_KEYS[each] for each in languages if each in _KEYS), {})

    def latin(self, key: str) -> str:
        if key not in self._keys and not key.isascii():
            self._keys = next((keys for keys in _KEYS.values() if key in keys), self._keys)
        # Folding serves Turkish's two kinds of i, accents, and the wide letters of East Asia.
        return self._keys.get(key) or folded(key)
