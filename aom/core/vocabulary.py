"""Every move and id that some rules could give rise to, for those who need a fixed list."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen


@frozen
class Vocabulary:
    moves: Mapping[str, Iterable[Sequence[str]]]
    """For each verb, the words that could follow it. Under some mods they are all but endless."""
    fields: Mapping[str, Sequence[Sequence[str]]]
    """By the name of a field of a sight or a step: the ids that it holds, outermost first.

    It only narrows things down: a field that is left out may hold any word of the game.
    """
