"""What is wrong with a file, and where."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from attrs import frozen

from aom.content.diagnostics.limits import MAX_PROBLEMS
from aom.content.diagnostics.unread_files import Unread
from aom.core.errors import AomError

Severity = Literal["error", "warning"]
_MOST_REPEATS = 10 * MAX_PROBLEMS


class Place(NamedTuple):
    """Lines and columns count from 1. Data that came from no file has a label and line 0."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


@frozen
class Problem:
    place: Place
    message: str
    severity: Severity = "error"

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message}"


class ContentError(AomError):
    """Faulty data. Its text is a line for each error among its `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(str(each) for each in self.problems if each.severity == "error")


class LimitError(ContentError):
    """The data is past a limit, so that reading it any further is not safe."""


def fault(place: Place, message: str) -> ContentError:
    return ContentError([Problem(place, message)])


def past_limit(place: Place, message: str) -> LimitError:
    return LimitError([Problem(place, message)])


def dotted(path: Sequence[str | int]) -> str:
    """A path as modders read it: `cultures.red.tags[1]`, with lists counted from 1."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path)
    return "".join(parts).removeprefix(".")


class Report:
    """Collects problems, so that one run can tell of them all."""

    def __init__(self) -> None:
        self._problems: dict[tuple[Place, str], Problem] = {}
        self._counts = {"error": 0, "warning": 0}
        self._repeats = 0
        self.faulty_paths: list[Sequence[str | int]] = []
        """Where the data is not what its author meant, so that later checks can leave it be."""
        self.doubted: set[tuple[str | int, ...]] = set()
        """Entries of an unknown kind, in which no later check can judge anything."""
        self.unread = Unread()
        self.files: list[str] = []
        """Those that were read, in the order in which their problems are told."""

    @property
    def failed(self) -> bool:
        return self._counts["error"] > 0

    @property
    def full_of_warnings(self) -> bool:
        """Whether another would go untold, and so is not worth wording."""
        return self._counts["warning"] >= MAX_PROBLEMS

    @property
    def problems(self) -> list[Problem]:
        """File by file, from top to bottom."""
        files = dict.fromkeys([*self.files, *(place.file for place, _ in self._problems)])
        rank = {file: index for index, file in enumerate(files)}
        return sorted(self._problems.values(), key=lambda p: (rank[p.place.file], p.place[1:]))

    def add(
        self,
        place: Place,
        message: str,
        path: Sequence[str | int] = (),
        severity: Severity = "error",
    ) -> None:
        """Note a problem at the key that `path` leads to. Raises LimitError at one too many."""
        text = f"{dotted(path)}: {message}" if path else message
        if severity == "error":
            self.faulty_paths.append(path)
        # One slip in a file is told once, however many aliases and heirs repeat it.
        identity = (place, message if place.line else text)
        if identity in self._problems:
            self._repeats += severity == "error"
        else:
            self._counts[severity] += 1
            if self._counts[severity] <= MAX_PROBLEMS:
                self._problems[identity] = Problem(place, text, severity)
        if self._counts["error"] > MAX_PROBLEMS or self._repeats > _MOST_REPEATS:
            raise past_limit(place, "stopped here, after too many errors; mend the others first")

    def warn(self, place: Place, message: str, path: Sequence[str | int] = ()) -> None:
        self.add(place, message, path, "warning")

    def absorb(self, error: ContentError, path: Sequence[str | int] = ()) -> None:
        """Note an error's problems and carry on, unless it is a LimitError."""
        if isinstance(error, LimitError):
            raise error
        for each in error.problems:
            self.add(each.place, each.message, path, each.severity)

    @contextmanager
    def catching(self, path: Sequence[str | int] = ()) -> Iterator[None]:
        """Absorb what the block raises."""
        try:
            yield
        except ContentError as error:
            self.absorb(error, path)

    @contextmanager
    def until_limit(self) -> Iterator[None]:
        """Wraps a whole run: a LimitError ends it, and is its last problem."""
        try:
            yield
        except LimitError as error:
            self._counts["error"] += 1
            self._problems.update({(each.place, each.message): each for each in error.problems})

    def raise_errors(self) -> None:
        if self.failed:
            raise ContentError(self.problems)
