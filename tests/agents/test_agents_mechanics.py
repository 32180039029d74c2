"""Every agent under blank books, counters, quick techniques and defences with a price."""

import tracemalloc

import numpy as np
import pytest
from rulebooks import draw_game, played

from randori.agents import BOTS, STYLES, Agent, appraise, load_agent, solve
from randori.agents.search import depth
from randori.agents.search.expectimax import TURN_RESULTS
from randori.agents.solver.budget import memory_budget
from randori.env import Game, Position, load_scene
from randori.env.arena import checked_odds, joined
from randori.env.files import shipped_fighters
from randori.eval.compare.luck import adjusted_scores, mean_score

BOOKS = ("two-actions", "soak-and-stun", "all-out")
NAMES = (*BOTS, "learned", "duellists", "novice", *(f"master:{style}" for style in STYLES))
ACTION = {"spend": {"actions": 1}}
BLOW = {"needs": ["contact"], "skill": "art", "defences": ["ward"], "effects": ["wound"]}
BOOK = {
    "base": "blank",
    "success_on": 4,
    "contest": "opposed",
    "round_limit": 3,
    "skills": {"art": 3},
    "counters": {"actions": {"full": 2, "refill": "round"}},
    "techniques": {"jab": BLOW | ACTION | {"quick": True}},
    "defences": {"ward": {"skill": "art"} | ACTION},
}


def game_of(rules, sizes=(1, 1), health=4, **keys):
    names = iter("abcdefgh")
    sides = [[{"name": next(names), "health": health} for _ in range(size)] for size in sizes]
    return Game.of(load_scene({"sides": sides, "rules": BOOK | rules, **keys}))


def actions(name, game, text):
    return {move.action for move in load_agent(name).odds(Position.parse(game, text))}


def check_play(game, seed, names=NAMES):
    due = [p.states for p in played(game, seed, 60).replay() if not (p.is_over or p.needs_roll)]
    for name in names if due else ():
        agent = load_agent(name, budget=100)
        agent.caveats(game)
        checked_odds(agent.policy, game.rulebook, joined(due))


@pytest.mark.parametrize("seed", range(9))
def test_every_agent_plays_drawn_rulebooks_legally(seed):
    sizes = ((1, 1), (2, 1), (2, 2))[seed % 3]
    check_play(draw_game(seed, sizes, rounds=4, health=6, stakes=seed % 2, mechanics=True), seed)


@pytest.mark.parametrize("book", BOOKS)
def test_the_network_plays_the_blank_books_with_no_caveat(book):
    first, second, third = shipped_fighters(book)[:3]
    game = Game.of(load_scene({"sides": [[first, second], [third]], "rules": book}))
    check_play(game, 0)
    for name in ("learned", "veteran", "trained:striker", "duellists", "tactician"):
        assert load_agent(name).caveats(game) == []


def test_a_book_with_more_actions_than_there_are_numbers():
    skills = {f"s{n}": 1 for n in range(11)} | {"art": 2}
    resists = [f"resist_{skill}" for skill in skills]
    techniques = {f"t{n}": BLOW | {"defences": [resists[n % 12]]} for n in range(24)}
    defences = {f"d{n}": {"skill": "art"} | ACTION for n in range(8)}
    game = game_of({"skills": skills, "techniques": techniques, "defences": defences})
    assert "strike" not in game.rules.numbered_actions
    check_play(game, 0)


def test_a_level_pays_for_no_defence_that_can_change_nothing():
    game = game_of({"techniques": {"jab": BLOW | ACTION | {"dice": 2, "effects": [{"hurt": 2}]}}})
    for name in ("novice", "master", "learned", "tactician"):
        assert actions(name, game, "A-B B.actions=1 jab:B:5") == {"endure"}
        assert actions(name, game, "A-B B2 jab:B:1") == {"ward"}


def test_a_level_finishes_the_fight_over_several_actions():
    sure = {"needs": ["contact"], "quick": True, "effects": [{"hurt": 2}]} | ACTION
    idle = {"quick": True, "effects": ["rise"]} | ACTION
    game = game_of({"techniques": {"jab": sure, "idle": idle}})
    assert actions("novice", game, "A-B") == {"jab"}
    assert actions("novice", game, "A-B B2 A.actions=1 quick") == {"jab"}


