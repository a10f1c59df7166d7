"""Functions filed by the class that they deal with, each by a mark on its own definition."""

from collections.abc import Callable
from typing import TypeVar

F = TypeVar("F")


class Registry(dict[type, F]):
    def mark(self, *classes: type) -> Callable[[F], F]:
        def file(function: F) -> F:
            self.update(dict.fromkeys(classes, function))
            return function

        return file
