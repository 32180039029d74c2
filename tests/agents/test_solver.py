"""The solver against reference values, brute force and sampled play."""

import gc
import json
import tracemalloc
import weakref
from itertools import islice

import numpy as np
import places
import pytest
from cachetools import LRUCache
from rulebooks import Whimsical, brute_force

from randori.agents import appraise, is_solved, load_agent, solve
from randori.agents.solver import forget, solving
from randori.agents.solver.graph import Graph
from randori.agents.solver.solution import Induction
from randori.env import Fighter, Game, Position, Rules, TooLargeError, load_fighter, load_scene
from randori.env.arena import Arena
from randori.env.kernel.tables import rulebook
from randori.eval.compare.gaps import gap

CASES = json.loads((places.DATA / "duel-values.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_reference_values(case):
    game = Game.duel(case["first"], case["second"], case["rules"])
    solution = solve(game, banned=(case["first_may_not"], ()))
    summary = solution.summary
    assert solution.value == pytest.approx(case["value"], abs=1e-9)
    assert summary.win - summary.loss == pytest.approx(case["value"], abs=1e-9)
    assert summary.win + summary.draw + summary.loss == pytest.approx(1)


def small_duels():
    rng = np.random.default_rng(1)

    def sheet():
        skills = dict(
            zip(("melee", "dodge", "athletics", "acrobatics"), rng.integers(0, 6, 4), strict=True)
        )
        weapon = [None, None, "baton", "sabre"][rng.integers(4)]
        clothing = ["clothed", "clothed", "bare"][rng.integers(3)]
        return Fighter(
            name="x", health=rng.integers(1, 5), weapon=weapon, clothing=clothing, **skills
        )

    switches = "action_gives_token defence_gives_token control_zone melee_escape allow_wait"
    amounts = (
        "min_defence_dice token_penalty throat_penalty throw_damage held_penalty prone_penalty"
    )
    while True:
        rules = {name: bool(rng.integers(2)) for name in switches.split()}
        rules |= {name: int(rng.integers(3)) for name in amounts.split()}
        rules |= {"round_limit": 3, "breath": 2, "success_on": int(rng.integers(1, 7))}
        yield Game.duel(sheet(), sheet(), rules, opener=int(rng.integers(2)))


SMALL = list(islice(small_duels(), 14))


@pytest.mark.parametrize("game", SMALL, ids=range(len(SMALL)))
def test_brute_force_agrees_on_small_duels(game):
    assert solve(game).value == pytest.approx(brute_force(game.start())["value"], abs=1e-12)


@pytest.mark.parametrize(
    "banned",
    [
        (("strike", "approach"), ("dodge",)),
        (("strike", "grab", "grab_throat", "retreat"), ("intercept", "let_in", "dodge", "block")),
        (("stand", "overpower", "wriggle", "break_grip", "strike"), ("let_in", "resist_athletics")),
    ],
)
def test_brute_force_agrees_under_bans(banned):
    for game in SMALL[:5]:
        expected = brute_force(game.start(), banned=banned)["value"]
        assert solve(game, banned=banned).value == pytest.approx(expected, abs=1e-12)


def tiny(**rules):
    first, second = load_fighter("thug").but(health=3), load_fighter("baker").but(health=3)
    return Game.duel(first, second, {"round_limit": 3, "throat_penalty": 2, "breath": 2} | rules)


@pytest.mark.parametrize(
    "name", ["whimsical", "random", "tactician", "learned", "ppo", "novice:wrestler", "perfect"]
)
def test_an_agent_is_judged_by_the_very_moves_that_it_plays(name):
    agent, game = Whimsical(name) if name == "whimsical" else load_agent(name), tiny(round_limit=2)
    for players in [(agent, None), (None, agent), (agent, load_agent("random"))]:
        expected = brute_force(game.start(), players)
        solution = solve(game, players=players)
        assert solution.value == pytest.approx(expected["value"], abs=1e-6)  # networks are float32
    assert solution.summary.rounds == pytest.approx(expected["rounds"], abs=1e-6)


def test_a_group_fight_is_solved_too():
    frail = {"name": "x", "melee": 3, "dodge": 2, "athletics": 3, "acrobatics": 1, "health": 2}
    scene = {"sides": [[frail, frail], [frail | {"weapon": "baton"}]], "rules": {"round_limit": 2}}
    game, learned = Game.of(load_scene(scene)), load_agent("learned")
    assert solve(game).value == pytest.approx(brute_force(game.start())["value"], abs=1e-12)
    expected = brute_force(game.start(), (None, learned))["value"]
    assert solve(game, players=(None, learned)).value == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    "text",
    ["r2 A2t5 B1p A-B turn:B", "approach:B", "intercept:B", "r3 A-B turn:B strike:A:2:block"],
)
def test_any_position_can_be_solved_even_one_that_play_never_reaches(text):
    position = Position.parse(tiny(), text)
    value, solution = brute_force(position)["value"], solve(position)
    assert solution.value == pytest.approx(value, abs=1e-12)
    assert solution.summary.win - solution.summary.loss == pytest.approx(value, abs=1e-12)
    assert sum(solution.summary.by_round) == pytest.approx(1)
    assert appraise(position).score == pytest.approx(50 * (1 + value))


def test_sampled_fights_agree_with_the_exact_figures():
    game, count = Game.duel("judoka", "guard"), 20_000
    players = load_agent("perfect"), load_agent("random")
    exact = solve(game, players=players).summary
    arena = Arena(rulebook(game.rules), np.repeat(game.opening, count), np.random.default_rng(0))
    arena.play_out(players)
    assert np.mean(arena.winners == 0) == pytest.approx(exact.win, abs=4 * 0.5 / count**0.5)
    assert arena.states["round"].mean() == pytest.approx(exact.rounds, rel=0.02)
    assert arena.uses[:, 0, 1].mean() == pytest.approx(exact.uses[0]["strike"], abs=0.03)


def test_the_gap_of_perfect_is_zero_and_that_of_a_bot_is_not():
    game = Game.duel("boxer", "wrestler")
    assert gap(load_agent("perfect"), game) == 0
    assert gap(load_agent("random"), game) > 5


def test_of_equal_moves_perfect_takes_the_quickest():
    # Every die succeeds and the other cannot hurt it, so whatever it does first, it wins.
    dummy = Fighter(name="dummy", melee=0, dodge=0, athletics=0, acrobatics=0, health=8)
    position = Position.parse(Game.duel("abel", dummy, {"success_on": 1}), "A-B")
    assert {rated.score for rated in appraise(position).moves} == {100}
    assert load_agent("perfect").choose(position).action == "strike"
    assert solve(position).summary.rounds == 1


def test_a_graph_is_reused_across_solves():
    forget()
    game = Game.duel("boxer", "wrestler")
    assert not is_solved(game.start())
    assert solve(game, banned=(["strike"], [])).graph is solve(game, banned=([], ["grab"])).graph
    assert solve(game).graph is solve(game, banned=(["choke"], [])).graph
    assert is_solved(game.start().play("approach"))


def test_a_forgotten_solution_is_freed_at_once():
    gc.disable()
    try:
        tables = weakref.ref(solve(Game.duel("thug", "baker")).induction.value_tables)
        assert tables() is not None
        forget()
        assert tables() is None
    finally:
        gc.enable()


def test_a_fight_past_the_budget_is_refused_and_advice_falls_back(caplog):
    giant = load_fighter("master").but(health=100, melee=30, athletics=30)
    game = Game.duel(giant, giant, Rules(breath=20))
    with pytest.raises(TooLargeError, match=r"about [\d,]+ positions .* `learned`"):
        solve(game).summary  # noqa: B018
    with pytest.raises(TooLargeError, match=r"over [\d,]+ positions"):
        solve(Game.of(load_scene("tavern-brawl")))
    assert not appraise(game.start()).exact
    assert load_agent("perfect").choose(game.start()).action == "approach"
    assert "learned agent stands in" in caplog.text


TOO_LARGE = {
    "many moves": lambda: Game.duel("abel", "cossack", places.DATA / "crowded-rules.yaml"),
    "many shapes": lambda: Game.of(
        load_scene({"sides": [[load_fighter("thug").but(health=1).model_dump()] * 5] * 2})
    ),
    "many healths": lambda: Game.of(load_scene("tavern-brawl")),
    "many results": lambda: Game.duel(
        *[load_fighter("cossack").but(health=100, melee=30, athletics=30, dodge=30)] * 2,
        "wrestling",
    ),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_refusal_stays_within_the_memory_budget(name, monkeypatch):
    game = TOO_LARGE[name]()
    solve(tiny())  # so that neither compiling nor the rules' tables are counted
    assert len(game.rulebook)
    monkeypatch.setenv("RANDORI_MEMORY_MB", "96")
    tracemalloc.start()
    try:
        with pytest.raises(TooLargeError, match="the budget is 96 MB"):
            solve(game).summary  # noqa: B018
        assert tracemalloc.get_traced_memory()[1] < 96 << 20
    finally:
        tracemalloc.stop()


def test_a_refused_duel_is_not_tried_again_at_every_move(monkeypatch):
    monkeypatch.setenv("RANDORI_MEMORY_MB", "64")
    start = TOO_LARGE["many moves"]().start()
    assert not appraise(start).exact
    monkeypatch.setattr(solving, "Graph", None)
    assert not appraise(start.play("approach")).exact


def test_tables_that_are_added_to_a_cached_solution_count_against_its_limit(monkeypatch):
    games = Game.duel("boxer", "wrestler"), Game.duel("wrestler", "boxer")
    tables = solve(games[0]).induction.value_tables.nbytes
    monkeypatch.setattr(solving, "_cache", LRUCache(1.5 * tables, lambda kept: kept.nbytes))
    first, second = (solve(game).induction for game in games)
    assert first.value_tables
    assert len(solving._cache) == 2
    assert second.value_tables
    assert list(solving._cache.values()) == [second]


def test_an_action_that_is_never_chosen_can_be_spared_at_no_cost():
    game = Game.duel(*(load_fighter(name).but(health=5) for name in ("judoka", "guard")))
    free, names = solve(game), game.rules.numbered_actions
    statistics, spared = free.induction.statistics, 0
    for side in (0, 1):
        for name in free.open_actions(side):
            if statistics.can_spare(side, 1 << names.index(name)):
                banned = ((), (name,)) if side else ((name,), ())
                assert solve(game, banned=banned).value == pytest.approx(free.value, abs=1e-12)
                spared += 1
    assert spared
    assert not statistics.can_spare(0, 1 << names.index("approach"))


def test_one_round_in_memory_gives_the_values_of_two():
    game = Game.duel(*(load_fighter(name).but(health=5) for name in ("judoka", "guard")))
    one, two = (Graph(game.rulebook, game.opening) for _ in range(2))
    two.rounds_at_once = 2
    assert one.rounds_at_once == 1
    assert Induction(one).value(game.opening) == Induction(two).value(game.opening)
