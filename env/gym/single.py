"""The Gymnasium environments."""

import operator
from typing import Any

import gymnasium

from ..errors import IllegalError, RandoriError
from ..files import RulesSource, SceneSource
from ..kernel.layout import Array
from ..play.game import Position
from ..play.picture import picture
from .episodes import Episodes
from .settings import Setting, opponents_of

RENDER_MODES = ["ansi", "human"]


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDER_MODES):
        raise RandoriError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
    return render_mode


def rendered(position: Position, render_mode: str | None) -> str | None:
    if render_mode == "human":
        print(picture(position))
    return picture(position) if render_mode == "ansi" else None


class _FightEnv(gymnasium.Env[Array, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, setting: Setting, policy: Any, shaping: float, discount: float, render_mode: Any
    ) -> None:
        self.observation_space = setting.observation_space()
        self.action_space = setting.action_space()
        self.render_mode = checked_render_mode(render_mode)
        self._episodes = Episodes(setting, 1, opponents_of(policy), shaping, discount)
        self._moves = setting.moves
        self._take_views()

    def _take_views(self) -> None:
        # Made once: looking them up would be a third of a step's time.
        episodes = self._episodes
        self._seen: Array = episodes.seen[0]
        self._mask: Array = episodes.masks[0]
        self._reward, self._ended = episodes.ledger["reward"], episodes.ledger["ended"]
        self._illegal = episodes.ledger["illegal"]

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._take_views()  # a copy's views would no longer look into its arrays

    @property
    def position(self) -> Position:
        """The fight as it stands, for an agent to choose in or a person to read."""
        if not self._episodes.states["count"][0]:
            raise IllegalError("There is no fight until reset() is called.")
        return self._episodes.setting.position(self._episodes.states)

    def action_masks(self) -> Array:
        """Which actions are legal now."""
        return self._mask.copy()

    def set_opponent_policy(self, policy: Any) -> None:
        self._episodes.set_opponents(opponents_of(policy))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.reset(self.np_random, reseed=seed is not None)
        if self.render_mode == "human":
            self.render()
        return self._seen.copy(), {"action_mask": self._mask.astype("int8")}

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not 0 <= operator.index(action) < self._moves:
            raise IllegalError(f"An action is a number from 0 to {self._moves - 1}, not {action}.")
        if self._ended.item():
            raise IllegalError("The fight is over: call reset().")
        self._episodes.moves[0] = action
        self._episodes.step()
        ended = self._ended.item()
        info = {"action_mask": self._mask.astype("int8"), "illegal": self._illegal.item()}
        if ended:
            info["result"] = self._episodes.ledger["result"].item()
        if self.render_mode == "human":
            self.render()
        return self._seen.copy(), self._reward.item(), ended, False, info

    def render(self) -> Any:
        return rendered(self.position, self.render_mode)


class DuelEnv(_FightEnv):
    """`randori/Duel-v0`: one fighter against an opponent that the environment plays.

    Arguments
        fighter, opponent: a shipped name, a file, a Fighter, a list of these to draw from for each
            episode, or "random" for a random sheet. By default one of the ten shipped fighters.
        rules: a Rules, a mapping of changes, or a file.
        opponent_policy: any agent, its name or its file, or a list of these to draw from. The
            default, "random", is the fastest; "tactician" or "learned" is a real test.
        first: whether the learner begins. By default a coin decides for each episode.
        shaping, discount: see Reward.

    Actions
        Discrete(18), in the order of `randori.env.ACTIONS`. A step is one decision: an approach,
        an action, a reaction to an approach, or a defence, even where only one is open.
        `action_masks()` and `info["action_mask"]` give the legal ones. An illegal action is
        replaced by a legal one at random, and `info["illegal"]` says so.

    Observations
        69 figures from 0 to 1: for the learner and then the opponent, the sheet, the condition and
        the chance to land each action; then the decision at hand, and the rounds left.

    Reward
        +1, 0 or -1 at the end, which is also `info["result"]`. With `shaping` above 0, each step
        adds `shaping * (discount * potential(after) - potential(before))`, which leaves the best
        policy unchanged when `discount` is the learner's own.

    End
        The round limit is observed, so a draw is `terminated`; nothing is ever `truncated`.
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
    ) -> None:
        setting = Setting.of_duels(fighter, opponent, rules, first)
        super().__init__(setting, opponent_policy, shaping, discount, render_mode)


class SceneEnv(_FightEnv):
    """`randori/Scene-v0`: one learner makes every decision of one side of a group fight.

    It is like `DuelEnv`, but for these.

    Arguments
        scene: a Scene, a shipped name or a file. By default a random one for each episode.
        side: the learner's, 0 or 1. With None a coin decides for each episode.

    Actions
        Discrete(45): the 18 actions, aimed at the first enemy where they take a target, then the 9
        aimed ones for the second, third and fourth enemy.

    Observations
        277 figures from 0 to 1, as the fighter who must decide sees them: itself, its allies and
        its enemies (zeros for one who is absent or out), its chances against each enemy, the
        decision at hand, and the rounds left.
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
    ) -> None:
        setting = Setting.of_scenes(scene, rules, side)
        super().__init__(setting, opponent_policy, shaping, discount, render_mode)
