"""What a mod says of itself. None of it is part of the rules."""

from collections.abc import Iterable, Mapping

from attrs import evolve, frozen

from aom.content.diagnostics.limits import MAX_NAME, MAX_REQUIRED, MAX_TEXT
from aom.content.diagnostics.problems import Place, Report, fault
from aom.content.diagnostics.spelling import normalise_id, quoted
from aom.content.english import listed
from aom.content.reading.nodes import Node, Scalar, Table
from aom.content.reading.values import as_list, as_text

REQUIRES, RECOMMENDED_FOR = "requires", "recommended_for"
ABOUT = {
    "name": "What the mod is called.",
    "description": "What it does, in a sentence or two.",
    "author": "Who made it.",
    "version": "Any text, such as 1.2.",
    REQUIRES: "The names of the mods that must be loaded before it.",
    "recommendation": "A line that the start screen shows, on why to play with it.",
    RECOMMENDED_FOR: "The numbers of players who are shown that line. By default, all.",
}


@frozen
class About:
    name: str = ""
    description: str = ""
    author: str = ""
    version: str = ""
    requires: Mapping[str, Place] = {}
    recommendation: str = ""
    recommended_for: tuple[int, ...] = ()

    def __str__(self) -> str:
        """`Steppe 1.2, by Ann: Horse archers. Requires short.`, as far as that is known."""
        title = " ".join(filter(None, (self.name, self.version)))
        heading = ", ".join(filter(None, (title, self.author and f"by {self.author}")))
        needs = f" Requires {listed(self.requires)}." if self.requires else ""
        return (": ".join(filter(None, (heading, self.description))) + needs).strip()


def read_about(pairs: Iterable[tuple[Scalar, Node]], report: Report) -> About:
    texts: dict[str, str] = {}
    places: dict[str, Place] = {}
    requires: dict[str, Place] = {}
    counts: tuple[int, ...] = ()
    for key, node in pairs:
        name = normalise_id(key.text)
        if isinstance(node, Scalar) and node.blank:
            continue
        with report.catching((name,)):
            if name == REQUIRES:
                requires |= {_required(each): each.place for each in as_list(node)}
                if len(requires) > MAX_REQUIRED:
                    requires.clear()
                    raise fault(key.place, f"too many mods: the limit is {MAX_REQUIRED}")
            elif name == RECOMMENDED_FOR:
                counts += tuple(map(_count, as_list(node)))
            elif name in places:
                raise fault(key.place, f"the mod's {name} is already given at {places[name]}")
            else:
                most = MAX_TEXT if name in ("description", "recommendation") else MAX_NAME
                items = as_list(node) if name == "author" else [node]
                texts[name] = listed((_line(each, most) for each in items), none="")
                places[name] = key.place
    return About(**texts, requires=requires, recommended_for=counts)


def _line(node: Node, most: int) -> str:
    if isinstance(node, Scalar):
        node = evolve(node, text=" ".join(node.text.split()))
    return as_text(node, most)


def _count(node: Node) -> int:
    if not (text := as_text(node, MAX_NAME)).isdecimal():
        raise fault(node.place, f"{quoted(text)} is not a number of players, such as 2")
    return int(text)


def _required(node: Node) -> str:
    if isinstance(node, Table):
        raise fault(node.place, "write only the mod's name; any version of it will do")
    name = as_text(node, MAX_NAME)
    if name.startswith(".") or any(mark in name for mark in "/\\"):
        message = f"{quoted(name)} is a path, which would mean nothing on another machine"
        raise fault(node.place, f"{message}; write the mod's name")
    return name
