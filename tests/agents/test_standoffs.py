"""The search as far as the next gains, and when `learned` makes it."""

import gymnasium
import numpy as np
import pytest
from rulebooks import brute_force

from randori.agents import appraise, load_agent, solve
from randori.agents.networks import learned
from randori.agents.networks.expectimax import judge_of
from randori.agents.networks.shipped import shipped_model
from randori.agents.solver import deepening
from randori.agents.solver.deepening import Deepened
from randori.agents.solver.graph import Graph
from randori.agents.solver.lookahead import Outlook
from randori.agents.solver.shapes import NEXT_GAIN
from randori.agents.solver.standoffs import Standoffs, StandoffSearch
from randori.agents.solver.worths import Worths
from randori.env import Game, Position, load_fighter, load_scene
from randori.env.arena import legal_masks, take


def duel(first="thug", second="baker", health=3, rules=(), **keys):
    sides = [[load_fighter(name).but(health=health).model_dump()] for name in (first, second)]
    rules = {"round_limit": 2, "throat_penalty": 2, "breath": 2} | dict(rules)
    return Game.of(load_scene({"sides": sides, "rules": rules, **keys}))


class Oracle:
    """The solver's values, but for a bias where nobody is wounded, short of breath or running."""

    def __init__(self, game, bias=0.0):
        self.worths, self.bias = Worths(Graph(game.rulebook, game.opening)).solve(), bias

    def __call__(self, rules, states):
        worth, rows = self.worths(rules, states), states["fighters"][:, :2]
        fresh = (rows["health"] == rows["full_health"]) & (rows["breath_lost"] + rows["runs"] == 0)
        worth[:, 0] += self.bias * fresh.all(axis=1)
        return worth

    def over_rounds(self, rules, states, rounds):
        states, found = take(states, np.arange(len(states))), []
        for round_ in rounds:
            states["round"] = round_
            found.append(self(rules, states))
        return np.array(found)


class Even:
    def __call__(self, rules, states):
        return np.zeros((len(states), 2))

    def over_rounds(self, rules, states, rounds):
        return np.zeros((len(rounds), len(states), 2))


def trio(**keys):
    healths = {"thug": 1, "baker": 2, "guard": 2}
    sheets = [load_fighter(name).but(health=h).model_dump() for name, h in healths.items()]
    rules = {"round_limit": 2, "techniques": {"grab_throat": False, "throw": False}}
    return Game.of(load_scene({"sides": [sheets[:2], sheets[2:]], "rules": rules} | keys))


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
def test_it_is_judged_by_the_very_moves_that_it_plays(name):
    agent, game = load_agent("learned"), FIGHTS[name]
    for players in [(agent, None), (None, agent), (load_agent("random"), agent)]:
        expected = brute_force(game.start(), players)["value"]
        assert solve(game, players=players).value == pytest.approx(expected, abs=1e-6)


def test_a_judge_that_is_wrong_between_gains_misleads_a_fixed_depth_but_not_this_search():
    game = duel(health=5, rules={"round_limit": 12, "throat_penalty": 6, "breath": 5})
    rules, opening, exact = game.rulebook, game.opening, solve(game).value
    biased = Oracle(game, bias=0.5)
    assert Outlook(rules, opening, biased, turns=2).worth[0, 0] > exact + 0.1
    assert Standoffs(Graph(rules, opening), biased)(rules, opening)[0, 0] == pytest.approx(
        exact, abs=0.01
    )
    outlook = StandoffSearch(biased).outlook(rules, opening)
    assert outlook.worth[0, 0] == pytest.approx(exact, abs=0.01)


def test_the_search_stops_at_a_gain_and_takes_the_judges_word_there():
    game = duel(health=12, rules={"round_limit": 30, "breath": 8})
    graph = Graph(game.rulebook, game.opening, NEXT_GAIN)
    rows = graph.states["fighters"][graph.backwards, :2]
    assert (rows["health"] == 12).all()
    assert (rows["breath_lost"] == 0).all()

    assert abs(Standoffs(graph, Even())(game.rulebook, game.opening)[0, 0]) < 0.001
    assert abs(solve(game).value) > 0.05


def test_a_deepened_judge_lets_the_search_see_so_many_gains_more_and_no_further():
    def misses(healths, judge):
        sheets = map(lambda name, h: load_fighter(name).but(health=h), ("boxer", "thug"), healths)
        game = Game.duel(*sheets, {"round_limit": 9, "techniques": {"grab_throat": False}})
        found = StandoffSearch(judge).outlook(game.rulebook, game.opening)
        return abs(found.worth[0, 0] - solve(game).value) > 0.002

    assert misses((1, 2), Even())
    assert not misses((1, 2), Deepened(Even(), 1))
    assert misses((1, 3), Deepened(Even(), 1))
    assert not misses((1, 3), Deepened(Even(), 2))
    assert misses((9, 9), Deepened(Even(), 2))


