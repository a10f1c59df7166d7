"""The PettingZoo environment: agents take turns at a game, and bots play the other seats."""

import operator
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from aom.api import new_game
from aom.core.bots import Bot
from aom.core.chance import Chance, fresh_seed
from aom.core.errors import AomError, IllegalMove, SeatingError, require
from aom.core.game import Game
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games import definition_of
from aom.learning.actions import Actions
from aom.learning.observations import Observer
from aom.table.bots import bot_seeds, make_bot
from aom.table.players import seat_players
from aom.text.wording import wording_for

Observation = dict[str, Any]
LARGEST = 2**24
"""Up to here a float32 holds every whole number. No count in a game comes near it."""


class Environment(AECEnv[Seat, Observation, Any]):  # type: ignore[misc]
    def __init__(self, rules: Rules, seats: Sequence[str], render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"{rules.game}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, "ansi"):
            raise AomError(f"render_mode must be 'ansi' or None, not {render_mode!r:.60}")
        if not isinstance(seats, list | tuple) or not all(isinstance(x, str) for x in seats):
            raise SeatingError("seats must be a list of CULTURE[:BOT], in the order of the seats")
        self.rules, self.render_mode = rules, render_mode
        self._players = seat_players(rules, seats)
        self._factions = [player.faction for player in self._players]
        self._deal(0)  # So that a wrong seating or bot is refused here, and not at `reset`.
        self.possible_agents = [player.seat for player in self._players if player.is_person]
        if not self.possible_agents:
            raise SeatingError("bots hold every seat; leave at least one for an agent")
        self._game: Game | None = None
        self._seeds = Chance.seeded(fresh_seed())
        self._begun: tuple[int, ...] = ()
        """The actions so far of a move that is being spelt out."""
        self._open: dict[tuple[int, ...], Move] = {}
        """The legal moves that begin so, by their actions."""

        definition = definition_of(rules.game)
        vocabulary = definition.vocabulary(rules, [player.seat for player in self._players])
        self._actions = Actions(vocabulary, definition.mechanics.words(rules))
        self.action_names = self._actions.names
        self.observation_names = (*self._observer.names, *self._actions.parts)
        actions, numbers = len(self.action_names), len(self.observation_names)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, (numbers,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @cached_property
    def _observer(self) -> Observer:
        definition, seats = definition_of(self.rules.game), [each.seat for each in self._players]
        mechanics, vocabulary = definition.mechanics, definition.vocabulary(self.rules, seats)
        return Observer(mechanics, vocabulary, mechanics.words(self.rules), seats)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_observer"}

    @property
    def game(self) -> Game:
        """The game under way, with all its secrets."""
        if self._game is None:
            raise AomError("there is no game yet; call reset() first")
        return self._game

    def observation_space(self, agent: Seat) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: Seat) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the game of `new_game` for it. Without, the next in that seed's series."""
        require(seed, int | np.integer | None, "seed", "a whole number")
        if seed is not None:
            self._seeds = Chance.seeded(int(seed), 1)
        self._game, self._bots = self._deal(self._seeds.bits() if seed is None else int(seed))
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[Seat, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on()

    def observe(self, agent: Seat) -> Observation:
        require(agent, str, "agent", "a seat, such as 'p1'")
        view = self.game.view(agent)
        row, mask = self._observer.row(view), bytearray(len(self.action_names))
        row.frombytes(bytes(row.itemsize * len(self._actions.parts)))
        if agent == view.to_move:
            for actions in self._open:
                mask[actions[len(self._begun)]] = 1
            for part in self._begun:
                row[part - len(mask)] += 1
        return {
            "observation": np.frombuffer(row, np.float32),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises IllegalMove, and changes nothing."""
        game = self.game
        if game.over:
            if not self.agents:
                raise IllegalMove("the game is over; call reset() for another")
            self._was_dead_step(action)
            return
        try:
            number, depth = operator.index(action), len(self._begun)
        except TypeError:
            raise IllegalMove(f"an action is a whole number, not {action!r:.60}") from None
        fitting = [actions for actions in self._open if actions[depth] == number]
        if len(fitting) == 1:
            game.play(self._open[fitting[0]])
            self._play_on()
        elif fitting:
            self._open = {actions: self._open[actions] for actions in fitting}
            self._begun += (number,)
        elif 0 <= number < len(self.action_names):
            name = self.action_names[number]
            raise IllegalMove(f"action {number}, '{name}', is ruled out by {game.to_move}'s mask")
        else:
            raise IllegalMove(f"actions run from 0 to {len(self.action_names) - 1}, not {number}")

    def render(self) -> str:
        """The board as text, as a spectator sees it."""
        sections = wording_for(self.rules, self._factions).board(self.game.view(None))
        return "\n".join("\n  ".join((each.title, *each.lines)) for each in sections)

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int) -> tuple[Game, dict[Seat, Bot]]:
        game = new_game(self.rules, self._factions, seed)
        seeds = bot_seeds(game)
        return game, {x.seat: make_bot(x.bot, seeds[x.seat]) for x in self._players if x.bot}

    def _play_on(self) -> None:
        """To an agent's decision, or to the end, which brings the only rewards."""
        game = self.game
        while (seat := game.to_move) in self._bots:
            game.play(self._bots[seat].choose(game.view(seat)))
        self._open = {self._actions.of(move): move for move in game.legal_moves()}
        self._begun = ()
        if seat is not None:
            self.agent_selection = seat
        elif result := game.result:
            for agent in self.agents:
                self.rewards[agent] = 2 * (agent in result.winners) / len(result.winners) - 1
                self.terminations[agent] = True
                self.infos[agent] = {"score": result.scores[agent]}
            self._accumulate_rewards()
