"""The shipped networks, the levels and styles, and model files."""

import json
import subprocess
import sys
from itertools import pairwise

import numpy as np
import places
import pytest
import safetensors.numpy

from randori.agents import BOTS, LEVELS, STYLES, appraise, load_agent, solve
from randori.agents.networks.models import Model
from randori.configs import shipped
from randori.env import (
    Fight,
    FileError,
    Game,
    Position,
    RandoriError,
    Scene,
    load_fighter,
    load_scene,
)
from randori.env.arena import Arena
from randori.env.kernel.tables import rulebook
from randori.eval.compare.gaps import gap

EVEN = Game.duel("judoka", "guard")


@pytest.mark.parametrize(("name", "most"), [("learned", 2.5), ("ppo", 8)])
def test_a_built_in_network_is_near_perfect(name, most):
    assert gap(load_agent(name), Game.duel("thug", "baker")) <= most


def test_the_weights_are_small_and_name_the_recipes_that_made_them():
    from randori.training.config import load_recipe, recipe_in

    assert sum(path.stat().st_size for path in shipped("models").values()) < 5e6
    assert recipe_in(Model.load("learned").card.recipe, "learned") == load_recipe("learned")
    assert recipe_in(load_agent("ppo").model.card.training.recipe, "ppo") == load_recipe("ppo")


def test_playing_needs_no_torch():
    program = (
        "import sys; from randori.agents import load_agent; from randori.env import Game\n"
        "start = Game.duel('guard', 'abel').start()\n"
        "for name in ('learned', 'ppo'): load_agent(name).choose(start)\n"
        "assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_each_level_beats_the_one_below_in_a_mirror_match():
    game = Game.duel("judoka", "judoka")
    for weaker, stronger in pairwise(map(load_agent, LEVELS)):
        first = solve(game, players=(stronger, weaker)).score
        second = 100 - solve(game, players=(weaker, stronger)).score
        assert (first + second) / 2 >= 54


def test_a_novice_errs_a_little_often_and_a_lot_seldom():
    novice, rng, losses = load_agent("novice"), np.random.default_rng(0), []
    for seed in range(25):
        fight = Fight(EVEN, seed=seed)
        while not (position := fight.position).is_over:
            if position.needs_roll:
                fight.roll()
                continue
            move, rated = novice.choose(position, rng), appraise(position).moves
            losses.append(rated[0].score - next(r.score for r in rated if r.move == move))
            fight.play(move)
    small, gross = np.histogram(losses, [0.5, 8, 100])[0]
    assert small > 2 * gross > 0


@pytest.mark.parametrize("name", ["novice", "novice:wrestler", "trained:cautious", "master"])
def test_no_level_passes_up_a_near_certain_finish(name):
    position = Position.parse(EVEN, "A3 B12b3t1 A:throat:B")
    assert [move.action for move in load_agent(name).odds(position)] == ["choke"]


@pytest.mark.parametrize("name", ["novice", "novice:cautious", "learned"])
def test_no_level_drags_out_a_won_fight(name):
    game, loser = Game.duel("master", load_fighter("thug").but(health=8)), load_agent("brawler")
    quickest = solve(game, players=(load_agent("perfect"), loser)).summary.rounds
    assert solve(game, players=(load_agent(name), loser)).summary.rounds < quickest + 0.5


def test_styles_differ_in_their_mix_of_actions_and_still_play_well():
    rules, uses = rulebook(EVEN.rules), {}
    for style in STYLES:
        players = load_agent(f"master:{style}"), load_agent("brawler")
        arena = Arena(rules, np.repeat(EVEN.opening, 400), np.random.default_rng(0))
        uses[style] = arena.play_out(players).uses[:, 0].mean(axis=0)
        assert np.mean(arena.winners == 0) > 0.35  # random play wins about a quarter
    for style, action in [("striker", 1), ("wrestler", 4), ("strangler", 5)]:
        assert max(STYLES, key=lambda other: uses[other][action]) == style


def test_a_style_file_plays_and_a_typo_in_it_is_named(tmp_path):
    path = tmp_path / "coward.yaml"
    path.write_text("level: master\nleaning: {retreat: 50}\n")
    position = Position.parse(EVEN, "A-B")
    assert load_agent(path).odds(position)[("retreat", None)] > 0.9
    assert load_agent(f"perfect:{path}").choose(position).action == "retreat"
    path.write_text("leaning: {retraet: 50}\n")
    with pytest.raises(FileError, match=r"coward\.yaml.*Did you mean 'retreat'"):
        load_agent(path)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("lerned", "Did you mean 'learned'"),
        ("veteran:strikr", "Did you mean 'striker'"),
        ("vetran:striker", "Did you mean 'veteran'"),
        ("cautious", "try 'veteran:cautious'"),
    ],
)
def test_a_wrong_name_gets_the_nearest(name, words):
    with pytest.raises(RandoriError, match=words):
        load_agent(name)