def test_two_against_one_is_deepened_too():
    game = trio()
    exact = pytest.approx(solve(game).value, abs=0.002)
    for judge, sees_the_end in ((Even(), False), (Deepened(Even(), 2), True)):
        found = StandoffSearch(judge).outlook(game.rulebook, game.opening)
        assert (found.worth[0, 0] == exact) == sees_the_end


def test_a_deepened_judge_gives_a_position_the_same_worth_however_it_was_reached():
    game = duel("guard", health=4, rules={"round_limit": 3})
    rules, network = game.rulebook, judge_of(shipped_model("general-duels"))
    # Nobody can come to be prone without a wound, except by an edit.
    edited = [Position.parse(game, text).states for text in ("A2 B3 A-B", "A4p B4p A-B")]
    judge = Deepened(network, 1)
    for states in edited * 2:
        expected = Standoffs(Graph(rules, states, NEXT_GAIN), network).values.rounds[0, 0, 0]
        assert judge(rules, states)[0, 0] == pytest.approx(expected, abs=1e-3)


def test_in_a_duel_too_large_to_deepen_the_judge_answers_at_once(monkeypatch):
    game, network = FIGHTS["wounds"], judge_of(shipped_model("general-duels"))
    rules, states = game.rulebook, Position.parse(game, "A2 A-B").states
    assert (Deepened(network, 1)(rules, states) != network(rules, states)).any()
    monkeypatch.setattr(deepening, "LARGEST", 10)
    judge = Deepened(network, 1)
    assert (judge(rules, states) == network(rules, states)).all()
    asked = rules, states, np.array([1, 2])
    assert (judge.over_rounds(*asked) == network.over_rounds(*asked)).all()


def test_a_captive_would_rather_be_hit_than_taken():
    sides = [
        ["judoka"],
        [{"name": "clerk", "melee": 2, "dodge": 7, "athletics": 1, "acrobatics": 1}],
    ]
    game = Game.of(load_scene({"sides": sides, "goal": {"capture": "clerk"}}))
    position = Position.parse(game, "B1 A-B strike:B:1")
    safest = load_agent("master").choose(position)
    assert load_agent("learned").choose(position) == appraise(position).moves[0].move != safest


def test_fights_of_several_kinds_can_share_a_batch(monkeypatch):
    frail = load_fighter("baker").but(health=4)
    games = [Game.duel(frail, "guard"), Game.duel(frail, frail)]
    games += [Game.of(load_scene({"sides": [["guard"], ["thug"]], "morale": {"thug": 50}}))]
    games += [wide := Game.of(load_scene({"sides": [["guard"], ["thug", "thug"]]}))]
    games += [trio(morale={"thug": 50}, rules={})]
    agent, rules = learned.Learned("learned"), games[0].rulebook
    monkeypatch.setattr(learned, "WIDEST_STANDOFF", Graph(rules, wide.opening, NEXT_GAIN).size - 1)
    states = np.concatenate(
        [Position.parse(game, "A-B" if game.sides[1] else "A-C").states for game in games]
    )
    assert agent._goes_by_gains(rules, states[:3]).tolist() == [True, True, True]
    assert agent._goes_by_gains(rules, states[3:]).tolist() == [False, True]
    together = agent.policy(rules, states)
    assert together.shape == legal_masks(rules, states).shape
    for at in range(len(states)):
        assert (together[at] == agent.policy(rules, states[at : at + 1])[0]).all()


def test_a_standoff_of_too_many_positions_gets_the_short_look(monkeypatch):
    game = Game.duel("judoka", "guard", "wrestling")
    monkeypatch.setattr(learned, "WIDEST_STANDOFF", 10)
    monkeypatch.setattr(StandoffSearch, "outlook", None)
    agent = learned.agent_of("mine", shipped_model("general-duels"))
    assert agent.choose(game.start()) in game.start().moves()


def test_an_environment_searches_by_gains_only_when_it_is_given_the_agent_itself(monkeypatch):
    def searches(opponent):
        calls, search = [], StandoffSearch.outlook
        with monkeypatch.context() as patch:
            patch.setattr(StandoffSearch, "outlook", lambda *a: calls.append(a) or search(*a))
            sheet = load_fighter("thug").but(health=2)
            sheets = {"fighter": sheet, "opponent": sheet, "rules": {"breath": 2}}
            env = gymnasium.make("randori/Duel-v0", opponent_policy=opponent, **sheets)
            for seed in range(8):
                env.reset(seed=seed)
        return bool(calls)

    assert searches(load_agent("learned"))
    assert not searches("learned")
