"""Thousands of fights in one compiled call, as Gymnasium vector environments."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ..batch.dealing import USUAL_SIDE
from ..errors import RandoriError, shown
from ..files import RulesSource, SceneSource
from ..kernel.layout import Array
from ..words import Message
from .episodes import Episodes
from .rendering import checked_render_mode, rendered_batch
from .settings import Setting, opponents_of, position_in
from .stepping import DEALER


class _FightVectorEnv(VectorEnv[Array, Array, Array]):
    metadata = {  # noqa: RUF012
        "render_modes": ["ansi", "rgb_array"],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        count: int,
        setting: Setting,
        policy: Any,
        shaping: float,
        discount: float,
        mode: Any,
        limit: int | None,
    ) -> None:
        if limit not in (None, -1) and not (isinstance(limit, Integral) and limit > 0):
            raise RandoriError(Message("gym.max_episode_steps", found=shown(limit)))
        self._limit = np.inf if limit is None or limit == -1 else limit  # as in `gymnasium.make`
        self._episodes = Episodes(setting, count, opponents_of(policy), shaping, discount)
        self._steps = np.zeros(count, np.int64)
        self.num_envs, self.render_mode = count, checked_render_mode(mode)
        self.single_observation_space = setting.observer.observation_space()
        self.single_action_space = setting.observer.action_space()
        self.observation_names = setting.observer.features
        self.action_names = setting.observer.actions
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)

    def action_masks(self) -> Array:
        """Which actions are legal now, (num_envs, actions)."""
        return self._episodes.masks.copy()

    def set_opponent_policy(self, policy: Any) -> None:
        self._episodes.set_opponents(opponents_of(policy))

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """The options are `position`, and `reset_mask` to reset only some fights.

        One seed serves the whole batch. With a list, each fight goes as a single environment's
        first would with its seed; so it does with a mask and one seed, plus the fight's index.
        """
        position, mask = position_in(options, "reset_mask"), (options or {}).get("reset_mask")
        seeds, fights = self._seeds(seed), self._chosen(mask)
        if mask is None and (seed is None or isinstance(seed, Integral)):
            super().reset(seed=seeds[0])
            self._episodes.reset(self.np_random, position=position)
            self._steps[:] = 0
            return self._episodes.observations.copy(), self._info()
        if len(fights) == self.num_envs:
            if given := [each for each in seeds if each is not None]:
                self.np_random = np.random.default_rng([len(given), *given])
            self._episodes.seed(self.np_random)
        self._episodes.restart(fights, seeds, position)
        self._steps[fights] = 0
        return self._episodes.observations.copy(), self._info()

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        seeds = range(int(seed), int(seed) + self.num_envs) if isinstance(seed, Integral) else seed
        is_list = np.ndim(seeds) == 1 and len(seeds) == self.num_envs
        if not (
            is_list and all(s is None or (isinstance(s, Integral) and int(s) >= 0) for s in seeds)
        ):
            raise RandoriError(Message("gym.seeds", count=self.num_envs, found=shown(seed)))
        return [None if each is None else int(each) for each in seeds]

    def _chosen(self, mask: Any) -> list[int]:
        mask = np.ones(self.num_envs, bool) if mask is None else np.asarray(mask)
        if mask.dtype != bool or mask.shape != (self.num_envs,):
            raise RandoriError(Message("gym.reset_mask", count=self.num_envs))
        return list(np.flatnonzero(mask).tolist())

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """Play `actions` (num_envs,). A fight that ended or was truncated in the last step ignores
        its action and starts anew."""
        records = self._episodes.records
        restarts = records["waits_for"] == DEALER
        self._episodes.play(actions)
        self._steps = np.where(restarts, 0, self._steps + 1)
        truncated, info = self._steps >= self._limit, self._info()
        records["waits_for"][truncated] = DEALER
        rewards, ended = records["reward"].copy(), records["ended"].copy()
        info |= {"illegal": records["illegal"].copy(), "_illegal": np.ones_like(ended)}
        info |= {"result": records["result"].copy(), "_result": ended.copy()}
        return self._episodes.observations.copy(), rewards, ended, truncated, info

    def _info(self) -> dict[str, Any]:
        masks = self._episodes.masks.view(np.int8).copy()
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}

    def render(self) -> Any:
        return rendered_batch(self._episodes.setting, self._episodes.states, self.render_mode)


class DuelVectorEnv(_FightVectorEnv):
    """`gymnasium.make_vec("randori/Duel-v1", num_envs)`, with the arguments of `DuelEnv`."""

    def __init__(
        self,
        num_envs: int = 1024,
        fighter: Any = None,
        opponent: Any = None,
        rules: RulesSource = None,
        opponent_policy: Any = "random",
        *,
        first: bool | None = None,
        shaping: float = 0.0,
        discount: float = 1.0,
        render_mode: str | None = None,
        version: int = 0,
        max_episode_steps: int | None = None,
    ) -> None:
        setting = Setting.of_duels(fighter, opponent, rules, first, version)
        super().__init__(
            num_envs, setting, opponent_policy, shaping, discount, render_mode, max_episode_steps
        )


class SceneVectorEnv(_FightVectorEnv):
    """`gymnasium.make_vec("randori/Scene-v1", num_envs)`, with the arguments of `SceneEnv`."""

    def __init__(
        self,
        num_envs: int = 1024,
        scene: SceneSource | None = None,
        rules: RulesSource = None,
        opponent_policy: Any = "random",
        *,
        side: int | None = 0,
        shaping: float = 0.0,
        discount: float = 1.0,
        render_mode: str | None = None,
        largest_side: int = USUAL_SIDE,
        version: int = 0,
        max_episode_steps: int | None = None,
    ) -> None:
        setting = Setting.of_scenes(scene, rules, side, version, largest_side)
        super().__init__(
            num_envs, setting, opponent_policy, shaping, discount, render_mode, max_episode_steps
        )
