"""The solver under sums, defences, counters, quick techniques and soak rolls."""

import json
from itertools import count

import places
import pytest
from rulebooks import WHIMSICAL, check_summary, check_value, draw_game, played

from randori.agents import solve
from randori.agents.solver.graph import Graph
from randori.env import Game, load_scene

CASES = json.loads((places.DATA / "mechanics-values.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["theme"])
def test_reference_values(case):
    scene = {"sides": [[case["first"]], [case["second"]]], "rules": case["rules"]}
    solution = solve(Game.of(load_scene(scene)))
    assert solution.value == pytest.approx(case["value"], abs=1e-9)
    assert solution.summary.win - solution.summary.loss == pytest.approx(case["value"], abs=1e-9)


def small_game(seed, sizes=(1, 1), rounds=2):
    """The first drawn that is neither trivial, nor so large that brute force would take long."""

    def is_small(game):
        if game.rules.double_on or game.rules.explode_on or game.start().is_over:
            return False
        return 10 < len(Graph(game.rulebook, game.opening, rounds * sum(sizes)).edges) < 150

    how = {"techniques": 1, "rounds": rounds, "stakes": seed % 2, "mechanics": True}
    return next(filter(is_small, (draw_game(n, sizes, **how) for n in count(100 * seed))))


@pytest.mark.parametrize("seed", range(12))
def test_brute_force_agrees_in_duels(seed):
    game = small_game(seed)
    check_value(game)
    if seed % 3 == 0:
        check_summary(game)
    if seed % 3 == 1:
        check_value(game, banned=(("lunge", "parry"), ("jab", "approach", "slip")))


@pytest.mark.parametrize("seed", range(20, 24))
def test_brute_force_agrees_in_groups_of_three(seed):
    check_value(small_game(seed, (2, 1), rounds=1))


def exchange(sizes, health, contest, **changes):
    """One contest can wound both, across bands of health, and every defence has a price."""
    price, hurt = {"spend": {"wind": 1}}, [{"hurt": 1}]
    blow = {"skill": 2, "defences": ["parry", "slip"], "effects": ["wound"], "on_failure": hurt}
    rules = {"base": "blank", "success_on": 4, "contest": contest, "round_limit": 1}
    rules |= {"counters": {"wind": {"full": 2}}, "wounded": {50: 1}}
    rules["techniques"] = {
        "approach": {"spend": {"wind": 9}},
        "jab": blow | price | {"quick": True},
    }
    rules["defences"] = {
        "parry": {"skill": 2, "effects": [{"wound": 1}], "on_failure": hurt} | price,
        "slip": {"skill": 3} | price,
    }
    names = iter("abc")
    sides = [[{"name": next(names), "health": health} for _ in range(size)] for size in sizes]
    return Game.of(load_scene({"sides": sides, "rules": rules | changes}))


@pytest.mark.parametrize(
    "game",
    [
        ((1, 1), 5, "book", {}),
        ((1, 1), 4, "opposed", {"wound_step": 3, "soak_roll": 1}),
        ((2, 1), 2, "opposed", {}),
    ],
)
def test_brute_force_agrees_where_one_contest_wounds_both(game):
    game = exchange(*game[:3], **game[3])
    check_value(game)
    check_summary(game)


@pytest.mark.parametrize("banned", [["endure"], ["parry", "slip"], ["parry", "slip", "endure"]])
def test_bans_and_policies_among_defences_with_a_price(banned):
    game = exchange((1, 1), 3, "opposed")
    check_value(game, banned=(banned, banned[:1]))
    check_value(game, banned=((), banned), players=(WHIMSICAL, None))


@pytest.mark.parametrize("seed", range(30, 34))
def test_the_value_of_any_position_is_that_of_what_follows_it(seed):
    """At healths that brute force cannot reach, and from the middle of contests and turns."""
    game = draw_game(seed, techniques=1, rounds=3, health=9, mechanics=True)
    positions = [p for p in played(game, seed).replay() if not p.is_over][:16]

    def value(position):
        return (
            {0: 1, 1: -1, None: 0}[position.winner] if position.is_over else solve(position).value
        )

    for position in positions:
        if position.needs_roll:
            odds = list(enumerate(position.odds()))
            expected = sum(p * value(position.roll(n)) for n, p in odds if p > 1e-13)
        else:
            best = min if game.sides[position.mover] else max
            expected = best(value(position.play(move)) for move in position.moves())
        assert value(position) == pytest.approx(expected, abs=1e-10), position
