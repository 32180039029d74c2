"""The batched environment as a stable-baselines3 VecEnv."""

import time
from dataclasses import replace
from typing import Any

import numpy as np
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from ..env.batch.dealing import USUAL_SIDE, Dealer
from ..env.errors import RandoriError
from ..env.files import RulesSource, SceneSource
from ..env.gym.episodes import Episodes
from ..env.gym.rendering import checked_render_mode, rendered_batch
from ..env.gym.settings import Setting, opponents_of, position_in
from ..env.kernel.layout import Array
from ..env.words import Message


class FightVecEnv(VecEnv):
    """Duels with the arguments of `DuelEnv`, or with `scene` group fights as in `SceneEnv`.

    As stable-baselines3 expects, a fight restarts in the step that ends it, with its last
    observation in `info["terminal_observation"]`, and in `info["episode"]` the return and the
    length that a `Monitor` would log.

    `version` chooses the spaces. By default they are those of version 0 if it can express the
    fights, and otherwise those of version 1.

    More than half of all decisions are forced moves and defences, which have little to teach.
    `routine` is the share of those that the environment makes for the learner, by the larger pool.
    """

    def __init__(
        self,
        num_envs: int = 1024,
        fighter: Any = None,
        opponent: Any = None,
        rules: RulesSource = None,
        opponent_policy: Any = "random",
        *,
        scene: SceneSource | None = None,
        side: int | None = 0,
        first: bool | None = None,
        shaping: float = 0.0,
        discount: float = 1.0,
        routine: float = 0.0,
        largest_side: int = USUAL_SIDE,
        version: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if scene is None:
            setting = Setting.of_duels(fighter, opponent, rules, first, version)
        elif fighter is None and opponent is None:
            setting = Setting.of_scenes(scene, rules, side, version, largest_side)
        else:
            raise RandoriError(Message("gym.fighters_or_scene"))
        opponents = opponents_of(opponent_policy)
        self._episodes = Episodes(
            setting, num_envs, opponents, shaping, discount, deals_at_once=True, routine=routine
        )
        self._rng = np.random.default_rng()
        self._returns, self._lengths = np.zeros(num_envs), np.zeros(num_envs, np.int64)
        self._began, observer = time.time(), setting.observer
        self.render_mode = checked_render_mode(render_mode, ["rgb_array"])
        self.observation_names, self.action_names = observer.features, observer.actions
        super().__init__(num_envs, observer.observation_space(), observer.action_space())
        self.metadata["render_fps"] = 1  # type: ignore[assignment]

    @property
    def states(self) -> Array:
        """The fights' kernel states, as `Agent.policy` takes them. The next step changes them."""
        return self._episodes.states

    def action_masks(self) -> Array:
        """Which actions are legal now, (num_envs, actions)."""
        return self._episodes.masks.copy()

    def set_opponent_policy(self, policy: Any) -> None:
        self._episodes.set_opponents(opponents_of(policy))

    def set_dealer(self, deal: Dealer) -> None:
        """Start later fights from other openings."""
        self._episodes.setting = replace(self._episodes.setting, deal=deal)

    def reset(self) -> Array:
        options = self._options
        self._reset_options()
        positions = [position_in(each) for each in options]
        # One generator serves the batch, so runs with neighbouring seeds share no fights.
        if self._seeds[0] is not None:
            self._rng = np.random.default_rng(self._seeds[0])
        self._reset_seeds()
        self._episodes.reset(self._rng)
        for text in filter(lambda text: text is not None, dict.fromkeys(positions)):
            fights = [at for at, theirs in enumerate(positions) if theirs == text]
            self._episodes.restart(fights, position=text)
        self._returns[:] = self._lengths[:] = 0
        return self._episodes.observations.copy()

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        episodes = self._episodes
        episodes.play(self._actions)
        records = episodes.records
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        ended = np.flatnonzero(records["ended"])
        self._returns += records["reward"]
        self._lengths += 1
        columns = (
            part[ended].tolist() for part in (records["result"], self._returns, self._lengths)
        )
        elapsed = round(time.time() - self._began, 6)
        for at, final, result, total, length in zip(
            ended, episodes.final_observations[ended], *columns, strict=True
        ):
            infos[at] = {
                "terminal_observation": final,
                "result": result,
                "TimeLimit.truncated": False,
                "episode": {"r": total, "l": length, "t": elapsed},
            }
        self._returns[ended] = self._lengths[ended] = 0
        for at in np.flatnonzero(records["illegal"]):
            infos[at]["illegal"] = True
        rewards = records["reward"].astype(np.float32)
        return episodes.observations.copy(), rewards, records["ended"].copy(), infos

    def get_images(self) -> list[Array | None]:
        return list(rendered_batch(self._episodes.setting, self.states, "rgb_array"))

    def close(self) -> None:
        """It holds nothing open."""

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise RandoriError(Message("gym.shared_settings"))

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> Any:
        """Call a method of the batch once, and give each fight its share of the result."""
        result, fights = getattr(self, method_name)(*args, **kwargs), self._get_indices(indices)
        if method_name == "action_masks":
            return result if indices is None else result[list(fights)]
        return [result for _ in fights]

    def env_is_wrapped(self, wrapper_class: Any, indices: VecEnvIndices = None) -> list[bool]:
        """It does a Monitor's job. Saying so makes `evaluate_policy` read the true returns."""
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]