def test_a_network_says_when_a_game_is_not_what_it_was_trained_for():
    learned = load_agent("learned")
    assert learned.caveats(EVEN) == []
    short_winded = Game.duel("abel", "baker", {"breath": 2})
    assert learned.caveats(short_winded) == []
    (rules,) = load_agent("ppo").caveats(short_winded)
    assert "breath" in rules
    assert "randori train --from ppo --rules FILE" in rules
    (sheet,) = load_agent("veteran").caveats(Game.duel(load_fighter("abel").but(melee=20), "baker"))
    assert "skills 1-14" in sheet


SCENE = load_scene({"sides": [["abel", "judoka", "boxer"], ["guard", "cossack"]]})


@pytest.mark.parametrize("name", [*BOTS, "learned", "duellists", "perfect", "novice:strangler"])
def test_every_agent_but_ppo_plays_a_group_fight_through(name):
    game, agent = Game.of(SCENE), load_agent(name)
    arena = Arena(rulebook(game.rules), np.repeat(game.opening, 10), np.random.default_rng(0))
    assert np.mean(arena.play_out((agent, load_agent("random"))).winners == 0) >= 0.7
    with pytest.raises(RandoriError, match="plays only duels"):
        load_agent("ppo").choose(game.start())


def test_the_order_of_listing_does_not_change_the_team_networks_opinion():
    (a, b, c), (d, e) = SCENE.sides
    listed = Game.of(Scene(sides=((a, b, c), (d, e)), order=(0, 3, 1, 4, 2)))
    relisted = Game.of(Scene(sides=((e, d), (c, a, b)), order=(3, 1, 4, 0, 2)))

    def opinions(game, text):
        rated = appraise(Position.parse(game, text)).moves
        return {
            (r.move.action, r.move.target is not None and game.names[r.move.target]): r.score
            for r in rated
        }

    expected = opinions(listed, "A7 D9t1 A-D A-E B:throat:E turn:A")
    assert opinions(relisted, "D7 B9t1 D-B D-A E:throat:A turn:D") == pytest.approx(
        expected, abs=1e-3
    )


STORED_POLICY = places.STORED / "488cade/runs/policy/model.safetensors"


def resaved(path, change):
    data = STORED_POLICY.read_bytes()
    header = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])
    card = json.loads(header["__metadata__"]["randori"]) | change
    safetensors.numpy.save_file(safetensors.numpy.load(data), path, {"randori": json.dumps(card)})


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 3}, "newer Randori"),
        ({"observation": 9}, "observations of version 9"),
        ({"kind": "value"}, "do not fit a value network"),
        ({"checksum": "0"}, "weights are damaged"),
    ],
)
def test_a_mismatched_model_is_refused(tmp_path, change, words):
    resaved(tmp_path / "model.safetensors", change)
    with pytest.raises(FileError, match=words):
        load_agent(tmp_path)


def test_a_damaged_model_is_refused_or_plays(tmp_path):
    whole, path = STORED_POLICY.read_bytes(), tmp_path / "model.safetensors"
    rng = np.random.default_rng(0)
    for data in (b"", whole[:100], whole[:-1], whole[:-1] + b"?", b"PK\x03\x04" + whole):
        path.write_bytes(data)
        with pytest.raises(FileError, match="damaged"):
            load_agent(path)
    refused = 0
    for at in rng.integers(2500, size=150):
        path.write_bytes(whole[:at] + bytes([rng.integers(32, 127)]) + whole[at + 1 :])
        try:
            load_agent(path).choose(EVEN.start())
        except FileError:
            refused += 1
    assert refused > 50
