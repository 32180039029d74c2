"""The solver under added rules and goals, against reference values and brute force."""

import json
from itertools import product

import numpy as np
import places
import pytest
from rulebooks import WHIMSICAL, brute_force, check_summary, check_value, draw_game

from randori.agents import Agent, load_agent, solve
from randori.env import Game, IllegalError, RandoriError, load_scene
from randori.env.arena import Arena, legal_masks

CASES = json.loads((places.DATA / "rulebook-values.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["theme"])
def test_reference_values(case):
    scene = {"sides": [[case["first"]], [case["second"]]], "rules": case["rules"]}
    solution = solve(Game.of(load_scene(scene | case.get("scene", {}))))
    assert solution.value == pytest.approx(case["value"], abs=1e-9)
    assert solution.summary.win - solution.summary.loss == pytest.approx(case["value"], abs=1e-9)


@pytest.mark.parametrize("seed", range(14))
def test_brute_force_agrees_under_random_rulebooks(seed):
    game = draw_game(seed, stakes=seed % 2)
    check_value(game)
    if seed % 3 == 0:
        check_summary(game)
    if seed % 3 == 1:
        banned = ("strike", "move0", "dodge"), ("move1", "approach", "block", "resist_athletics")
        check_value(game, banned=banned)


@pytest.mark.parametrize("seed", range(10))
def test_sampled_play_agrees_under_random_rulebooks(seed):
    sizes = (1 + seed % 2 * (seed < 6), 1)
    game = draw_game(seed, sizes, rounds=3, health=5, stakes=seed > 2, mechanics=seed >= 6)
    players, count = (load_agent("random"), WHIMSICAL), 10_000
    exact = solve(game, players=players).summary
    arena = Arena(game.rulebook, np.repeat(game.opening, count), np.random.default_rng(0))
    arena.play_out(players)
    for side, chance in enumerate((exact.win, exact.loss)):
        error = (chance * (1 - chance) / count) ** 0.5
        assert np.mean(arena.winners == side) == pytest.approx(chance, abs=4 * error + 1e-3)
    assert arena.states["round"].mean() == pytest.approx(exact.rounds, abs=0.04)


def frail(name, **changes):
    sheet = {"name": name, "melee": 1, "dodge": 1, "athletics": 1, "acrobatics": 1, "health": 1}
    return sheet | changes


def scene_of(first, second, rules=(), **keys):
    few = dict.fromkeys(("grab_throat", "throw", "wriggle", "break_grip", "retreat"), False)
    rules = {"round_limit": 2, "success_on": 4} | dict(rules)
    rules["techniques"] = few | rules.get("techniques", {})
    return Game.of(load_scene({"sides": [first, second], "rules": rules, **keys}))


A, B, C = map(frail, "abc")
KNIFE = frail("c", weapon="knife")
WEAPONS = {
    "disarm": {"needs": ["contact", "target_armed"], "skill": "melee", "effects": ["disarm"]},
    "pick_up": {"needs": ["weapon_on_floor", "not armed"], "effects": ["pick_up"]},
    "grab": False,
}
# Each with something that must then be able to happen.
GROUPS = {
    "cover": (
        ([A, B], [KNIFE]),
        {"behind": {"b": "a"}, "goal": {"protect": "b", "escape": {"who": "b", "turns": 2}}},
        (1, "ward_out"),
    ),
    "leaders": (([C], [A, B]), {"leaders": "a", "morale": {"b": 0}}, (0, "nerve_broke")),
    "holding": (([A, B], [C]), {"goal": {"capture": "c"}}, (0, "captured")),
    "wounds": (
        ([A, B], [frail("c", melee=2, health=3)]),
        {"morale": {"c": 34}, "rules": {"wounded": {67: 1}}},
        (2, "yielded"),
    ),
    "weapons": (
        ([frail("a", weapon="knife"), B], [KNIFE]),
        {"rules": {"techniques": WEAPONS}},
        (0, "strike"),
    ),
}


@pytest.mark.parametrize("theme", GROUPS)
def test_brute_force_agrees_on_small_groups(theme):
    sides, keys, outcome = GROUPS[theme]
    game = scene_of(*sides, **keys)
    check_value(game)
    assert check_summary(game)[outcome] > 0


@pytest.mark.parametrize("dice", [{}, {"contest": "opposed"}, {"cancel_on": 2, "double_on": 6}])
def test_a_policy_and_bans_among_four_defences(dice):
    defences = ["dodge", "block", "resist_athletics", "resist_will"]
    rules = dice | {"skills": {"will": 4}, "techniques": {"strike": {"defences": defences}}}
    sheet = {"melee": 3, "athletics": 2, "dodge": 1, "weapon": "baton", "health": 3}
    rules["techniques"]["grab"] = False
    game = scene_of([frail("a", **sheet)], [frail("b", **sheet)], rules | {"round_limit": 1})
    check_summary(game)
    check_value(game, players=(None, WHIMSICAL), banned=(("resist_will", "block"), ()))
    check_value(game, banned=(defences, ("resist_will",)))


@pytest.mark.parametrize(("first", "second"), [(2, 2), (1, 3), (3, 1), (0, 2)])
def test_initiative_weighs_both_orders(first, second):
    sides = [frail("a", acrobatics=first, melee=3)], [frail("b", acrobatics=second)]
    rules = {"round_limit": 1, "double_on": 6}
    game = scene_of(*sides, rules, initiative="acrobatics")
    ordered = (scene_of(*sides, rules, order=order) for order in ("a, b", "b, a"))
    values = [brute_force(each.start())["value"] for each in ordered]
    worth, expected = [0, 0, 0, 1, 1, 2], 0.0
    for faces in product(worth, repeat=first + second):
        second_begins = (sum(faces[first:]), second) > (sum(faces[:first]), first)
        expected += values[second_begins] / 6 ** (first + second)
    assert values[0] != values[1]
    assert solve(game).value == pytest.approx(expected, abs=1e-12)


def test_initiative_is_solved_for_duels_only():
    with pytest.raises(RandoriError, match="duel"):
        solve(scene_of([A, B], [C], initiative="dodge"))


class Faulty(Agent):
    def __init__(self, spoil):
        super().__init__("faulty")
        self.spoil = spoil

    def policy(self, rules, states):
        legal = legal_masks(rules, states)
        return self.spoil(legal / legal.sum(axis=1, keepdims=True))


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda odds: np.eye(odds.shape[1])[np.ones(len(odds), int)], "agent.illegal"),
        (lambda odds: 0.99 * odds + 0.01 / odds.shape[1], "agent.illegal"),
        (lambda odds: 0.9 * odds, "agent.sum"),
        (lambda odds: 2 * odds - 1 / odds.shape[1], "agent.sum"),
        (lambda odds: odds * np.nan, "agent.sum"),
        (lambda odds: odds[0], "agent.shape"),
    ],
)
def test_odds_that_are_illegal_or_do_not_sum_to_one_are_refused(spoil, code):
    for players in ((Faulty(spoil), None), (None, Faulty(spoil))):
        with pytest.raises(IllegalError) as refusal:
            solve(scene_of([A], [KNIFE]), players=players)
        assert refusal.value.code == code
