"""Anyone's policy as an agent: models, functions and exported files."""

import pickle

import cloudpickle
import gymnasium
import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.vec_env import VecFrameStack, VecNormalize

from randori.agents import as_agent, load_agent, solve
from randori.env import (
    ACTIONS,
    FileError,
    Game,
    IllegalError,
    Move,
    Position,
    RandoriError,
    load_fighter,
    load_scene,
)
from randori.eval import Schedule, benchmark, gap
from randori.eval.compare.benchmark import BENCHMARKS
from randori.eval.compare.pairings import is_contested
from randori.eval.comparison import compare
from randori.eval.forecast import forecast
from randori.training import FightVecEnv, export

OWN, FOE = (load_fighter(name).but(health=3) for name in ("judoka", "guard"))
SHORT = {"round_limit": 3}
SHOVE = {"needs": ["contact"], "skill": "athletics", "effects": [{"hurt": 2}, "push"]}
ADDED = SHORT | {"techniques": {"shove": SHOVE, "retreat": False}}
GAME = Game.duel(OWN, FOE, SHORT)
FIGHTS = {
    "Duel-v0": {"sides": [[OWN], [FOE]], "rules": SHORT},
    "Duel-v1": {"sides": [[OWN], [FOE]], "rules": ADDED},
    "Scene-v0": {"sides": [[OWN], [FOE.but(health=1), "thug"]], "rules": {"round_limit": 1}},
    "Scene-v1": {"sides": [[OWN], [FOE]], "rules": ADDED, "goal": {"capture": "guard"}},
}


def batch_of(kind, count, opponent="brawler"):
    scene, version = FIGHTS[kind], int(kind[-1])
    if kind.startswith("Scene"):
        return FightVecEnv(count, scene=scene, opponent_policy=opponent, version=version)
    return FightVecEnv(count, OWN, FOE, scene["rules"], opponent, first=True, version=version)


def untrained(algorithm, env, **options):
    """Its weights are large, so that its choices differ from one position to the next."""
    options |= {"buffer_size": 8} if algorithm is DQN else {"n_steps": 32}
    model = algorithm("MlpPolicy", env, seed=1, **options)
    for weight in model.policy.parameters():
        torch.nn.init.normal_(weight, std=0.5)
    return model


def sampled(env, choose):
    env.seed(0)
    seen, totals, live = env.reset(), np.zeros(env.num_envs), np.ones(env.num_envs, bool)
    while live.any():
        seen, rewards, ended, _ = env.step(choose(seen, env.action_masks()))
        totals, live = totals + rewards * live, live & ~ended
    return pytest.approx(totals.mean(), abs=4 * totals.std() / env.num_envs**0.5)


def predicting(model):
    def choose(seen, masks):
        options = {"action_masks": masks} if isinstance(model, MaskablePPO) else {}
        return model.predict(seen, deterministic=True, **options)[0]

    return choose


def choices(agent):
    """Its actions in 200 positions."""
    env = batch_of("Duel-v1", 200)
    env.seed(0)
    env.reset()
    for _ in range(2):
        seen = env.step(first_legal(None, env.action_masks()))[0]
    return agent.chooser(seen, env.action_masks()).tolist()


def first_legal(seen, masks):
    return masks.argmax(axis=1)


@pytest.mark.parametrize(
    ("algorithm", "kind"),
    [(PPO, "Duel-v0"), (MaskablePPO, "Duel-v1"), (DQN, "Scene-v1"), (MaskablePPO, "Scene-v0")],
)
def test_a_saved_model_and_its_export_score_exactly_what_it_does_in_play(algorithm, kind, tmp_path):
    untrained(algorithm, batch_of(kind, 2)).save(tmp_path / "model")
    model, game = algorithm.load(tmp_path / "model"), Game.of(load_scene(FIGHTS[kind]))
    agent, brawler = as_agent(model), load_agent("brawler")
    exact = solve(game, players=(agent, brawler)).value
    assert exact == sampled(batch_of(kind, 4000), predicting(model))
    for same in (load_agent(export(model, tmp_path)), pickle.loads(cloudpickle.dumps(agent))):
        assert solve(game, players=(same, brawler)).value == pytest.approx(exact, abs=1e-9)


