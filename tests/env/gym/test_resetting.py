"""Seeds, options, copies and frames."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from randori.env import IllegalError, MalformedError, RandoriError, aec
from randori.env.words import speaking
from randori.training import FightVecEnv

DUEL, PAIR = "randori/Duel-v0", {"fighter": "judoka", "opponent": "guard"}
TEXT = "r3 A5 B9t1 A:body:B turn:A"
SCENE = {"sides": [["abel", "judoka"], ["guard"]], "initiative": "dodge", "morale": {"guard": 50}}


def steps(env, count):
    """What an environment of any kind gives for the same actions, legal or not."""
    given = []
    for number in range(count):
        if hasattr(env, "agents"):
            seen, reward, ended, _, _ = env.last()
            given.append([seen["observation"], reward])
            env.step(None if ended else number % 18)
            env.agents or env.reset()
        elif hasattr(env, "num_envs"):
            given.append(env.step(np.full(env.num_envs, number % 18))[:3])
        else:
            given.append(env.step(number % 18)[:3])
            given[-1][2] and env.reset()
    return given


@pytest.mark.parametrize(
    "make",
    [
        lambda: gymnasium.make(DUEL, fighter="random", opponent_policy=["tactician", "ppo"]),
        lambda: gymnasium.make("randori/Scene-v1", scene=SCENE, shaping=0.5),
        lambda: gymnasium.make_vec("randori/Scene-v0", 64),
        lambda: FightVecEnv(64, rules="wrestling", opponent_policy="brawler"),
        lambda: aec.env(scene=SCENE),
    ],
)
def test_a_copy_goes_on_exactly_as_the_original_does(make):
    env = pickle.loads(pickle.dumps(make()))
    env.reset()
    steps(env, 7)
    saved, twin = pickle.dumps(env), copy.deepcopy(env)
    assert len(saved) < 2**20
    wanted = steps(env, 150)
    np.testing.assert_equal(steps(twin, 150), wanted)
    np.testing.assert_equal(steps(pickle.loads(saved), 150), wanted)


def test_stable_baselines_makes_a_batch_by_id():
    batch = make_vec_env(DUEL, 2, seed=0)
    batch.reset()
    assert batch.step(np.zeros(2, int))[0].shape == (2, 69)
    assert batch.render().ndim == 3


def test_the_sb3_batch_logs_its_episodes():
    env = FightVecEnv(16, rules={"round_limit": 2}, shaping=0.5, render_mode="rgb_array")
    model = PPO("MlpPolicy", env, n_steps=16, n_epochs=1, seed=0).learn(256)
    assert len(model.ep_info_buffer) > 16
    assert all(abs(one["r"]) < 2 and 1 < one["l"] < 13 for one in model.ep_info_buffer)
    assert env.render().ndim == 3


@pytest.mark.parametrize("options", [None, {"position": "A3 B3 A-B turn:B"}])
def test_each_seed_of_a_list_gives_the_fight_of_a_single_environment(options):
    seeds, batch = [7, 3, 7], gymnasium.make_vec(DUEL, 3, opponent_policy="brawler")
    first = batch.reset(seed=seeds, options=options)[0]
    later = steps(batch, 200)
    for at, seed in enumerate(seeds):
        env = gymnasium.make(DUEL, opponent_policy="brawler")
        assert (env.reset(seed=seed, options=options)[0] == first[at]).all()
        for number, together in enumerate(later):
            alone = env.step(number % 18)[:3]
            np.testing.assert_equal(alone, tuple(part[at] for part in together))
            if alone[2]:
                break


@pytest.mark.parametrize("seed", [None, 5, [1, 2, None, 4]])
def test_a_mask_resets_only_its_fights(seed):
    batch, mask = gymnasium.make_vec(DUEL, 4, **PAIR), np.array([True, False, True, False])
    with pytest.raises(IllegalError, match="reset"):
        batch.reset(options={"reset_mask": mask})
    batch.reset(seed=0)
    before = steps(batch, 6)[-1][0]
    twin, seen = copy.deepcopy(batch), batch.reset(seed=seed, options={"reset_mask": mask})[0]
    assert (before[:, -1] < 1).all()
    assert (seen[mask, -1] == 1).all()
    assert (seen[~mask] == before[~mask]).all()
    assert (steps(batch, 4)[-1][0][~mask] == steps(twin, 4)[-1][0][~mask]).all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seed": [1, 2, 3]}, "a list of 2"),
        ({"seed": [1, -2]}, "from 0 up"),
        ({"options": {"reset_mask": [1, 0]}}, "2 booleans"),
        ({"options": {"postion": TEXT}}, "Did you mean 'position'"),
        ({"options": {"position": 3}}, "is a text"),
    ],
)
def test_a_wrong_reset_is_refused(arguments, cause):
    with pytest.raises(RandoriError, match=cause):
        gymnasium.make_vec(DUEL, 2).reset(**arguments)


def test_every_environment_starts_from_a_position_and_knows_its_options():
    single, turns = gymnasium.make(DUEL, **PAIR).unwrapped, aec.env(**PAIR).unwrapped
    for env in (single, turns):
        for seed in range(4):
            env.reset(seed=seed, options={"position": TEXT})
            assert (str(env.position), env.position.game.order) == (TEXT, (0, 1))
        with pytest.raises(RandoriError, match="no option 'reset_mask'"):
            env.reset(options={"reset_mask": 1})
        with pytest.raises(MalformedError, match="C5"):
            env.reset(options={"position": "C5"})
    wanted = single.reset(options={"position": TEXT})[0]
    assert (
        gymnasium.make_vec(DUEL, 3, **PAIR).reset(options={"position": TEXT})[0] == wanted
    ).all()
    batch = FightVecEnv(2, **PAIR)
    batch.set_options([{}, {"position": TEXT}])
    assert (batch.reset() == wanted).all(axis=1).tolist() == [False, True]
    single.reset()
    assert single.position.round == 1


def test_dice_that_are_due_at_the_start_are_rolled():
    env = gymnasium.make(DUEL, **PAIR).unwrapped
    env.reset(seed=0, options={"position": "A-B strike:B"})
    assert not env.position.needs_roll


def test_an_opponent_with_illegal_odds_is_refused():
    class Choker:
        def policy(self, rules, states):
            return np.eye(45)[[5] * len(states)]

    env = gymnasium.make(DUEL, **PAIR, first=False, opponent_policy=Choker())
    with pytest.raises(IllegalError, match="illegal move"):
        env.reset(options={"position": "A-B"})


def test_frames_keep_their_size_and_follow_the_fight():
    env, frames = gymnasium.make("randori/Scene-v0", render_mode="rgb_array"), []
    for seed in range(4):
        env.reset(seed=seed)
        frames.append(env.render())
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((432, 768, 3), "uint8")}
    assert len({frame.tobytes() for frame in frames}) == 4


def test_the_text_speaks_the_language_in_force():
    env = gymnasium.make(DUEL, **PAIR, render_mode="ansi")
    env.reset(options={"position": TEXT})
    assert "holds the body of guard" in env.render()
    with speaking("ru"):
        assert "Раунд 3" in env.render()
