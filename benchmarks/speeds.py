"""The speeds of the solver and the environments, as JSON, which `run.py` reads."""

import json
import time
import tracemalloc
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

import gymnasium
import numpy as np
from threadpoolctl import threadpool_limits

from randori.agents import solve
from randori.agents.solver import forget
from randori.env import Game, Rules, load_roster
from randori.env.batch import dealing, sampling
from randori.env.kernel.tables import rulebook


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def megabytes(game: Game) -> float:
    """The most that is allocated at once on the way to a duel's value."""
    forget()
    tracemalloc.start()
    solve(game).value  # noqa: B018
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def steps_a_second(env: gymnasium.Env[Any, Any], steps: int = 30_000) -> float:
    """Step any environment with random actions, drawn beforehand."""
    assert isinstance(env.action_space, gymnasium.spaces.Discrete)
    actions = np.random.default_rng(0).integers(env.action_space.n, size=steps).tolist()
    env.reset(seed=0)
    began = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return steps / (time.process_time() - began)


def solves(games: list[Game], part: str) -> float:
    """Milliseconds a duel, each from nothing."""

    def one(game: Game) -> float:
        forget()
        return seconds(lambda: getattr(solve(game), part))

    return 1000 * sum(map(one, games)) / len(games)


def random_play() -> float:
    rules, rng = rulebook(Rules()), np.random.default_rng(0)
    states, streams = (
        dealing.duels(None, None, Rules())(rng, 30_000),
        sampling.new_streams(rng, 30_000),
    )
    began = time.process_time()
    return sampling.play_at_random(rules[0], states, streams) / (time.process_time() - began)


def single(opponent: str) -> float:
    return steps_a_second(gymnasium.make("randori/Duel-v1", opponent_policy=opponent))


def batched(opponent: str, rules: str = "standard", steps: int = 300) -> float:
    """Each repeat starts a new environment, which has remembered nothing."""
    batch = gymnasium.make_vec("randori/Duel-v1", 1024, opponent_policy=opponent, rules=rules)
    assert isinstance(batch.single_action_space, gymnasium.spaces.Discrete)
    actions = np.random.default_rng(0).integers(batch.single_action_space.n, size=(steps, 1024))
    batch.reset(seed=0)
    return actions.size / seconds(lambda: deque(map(batch.step, actions), maxlen=0))


def measure() -> dict[str, list[float]]:
    games = [Game.duel(*pair) for pair in combinations(load_roster(), 2)][::4]
    solve(games[0]).summary  # noqa: B018
    solves(games[:1], "value")
    found = {
        "a roster duel's value, ms": [solves(games, "value") for _ in range(3)],
        "its memory, MB": [sum(map(megabytes, games[::2])) / len(games[::2])],
        "with length, endings and actions, ms": [solves(games, "summary") for _ in range(3)],
    }
    repeated: dict[str, Callable[[], float]] = {"random play, decisions a second": random_play}
    for opponent in ("random", "brawler"):
        repeated[f"one duel against {opponent}, steps a second"] = partial(single, opponent)
        repeated[f"1,024 duels against {opponent}, steps a second"] = partial(batched, opponent)
    return found | {name: [work() for _ in range(4)][1:] for name, work in repeated.items()}


if __name__ == "__main__":
    with threadpool_limits(1):
        print(json.dumps(measure()))