def test_a_model_plays_the_other_side_as_an_opponent():
    model = untrained(PPO, batch_of("Duel-v1", 2))
    players = as_agent(first_legal), as_agent(model)
    exact = solve(Game.duel(OWN, FOE, ADDED), players=players).value
    assert exact == sampled(batch_of("Duel-v1", 4000, model), first_legal)


def test_an_illegal_choice_is_a_legal_move_at_random():
    def choker(seen, masks):
        return np.full(len(seen), ACTIONS.index("choke"))

    def half(seen, masks):
        return np.eye(18)[[[ACTIONS.index("choke"), ACTIONS.index("strike")]] * len(seen)].mean(1)

    position = Position.parse(GAME, "A-B")
    share = 1 / len(position.moves())
    assert as_agent(choker).odds(position) == pytest.approx(dict.fromkeys(position.moves(), share))
    assert as_agent(half).odds(position)[Move("strike", 1)] == pytest.approx(0.5 + share / 2)
    exact = solve(GAME, players=(as_agent(choker), load_agent("brawler"))).value
    assert exact == sampled(batch_of("Duel-v0", 4000), choker)


def test_a_function_is_shown_the_environment_that_it_names():
    def width(env):
        shown = []
        agent = as_agent(lambda seen, masks: shown.append(seen) or masks.argmax(1), env=env)
        agent.choose(GAME.start())
        return shown[0].shape[1]

    crowd = gymnasium.make_vec("randori/Scene-v1", 2)
    assert [width(env) for env in (None, "randori/Scene-v0")] == [69, 277]
    assert width("randori/Duel-v1") == gymnasium.make("randori/Duel-v1").observation_space.shape[0]
    assert width(crowd) == len(crowd.observation_names)


def test_a_function_of_a_position_is_judged_like_any_agent():
    def first(position):
        return position.moves()[0]

    def any_move(position):
        return dict.fromkeys(position.moves(), 1 / len(position.moves()))

    by_position, by_features = as_agent(first, reads_clock=False), as_agent(first_legal)
    assert gap(by_position, GAME) == pytest.approx(gap(by_features, GAME))
    capture = Game.of(load_scene(FIGHTS["Scene-v1"]))
    played = [
        forecast(capture.start(), (agent, agent), fights=20).score
        for agent in (as_agent(any_move), load_agent("random"))
    ]
    assert played[0] == played[1]
    found = compare([by_position, by_features], Schedule.duel(OWN, FOE, SHORT), fights=8, jobs=1)
    assert [standing.name for standing in found.standings] == ["first", "first_legal"]


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        (lambda seen, masks: masks, "sum to 1"),
        (lambda seen, masks: [18], "from 0 to 17"),
        (lambda seen, masks: None, "whole numbers"),
        (lambda position: "choke", r"in the position 'r1 A3 B3 A-B turn:A'.*needs a grip"),
        (lambda position: {"strike": 0.5}, "sum to 1"),
        (lambda position: 3, "must give a move"),
    ],
)
def test_a_senseless_answer_is_refused(policy, cause):
    with pytest.raises(IllegalError, match=cause):
        as_agent(policy).odds(Position.parse(GAME, "A-B"))


def test_a_model_refuses_fights_that_its_spaces_do_not_fit():
    old, new = (as_agent(untrained(PPO, batch_of(kind, 2))) for kind in ("Duel-v0", "Duel-v1"))
    for agent, kind, cause in [
        (old, "Duel-v1", "techniques"),
        (old, "Scene-v0", "a side of 2"),
        (new, "Duel-v0", "retreat"),
        (new, "Scene-v1", "goals"),
    ]:
        with pytest.raises(RandoriError, match=cause):
            agent.choose(Game.of(load_scene(FIGHTS[kind])).start())
    assert new.choose(Game.duel("abel", "thug", ADDED | {"breath": 2}).start())
    with pytest.raises(RandoriError, match="wrapper"):
        as_agent(untrained(PPO, VecFrameStack(batch_of("Duel-v0", 2), 2)))
    with pytest.raises(RandoriError, match="Cannot make an agent"):
        as_agent(3)