def test_a_guarded_runner_whose_only_move_is_a_charge_makes_it():
    stakes = {"behind": {"a": "b"}, "goal": {"escape": {"who": "a", "turns": 3}}}
    game = game_of({}, (2, 2), **stakes)
    assert actions("veteran", game, "A-C B4p A.actions=0") == {"approach"}


class Plain:
    """An agent with nothing but its policy, which the solver must ask about every decision."""

    def __init__(self, agent):
        self.strategy = lambda graph, side: Agent.strategy(agent, graph, side)


@pytest.mark.parametrize("name", ["trained", "learned"])
def test_the_whole_fight_search_weighs_costly_defences_as_a_move_does(name):
    luck = {"counters": BOOK["counters"] | {"luck": {"full": 1}}, "round_limit": 2}
    luck["defences"] = {"ward": {"skill": "art", "effects": ["wound"]} | ACTION}
    luck["defences"]["duck"] = {"skill": "art - 2", "spend": {"luck": 1}}
    luck["techniques"] = {"jab": BOOK["techniques"]["jab"] | {"defences": ["ward", "duck"]}}
    game, agent = game_of(luck, health=3), load_agent(name, budget=0)
    quick, asked = (solve(game, players=(one, None)).value for one in (agent, Plain(agent)))
    assert quick == pytest.approx(asked, abs=1e-4)


def test_an_endless_turn_is_searched_only_so_far():
    counters = {f"c{n}": {"full": 20, "refill": "turn_start"} for n in range(4)}
    techniques = {
        f"t{n}": BLOW | {"quick": True, "spend": {f"c{n % 4}": 1}, "dice": n % 3} for n in range(24)
    }
    rules = {"counters": counters, "techniques": techniques}
    game = game_of(rules | {"defences": {"ward": {"skill": "art"}}}, (2, 2), health=100)
    start, learned = Position.parse(game, "A-C A-D"), load_agent("learned")
    ((_, trees),) = learned.search(game.rulebook, start.states)
    assert len(trees.graph.parts.results) < 2 * TURN_RESULTS
    ((_, among_others),) = learned.search(game.rulebook, joined([game.opening, start.states]))
    assert among_others.estimates[1] == pytest.approx(trees.estimates[0], abs=1e-4)
    assert not appraise(start).exact
    check_play(game, 0, ("novice", "tactician"))


def test_dice_that_fall_in_too_many_ways_are_searched_coarsely():
    effects = [{"wound": 0}, {"gain": {"actions": "successes - 30"}}, {"drain": {"a": "successes"}}]
    defences = {
        f"d{n}": {"skill": "art", "spend": {"a": n + 1}, "effects": "wound"} for n in range(6)
    }
    blow = BLOW | {"skill": "art + art + art", "defences": [*defences], "effects": effects}
    rules = {"skills": {"art": 30}, "soak_roll": "art + art", "explode_on": 6, "defences": defences}
    rules |= {"counters": {"a": {"full": 20}, "actions": {"full": 20}}, "techniques": {"jab": blow}}
    game = game_of(rules, health=100)
    ((_, trees),) = load_agent("novice").search(game.rulebook, Position.parse(game, "A-B").states)
    assert trees.graph.rules is depth.coarse(game.rulebook)
    assert trees.graph.parts.results["chance"].sum() == pytest.approx(len(trees.graph.edges))
    assert actions("novice", game, "A-B") == {"jab"}


def test_taking_the_luck_out_leaves_the_score_unbiased():
    game, players = game_of({}), (load_agent("random"), load_agent("tactician"))
    found = mean_score([adjusted_scores(game, players, 1500, np.random.default_rng(0))])
    assert abs(found.value - solve(game, players=players).score) < found.high - found.low


def test_advice_gives_up_a_solve_before_it_fills_the_memory():
    counters = {f"c{n}": {"full": 20} for n in range(4)}
    techniques = {f"t{n}": BLOW | {"quick": True, "spend": {f"c{n}": 1}} for n in range(4)}
    rules = {"counters": counters, "techniques": techniques, "round_limit": 30}
    game = game_of(rules | {"defences": {"ward": {"skill": "art"}}}, health=12)
    appraise(game_of({}).start())  # so that compiling is not counted
    tracemalloc.start()
    try:
        assert not appraise(game.start()).exact
        assert tracemalloc.get_traced_memory()[1] < memory_budget() // 8
    finally:
        tracemalloc.stop()
