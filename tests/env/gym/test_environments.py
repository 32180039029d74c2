"""The Gymnasium, PettingZoo and stable-baselines3 environments."""

import copy
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from sb3_contrib import MaskablePPO
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.env_checker import check_env as check_sb3_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import VecNormalize

from randori.agents import load_agent, solve
from randori.env import ACTIONS, Game, IllegalError, RandoriError, aec
from randori.training import FightVecEnv

IDS = ["randori/Duel-v0", "randori/Scene-v0"]
SCENE = {"sides": [["abel", "judoka"], ["guard", "guard", "thug"]]}


def any_legal(masks, rng):
    return np.argmax(masks * (1e-9 + rng.random(masks.shape)), axis=-1)


@pytest.mark.filterwarnings("error", "ignore:.*out of date")
@pytest.mark.parametrize("name", IDS)
def test_the_gymnasium_and_sb3_checkers_have_no_complaint(name):
    check_env(gymnasium.make(name).unwrapped)
    check_sb3_env(gymnasium.make(name).unwrapped)


@pytest.mark.parametrize("kind", ["Duel", "Scene"])
def test_the_versions_are_registered_as_gymnasium_expects(kind):
    assert [gymnasium.spec(f"randori/{kind}-v{n}").version for n in (0, 1)] == [0, 1]
    with pytest.warns(DeprecationWarning, match="out of date.*v1"):
        gymnasium.make(f"randori/{kind}-v0")
    with pytest.warns(UserWarning, match="latest"):
        assert gymnasium.make(f"randori/{kind}").spec.id == f"randori/{kind}-v1"
    with pytest.raises(gymnasium.error.VersionNotFound, match="v1"):
        gymnasium.make(f"randori/{kind}-v2")


@pytest.mark.parametrize("name", ["randori/Duel-v1", "randori/Scene-v1"])
def test_a_batch_truncates_each_fight_at_its_own_step_limit(name):
    env, rng = gymnasium.make_vec(name, 64, max_episode_steps=6), np.random.default_rng(0)
    env.reset(seed=0)
    steps, done, cuts = np.zeros(64, int), np.zeros(64, bool), 0
    for step in range(40):
        if step == 9:
            some = np.arange(64) % 2 == 0
            env.reset(options={"reset_mask": some})
            steps[some], done[some] = 0, False
        seen, rewards, ended, truncated, _ = env.step(any_legal(env.action_masks(), rng))
        steps = np.where(done, 0, steps + 1)
        assert (truncated == (steps == 6)).all()
        assert (seen[done, -1] == 1).all()
        assert not rewards[done].any()
        done, cuts = ended | truncated, cuts + (truncated & ~ended).sum()
    assert cuts > 64
    with pytest.raises(RandoriError, match="max_episode_steps"):
        gymnasium.make_vec(name, 2, max_episode_steps=0)


@pytest.mark.filterwarnings("error")
def test_sb3_evaluates_the_true_returns_under_normalised_rewards():
    env = VecNormalize(FightVecEnv(8))
    returns, _ = evaluate_policy(
        PPO("MlpPolicy", env, seed=0), env, 40, return_episode_rewards=True
    )
    assert {-1, 1} <= set(returns) <= {-1, 0, 1}


