"""The PettingZoo environment: every fighter is an agent."""

import operator
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .arena import Arena, legal_masks
from .errors import IllegalError, RandoriError
from .files import RulesSource, SceneSource
from .gym.observers import Observer
from .gym.rendering import RENDER_MODES, checked_render_mode, rendered
from .gym.settings import Setting, position_in
from .kernel.layout import NONE, Array
from .kernel.roles import mover
from .kernel.tables import rulebook
from .play.game import Position
from .words import Message


def env(*arguments: Any, **options: Any) -> Any:
    """A `FightEnv` that checks the order of calls, as PettingZoo's own environments do."""
    return OrderEnforcingWrapper(FightEnv(*arguments, **options))


class FightEnv(AECEnv):  # type: ignore[misc]
    """A duel, with the arguments of `DuelEnv`, or with `scene` a group fight.

    The agents are `fighter_0`, `fighter_1` and so on, by row. An observation is a dict of
    `observation` and `action_mask`; those, the actions and an illegal action's fate are as in
    `DuelEnv` and `SceneEnv`. Every member of a side gets its +1, 0 or -1, so one who is out stays
    among the agents until the fight ends. `state()` is what the first fighter observes in
    version 1, which is the whole fight.

    `version` chooses the spaces. By default they are those of version 0 if it can express the
    fight, and otherwise those of version 1.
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
        version: int | None = None,
    ) -> None:
        super().__init__()
        if scene is None:
            setting, count = Setting.of_duels(fighter, opponent, rules, first, version), 2
        elif fighter is not None or opponent is not None or scene == "random":
            raise RandoriError(Message("gym.fixed_scene"))
        else:
            setting = Setting.of_scenes(scene, rules, 0, version)
            count = len(setting.reader.games[0].fighters)
        self._setting, observer = setting, setting.observer
        self._whole = Observer.of(setting.rules, observer.bounds, 1, is_scene=True)
        self.metadata = self.metadata | {"name": f"randori_v{observer.version}"}
        self.render_mode, self._rng = checked_render_mode(render_mode), np.random.default_rng()
        self.observation_names, self.action_names = observer.features, observer.actions
        self.state_names, self.state_space = self._whole.features, self._whole.observation_space()
        self.possible_agents = [f"fighter_{row}" for row in range(count)]
        self.action_spaces = {name: observer.action_space() for name in self.possible_agents}
        self.observation_spaces = {
            name: spaces.Dict(
                observation=observer.observation_space(),
                action_mask=spaces.Box(0, 1, (len(observer.actions),), np.int8),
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
        position = position_in(options, unread="options")  # PettingZoo's own checker sends that key
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        opening = self._setting.deal(self._rng, 1)
        if position is not None:
            opening = self._setting.moved(opening, position)
        self._arena = Arena(rulebook(self._setting.rules), opening, self._rng)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        # A fight that is over at its start takes one step, the first fighter's `wait`, to be paid.
        self.agent_selection = self.agents[max(mover(self._arena.states[0]), 0)]

    def observe(self, agent: str) -> dict[str, Array]:
        arena, row = self._arena, self.possible_agents.index(agent)
        (observation,), (mask,) = self._setting.observer.observe(arena.rules, arena.states, row)
        mask[self.action_names.index("wait")] |= arena.due[0] == NONE
        decides = agent == self.agent_selection and not self.terminations.get(agent, True)
        return {"observation": observation, "action_mask": (mask & decides).astype(np.int8)}

    def state(self) -> Array:
        observation: Array = self._whole.observe(self._arena.rules, self._arena.states, 0)[0][0]
        return observation

    def step(self, action: Any) -> None:
        agent, arena, last = self.agent_selection, self._arena, len(self.action_names) - 1
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if not 0 <= operator.index(action) <= last:
            raise IllegalError(Message("gym.action", last=last, found=int(action)))
        if arena.due[0] == NONE:
            self.infos[agent] = {"illegal": self.action_names[action] != "wait"}
        else:
            legal = legal_masks(arena.rules, arena.states)
            move = self._setting.observer.moves(self._setting.rules)[action]
            chosen = legal & (np.arange(legal.shape[1]) == move)
            self.infos[agent] = {"illegal": not chosen.any()}
            arena.decide(np.zeros(1, np.int64), chosen if chosen.any() else legal / legal.sum())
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

    def render(self) -> Any:
        return rendered(self.position, self.render_mode, self._setting.observer.bounds.seats)

    def close(self) -> None:
        """It holds nothing open."""
