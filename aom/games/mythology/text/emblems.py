"""Two characters that tell units apart at a glance: one for the class, and one for the tags.

Both come from the rules alone, so a mod's own classes and tags get theirs too.
"""

from aom.games.mythology.model.rules import Rules

_CLASSES = "♟♞♚♜♝♛"
"""By the order of the classes."""
_TAGS = {
    "archer": "»",
    "cavalry": "Ω",
    "flyer": "^",
    "giant": "▲",
    "giant_killer": "▼",
    "warrior": "‡",
}


def emblem(rules: Rules, culture: str, id: str) -> str:
    """A tag without a sign of its own goes by its initial."""
    unit = rules.unit(culture, id)
    figure = _CLASSES[rules.classes.index(unit.class_) % len(_CLASSES)]
    return figure + (_sign(unit.tags[0]) if unit.tags else "·")


def legend(rules: Rules) -> str:
    tags = {tag for c in rules.cultures.values() for u in c.units.values() for tag in u.tags[:1]}
    classes = (f"{_CLASSES[at % len(_CLASSES)]} {id}" for at, id in enumerate(rules.classes))
    signs = (f"{_sign(tag)} {tag}" for tag in sorted(tags))
    return ", ".join((*classes, *signs)).replace("_", " ")


def is_heroic(rules: Rules, culture: str, id: str) -> bool:
    """Whether its coming is an event: it is a hero, or there is only one of it."""
    unit = rules.unit(culture, id)
    return unit.class_ == "hero" or unit.figures == 1


def _sign(tag: str) -> str:
    return _TAGS.get(tag, tag[:1].upper())