@pytest.mark.parametrize("options", [{}, {"fighter": "random", "first": None}, {"scene": SCENE}])
def test_the_pettingzoo_checkers_have_no_complaint(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        # It says these of any masked observation, unless the game is one of its own.
        warnings.filterwarnings("ignore", "Observation is not a NumPy array")
        warnings.filterwarnings("ignore", "Observation space for each agent probably")
        api_test(aec.env(**options), num_cycles=300)
        seed_test(lambda: aec.env(**options), num_cycles=100)


def test_a_side_shares_its_reward_in_pettingzoo():
    env, rng, paid = aec.env(scene=SCENE), np.random.default_rng(0), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, paid[agent], ended, _, _ = env.last()
        env.step(None if ended else any_legal(seen["action_mask"], rng))
    assert [paid[f"fighter_{row}"] for row in range(5)] in ([1, 1, -1, -1, -1], [-1, -1, 1, 1, 1])


@pytest.mark.parametrize("name", IDS)
def test_the_mask_is_the_positions_legal_moves(name):
    env, rng = gymnasium.make(name, render_mode="ansi").unwrapped, np.random.default_rng(0)
    env.reset(seed=0)
    for _ in range(150):
        position = env.position
        assert set(np.flatnonzero(env.action_masks())) == set(map(position.code, position.moves()))
        assert position.game.sides[position.mover] == 0
        assert f"Round {position.round}" in env.render()
        if env.step(any_legal(env.action_masks(), rng))[2]:
            env.reset()


def test_an_illegal_action_is_replaced_and_reported():
    env = gymnasium.make(IDS[0], fighter="abel", opponent="thug", first=True)
    env.reset(seed=0)
    assert env.step(ACTIONS.index("choke"))[4]["illegal"]
    assert env.unwrapped.position.approached
    with pytest.raises(IllegalError, match="from 0 to 17"):
        env.step(18)


def test_a_copy_of_an_environment_goes_its_own_way():
    env = gymnasium.make(IDS[0]).unwrapped
    env.reset(seed=0)
    twin, before = copy.deepcopy(env), env.position
    seen = twin.step(0)[0]
    assert env.position == before
    assert (env.step(0)[0] == seen).all()


def test_a_wrong_argument_is_named():
    with pytest.raises(RandoriError, match="Did you mean 'tactician'"):
        gymnasium.make(IDS[0], opponent_policy="tacticain")


def test_sampled_episodes_agree_with_the_exact_value():
    options = {"fighter": "judoka", "opponent": "guard", "opponent_policy": "fencer", "first": True}
    players = load_agent("random"), load_agent("fencer")
    exact, rng = (
        solve(Game.duel("judoka", "guard"), players=players).value,
        np.random.default_rng(0),
    )

    env, results = gymnasium.make(IDS[0], **options), []
    for seed in range(3000):
        mask, ended = env.reset(seed=None if seed else 0)[1]["action_mask"], False
        while not ended:
            _, reward, ended, _, info = env.step(any_legal(mask, rng))
            mask = info["action_mask"]
        results.append(reward)
    assert np.mean(results) == pytest.approx(exact, abs=4 / len(results) ** 0.5)

    batch = gymnasium.make_vec(IDS[0], 20_000, **options)
    batch.reset(seed=0)
    totals, live = np.zeros(batch.num_envs), np.ones(batch.num_envs, bool)
    while live.any():
        _, rewards, ended, _, _ = batch.step(any_legal(batch.action_masks(), rng))
        totals, live = totals + rewards * live, live & ~ended
    assert totals.mean() == pytest.approx(exact, abs=4 / len(totals) ** 0.5)


def test_an_opponent_asked_from_python_plays_as_the_solver_expects():
    game, rng = Game.duel("boxer", "wrestler", opener=1), np.random.default_rng(0)
    exact = solve(game, players=(load_agent("random"), load_agent("perfect"))).value
    env = FightVecEnv(4000, "boxer", "wrestler", opponent_policy="perfect", first=False)
    env.seed(0)
    env.reset()
    totals, live = np.zeros(env.num_envs), np.ones(env.num_envs, bool)
    while live.any():
        _, rewards, ended, _ = env.step(any_legal(env.action_masks(), rng))
        totals, live = totals + rewards * live, live & ~ended
    assert totals.mean() == pytest.approx(exact, abs=4 / len(totals) ** 0.5)


@pytest.mark.parametrize("discount", [1.0, 0.9])
def test_shaping_adds_the_same_to_every_return_from_a_start(discount):
    options = {"fighter": "judoka", "opponent": "guard", "first": True, "discount": discount}
    env, rng = gymnasium.make(IDS[0], shaping=0.5, **options), np.random.default_rng(0)
    for seed in range(20):
        info, ended, rewards = env.reset(seed=seed)[1], False, []
        while not ended:
            _, reward, ended, _, info = env.step(any_legal(info["action_mask"], rng))
            rewards.append(reward)
        weights = discount ** np.arange(len(rewards))
        assert weights @ rewards == pytest.approx(weights[-1] * info["result"], abs=1e-9)
        assert any(rewards[:-1])


@pytest.mark.parametrize("name", IDS)
def test_the_vector_environment_resets_on_the_next_step(name):
    env, rng = gymnasium.make_vec(name, 32, opponent_policy="brawler"), np.random.default_rng(0)
    seen, _ = env.reset(seed=0)
    ended, endings = np.zeros(32, bool), 0
    for _ in range(200):
        before, restarting = seen.copy(), ended
        fresh, rewards, ended, truncated, _ = env.step(any_legal(env.action_masks(), rng))
        assert (seen == before).all()
        assert fresh in env.observation_space
        assert not (rewards[restarting] != 0).any()
        assert not (ended[restarting].any() | truncated.any())
        assert (fresh[restarting, -1] == 1).all()
        assert (fresh[ended, -1] == 0).all()
        seen, endings = fresh, endings + ended.sum()
    assert endings > 32


@pytest.mark.parametrize("options", [{"fighter": "random"}, {"scene": SCENE}])
def test_the_sb3_environment_resets_in_the_same_step(options):
    env, rng, endings = FightVecEnv(32, **options), np.random.default_rng(0), 0
    env.seed(0)
    env.reset()
    for _ in range(100):
        seen, rewards, ended, infos = env.step(any_legal(env.action_masks(), rng))
        for at in np.flatnonzero(ended):
            assert (seen[at, -1], infos[at]["terminal_observation"][-1]) == (1, 0)
            assert rewards[at] == infos[at]["result"]
            endings += 1
    assert endings > 32


@pytest.mark.parametrize("algorithm", [PPO, DQN, MaskablePPO])
def test_stock_algorithms_learn_to_strike(algorithm):
    # One round, in which only a strike can win.
    archer = {
        "name": "a",
        "melee": 9,
        "dodge": 9,
        "athletics": 0,
        "acrobatics": 0,
        "weapon": "knife",
    }
    target = {"name": "b", "melee": 0, "dodge": 0, "athletics": 0, "acrobatics": 0, "health": 1}
    rules = {"round_limit": 1, "allow_wait": True}
    env = gymnasium.make(IDS[0], fighter=archer, opponent=target, rules=rules, first=True)
    options = {"learning_starts": 300, "train_freq": 2} if algorithm is DQN else {"n_steps": 256}
    model = algorithm("MlpPolicy", env, seed=0, learning_rate=2e-3, **options).learn(1500)
    wins = 0
    for seed in range(40):
        seen, ended = env.reset(seed=seed)[0], False
        while not ended:
            masks = (
                {"action_masks": env.unwrapped.action_masks()} if algorithm is MaskablePPO else {}
            )
            seen, reward, ended, _, _ = env.step(
                model.predict(seen, deterministic=True, **masks)[0]
            )
        wins += reward == 1
    assert wins >= 35  # random play wins about 17