@pytest.mark.parametrize("activation", ["ReLU", "LeakyReLU", "ELU", "GELU", "SiLU"])
def test_normalised_observations_and_other_activations_are_kept(activation, tmp_path):
    env = VecNormalize(batch_of("Duel-v0", 64), clip_obs=1.5)
    options = {"activation_fn": getattr(torch.nn, activation), "net_arch": [8]}
    model = untrained(PPO, env, policy_kwargs=options)
    env.reset()
    for _ in range(3):
        seen = env.step(first_legal(None, env.venv.action_masks()))[0]
    wanted = model.predict(seen, deterministic=True)[0]
    assert len(set(wanted)) > 1
    for agent in (as_agent(model), load_agent(export(model, tmp_path / "m.safetensors"))):
        assert (agent.chooser(env.get_original_obs(), env.venv.action_masks()) == wanted).all()


@pytest.mark.parametrize("algorithm", [PPO, MaskablePPO, DQN])
def test_a_model_reloaded_without_its_normalisation_is_refused(algorithm, tmp_path):
    env, path = VecNormalize(batch_of("Duel-v1", 2)), tmp_path / "model"
    model = untrained(algorithm, env).learn(64)
    model.save(path)
    env.save(tmp_path / "statistics")
    plain = batch_of("Duel-v1", 2)
    wrong = [None, VecNormalize(plain), *[plain] * (algorithm is not DQN)]
    for other in wrong:
        for use in (as_agent, lambda reloaded: export(reloaded, tmp_path)):
            with pytest.raises(RandoriError, match=r"VecNormalize\.load"):
                use(algorithm.load(path, env=other))
    whole = algorithm.load(path, env=VecNormalize.load(tmp_path / "statistics", plain))
    assert choices(as_agent(whole)) == choices(as_agent(model))


@pytest.mark.parametrize("algorithm", [PPO, DQN])
def test_a_reloaded_model_that_read_plain_observations_is_accepted(algorithm, tmp_path):
    plain = batch_of("Duel-v1", 2)
    for env, later in [(plain, None), (plain, plain), (VecNormalize(plain, norm_obs=False), None)]:
        (model := untrained(algorithm, env).learn(64)).save(tmp_path / "model")
        reloaded = algorithm.load(tmp_path / "model", env=later)
        assert choices(as_agent(reloaded)) == choices(as_agent(model))


def test_further_training_does_not_change_an_agent():
    model = untrained(PPO, VecNormalize(batch_of("Duel-v1", 2)), learning_rate=0.1).learn(64)
    before = choices(agent := as_agent(model))
    model.learn(64)
    assert choices(agent) == before != choices(as_agent(model))


def test_export_spares_files_and_refuses_what_it_cannot_run(tmp_path):
    env, path = batch_of("Duel-v0", 2), tmp_path / "mine.safetensors"
    export(model := untrained(PPO, env), path)
    with pytest.raises(FileError, match="overwrite=True"):
        export(model, path)
    with pytest.raises(RandoriError, match="Softsign"):
        export(untrained(PPO, env, policy_kwargs={"activation_fn": torch.nn.Softsign}), tmp_path)
    whole = path.read_bytes()
    for damaged in (whole[:-4], whole[:-4] + b"1234"):
        path.write_bytes(damaged)
        with pytest.raises(FileError, match="damaged"):
            load_agent(path)


def test_eval_takes_an_exported_model_and_says_what_to_do_with_a_zip(cli, tmp_path):
    model = untrained(MaskablePPO, batch_of("Duel-v0", 2))
    model.save(tmp_path / "mine")
    for name in ("mine.zip", "mine"):
        refused = cli("eval", str(tmp_path / name))
        assert refused.status == 2
        assert "randori.training.export" in refused.stderr
    path = export(model, tmp_path / "mine.safetensors")
    assert cli("eval", str(path), "--fighters", "abel", "thug", "--fights", "8").status == 0


def test_the_benchmark_is_contested_and_gives_exact_gaps(monkeypatch):
    assert all(is_contested(Game.duel(*pair)) for pair in BENCHMARKS["duels-1"])
    monkeypatch.setitem(BENCHMARKS, "short", [("boxer", "wrestler")])
    result, brawler = benchmark("brawler", "short", jobs=1), load_agent("brawler")
    gaps = [
        gap(brawler, Game.duel(*pair)) for pair in (("boxer", "wrestler"), ("wrestler", "boxer"))
    ]
    assert list(result.gap.by_pairing.values()) == pytest.approx(gaps)
    assert f"mean gap {np.mean(gaps):.1f}" in str(result)
    with pytest.raises(RandoriError, match="Did you mean 'duels-1'"):
        benchmark("brawler", "duels")
