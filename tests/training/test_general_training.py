"""The fights that the general network learns from, and how it is widened."""

import numpy as np
import pytest

from randori.agents.networks.general import GeneralValuation
from randori.agents.networks.models import Model
from randori.agents.networks.valuation import TURNS
from randori.env import Game, RandoriError, Rules, load_roster, load_rules, load_scene
from randori.env.batch.reading import game_of
from randori.env.kernel.tables import rulebook
from randori.eval.compare.drawn import Draw
from randori.training import Run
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
