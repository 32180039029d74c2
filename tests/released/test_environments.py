"""Both v0 environments give the released episodes, figure for figure, from the same seeds."""

import random
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces

from randori.env import ACTIONS, aec

FILE = Path(__file__).parents[1] / "data" / "released" / "environments-1.npz"
OPPONENTS = ["random", "brawler", "grappler", "strangler", "fencer", "tactician"]
SIZES = {"Duel": (69, 18), "Scene": (277, 45)}
HOUSE = {
    "sides": 8,
    "success_on": 6,
    "round_limit": 7,
    "breath": 2,
    "token_penalty": 1,
    "defence_gives_token": True,
    "min_defence_dice": 1,
    "allow_wait": True,
    "weapons": {"knife": {"damage": 4}},
}
CHANGED = {"rules": HOUSE, "shaping": 0.5, "discount": 0.9}
FULL = {"sides": [["abel", "judoka", "cossack", "thug"], ["guard", "wrestler", "boxer", "thug"]]}
UNEVEN = {"sides": [["master"], ["cutthroat", "thug"]]}
SETUPS = {
    "Duel": {
        "given": {"fighter": "judoka", "opponent": "guard"},
        "given-changed": {"fighter": "cutthroat", "opponent": "wrestler", "first": False} | CHANGED,
        "random": {"fighter": "random", "opponent": "random", "shaping": 0.25},
        "random-changed": {"fighter": "random", "opponent": "random"} | CHANGED,
    },
    "Scene": {
        "given": {"scene": FULL},
        "given-changed": {"scene": UNEVEN, "side": None} | CHANGED,
        "random": {"scene": "random", "shaping": 0.25},
        "random-changed": {"scene": "random"} | CHANGED,
    },
}
CASES = [
    f"{kind}.{way}.{setup}.{opponent}"
    for kind, setups in SETUPS.items()
    for setup in setups
    for way, opponents in (("single", OPPONENTS), ("vector", OPPONENTS), ("aec", ["self"]))
    for opponent in opponents
    if (kind, way) != ("Scene", "aec") or setup.startswith("given")
]
# Every step's mask and reward is kept. To keep the file small, only some observations are.
STEPS, BATCH, EVERY = 120, 2, 11


def pick(rng, mask):
    """A legal action, or now and then any action at all."""
    choices = np.flatnonzero(mask) if rng.random() < 0.95 else np.arange(len(mask))
    return int(choices[int(rng.random() * len(choices))])


def check_spaces(kind, observations, actions):
    figures, moves = SIZES[kind]
    assert observations == spaces.Box(0, 1, (figures,), np.float32)
    assert actions == spaces.Discrete(moves)


def single(kind, options, seed, rng):
    env = gymnasium.make(f"randori/{kind}-v0", **options)
    check_spaces(kind, env.observation_space, env.action_space)
    seen, info = env.reset(seed=seed)
    yield seen, info["action_mask"], [0] * 5, True
    while True:
        assert (env.unwrapped.action_masks() == info["action_mask"]).all()
        seen, reward, ended, cut, info = env.step(pick(rng, info["action_mask"]))
        outcome = [reward, ended, cut, info["illegal"], info.get("result", 0)]
        yield seen, info["action_mask"], outcome, ended
        if ended:
            seen, info = env.reset()


def vector(kind, options, seed, rng):
    env = gymnasium.make_vec(f"randori/{kind}-v0", BATCH, **options)
    check_spaces(kind, env.single_observation_space, env.single_action_space)
    seen, info = env.reset(seed=seed)
    yield seen, info["action_mask"], np.zeros((5, BATCH)), True
    while True:
        assert (env.action_masks() == info["action_mask"]).all()
        actions = np.array([pick(rng, mask) for mask in info["action_mask"]])
        seen, reward, ended, cut, info = env.step(actions)
        outcome = [reward, ended, cut, info["illegal"], info["result"] * info["_result"]]
        yield seen, info["action_mask"], outcome, False


def by_turns(kind, options, seed, rng):
    taken = options.keys() & {"fighter", "opponent", "scene", "rules", "first"}
    env = aec.env(**{key: options[key] for key in taken})
    env.reset(seed=seed)
    for agent in env.possible_agents:
        space = env.observation_space(agent)
        check_spaces(kind, space["observation"], env.action_space(agent))
        assert space["action_mask"] == spaces.Box(0, 1, SIZES[kind][1:], np.int8)
    while True:
        for agent in env.agent_iter():
            seen, reward, ended, cut, info = env.last()
            row = int(agent.removeprefix("fighter_"))
            outcome = [reward, ended, cut, info.get("illegal", False), row]
            yield seen["observation"], seen["action_mask"], outcome, ended
            env.step(None if ended else pick(rng, seen["action_mask"]))
        env.reset()


def episodes(case):
    kind, way, setup, opponent = case.split(".")
    play = {"single": single, "vector": vector, "aec": by_turns}[way]
    options = SETUPS[kind][setup] | {"opponent_policy": opponent}
    seed = sum(case.encode())
    steps = play(kind, options, seed, random.Random(seed))
    observations, masks, outcomes = [], [], []
    for step in range(STEPS):
        seen, mask, outcome, notable = next(steps)
        masks.append(mask)
        outcomes.append(outcome)
        if notable or step % EVERY == 0:
            observations.append(seen)
    return {
        "masks": np.array(masks),
        "outcomes": np.array(outcomes, float),
        "observations": np.array(observations),
    }


def record():
    played = {f"{case}.{part}": array for case in CASES for part, array in episodes(case).items()}
    return played | {"actions": np.array(ACTIONS)}


@pytest.fixture(scope="module")
def released():
    with np.load(FILE) as arrays:
        yield arrays


def test_the_actions_keep_their_numbers(released):
    assert list(ACTIONS[:18]) == released["actions"].tolist()


@pytest.mark.parametrize("case", CASES)
def test_a_seed_gives_the_released_episodes(released, case):
    for part, array in episodes(case).items():
        old = released[f"{case}.{part}"]
        np.testing.assert_allclose(array, old, rtol=0, atol=1e-6, err_msg=part, strict=True)
