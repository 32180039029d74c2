"""Models and run folders that earlier releases saved open, say what they said, and resume."""

import json
import shutil

import numpy as np
import places
import pytest
import torch

from randori.agents import load_agent
from randori.agents.networks.models import Model, forward
from randori.agents.networks.value import ValueNetwork
from randori.agents.networks.version1 import encode_decisions
from randori.env import Game, Position, load_scene
from randori.env.arena import joined
from randori.training import Run, load_recipe
from randori.training.adapting import adapting

FIRST, SECOND = places.STORED / "4adf1b6", places.STORED / "488cade"
CASES = json.loads((SECOND / "models.json").read_text())
# `general` reads observations of version 2, and `particulars` of version 3.
RUNS = {
    "runs/policy": {"method": "ppo", "league": 1},
    "runs/value": {"method": "value", "groups": 0, "duel_goals": 0},
    "runs/team": {"method": "value", "groups": 1, "group_goals": 0},
    "runs/general": {"method": "value", "groups": 0, "duel_goals": 0.3, "particulars": False},
    "runs/particulars": {"method": "value", "particulars": True},
}


def outputs(model, game, texts):
    states = joined(Position.parse(game, text).states for text in texts)
    if model.card.kind == "policy":
        return forward(model.stacks["main"], encode_decisions(game.rulebook, states))
    return ValueNetwork(model).outputs(game.rulebook, states)


def game_in(case):
    return Game.of(load_scene(case["scene"], case["rules"]))


def assert_as_recorded(model, name):
    for case in (case for case in CASES if name in case["outputs"]):
        found = outputs(model, game_in(case), case["positions"])
        assert found == pytest.approx(np.array(case["outputs"][name]), abs=2e-5)


@pytest.mark.parametrize("kind", ["policy", "value", "team"])
def test_the_first_models_give_the_outputs_that_they_did(kind):
    agent, game = load_agent(FIRST / f"{kind}-1.safetensors"), Game.duel("judoka", "guard")
    recorded = json.loads((FIRST / "models-1.json").read_text())[kind]
    assert agent.model.card.kind == kind
    found = outputs(agent.model, game, recorded)
    assert found == pytest.approx(np.array([*recorded.values()]), abs=1e-3)
    assert agent.choose(game.start()) in game.start().moves()


@pytest.mark.parametrize("name", RUNS)
def test_a_model_gives_the_outputs_that_it_did_also_when_saved_again(tmp_path, name):
    agent, start = load_agent(SECOND / name), game_in(CASES[0]).start()
    assert agent.choose(start) in start.moves()
    assert_as_recorded(agent.model, name)
    agent.model.save(tmp_path / "model.safetensors")
    assert_as_recorded(Model.load(tmp_path), name)


@pytest.mark.parametrize("name", RUNS)
def test_a_stored_model_can_be_adapted(tmp_path, name):
    recipe = adapting(str(SECOND / name))
    assert recipe.method == RUNS[name]["method"]
    assert_as_recorded(Run.start(recipe, tmp_path).model(), name)


def test_an_exported_policy_makes_the_moves_that_it_did():
    agent, case = load_agent(SECOND / "exported.safetensors"), CASES[0]
    positions = [Position.parse(game_in(case), text) for text in case["positions"]]
    assert [agent.choose(position).action for position in positions] == case["exported"]


@pytest.mark.parametrize("name", RUNS)
def test_a_run_resumes_from_its_weights_and_again_from_its_new_checkpoint(tmp_path, name):
    folder = shutil.copytree(SECOND / name, tmp_path / "run")
    run, was = Run.resume(folder), Model.load(folder)
    assert dict(run.recipe).items() >= RUNS[name].items()
    assert (run.learner.steps, len(run.curve)) == (was.card.steps, 1)
    assert_as_recorded(run.model(), name)
    Run.resume(folder, steps=48)  # which rewrites the recipe, beside the old checkpoint
    assert load_recipe(folder / "recipe.yaml") == run.recipe.but(steps=48)
    trained = Run.resume(folder).train()
    assert trained.card.steps >= 48
    assert (trained.stacks["main"][0][0] != was.stacks["main"][0][0]).any()
    again = Run.resume(folder).model()
    assert (again.stacks["main"][0][0] == trained.stacks["main"][0][0]).all()


def test_a_migrated_run_keeps_the_momentum_of_each_weight():
    saved = torch.load(SECOND / "runs/team/checkpoint.pt", weights_only=True)["learner"]
    now = Run.resume(SECOND / "runs/team").learner.state()

    def pairs(state):
        weights = state["network"]["main.0.weight"].ravel().tolist()
        momenta = state["optimisers"][0]["state"][1]["momentum"].ravel().tolist()
        return set(zip(weights, momenta, strict=True))

    assert pairs(now) == pairs(saved) | {(0, 0)}


def test_the_first_run_resumes(tmp_path):
    folder = shutil.copytree(FIRST / "run-1", tmp_path / "run")
    run, saved = Run.resume(folder), torch.load(folder / "checkpoint.pt", weights_only=True)
    assert run.learner.steps == 16
    last = [*saved["learner"]["network"].values()][-1]
    assert (run.model().stacks["main"][-1][1] == last.numpy()).all()
    assert run.train().card.steps >= 32
