"""Advantages with the luck taken out: a move's value is averaged exactly over its turn's dice."""

import numpy as np
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer
from scipy.special import log_softmax
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from ..agents.search.expectimax import Evaluator, Expectimax
from ..env.arena import as_bytes, take
from ..env.kernel.codes import WAIT
from ..env.kernel.layout import NONE, OVER, STATE, Array

# Larger searches spill out of the processor's cache.
AT_ONCE = 256
# So that a legal move is drawn even where all are as good.
TINY = 1e-12


class Recorded(VecEnvWrapper):
    """Keeps the states in which the learner has chosen."""

    def __init__(self, env: VecEnv) -> None:
        super().__init__(env)
        self.decisions: list[Array] = []

    def reset(self) -> Array:
        self.decisions.clear()
        return np.asarray(self.venv.reset())

    def step_async(self, actions: Array) -> None:
        self.decisions.append(as_bytes(self.states).copy().view(STATE))
        self.venv.step_async(actions)

    def step_wait(self) -> VecEnvStepReturn:
        return self.venv.step_wait()


def action_values(rules: Array, states: Array, evaluator: Evaluator, moves: Array) -> Array:
    """(n, actions): side 0's value after each action in (n,) states, if it goes on with the best.

    `moves`, (actions,), is the kernel's number for each. An action that is not legal gets NaN.
    """
    values = np.full((len(states), len(moves)), np.nan)
    # A fight can end before the learner's first decision, which is then to wait for its result.
    ended, winners = states["phase"] == OVER, states["winner"][:, None]
    results = np.where(winners == NONE, 0, 1 - 2 * winners)
    values[np.ix_(ended, moves == rules["move_code"][0, WAIT, 0])] = results[ended]
    playing = np.flatnonzero(~ended)
    for start in range(0, len(playing), AT_ONCE):
        some = playing[start : start + AT_ONCE]
        trees = Expectimax(rules, take(states, some), evaluator)
        by_move = trees.by_move(trees.trace.values, np.nan)
        possible = moves < by_move.shape[1]
        values[np.ix_(some, possible)] = by_move[:, moves[possible]]
    return values


def note_advantages(
    buffer: MaskableRolloutBuffer, step: int, values: Array, logits: Array, rng: np.random.Generator
) -> None:
    """Replace a step's sampled estimates, from its actions' `values` and `logits`, (n, actions).

    The critic learns the value of the policy's average move, as in expected SARSA, and a move's
    advantage is its own value less that. The move that was made is mostly the usual one, whose
    advantage is near 0, so another is drawn in its place by importance sampling. That leaves the
    expected update as it was, with far less noise.
    """
    logs = log_softmax(np.where(np.isnan(values), -np.inf, logits.astype(float)), axis=1)
    expected = np.nansum(values * np.exp(logs), axis=1, keepdims=True)
    pulls = np.nan_to_num(np.exp(logs) * (values - expected))
    races = (abs(pulls) + TINY * np.isfinite(logs)) / rng.exponential(size=pulls.shape)
    drawn = np.arange(len(values)), races.argmax(axis=1)
    buffer.actions[step, :, 0], buffer.log_probs[step] = drawn[1], logs[drawn]
    buffer.advantages[step] = np.sign(pulls[drawn]) * abs(pulls).sum(axis=1)
    buffer.returns[step] = expected[:, 0]
