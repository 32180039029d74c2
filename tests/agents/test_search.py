"""The one expectimax: the depth that a budget buys, and that exact gaps measure what is played."""

import gymnasium
import numpy as np
import pytest
from rulebooks import brute_force

from randori.agents import appraise, load_agent, solve
from randori.agents.learned import Learned, built_in_network
from randori.agents.search import depth, duels
from randori.agents.search.agent import SearchAgent
from randori.agents.search.depth import BUDGET, BULK_BUDGET, MAX_DEPTH, ONE_TURN, depths
from randori.agents.search.expectimax import Expectimax
from randori.agents.search.whole_fight import Lookahead, WholeFightSearch
from randori.agents.solver.graph import Graph
from randori.agents.solver.strategies import decisions, tabulate_moves
from randori.env import Game, Position, TooLargeError, load_fighter, load_rules, load_scene
from randori.env.arena import Arena, joined, legal_masks, take


def duel(first="thug", second="baker", health=3, rules=(), **keys):
    sides = [[load_fighter(name).but(health=health).model_dump()] for name in (first, second)]
    rules = {"round_limit": 2, "throat_penalty": 2, "breath": 2} | dict(rules)
    return Game.of(load_scene({"sides": sides, "rules": rules, **keys}))


def trio(**keys):
    healths = {"thug": 1, "baker": 2, "guard": 2}
    sheets = [load_fighter(name).but(health=h).model_dump() for name, h in healths.items()]
    rules = {"round_limit": 2, "techniques": {"grab_throat": False, "throw": False}}
    return Game.of(load_scene({"sides": [sheets[:2], sheets[2:]], "rules": rules} | keys))


def group(first, second):
    return Game.of(load_scene({"sides": [["guard"] * first, ["thug"] * second]}))


def depth_in(position, budget=BUDGET):
    return depths(position.game.rulebook, position.states, budget)[0]


def arbitrary(rules, states):
    """An evaluator that is a plain function, and on which searches of two depths disagree."""
    rows = states["fighters"][:, :3]
    seen = (rows["health"] + 3 * rows["tokens"] + 5 * rows["grip"] + 7 * rows["prone"]) * (
        rows["out"] == 0
    )
    value = np.sin(seen @ [1.1, 2.3, 3.7] + states["round"] + 0.4 * states["turn"])
    return np.column_stack([np.round(value * 900) / 1024, np.ones(len(states))])


FIGHTS = {
    "three": trio(),
    "three, with nerve": trio(morale={"thug": 100}),
    "three, with a ward": trio(goal={"protect": "baker"}),
    "wounds": duel(rules={"wounded": {50: 1}}),
    "capture": duel("guard", "thug", goal={"capture": "thug"}, morale={"thug": 50}),
    "escape": duel("thug", "guard", goal={"escape": {"who": "thug", "turns": 2}}),
    "hold out": duel(goal={"hold_out": {"side": 1, "rounds": 2}}),
}


@pytest.mark.parametrize("name", FIGHTS)
def test_an_exact_score_is_that_of_the_very_moves_that_are_played(name):
    # A small budget stops short of these fights' ends, so the network has a say.
    agent, game = Learned(budget=100), FIGHTS[name]
    for players in [(agent, None), (None, agent), (load_agent("random"), agent)]:
        expected = brute_force(game.start(), players)["value"]
        assert solve(game, players=players).value == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(("budget", "some_depths"), [(ONE_TURN, 1), (250, 2)])
def test_every_position_gets_one_move_in_play_and_in_an_exact_gap(budget, some_depths):
    game, agent = trio(rules={"round_limit": 4, "breath": 1}), SearchAgent("any", arbitrary, budget)
    graph = Graph(game.rulebook, game.opening)
    assert len(set(WholeFightSearch(graph, arbitrary).depths(budget)) - {0}) >= some_depths
    for side, round_ in [(0, 1), (1, 3), (0, 4)]:
        planned = agent.strategy(graph, side)(round_).move_probs
        played = tabulate_moves(agent.policy, graph, side, round_)
        # Moves of equal value are parted by rounding error, so the values chosen are compared.
        whole = WholeFightSearch(graph, arbitrary)
        values = whole.trace(whole.depths(budget), round_).values
        differences = np.zeros((graph.size, graph.width))
        np.add.at(differences, graph.node_of_edge, (planned - played) * values)
        assert np.abs(differences[decisions(graph, side)]).max() < 1e-9
        assert np.mean(planned[played > 0]) > 0.95


