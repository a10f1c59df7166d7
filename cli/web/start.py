"""The first page of a local game: a new game, the saved ones, the lesson and the cards."""

from aom.content.offered_mods import offered_mods
from aom.core.errors import AomError
from aom.games import GAMES, definition_of
from aom.presenter.new_game import Plan, lesson_table
from aom.presenter.seating import holders_for
from aom.presenter.settings import Settings
from aom.table.local import UntrustedBots
from aom.table.players import HUMAN, LONGEST_NAME
from aom.table.saves.loading import Listed, list_saves
from aom.text.phrases import as_sentence

from ..typed_paths import for_shell, own_command
from .drawing import render
from .scene import look_of
from .window import Drawn, Home, Page, Tap

_STAMP = "start"


class StartPage(Page):
    """A tap picks from what is listed. It never names a file."""

    def __init__(self, plan: Plan, home: Home) -> None:
        self._plan, self._home, self._problem = plan, home, ""
        plan.invite(False)
        self._saves = list_saves()
        self._mods = {game: dict(offered_mods(definition_of(game))) for game in GAMES}
        for mod in plan.mods:
            self._mods[plan.game].setdefault(mod, "A mod of your own.")

    def draw(self) -> Drawn:
        plan = self._plan
        html = render(
            "start.html",
            plan=plan,
            games={game: definition_of(game) for game in GAMES},
            holders={
                who: "a person" if who == HUMAN else f"{who} bot" for who in holders_for(plan.game)
            },
            mods=self._mods[plan.game],
            saves=self._saves,
            problem=self._problem or plan.problem(),
        )
        return Drawn(html, definition_of(plan.game).title, _STAMP)

    def act(self, tap: Tap) -> Page:
        self._problem = ""
        if tap.frame != _STAMP:
            return self
        try:
            match tap.do:
                case "begin":
                    table = self._plan.open_table()
                    self._plan.remember(Settings.load())
                    return self._home.table_page(table)
                case "resume" if tap.number is not None and tap.number < len(self._saves):
                    return self._resume(self._saves[tap.number])
                case "learn":
                    return self._home.table_page(*lesson_table(self._plan.game))
                case "quit":
                    return self._home.last_page()
            self._set_up(tap)
        except UntrustedBots as doubt:
            self._problem = (
                f"{as_sentence(str(doubt))} Use `{own_command()} resume` in a terminal to allow it."
            )
        except AomError as refusal:
            self._problem = str(refusal)
        return self

    def sheet(self, name: str) -> str:
        return look_of(self._plan.rules).sheet(name)

    def _set_up(self, tap: Tap) -> None:
        plan, number = self._plan, tap.number
        seat = plan.seats[number] if number is not None and number < len(plan.seats) else None
        match tap.do:
            case "game" if tap.at in GAMES:
                plan.change_game(tap.at)
            case "seats" if number:
                plan.seat(number)
            case "mod" if tap.at in self._mods[plan.game]:
                others = [mod for mod in plan.mods if mod != tap.at]
                plan.change_game(plan.game, others if tap.at in plan.mods else [*others, tap.at])
            case "faction" if seat and tap.text in plan.factions:
                seat.faction = tap.text
            case "holder" if seat and tap.text in holders_for(plan.game):
                seat.who = tap.text
            case "name" if seat:
                seat.name = tap.text[:LONGEST_NAME]

    def _resume(self, save: Listed) -> Page:
        if save.over:
            return self._home.replay_page(save.path, 0, self)
        if save.hosted:
            file = for_shell(str(save.path))
            raise AomError(
                f"That game was hosted. To serve it again: {own_command()} resume {file}"
            )
        return self._home.resume(save.path)
