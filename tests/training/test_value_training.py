"""The fights that a value network learns from, and how it is widened."""

import time

import numpy as np
import places
import pytest
import torch

from randori.agents import load_agent
from randori.agents.learned import built_in_network
from randori.agents.networks.features import FIGHTER, PARTICULARS
from randori.agents.networks.models import Model
from randori.agents.networks.value import TURNS, ValueNetwork
from randori.env import Game, RandoriError, load_fighter, load_roster, load_rules, load_scene
from randori.env.arena import joined
from randori.env.batch.reading import game_of
from randori.eval.compare.drawn import Draw
from randori.training import Run
from randori.training.adapting import adapting
from randori.training.config import Recipe, load_recipe
from randori.training.scenarios import DUELS, candidates, long_and_unskilled
from randori.training.value import Lane, ValueLearner

SMALL = load_recipe("learned").but(fights=16, rollout=4, variety=0.0, two_cores=False)
WIDER = SMALL.but(start_from="learned", member_layers=(176, 112), layers=(208, 144, 80))
STORED = places.STORED / "488cade" / "runs"


def played(recipe, count, lane=None):
    network, rng = ValueNetwork(Model.load("learned")), np.random.default_rng(0)
    learner, lanes = ValueLearner(recipe), (lane or Lane(rng, {}) for _ in range(count))
    return [learner.play(learner.scenario(network, rng), network, each) for each in lanes]


def test_a_widened_network_begins_by_saying_what_the_narrow_one_says(tmp_path):
    wide = Run.start(WIDER, tmp_path).model()
    narrow = Model.load("learned")
    assert all(wide.stacks[n][1][0].size > narrow.stacks[n][1][0].size for n in narrow.stacks)
    scene = {"sides": [["guard"], ["thug", "baker"]], "goal": {"protect": "baker"}}
    game = Game.of(load_scene(scene))
    found = [ValueNetwork(each)(game.rulebook, game.opening) for each in (wide, narrow)]
    assert found[0] == pytest.approx(found[1], abs=1e-4)


def test_an_adapted_network_begins_as_it_was_and_can_adapt_again(tmp_path):
    game = Game.duel("judoka", "guard", "armour")
    model = Run.start(adapting("learned").but(rules=game.rules), tmp_path / "first").model()
    model.save(path := str(tmp_path / "adapted.safetensors"))
    again = Run.start(adapting(path), tmp_path / "second").model()
    for each in (model, again):
        found = ValueNetwork(each)(game.rulebook, game.opening)
        assert found == pytest.approx(built_in_network()(game.rulebook, game.opening), abs=1e-4)


@pytest.mark.parametrize("particulars", [False, True])
def test_it_learns_from_the_particulars_only_if_asked(particulars):
    learner = ValueLearner(SMALL.but(groups=0.0, steps=256, batch=32, particulars=particulars))
    before = learner.model().stacks["member"][0][0]
    learner.learn(256, np.random.default_rng(0), lambda _: None)
    after = learner.model().stacks["member"][0][0]
    assert (after != before).any()
    assert after[PARTICULARS].any() == particulars


def test_a_fight_goes_on_past_one_rollout():
    recipe = Recipe(method="value", roster=load_roster()[:2], fights=16, rollout=2)
    first, *_, last = played(recipe, 8, Lane(np.random.default_rng(0), {}))
    began, ended = (each.fighters.view(FIGHTER)["health"].mean() for each in (first, last))
    assert ended < began - 0.1


@pytest.mark.parametrize(
    ("name", "groups"), [(str(STORED / "value"), 0.0), (str(STORED / "team"), 1.0)]
)
def test_a_model_of_version_1_goes_on_learning_with_its_own_inputs(tmp_path, name, groups):
    recipe = adapting(name).but(steps=256, fights=8, rollout=4, batch=32)
    run, game = Run.start(recipe, tmp_path), Game.duel("judoka", "guard")
    was, began = (
        ValueNetwork(each)(game.rulebook, game.opening) for each in (Model.load(name), run.model())
    )
    assert (recipe.groups, began) == (groups, pytest.approx(was, abs=1e-4))
    run.learner.learn(recipe.steps, np.random.default_rng(0), lambda _: None)
    run.model().save(tmp_path / "model.safetensors")
    now = ValueNetwork(Model.load(tmp_path))(game.rulebook, game.opening)
    assert 0 < abs(now - was)[0, 0] < 0.3


def test_a_model_that_has_inputs_for_two_fighters_is_not_trained_on_groups(tmp_path):
    with pytest.raises(RandoriError, match="another kind or size"):
        Run.start(adapting(str(STORED / "value")).but(groups=0.5), tmp_path)


def test_on_two_cores_the_weights_do_not_depend_on_which_is_the_faster(monkeypatch):
    def weights(slow):
        learner = Run(SMALL.but(groups=0.0, two_cores=True, replay=512, batch=64), None).learner
        work = getattr(learner, slow)
        monkeypatch.setattr(learner, slow, lambda *given: time.sleep(0.02) or work(*given))
        learner.learn(320, np.random.default_rng(0), lambda _: None)
        return learner.steps, learner.model().stacks["main"][0][0].tobytes()

    assert weights("update") == weights("play")