@pytest.mark.parametrize(
    "game",
    [
        duel(health=5, rules={"round_limit": 5}),
        duel("guard", "thug", 5, {"round_limit": 5}, goal={"capture": "thug"}),
        Game.duel("duellist", "smith", load_rules("two-actions").but(round_limit=4)),
    ],
    ids=["plain", "goal", "quick"],
)
def test_positions_of_a_duel_have_the_same_values_together_as_alone(game, monkeypatch):
    rules, met, random = game.rulebook, [], load_agent("random")
    arena = Arena(rules, np.repeat(game.opening, 6), np.random.default_rng(0))
    while len(live := np.flatnonzero(arena.due >= 0)):
        met.append(take(arena.states, live))
        arena.decide(live, random.policy(rules, met[-1]))
        arena.advance()

    def values(states):
        agent = SearchAgent("any", arbitrary, 1500)
        shared = [isinstance(t.evaluator, Lookahead) for _, t in agent.search(rules, states)]
        return agent.action_values(rules, states), shared

    monkeypatch.setattr(duels, "_kept", {})
    states = joined(met)
    states = take(states, np.arange(0, len(states), len(states) // 30))
    alone, shared = values(states)
    assert not any(shared)
    monkeypatch.setattr(duels, "LEAST_WORK", 0)
    monkeypatch.setattr(duels, "WHOLE_COST", 0)
    together, shared = values(states)
    assert all(shared)
    assert together == pytest.approx(alone, abs=1e-6, nan_ok=True)


def test_a_position_that_play_never_reaches_gets_a_tree_of_its_own(monkeypatch):
    game, agent = duel(health=5, rules={"round_limit": 5}), SearchAgent("any", arbitrary, 1500)
    rules, edited = game.rulebook, Position.parse(game, "A5p B4p").states
    monkeypatch.setattr(duels, "_kept", {})
    expected = agent.action_values(rules, edited)
    list(agent.search(rules, np.repeat(game.opening, 100)))
    (lookahead,) = duels._kept.values()
    assert not lookahead.reaches(edited).any()
    assert agent.action_values(rules, edited) == pytest.approx(expected, nan_ok=True)


def test_a_budget_buys_fewer_turns_the_larger_the_fight():
    found = [depth_in(group(*sizes).start()) for sizes in [(1, 1), (2, 1), (2, 2), (4, 4), (8, 8)]]
    assert found == sorted(found, reverse=True)
    assert found[0] >= 6
    assert found[1] >= 3
    assert found[-1] <= 2
    assert depth_in(group(1, 1).start(), BULK_BUDGET) == 2
    assert depth_in(group(2, 1).start(), 2000) < found[1]


@pytest.mark.parametrize("rules", [None, "wrestling", "armour"])
def test_the_depth_is_the_greatest_whose_trees_fit_the_budget(rules):
    game = Game.duel("judoka", "judoka", rules)
    turns = depth_in(game.start(), 2000)
    within, past = (Graph(game.rulebook, game.opening, turns + more).size for more in (0, 1))
    assert within < 2200
    assert past > 1800


def test_the_search_deepens_as_fighters_fall():
    game = group(4, 4)
    assert depth_in(Position.parse(game, "B0 C0 D0 F0 G0 H0")) >= 3 > depth_in(game.start())


def test_a_search_that_reaches_the_end_is_exact_whatever_its_evaluator():
    game = duel()
    assert depth_in(game.start()) == MAX_DEPTH
    ((_, trees),) = depth.search(game.rulebook, game.opening, arbitrary, BUDGET)
    assert trees.estimates[0, 0] == pytest.approx(solve(game).value, abs=1e-12)


def test_a_tree_that_proves_too_wide_is_searched_less_deep(monkeypatch):
    def narrow(rules, states, evaluator, turns, restrict):
        if turns > 2:
            raise TooLargeError("too wide")
        return Expectimax(rules, states, evaluator, turns, restrict)

    game = group(1, 1)
    states = joined(Position.parse(game, text).states for text in ("A-B", "A3 A-B", "B2"))
    expected = Learned(budget=BULK_BUDGET).action_values(game.rulebook, states)
    monkeypatch.setattr(depth, "Expectimax", narrow)
    found = Learned().action_values(game.rulebook, states)
    assert found == pytest.approx(expected, abs=1e-5, nan_ok=True)


def test_a_captive_would_rather_be_hit_than_taken():
    clerk = {"name": "clerk", "melee": 2, "dodge": 7, "athletics": 1, "acrobatics": 1}
    game = Game.of(load_scene({"sides": [["judoka"], [clerk]], "goal": {"capture": "clerk"}}))
    position = Position.parse(game, "B1 A-B strike:B:1")
    safest = load_agent("master").choose(position)
    assert load_agent("learned").choose(position) == appraise(position).moves[0].move != safest


def test_fights_of_several_kinds_can_share_a_batch():
    frail = load_fighter("baker").but(health=4)
    games = [Game.duel(frail, "guard"), Game.duel(frail, frail), group(1, 2), group(3, 3)]
    games += [Game.of(load_scene({"sides": [["guard"], ["thug"]], "morale": {"thug": 50}}))]
    agent, rules = load_agent("learned"), games[0].rulebook
    states = joined(game.opening for game in games)
    together = agent.policy(rules, states)
    assert together.shape == legal_masks(rules, states).shape
    for at in range(len(states)):
        assert (together[at] == agent.policy(rules, states[at : at + 1])[0]).all()


def test_an_environment_gives_a_named_opponent_the_bulk_budget(monkeypatch):
    def budgets(opponent):
        asked = set()
        with monkeypatch.context() as patch:
            patch.setattr(depth, "depths", lambda *given: asked.add(given[2]) or depths(*given))
            env = gymnasium.make("randori/Duel-v1", opponent_policy=opponent)
            for seed in range(8):
                env.reset(seed=seed)
        return asked

    assert budgets("learned") == {BULK_BUDGET}
    assert budgets(SearchAgent("mine", built_in_network())) == {BUDGET}
