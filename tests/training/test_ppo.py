"""The method `ppo`: it learns from the public environment, under any book and in any scene."""

import json

import numpy as np
import pytest
import torch
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer
from scipy.special import softmax

from randori.agents import Agent, load_agent, solve
from randori.agents.adapters.exported import ExportedPolicy, load_model
from randori.agents.learned import agent_of
from randori.agents.networks.value import ValueNetwork
from randori.env import (
    FileError,
    Game,
    Position,
    RandoriError,
    load_fighter,
    load_roster,
    load_rules,
    load_scene,
)
from randori.env.arena import Arena, take
from randori.env.kernel.layout import DEFEND, OVER
from randori.training import FightVecEnv, Recipe, Run
from randori.training.advantages import action_values, note_advantages
from randori.training.curriculum import openings
from randori.training.ppo import PolicyLearner, batched_env

TINY = {"steps": 256, "fights": 32, "rollout": 4, "batch": 64, "layers": [16], "judge": "own"}
TINY |= {"checkpoint_every": 128, "curve_fights": 10}
FRAIL = [load_fighter(name).but(health=3) for name in ("judoka", "guard")]
FIGHTS = {
    "default": {},
    "wrestling": {"rules": "wrestling"},
    "two-actions": {"rules": "two-actions"},
    "soak-and-stun": {"rules": "soak-and-stun"},
    "all-out": {"rules": "all-out"},
    "a ward": {"scene": "ambush", "side": 2},
    "a runner": {"scene": "courier"},
    "holding out": {"scene": "last-stand"},
}


def learner_of(**changes):
    torch.manual_seed(0)
    if "rules" in changes:
        changes["rules"] = load_rules(changes["rules"])
    return PolicyLearner(Recipe(**TINY | changes))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    Run.start(Recipe(**TINY), path := tmp_path_factory.mktemp("run")).train()
    return path


@pytest.mark.parametrize("fights", FIGHTS.values(), ids=FIGHTS)
def test_the_saved_policy_makes_the_learners_moves_from_the_public_observation(fights):
    learner = learner_of(**fights)
    learner.learn(128, np.random.default_rng(0), lambda _: None)
    policy, recipe = ExportedPolicy.found_in(bytes(learner.model()), "model"), learner.recipe
    public = FightVecEnv(1, rules=recipe.rules, scene=recipe.scene, version=1)
    assert policy.card.observer.features == public.observation_names
    env, agent, shown = learner.env, agent_of("new", policy), learner.env.reset()
    moves = policy.card.observer.moves(recipe.rules)
    for _ in range(8):
        masks, states = env.action_masks(), env.states
        values = action_values(learner.rules, states, learner.evaluator(), moves)
        assert (np.isfinite(values) == masks).all()
        actions = learner.ppo.predict(shown, action_masks=masks, deterministic=True)[0]
        asked = np.flatnonzero(~np.isin(states["phase"], (OVER, DEFEND)))
        played = agent.policy(learner.rules, take(states, asked)).argmax(axis=1)
        assert (played == moves[actions[asked]]).all()
        shown = env.step(actions)[0]


def test_an_actions_value_is_exact_where_the_evaluator_is():
    game = Game.duel(*FRAIL, {"round_limit": 3})
    moves = np.arange(len(game.rules.actions))

    def exact(rules, states):
        values = [solve(Position(game, take(states, [at]))).value for at in range(len(states))]
        return np.column_stack([values, values])

    position = Position.parse(game, "A-B")
    values = action_values(game.rulebook, position.states, exact, moves)
    assert np.nanmax(values) == pytest.approx(solve(position).value)
    assert np.nanmin(values) < np.nanmax(values)


def test_the_drawn_actions_give_the_exact_policy_gradient_on_average():
    count, env = 20_000, FightVecEnv(1, version=0)
    buffer = MaskableRolloutBuffer(1, env.observation_space, env.action_space, n_envs=count)
    values, logits = np.array([0.2, np.nan, -0.4, 0.5]), np.array([3.0, 9.0, 0.0, -1.0])
    tiled = (np.tile(each, (count, 1)) for each in (values, logits))
    note_advantages(buffer, 0, *tiled, np.random.default_rng(0))
    probabilities = softmax(np.where(np.isnan(values), -np.inf, logits))
    expected = np.nansum(probabilities * values)
    actions = buffer.actions[0, :, 0].astype(int)
    found = np.bincount(actions, buffer.advantages[0]) / count
    assert found == pytest.approx(np.nan_to_num(probabilities * (values - expected)), rel=0.05)
    assert np.exp(buffer.log_probs[0]) == pytest.approx(probabilities[actions], rel=1e-5)
    assert buffer.returns[0] == pytest.approx(expected)


@pytest.mark.parametrize(("side", "share"), [(None, 1 / 2), (1, 2 / 3), (2, 1 / 3)])
def test_most_fights_are_played_from_the_side_that_is_asked_for(side, share):
    states = openings(Recipe(scene="ambush", side=side))(np.random.default_rng(0), 2000)
    assert np.mean(states["fighters"]["side"][:, 0] == 0) == pytest.approx(share, abs=0.04)