def test_dead_units_are_recycled_and_the_outputs_stay():
    torch.manual_seed(0)
    network, (examples,) = ValueLearner(SMALL).network, played(SMALL.but(groups=0.0), 1)
    features = [*map(torch.from_numpy, examples[:4])]
    with torch.no_grad():
        network.main[2].bias[:100] = -50
    before = network(*features).detach()
    network.recycle(*features)
    assert network.main[:4](network.pooled(*features))[:, :100].any(dim=0).all()
    assert network(*features).detach() == pytest.approx(before, abs=1e-3)


def test_the_new_units_come_to_matter(tmp_path):
    recipe = WIDER.but(steps=200, fights=8, rollout=4, batch=32, replay=200, curve_fights=10)
    run, was = Run.start(recipe, tmp_path), len(Model.load("learned").stacks["main"][-1][0])
    assert not run.model().stacks["main"][-1][0][was:].any()
    run.learner.learn(recipe.steps, np.random.default_rng(0), lambda _: None)
    assert run.model().stacks["main"][-1][0][was:].any()


@pytest.mark.parametrize("layers", [(200, 100, 200), (200, 200), (200,) * 4])
def test_a_network_is_never_made_narrower_or_of_another_depth(tmp_path, layers):
    with pytest.raises(RandoriError, match="another kind or size"):
        Run.start(SMALL.but(start_from="learned", layers=layers), tmp_path)


@pytest.mark.parametrize("most", [3, 5])
def test_no_group_has_more_fighters_than_the_recipe_allows(most):
    found = played(SMALL.but(groups=1.0, most_fighters=most), 12)
    assert max(each.sizes.sum(axis=1).max() for each in found) == most


def test_long_fights_can_be_preferred():
    def turns_left(long_fights):
        found = played(SMALL.but(groups=0.0, long_fights=long_fights), 12)
        return TURNS * np.concatenate([each.targets[:, 1] for each in found]).mean()

    assert turns_left(True) > 1.3 * turns_left(False)


def test_of_fights_as_long_the_less_skilled_is_preferred():
    sheets = (load_fighter("thug").but(melee=melee) for melee in (2, 10))
    openings = joined(Game.duel(sheet, sheet).opening for sheet in sheets)
    unskilled, skilled = long_and_unskilled(openings, np.zeros(2), np.full(2, 20.0))
    assert unskilled > 5 * skilled > 0


@pytest.mark.parametrize("share", [0.0, 0.5, 1.0])
def test_duels_under_one_rulebook_have_their_share_of_goals(share):
    recipe = SMALL.but(rules=load_rules("armour"), duel_goals=share)
    rules, openings = candidates(recipe, Draw(np.random.default_rng(0)), DUELS, 200)
    assert rules == recipe.rules
    assert (len(openings), set(openings["count"])) == (200, {2})
    assert openings["has_roles"].mean() == pytest.approx(share, abs=0.1)


def test_duels_of_a_roster_are_between_its_sheets_and_have_no_goals():
    recipe = SMALL.but(roster=load_roster()[:2], duel_goals=1.0)
    _, openings = candidates(recipe, Draw(np.random.default_rng(0)), DUELS, 20)
    games = [game_of(state, recipe.rules, recipe.roster) for state in openings]
    assert {fighter for game in games for fighter in game.fighters} == set(recipe.roster)
    assert not openings["has_roles"].any()


def test_a_blank_book_is_trained(tmp_path):
    rules = load_rules("two-actions")
    small = {"steps": 400, "fights": 8, "rollout": 4, "batch": 32, "curve_fights": 10}
    recipe = Recipe(
        method="value", rules=rules, groups=0.3, most_fighters=3, duel_goals=0.5, **small
    )
    Run.start(recipe, tmp_path).train()
    agent, game = load_agent(tmp_path), Game.duel("duellist", "smith", rules)
    assert agent.choose(game.start()).action == "approach"
    assert agent.caveats(game) == []


def test_a_scene_is_learned_and_the_curve_shows_it(tmp_path):
    scene = {"sides": [["duellist", "smith"], ["sergeant"]], "rules": "two-actions"}
    keys = {"steps": 3000, "checkpoint_every": 3000, "batch": 128, "curve_fights": 10}
    recipe = adapting("learned", to_scene=True).but(
        scene=scene, rules=load_rules("two-actions"), **keys
    )
    run = Run.start(recipe.but(fights=8, learning_rate=1e-3), tmp_path)
    run.train()
    before, after = run.curve
    assert (before.steps, before.seconds) == (0, 0)
    assert after.error < 0.9 * before.error
    agent, other = load_agent(tmp_path), {**scene, "sides": [["duellist"], ["sergeant"]]}
    assert agent.caveats(Game.of(load_scene(scene))) == []
    assert "another scene" in agent.caveats(Game.of(load_scene(other)))[0]
