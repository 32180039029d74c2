"""Training keeps its promises: it learns, repeats, resumes, and exports what it learned."""

import json

import numpy as np
import places
import pytest
import safetensors.numpy
import torch

from randori.agents import BOTS, load_agent
from randori.agents.adapters.exported import load_model
from randori.agents.networks.models import Model
from randori.agents.networks.value import ValueNetwork
from randori.env import Game, Position, Rules, load_fighter, load_scene
from randori.env.arena import Arena, joined
from randori.env.batch import dealing
from randori.env.kernel.tables import rulebook
from randori.eval.compare.drawn import Draw
from randori.eval.compare.gaps import gap, measure_gaps
from randori.eval.schedules import Schedule
from randori.training import Recipe, Run, load_recipe
from randori.training.adapting import adapting
from randori.training.curriculum import under_way
from randori.training.muon import Muon
from randori.training.value import ValueLearner

STORED = places.STORED / "488cade" / "runs"
TINY = {
    "steps": 1536,
    "checkpoint_every": 512,
    "fights": 32,
    "rollout": 8,
    "batch": 64,
    "layers": [16],
    "curve_fights": 10,
}
TINY_VALUE = TINY | {"member_layers": [8], "replay": 1024}
TINY |= {"snapshot_every": 3}


def weights(model):
    tensors = safetensors.numpy.load(bytes(model))
    return np.concatenate([tensors[name].ravel() for name in sorted(tensors)])


@pytest.fixture
def recipe_file(tmp_path):
    path = tmp_path / "tiny.json"
    path.write_text(json.dumps(TINY))
    return path


@pytest.mark.parametrize("method", ["ppo", "value"])
def test_a_seed_gives_one_result_even_if_the_run_is_stopped_and_resumed(tmp_path, method):
    recipe = Recipe(method=method, seed=5, **(TINY if method == "ppo" else TINY_VALUE))
    whole = Run.start(recipe, tmp_path / "whole").train()

    def interrupt(steps):
        if steps > 1200:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Run.start(recipe, tmp_path / "cut").train(interrupt)
    assert load_model(tmp_path / "cut").card.steps == 1024
    assert (weights(Run.resume(tmp_path / "cut").train()) == weights(whole)).all()
    other = Run.start(recipe.but(seed=6), tmp_path / "other").train()
    assert (weights(other) != weights(whole)).any()


@pytest.mark.parametrize(("method", "steps"), [("ppo", 100_000), ("value", 50_000)])
def test_one_pairing_is_learned(tmp_path, method, steps):
    sheets = tuple(load_fighter(name).but(health=6) for name in ("judoka", "guard"))
    recipe = Recipe(
        method=method, roster=sheets, steps=steps, fights=128, batch=256, curve_fights=10
    )
    run, game = Run.start(recipe.but(learning_rate=4e-3), tmp_path), Game.duel(*sheets)
    run.train()
    assert gap(load_agent(tmp_path), game) < gap(load_agent("random"), game) / 4


@pytest.mark.parametrize("source", ["learned", STORED / "value", STORED / "team"])
def test_numpy_and_torch_give_the_same_values(source):
    model, learner = Model.load(source), ValueLearner(adapting(str(source)))
    learner.adopt(model)
    game = Game.duel("judoka", "guard") if model.duels_only else Game.of(load_scene("postern"))
    deal = (
        dealing.duels(None, None, Rules()) if model.duels_only else dealing.random_scenes(Rules())
    )
    states = joined([game.opening, deal(np.random.default_rng(0), 300)])
    with torch.no_grad():
        expected = learner.network(*map(torch.tensor, model.encoder.encode(game.rulebook, states)))
    found = ValueNetwork(model).outputs(game.rulebook, states)
    assert found == pytest.approx(expected.numpy(), abs=1e-3)


@pytest.mark.parametrize("target", [1.05, -0.05])
def test_a_target_beyond_certainty_does_not_drive_the_log_odds_up_for_ever(target):
    torch.manual_seed(0)
    recipe = Recipe(method="value", steps=100, learning_rate=0.02, layers=[8], member_layers=[4])
    learner, game = ValueLearner(recipe), Game.duel("judoka", "guard")
    inputs = [*map(torch.tensor, learner.model().encoder.encode(game.rulebook, game.opening))]
    learner.steps = 10
    for _ in range(400):
        learner.update(learner.network(*inputs), np.array([[target, 1.0]], np.float32))
    assert 8 < learner.network(*inputs)[0, 0].item() * np.sign(target) < 16


