"""The Gymnasium environments."""

import operator
from typing import Any

import gymnasium

from ..batch.dealing import USUAL_SIDE
from ..errors import IllegalError
from ..files import RulesSource, SceneSource
from ..kernel.layout import Array
from ..play.game import Position
from ..words import Message
from .episodes import Episodes
from .rendering import RENDER_MODES, checked_render_mode, rendered
from .settings import Setting, opponents_of, position_in


class _FightEnv(gymnasium.Env[Array, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, setting: Setting, policy: Any, shaping: float, discount: float, render_mode: Any
    ) -> None:
        observer = setting.observer
        self.observation_space = observer.observation_space()
        self.action_space = observer.action_space()
        self.observation_names, self.action_names = observer.features, observer.actions
        self.render_mode = checked_render_mode(render_mode)
        self._episodes = Episodes(setting, 1, opponents_of(policy), shaping, discount)
        self._last_action = len(observer.actions) - 1
        self._take_views()

    def _take_views(self) -> None:
        # Made once: looking them up would be a third of a step's time.
        episodes = self._episodes
        self._observation: Array = episodes.observations[0]
        self._mask: Array = episodes.masks[0]
        self._reward, self._ended = episodes.records["reward"], episodes.records["ended"]
        self._illegal = episodes.records["illegal"]

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._take_views()  # a copy's views would no longer look into its arrays

    @property
    def position(self) -> Position:
        """The fight as it stands, for an agent to choose in or a person to read."""
        return self._episodes.setting.position(self._episodes.states)

    def action_masks(self) -> Array:
        """Which actions are legal now, (actions,)."""
        return self._mask.copy()

    def set_opponent_policy(self, policy: Any) -> None:
        self._episodes.set_opponents(opponents_of(policy))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        position = position_in(options)
        super().reset(seed=seed)
        self._episodes.reset(self.np_random, reseed=seed is not None, position=position)
        if self.render_mode == "human":
            self.render()
        return self._observation.copy(), {"action_mask": self._mask.astype("int8")}

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not 0 <= operator.index(action) <= self._last_action:
            raise IllegalError(Message("gym.action", last=self._last_action, found=int(action)))
        if self._ended.item():
            raise IllegalError(Message("gym.over"))
        self._episodes.moves[0] = action
        self._episodes.step()
        ended = self._ended.item()
        info = {"action_mask": self._mask.astype("int8"), "illegal": self._illegal.item()}
        if ended:
            info["result"] = self._episodes.records["result"].item()
        if self.render_mode == "human":
            self.render()
        return self._observation.copy(), self._reward.item(), ended, False, info

    def render(self) -> Any:
        seats = self._episodes.setting.observer.bounds.seats
        return rendered(self.position, self.render_mode, seats)


class DuelEnv(_FightEnv):
    """`randori/Duel-v1` and `Duel-v0`: one fighter against an opponent that the environment plays.

    Arguments
        fighter, opponent: a shipped name, a file, a Fighter, a list of these to draw from for each
            episode, or "random" for a random sheet. By default one of the ten shipped fighters.
        rules: a Rules, a mapping of changes, or a file.
        opponent_policy: any agent, its name or its file, or a list of these to draw from. The
            default, "random", is the fastest; "tactician" or "learned" is a real test.
        first: whether the learner begins. By default a coin decides for each episode.
        shaping, discount: see Reward.
        version: the id's. Version 0 has fixed spaces, and refuses rules that they cannot express.
            Those of version 1 follow the rules.

    Start
        `reset(options={"position": TEXT})` starts from a position, in which the learner is A. A
        fight that ends before the learner's first decision takes one step, with only `wait` open.

    Actions
        Discrete, as `action_names` lists them: in version 0 the 18 of `randori.env.ACTIONS`, and
        in version 1 those of the rules. A step is one decision: an approach, an action, a
        reaction to an approach, or a defence, even where only one is open.
        `action_masks()` and `info["action_mask"]` give the legal ones. An illegal action is
        replaced by a legal one at random, and `info["illegal"]` says so.

    Observations
        Features from 0 to 1, as `observation_names` lists them; 69 in version 0. They are each
        fighter's sheet, its condition and its chance to land each action; then the decision at
        hand, and the rounds left.

    Reward
        +1, 0 or -1 at the end, which is also `info["result"]`. With `shaping` above 0, each step
        adds `shaping * (discount * potential(after) - potential(before))`, which leaves the best
        policy unchanged when `discount` is the learner's own.

    End
        The round limit is observed, so a draw is `terminated`; it never reports `truncated`.
    """

    def __init__(
        self,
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
    ) -> None:
        setting = Setting.of_duels(fighter, opponent, rules, first, version)
        super().__init__(setting, opponent_policy, shaping, discount, render_mode)


class SceneEnv(_FightEnv):
    """`randori/Scene-v1` and `Scene-v0`: one learner makes every decision of one side of a scene.

    It is like `DuelEnv`, but for these.

    Arguments
        scene: a Scene, a shipped name or a file. By default a random one for each episode.
        side: the learner's, 0 or 1. With None a coin decides for each episode.
        largest_side: the most fighters on a side of a random scene.
        version: 0 takes up to four a side, with no goals, nerve or cover. 1 takes any scene.

    Actions
        An aimed action is listed once for each enemy, as in `strike.enemy_2`. Version 0 has
        Discrete(45): the 18 actions, aimed at the first enemy where they take a target, then the 9
        aimed ones for the second, third and fourth enemy.

    Observations
        The fight as the fighter who must decide sees it: itself, its allies and its enemies
        (zeros for one who is absent), its chances against each enemy, the decision at hand, and
        the rounds left. Version 0 has 277 features, and shows one who is out as absent.
    """

    def __init__(
        self,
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
    ) -> None:
        setting = Setting.of_scenes(scene, rules, side, version, largest_side)
        super().__init__(setting, opponent_policy, shaping, discount, render_mode)
