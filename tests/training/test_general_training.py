"""The fights that the general network learns from, and how it is widened."""

import time

import numpy as np
import pytest

from randori.agents.networks.general import GeneralValuation
from randori.agents.networks.models import Model
from randori.agents.networks.valuation import TURNS
from randori.env import Game, RandoriError, Rules, load_fighter, load_roster, load_rules, load_scene
from randori.env.arena import joined
from randori.env.batch.reading import game_of
from randori.env.kernel.tables import rulebook
from randori.eval.compare.drawn import Draw
from randori.training import Run
from randori.training.curriculum import long_and_unskilled
from randori.training.general import DUELS, GeneralLearner
from randori.training.recipe import adapting, load_recipe

SMALL = load_recipe("general").but(fights=16, rollout=4, variety=0.0)


def tables(recipe, count):
    judge, rng = GeneralValuation(Model.load("general").stacks), np.random.default_rng(0)
    return [GeneralLearner(recipe).play_a_table(judge, rng) for _ in range(count)]


def test_a_widened_network_begins_by_saying_what_the_narrow_one_says(tmp_path):
    wide = Run.start(load_recipe("general-trios"), tmp_path).model().stacks
    narrow = Model.load("general").stacks
    assert all(wide[name][1][0].size > narrow[name][1][0].size for name in narrow)
    scene = {"sides": [["guard"], ["thug", "baker"]], "goal": {"protect": "baker"}}
    game = Game.of(load_scene(scene))
    found = [GeneralValuation(each)(game.rulebook, game.opening) for each in (wide, narrow)]
    assert found[0] == pytest.approx(found[1], abs=1e-4)


def test_a_network_that_is_given_room_to_adapt_begins_as_it_was_and_can_adapt_again(tmp_path):
    game = Game.duel("judoka", "guard", "armour")
    model = Run.start(adapting("learned", game.rules), tmp_path / "first").model()
    wide, narrow = model.stacks, Model.load("general-duels").stacks
    assert all(np.greater(wide[name][0][0].shape, narrow[name][0][0].shape).all() for name in wide)
    found = [GeneralValuation(each)(game.rulebook, game.opening) for each in (wide, narrow)]
    assert found[0] == pytest.approx(found[1], abs=1e-4)

    model.save(path := str(tmp_path / "adapted.safetensors"))
    again = Run.start(adapting(path), tmp_path / "second").model()
    assert (again.stacks["member"][0][0] == wide["member"][0][0]).all()
    with pytest.raises(RandoriError, match="another kind or size"):
        Run.start(adapting(path).but(particulars=False), tmp_path / "third")


def test_on_two_cores_the_weights_do_not_depend_on_which_is_the_faster(monkeypatch):
    def weights(slow):
        learner = Run(SMALL.but(groups=0.0, two_cores=True, replay=512, batch=64), None).learner
        work = getattr(learner, slow)
        monkeypatch.setattr(learner, slow, lambda *given: time.sleep(0.02) or work(*given))
        learner.learn(320, np.random.default_rng(0), lambda _: None)
        return learner.steps, learner.stacks()["main"][0][0].tobytes()

    assert weights("update") == weights("play_a_table")


def test_the_new_units_come_to_matter(tmp_path):
    recipe = load_recipe("general-trios").but(
        steps=200, fights=8, rollout=4, batch=32, replay=200, curve_fights=10
    )
    run, was = Run.start(recipe, tmp_path), len(Model.load("general").stacks["main"][-1][0])
    assert not run.model().stacks["main"][-1][0][was:].any()
    run.learner.learn(recipe.steps, np.random.default_rng(0), lambda _: None)
    assert run.model().stacks["main"][-1][0][was:].any()


@pytest.mark.parametrize("layers", [(100, 200), (112,), (112, 64, 64)])
def test_a_network_is_never_made_narrower_or_of_another_depth(tmp_path, layers):
    with pytest.raises(RandoriError, match="another kind or size"):
        Run.start(SMALL.but(start_from="general", layers=layers), tmp_path)


@pytest.mark.parametrize("most", [3, 5])
def test_no_group_has_more_fighters_than_the_recipe_allows(most):
    found = tables(SMALL.but(groups=1.0, most_fighters=most), 12)
    assert max(table.sizes.sum(axis=1).max() for table in found) == most


def test_long_fights_can_be_preferred():
    def turns_left(long_fights):
        found = tables(SMALL.but(groups=0.0, long_fights=long_fights), 12)
        return TURNS * np.concatenate([table.targets[:, 1] for table in found]).mean()

    assert turns_left(True) > 1.3 * turns_left(False)


def test_of_fights_as_long_the_less_skilled_is_preferred():
    sheets = (load_fighter("thug").but(melee=melee) for melee in (2, 10))
    openings = joined(Game.duel(sheet, sheet).opening for sheet in sheets)
    unskilled, skilled = long_and_unskilled(openings, np.zeros(2), np.full(2, 20.0))
    assert unskilled > 5 * skilled > 0


@pytest.mark.parametrize("share", [0.0, 0.5, 1.0])
def test_duels_under_one_rulebook_have_their_share_of_goals(share):
    recipe = SMALL.but(rules=load_rules("armour"), duel_goals=share)
    book, openings = GeneralLearner(recipe)._candidates(Draw(np.random.default_rng(0)), DUELS, 200)
    assert book.tobytes() == rulebook(recipe.rules).tobytes()
    assert (len(openings), set(openings["count"])) == (200, {2})
    assert openings["has_roles"].mean() == pytest.approx(share, abs=0.1)


def test_duels_of_a_roster_are_between_its_sheets_and_have_no_goals():
    recipe = SMALL.but(roster=load_roster()[:2], duel_goals=1.0)
    _, openings = GeneralLearner(recipe)._candidates(Draw(np.random.default_rng(0)), DUELS, 20)
    games = [game_of(state, recipe.rules, recipe.roster) for state in openings]
    assert {fighter for game in games for fighter in game.fighters} == set(recipe.roster)
    assert not openings["has_roles"].any()


def test_only_a_network_of_duels_adapts_on_long_fights():
    assert adapting("learned", Rules(breath=2)).long_fights
    assert adapting("general-duels").long_fights
    assert not adapting("general").long_fights
