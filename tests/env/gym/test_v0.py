"""The v0 environments keep their spaces and their meaning, because stored models read them."""

import json

import gymnasium
import numpy as np
import places
import pytest

from randori.env import ACTIONS

# Recorded by 488cade. Each has an id, its arguments, a position, actions, and what was observed.
CASES = json.loads((places.DATA / "v0-observations.json").read_text())
SIZES = {"randori/Duel-v0": (69, 18), "randori/Scene-v0": (277, 45)}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_a_position_is_observed_as_stored_models_expect(case):
    env = gymnasium.make(case["id"], **case["arguments"])
    features, actions = SIZES[case["id"]]
    assert env.observation_space == gymnasium.spaces.Box(0, 1, (features,), np.float32)
    assert env.action_space == gymnasium.spaces.Discrete(actions)
    observation, info = env.reset(seed=0, options={"position": case["position"]})
    for action in case["actions"]:
        observation, *_, info = env.step(ACTIONS.index(action))
    assert observation == pytest.approx(case["observation"], abs=1e-6)
    assert np.flatnonzero(info["action_mask"]).tolist() == case["legal"]
