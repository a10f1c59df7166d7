"""How fast the bots' turns go by."""

from attrs import define

SPEEDS = {"slow": 1.5, "normal": 0.7, "fast": 0.25, "instant": 0.0}
"""Seconds for which each piece of news stays before the next."""
INTERLUDE_BEATS = 4


@define
class Pace:
    speed: str = "normal"
    skipping: bool = False
    """Until a person is next asked."""

    @property
    def beat(self) -> float:
        return 0 if self.skipping else SPEEDS[self.speed]

    def change(self) -> None:
        names = list(SPEEDS)
        self.speed = names[(names.index(self.speed) + 1) % len(names)]
        self.skipping = False
