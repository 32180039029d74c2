"""The built-in network, and how the levels behave with it."""

from dataclasses import replace

import numpy as np
import places
import pytest

from randori.agents import LEVELS, load_agent, solve
from randori.agents.levels import Style, leanings
from randori.agents.networks.models import Model
from randori.agents.networks.value import ValueNetwork
from randori.env import Game, Position, RandoriError, Rules, load_fighter, load_rules, load_scene
from randori.env.arena import Arena
from randori.env.kernel.codes import CAPTIVE_KILLED
from randori.eval.compare.gaps import gap

STORED = places.STORED / "488cade" / "runs"


def scene(first, second, **keys):
    return Game.of(load_scene({"sides": [first, second], **keys}))


def trained_by(**keys):
    model = Model.load("learned")
    return replace(model, card=model.card.model_copy(update={"recipe": model.card.recipe | keys}))


def test_a_network_of_duels_warns_of_a_group():
    model, group = trained_by(groups=0), scene(["abel"], ["thug"] * 2)
    assert "duels alone" in model.caveats(group, "mine")[0]
    assert model.caveats(Game.duel("abel", "thug"), "mine") == []


def test_a_network_of_small_groups_warns_of_a_larger_one():
    model = trained_by(most_fighters=3)
    assert "up to 3 fighters" in model.caveats(scene(["abel"], ["thug"] * 3), "mine")[0]
    assert model.caveats(scene(["abel"], ["thug"] * 2), "mine") == []


def test_a_network_that_never_saw_counters_warns_of_them():
    old = replace(Model.load(STORED / "general"), card=Model.load("learned").card)
    assert old.caveats(Game.duel("judoka", "guard", "wrestling"), "old") == []
    (caveat,) = old.caveats(Game.duel("duellist", "smith", "two-actions"), "old")
    assert "counters" in caveat


@pytest.mark.parametrize("source", ["learned", STORED / "value", STORED / "team"])
def test_all_rounds_at_once_are_judged_as_each_is_alone(source):
    game, judge = Game.duel("judoka", "guard"), ValueNetwork(Model.load(source))
    texts = ("", "A3 B9 A:body:B turn:B", "A-B B2p")
    states = np.concatenate([Position.parse(game, text).states for text in texts])
    at_once = judge.over_rounds(game.rulebook, states, np.arange(1, 31))
    for round_ in (1, 17, 30):
        states["round"] = round_
        assert at_once[round_ - 1] == pytest.approx(judge(game.rulebook, states), abs=1e-3)


def test_learned_uses_a_good_technique_that_it_has_never_seen_and_leaves_a_bad_one():
    def game(dice):
        butt = {"needs": ["contact"], "skill": "athletics", "dice": dice, "trained": True}
        butt |= {"defences": ["block"], "effects": [{"wound": 1}], "on_failure": ["fall"]}
        thug = load_fighter("thug").but(health=6)
        rules = {"techniques": {"butt": butt}, "round_limit": 8}
        return Game.duel(thug.but(techniques=["butt"]), thug, rules)

    learned = load_agent("learned")
    good, bad = (solve(game(dice), players=(learned, None)).summary.uses[0] for dice in (4, -5))
    assert good["butt"] > 1
    assert bad.get("butt", 0) < 0.05
    assert gap(learned, game(4)) < 3


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_attacks_the_enemy_whom_it_charged(level):
    game = scene(["cossack", "thug"], ["guard", "baker"])
    position = Position.parse(game, "D1 A-C approached")
    assert load_agent("learned").choose(position).target == 3
    assert {move.target for move in load_agent(level).odds(position)} == {2}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("text", ["turn:B", "C:body:A turn:B"])
def test_a_ward_does_not_charge_past_its_bodyguard(level, text):
    position = Position.parse(Game.of(load_scene("postern")), text)
    assert "approach" in {move.action for move in position.moves()}
    assert {move.action for move in load_agent(level).odds(position)} <= {"run", "wait"}


@pytest.mark.parametrize("level", ["novice", "master:striker"])
def test_captors_take_their_captive_alive(level):
    game = scene(
        ["guard"] * 3, [load_fighter("cossack").but(health=5)], goal={"capture": "cossack"}
    )
    arena = Arena(game.rulebook, np.repeat(game.opening, 30), np.random.default_rng(0))
    arena.play_out((load_agent(level), load_agent("brawler")))
    assert (arena.states["ending"] == CAPTIVE_KILLED).sum() < 3
    assert (arena.winners == 0).sum() > 10


def test_a_style_gives_up_a_trick_that_has_little_chance():
    def grabs(foe, text="A-B"):
        odds = load_agent("veteran:wrestler").odds(Position.parse(Game.duel("judoka", foe), text))
        return sum(chance for move, chance in odds.items() if move.action == "grab")

    assert grabs("guard", "A-B B12t1") > 0.4
    assert grabs("boxer") == 0


def test_a_style_likes_added_techniques_by_what_they_do_or_by_name():
    rules = load_rules("wrestling")

    def liking(style, action):
        return leanings(style, rules)[rules.numbered_actions.index(action)]

    assert liking(Style.load("wrestler"), "sweep") == liking(Style.load("wrestler"), "throw") > 0
    assert liking(Style(leaning={"disarm": 5.0}), "disarm") > 0
    with pytest.raises(RandoriError, match="cannot lean to 'disarm'"):
        leanings(Style(leaning={"disarm": 5.0}), Rules())
