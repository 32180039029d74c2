"""The PettingZoo environment: every fighter is an agent."""

import operator
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ..batch.arena import Arena, legal_masks
from ..errors import IllegalError, RandoriError
from ..files import RulesSource, SceneSource
from ..kernel.layout import NONE, Array
from ..kernel.roles import mover
from ..kernel.tables import rulebook
from ..play.game import Position
from ..released.observations import DUEL_FEATURES, observe_duel, observe_scene
from .settings import Setting
from .single import RENDER_MODES, checked_render_mode, rendered


def env(*arguments: Any, **options: Any) -> Any:
    """A `FightEnv` that checks the order of calls, as PettingZoo's own environments do."""
    return OrderEnforcingWrapper(FightEnv(*arguments, **options))


class FightEnv(AECEnv):  # type: ignore[misc]
    """A duel, with the arguments of `DuelEnv`, or with `scene` a group fight.

    The agents are `fighter_0`, `fighter_1` and so on, by row. An observation is a dict of
    `observation` and `action_mask`; those, the actions and an illegal action's fate are as in
    `DuelEnv` and `SceneEnv`. Every member of a side gets its +1, 0 or -1, so one who is out stays
    among the agents until the fight ends.
    """

    metadata = {  # noqa: RUF012
        "name": "randori_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        fighter: Any = None,
        opponent: Any = None,
        rules: RulesSource = None,
        *,
        scene: SceneSource | None = None,
        first: bool | None = True,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if scene is None:
            self._setting, count = Setting.of_duels(fighter, opponent, rules, first), 2
        elif fighter is not None or opponent is not None or scene == "random":
            raise RandoriError("Give two fighters, or one fixed scene.")
        else:
            self._setting = Setting.of_scenes(scene, rules, side=0)
            count = len(self._setting.known)
        self.render_mode, self._rng = checked_render_mode(render_mode), np.random.default_rng()
        self.possible_agents = [f"fighter_{row}" for row in range(count)]
        self.action_spaces = {name: self._setting.action_space() for name in self.possible_agents}
        self.observation_spaces = {
            name: spaces.Dict(
                observation=self._setting.observation_space(),
                action_mask=spaces.Box(0, 1, (self._setting.moves,), np.int8),
            )
            for name in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    @property
    def position(self) -> Position:
        return self._setting.position(self._arena.states)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        opening = self._setting.deal(self._rng, 1)
        self._arena = Arena(rulebook(self._setting.rules), opening, self._rng)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[mover(self._arena.states[0])]

    def observe(self, agent: str) -> dict[str, Array]:
        arena, row = self._arena, self.possible_agents.index(agent)
        seen = np.empty(self._setting.features, np.float32)
        observe = observe_duel if len(seen) == DUEL_FEATURES else observe_scene
        observe(arena.rules[0], arena.states[0], row, seen)
        mask = legal_masks(arena.rules, arena.states)[0] & (row == mover(arena.states[0]))
        return {"observation": seen, "action_mask": mask[: self._setting.moves].astype(np.int8)}

    def step(self, action: Any) -> None:
        agent, arena = self.agent_selection, self._arena
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if not 0 <= operator.index(action) < self._setting.moves:
            raise IllegalError(f"An action is a number from 0 to {self._setting.moves - 1}.")
        legal = legal_masks(arena.rules, arena.states)
        self.infos[agent] = {"illegal": not legal[0, action]}
        odds = np.eye(legal.shape[1])[[action]] if legal[0, action] else legal / legal.sum()
        arena.decide(np.zeros(1, np.int64), odds)
        arena.advance()
        if arena.due[0] == NONE:
            self._pay_out()
        else:
            self.agent_selection = self.agents[mover(arena.states[0])]
        if self.render_mode == "human":
            self.render()

    def _pay_out(self) -> None:
        winner, sides = self._arena.winners[0], self._arena.states[0]["fighters"]["side"]
        for agent, side in zip(self.agents, sides, strict=False):
            self.rewards[agent] = 0.0 if winner == NONE else 1.0 if side == winner else -1.0
            self.terminations[agent] = True
        self._accumulate_rewards()

    def render(self) -> str | None:
        return rendered(self.position, self.render_mode)

    def close(self) -> None:
        """It holds nothing open."""