def test_a_side_of_a_scene_is_learned():
    guard, judoka = FRAIL[1], FRAIL[0]
    scene = load_scene({"sides": [[judoka, judoka], [guard, guard]], "rules": {"round_limit": 8}})
    learner = learner_of(scene=scene, side=1, steps=6144, fights=128, rollout=2, learning_rate=0.01)
    learner.learn(6144, np.random.default_rng(0), lambda _: None)
    game, tactician = Game.of(scene), load_agent("tactician")

    def score(agent):
        arena = Arena(game.rulebook, np.repeat(game.opening, 1000), np.random.default_rng(0))
        return np.mean(arena.play_out((agent, tactician)).winners == 0)

    random, scripted = score(load_agent("random")), score(tactician)
    assert score(agent_of("new", learner.model())) > random + 0.7 * (scripted - random)


@pytest.mark.parametrize("rules", [{}, "wrestling"])
def test_its_quick_strategy_is_the_one_that_its_moves_make(folder, rules, monkeypatch):
    game = Game.duel(*FRAIL, load_rules(rules).changes() | {"round_limit": 4})
    quick = [solve(game, players=pair).value for pair in _seated(load_agent(folder))]
    monkeypatch.setattr(type(load_agent(folder)), "strategy", Agent.strategy)
    assert quick == pytest.approx(
        [solve(game, players=p).value for p in _seated(load_agent(folder))]
    )


def _seated(agent):
    return (agent, None), (None, agent)


def test_it_plays_house_rules_and_goals_with_a_caveat_but_no_other_book(folder):
    agent, house = load_agent(folder), Game.duel(*FRAIL, "wrestling")
    assert agent.caveats(Game.duel("judoka", "guard")) == []
    assert "trained under other rules" in agent.caveats(house)[0]
    chase = Game.of(
        load_scene(
            {"sides": [["thug"], ["guard"]], "goal": {"escape": {"who": "thug", "turns": 2}}}
        )
    )
    assert "knows nothing of goals" in agent.caveats(chase)[0]
    for game in (house, chase):
        arena = Arena(game.rulebook, np.repeat(game.opening, 20), np.random.default_rng(0))
        assert (arena.play_out((agent, agent)).states["phase"] == OVER).all()
    with pytest.raises(RandoriError, match="plays only duels"):
        agent.caveats(Game.of(load_scene("ambush")))
    with pytest.raises(RandoriError, match="randori train ppo --rules"):
        agent.caveats(Game.duel(*load_roster(rules="two-actions")[:2], "two-actions"))


@pytest.mark.parametrize("fights", [{"seed": 1}, {"rules": "wrestling"}])
def test_a_run_starts_from_a_policy_whatever_its_features(folder, fights):
    learner, model = learner_of(**fights), load_model(folder)
    learner.adopt(model)
    env, now = batched_env(Recipe(fights=64)), learner.model()
    observations, masks = env.reset(), env.action_masks()
    back = now.fitted(model.card.observer, 0.0).probabilities(observations, masks)
    assert back == pytest.approx(model.probabilities(observations, masks), abs=1e-4)


def test_a_run_that_judges_its_moves_resumes_exactly(tmp_path):
    recipe = Recipe(**TINY)
    whole = Run.start(recipe, tmp_path / "whole").train()

    def stop(run):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Run.start(recipe, tmp_path / "parts").train(saved=stop)
    assert bytes(Run.resume(tmp_path / "parts").train()) == bytes(whole)


def test_a_value_network_may_be_the_judge():
    game, evaluator = Game.duel("judoka", "guard"), learner_of(judge="learned").evaluator()
    expected = ValueNetwork(load_model("learned"))(game.rulebook, game.opening)
    assert (evaluator(game.rulebook, game.opening) == expected).all()


def test_a_policy_is_no_judge_and_no_start_for_a_value_network(folder, tmp_path):
    with pytest.raises(RandoriError, match="must be a value network"):
        learner_of(judge=str(folder))
    with pytest.raises(RandoriError, match="another kind"):
        Run.start(Recipe(method="value", start_from=str(folder)), tmp_path)


def test_a_policy_without_its_critic_is_damaged(folder, tmp_path):
    policy = load_model(folder)
    ExportedPolicy(policy.card, policy.layers).save(tmp_path / "model.safetensors")
    with pytest.raises(FileError, match="damaged"):
        load_agent(tmp_path)


@pytest.mark.parametrize(
    "fights", [("--rules", "two-actions"), ("--scene", "ambush", "--side", 2)], ids=str
)
def test_the_command_trains_under_a_blank_book_and_on_a_scene(cli, tmp_path, fights):
    (recipe := tmp_path / "tiny.json").write_text(json.dumps(TINY | {"roster": "shipped"}))
    command = "train", recipe, *fights, "--out", tmp_path / "run"
    trained = cli(*command)
    assert trained.status == 0, trained.stderr
    assert trained.stdout.split()[-2:] == list(fights[:2])
    assert cli(*command, "--resume").status == 0
    judged = cli("eval", tmp_path / "run", *fights[:2], "--against", "tactician", "--fights", 20)
    assert (judged.status, "may play" in judged.stderr) == (0, False), judged.stderr