@pytest.mark.parametrize("shape", [(24, 10), (10, 24)])
def test_muon_takes_the_steps_that_torch_does(shape):
    torch.manual_seed(0)
    start = torch.randn(shape)
    ours, theirs = (start.clone().requires_grad_() for _ in range(2))
    reference = torch.optim.Muon([theirs], weight_decay=0.01, adjust_lr_fn="match_rms_adamw")
    optimiser = Muon([ours])
    for _ in range(10):
        ours.grad = torch.randn(shape)
        theirs.grad = ours.grad.clone()
        optimiser.step()
        reference.step()
    assert (ours - theirs).norm() < 0.03 * (theirs - start).norm()


def test_a_dead_units_momentum_comes_to_nothing_before_it_is_subnormal():
    matrix = torch.ones(2, 2, requires_grad=True)
    optimiser, matrix.grad = Muon([matrix]), torch.ones(2, 2)
    for _ in range(700):
        optimiser.step()
        matrix.grad[0] = 0
    assert optimiser.state[matrix]["momentum"].count_nonzero(dim=1).tolist() == [0, 2]


def test_a_run_folder_holds_all_that_made_it(cli, tmp_path, recipe_file):
    folder = tmp_path / "run"
    assert cli("train", recipe_file, "--out", folder, "--seed", 3, "--json").json["steps"] == 1536
    summary = json.loads((folder / "run.json").read_text())
    assert (summary["seed"], summary["versions"]["torch"]) == (3, torch.__version__)
    assert [point["steps"] for point in summary["curve"]] == [512, 1024, 1536]
    assert load_recipe(folder / "recipe.yaml") == Recipe(**TINY, seed=3)
    assert (folder / "curve.png").read_bytes().startswith(b"\x89PNG")
    assert b"train/score" in next((folder / "tensorboard").iterdir()).read_bytes()

    assert "--resume" in cli("train", recipe_file, "--out", folder).stderr
    assert "another seed" in cli("train", "--out", folder, "--resume", "--seed", 4).stderr
    assert (
        cli("train", "--out", folder, "--resume", "--steps", 2048, "--json").json["steps"] == 2048
    )
    (folder / "checkpoint.pt").write_bytes(b"junk")
    damaged = cli("train", "--out", folder, "--resume")
    assert (damaged.status, "checkpoint is damaged" in damaged.stderr) == (2, True)


def test_a_shipped_model_is_adapted_to_other_rules(cli, tmp_path):
    (tmp_path / "rules.yaml").write_text("breath: 2\n")
    arguments = "--from", "learned", "--rules", tmp_path / "rules.yaml", "--steps", 1
    assert cli("train", *arguments, "--out", tmp_path / "run").status == 0
    adapted = load_agent(tmp_path / "run")
    game, shipped = Game.duel("abel", "baker", {"breath": 2}), Model.load("learned")
    assert adapted.caveats(game) == []
    now, was = (ValueNetwork(one)(game.rulebook, game.opening) for one in (adapted.model, shipped))
    assert 0 < abs(now - was)[0, 0] < 0.05
    assert adapted.choose(game.start()) in game.start().moves()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["dmo"], "Did you mean 'demo'"),
        (["--resume"], "no run to resume"),
        (["demo", "--from", "learned"], "another kind or size"),
        (["--from", "general"], "The built-in models are learned and ppo"),
    ],
)
def test_a_wrong_request_is_explained(cli, tmp_path, arguments, words):
    result = cli("train", *arguments, "--out", tmp_path / "run")
    assert (result.status, words in result.stderr) == (2, True), result.stderr


def test_random_sheets_cover_the_stated_ranges():
    rng = np.random.default_rng(0)
    rows = dealing.duels("random", "random", Rules())(rng, 2000)["fighters"][:, :2]
    assert (rows["skills"][..., :4].min(), rows["skills"].max()) == (1, 14)
    assert (rows["health"].min(), rows["health"].max()) == (4, 20)
    scenes, bot = dealing.random_scenes(Rules())(rng, 300), load_agent("brawler")
    assert set(scenes["count"]) == set(range(3, 9))
    assert set(Arena(rulebook(Rules()), scenes, rng).play_out((bot, bot)).winners) >= {0, 1}


