"""A recipe takes the keys of its own method, and no others."""

import pytest

from randori.configs import shipped
from randori.env import Game, RandoriError
from randori.env.files import load_scene
from randori.training import Recipe, Run, load_recipe
from randori.training.config import recipe_in


def written(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text)
    return tmp_path / "mine.yaml"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("td_lambda: 0.5\nreplay: 9", "`ppo` does not use replay.*td_lambda.*`method: value`"),
        ("format: 2\nmethod: value\nentropy: 0.05", "`value` does not use entropy"),
        ("method: general\njudge: own", "does not use judge"),
        ("format: 1\nentorpy: 0.1", "Did you mean 'entropy'"),
        ("method: [team]", "method"),
    ],
)
def test_a_key_that_would_do_nothing_is_refused(tmp_path, text, words):
    with pytest.raises(RandoriError, match=rf"mine\.yaml.*{words}"):
        load_recipe(written(tmp_path, text))


def test_a_copy_refuses_such_keys_too_but_may_change_its_method():
    with pytest.raises(RandoriError, match="does not use explore"):
        Recipe().but(explore=0.1)
    assert Recipe(seed=3, entropy=0.1).but(method="value") == Recipe(method="value", seed=3)


@pytest.mark.parametrize(("method", "groups"), [("value", 0), ("team", 1), ("general", 0.5)])
def test_team_and_general_stand_for_value_on_other_fights(tmp_path, method, groups):
    recipe = load_recipe(written(tmp_path, f"method: {method}\nexplore: 0.1"))
    assert (recipe.method, recipe.groups, recipe.explore) == ("value", groups, 0.1)
    assert recipe_in({"method": method, "groups": 0.25}, "mine").groups == 0.25


def test_a_run_whose_model_could_not_be_opened_does_not_start(tmp_path):
    with pytest.raises(RandoriError, match="would take about 9 MB, and no file over 5 MB"):
        Run.start(Recipe(method="value", layers=[1024] * 3), tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", shipped("recipes"))
def test_a_recipe_reads_back_as_it_was_written(name):
    recipe = load_recipe(name)
    assert recipe_in(recipe.document(), name) == recipe


@pytest.mark.parametrize("name", shipped("scenes"))
def test_a_scene_is_written_out_whole(name):
    recipe = Recipe(method="value", scene=name)
    assert recipe.game == Game.of(load_scene(name))
    assert recipe_in(recipe.document(), name) == recipe == recipe.but()


def test_a_scene_brings_its_rules_unless_the_recipe_has_some():
    scene = {"sides": [["guard"], ["guard", "guard"]], "rules": {"round_limit": 7}}
    assert Recipe(scene=scene).rules.round_limit == 7
    assert Recipe(scene=scene, rules={"round_limit": 9}).game.rules.round_limit == 9
    assert Recipe().game is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("scene: ambush\nroster: shipped", "a scene or a roster"),
        ("side: 2", "only a scene has sides"),
        ("scene: ambush\nside: 3", "side"),
        ("scene: ambsh", "Did you mean 'ambush'"),
    ],
)
def test_a_scene_that_makes_no_sense_is_refused(tmp_path, text, words):
    with pytest.raises(RandoriError, match=words):
        load_recipe(written(tmp_path, text))
