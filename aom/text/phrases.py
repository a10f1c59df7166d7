"""Small pieces of English that every game's wording needs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby

from attrs import frozen

from aom.content.english import listed
from aom.core.seats import Seat


def tallied(names: Iterable[str], none: str = "none") -> str:
    """`Hoplite x2, Toxotes`: no plural has to be guessed, and it is how a list is typed."""
    counts = Counter(names).items()
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in counts) or none


def details(*parts: str) -> str:
    """The parts that are not empty, each as a sentence. None may begin with a player's name."""
    return " ".join(f"{part[0].upper()}{part[1:].removesuffix('.')}." for part in parts if part)


def as_sentence(text: str) -> str:
    """A remark or a refusal, with a capital and a full stop."""
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(tuple('.?!')) else '.'}"


def percent(chance: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


@frozen
class Cast:
    """How the players are spoken of to one reader. A name keeps the case that it was typed in."""

    names: Mapping[Seat, str]
    reader: Seat | None = None

    def who(self, seat: Seat) -> str:
        """To begin a sentence."""
        return "You" if seat == self.reader else self.names[seat]

    def whom(self, seat: Seat) -> str:
        return "you" if seat == self.reader else self.names[seat]

    def whose(self, seat: Seat, *, first: bool = False) -> str:
        if seat == self.reader:
            return "Your" if first else "your"
        return f"{self.names[seat]}'s"

    def their(self, seat: Seat) -> str:
        """For a seat that the sentence has already named."""
        return "your" if seat == self.reader else "their"

    def beside(self, seat: Seat, figure: object) -> str:
        """`you 3`; but `you: 3` where a name such as `Norse 1` would run into its figure."""
        colon = ":" * any(name[-1:].isdigit() for name in self.names.values())
        return f"{self.whom(seat)}{colon} {figure}"

    def title(self, seat: Seat) -> str:
        return self.names[seat] + (" (you)" if seat == self.reader else "")

    def run_on(self, sentences: Iterable[str]) -> str:
        """As a paragraph, in which simple sentences in a row about one player become one."""
        subjects = sorted((f"{self.who(seat)} " for seat in self.names), key=len, reverse=True)

        def subject_of(sentence: str) -> str:
            simple = not any(mark in sentence[:-1] for mark in ".;:")
            return next((each for each in subjects if simple and sentence.startswith(each)), "")

        joined: list[str] = []
        for subject, run in groupby(sentences, subject_of):
            if subject:
                joined.append(f"{subject}{listed(_once(each[len(subject) : -1] for each in run))}.")
            else:
                joined += run
        return " ".join(joined)

    def verdict(self, winners: tuple[Seat, ...]) -> str:
        first, *others = winners
        if not others:
            return f"{self.who(first)} won the game."
        return f"{listed([self.who(first), *map(self.whom, others)])} shared the win."


def _once(clauses: Iterable[str]) -> list[str]:
    """A repeated clause is counted, and neighbours that end "from" the same thing say so once."""
    runs = Counter(clauses).items()
    told = (clause + {1: "", 2: " twice"}.get(count, f" {count} times") for clause, count in runs)
    parts = [each.partition(" from ") for each in told]
    return [
        deed if source and source == following[2] else deed + word + source
        for (deed, word, source), following in zip(parts, [*parts[1:], ("", "", "")], strict=True)
    ]