def test_the_demo_ends_with_the_comparison_the_report_and_the_tactics(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("demo", "--steps", 1, "--fights", 200, "--pairs", 1)
    assert result.status == 0, result.stderr
    assert all(word in result.stdout for word in ("new agent", "tactician", "gap"))
    comparison, tactics = result.stdout.split("What it has learned")
    assert (tmp_path / comparison.split()[-1]).read_text(encoding="utf-8").count("<svg") > 1
    cases = [case.splitlines() for case in tactics.split("\n\n")[1:]]
    assert [case[0] for case in cases] == [
        "Unarmed v unarmed",
        "Unarmed v armed",
        "Armed v unarmed",
    ]
    assert all(len(case) > 2 and case[1].endswith("%).") for case in cases)


def test_the_whole_demo_gives_the_ceiling_and_every_agents_gaps(cli, tmp_path, monkeypatch):
    fighters = [load_fighter(name).but(health=3) for name in ("judoka", "guard")]
    small = Schedule.roster(fighters, {"round_limit": 6})
    monkeypatch.setattr(Schedule, "roster", lambda: small)
    monkeypatch.setattr("joblib.cpu_count", lambda: 1)  # another process would not have that roster
    result = cli("demo", "--steps", 1, "--fights", 200, "--out", tmp_path)
    assert result.status == 0, result.stderr
    assert "erfect play scores" in result.stdout
    agents = json.loads((tmp_path / "eval.json").read_text(encoding="utf-8"))["agents"]
    gaps = {agent["name"]: agent["gap"] for agent in agents}
    assert list(gaps) == ["new agent", *BOTS]
    expected = measure_gaps([load_agent("brawler")], small).agents["brawler"]
    assert gaps["brawler"] == pytest.approx(expected.mean)


def test_mid_fight_starts_are_positions_that_the_rules_allow():
    rules, rng = Rules(breath=3), np.random.default_rng(0)
    states = under_way(dealing.duels("random", "random", rules), rules)(rng, 600)
    for at, state in enumerate(states):
        Position.checked(dealing.game_of(state, rules), states[at : at + 1])
    rows = states["fighters"]
    assert all(rows[key].any() for key in ("prone", "on_throat", "breath_lost"))


def test_mid_fight_starts_have_nothing_that_the_rules_cannot_bring_about():
    rules = Rules(techniques={"grab_throat": False, "throw": False}, action_gives_token=False)
    deal = under_way(dealing.duels("random", "random", rules), rules)
    rows = deal(np.random.default_rng(0), 500)["fighters"][:, :2]
    assert (rows["grip"] >= 0).any()
    assert not (rows["on_throat"] | rows["breath_lost"] | rows["prone"]).any()


@pytest.mark.parametrize(
    "changes", [{"two_cores": False}, {"two_cores": True, "particulars": True}]
)
def test_a_network_of_any_fights_learns_resumes_exactly_and_plays_any_fight(tmp_path, changes):
    small = {"steps": 2400, "checkpoint_every": 1200, "fights": 12, "rollout": 10, "batch": 128}
    recipe = load_recipe("learned").but(
        **small, **changes, layers=[16], member_layers=[12], replay=2400, curve_fights=10
    )
    whole = Run.start(recipe, tmp_path / "whole").train()

    def stop(run):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Run.start(recipe, tmp_path / "halves").train(saved=stop)
    half = Model.load(tmp_path / "halves").stacks["main"][0][0]
    resumed = Run.resume(tmp_path / "halves").train()
    assert (whole.stacks["main"][0][0] == resumed.stacks["main"][0][0]).all()
    assert (whole.stacks["main"][0][0] != half).any()
    start = Game.of(load_scene("postern", "wrestling")).start()
    assert load_agent(tmp_path / "whole").choose(start) in start.moves()


@pytest.mark.parametrize(("weapons", "added"), [(1, 2), (997, 0)])
def test_odd_gear_is_added_to_a_rulebook_that_has_room_for_it(weapons, added):
    row = {"damage": 1, "close_penalty": 1}
    rules = Rules(breath=2, weapons={f"w{number}": row for number in range(weapons)})
    more = Draw(np.random.default_rng(0)).with_odd_gear(rules)
    assert more.weapons.items() >= rules.weapons.items()
    assert more.breath == 2
    assert len(more.weapons) - len(rules.weapons) == added
