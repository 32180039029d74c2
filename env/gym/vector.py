"""Thousands of fights in one compiled call, as Gymnasium vector environments."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ..files import RulesSource, SceneSource
from ..kernel.layout import Array
from ..play.picture import picture
from .episodes import Episodes
from .settings import Setting, opponents_of
from .single import checked_render_mode


class _FightVectorEnv(VectorEnv[Array, Array, Array]):
    metadata = {  # noqa: RUF012
        "render_modes": ["ansi"],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self, count: int, setting: Setting, policy: Any, shaping: float, discount: float, mode: Any
    ) -> None:
        self._episodes = Episodes(setting, count, opponents_of(policy), shaping, discount)
        self.num_envs, self.render_mode = count, checked_render_mode(mode)
        self.single_observation_space = setting.observation_space()
        self.single_action_space = setting.action_space()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)

    def action_masks(self) -> Array:
        """Which actions are legal now, by fight."""
        return self._episodes.masks.copy()

    def set_opponent_policy(self, policy: Any) -> None:
        self._episodes.set_opponents(opponents_of(policy))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.reset(self.np_random)
        return self._episodes.seen.copy(), self._info()

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """A fight that ended in the last step ignores its action and starts anew."""
        self._episodes.play(actions)
        ledger, info = self._episodes.ledger, self._info()
        rewards, ended = ledger["reward"].copy(), ledger["ended"].copy()
        info |= {"illegal": ledger["illegal"].copy(), "_illegal": np.ones_like(ended)}
        info |= {"result": ledger["result"].copy(), "_result": ended.copy()}
        return self._episodes.seen.copy(), rewards, ended, np.zeros_like(ended), info

    def _info(self) -> dict[str, Any]:
        masks = self._episodes.masks.view(np.int8).copy()
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}

    def render(self) -> Any:
        setting, states = self._episodes.setting, self._episodes.states
        return tuple(picture(setting.position(states[at:])) for at in range(self.num_envs))


class DuelVectorEnv(_FightVectorEnv):
    """`gymnasium.make_vec("randori/Duel-v0", num_envs)`, with the arguments of `DuelEnv`."""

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
    ) -> None:
        setting = Setting.of_duels(fighter, opponent, rules, first)
        super().__init__(num_envs, setting, opponent_policy, shaping, discount, render_mode)


class SceneVectorEnv(_FightVectorEnv):
    """`gymnasium.make_vec("randori/Scene-v0", num_envs)`, with the arguments of `SceneEnv`."""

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
    ) -> None:
        setting = Setting.of_scenes(scene, rules, side)
        super().__init__(num_envs, setting, opponent_policy, shaping, discount, render_mode)
