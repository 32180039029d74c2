"""The exact gaps of `learned` beyond the shipped game, beside the same search with no network.

    python benchmarks/general.py [--count N] [--budget N] [--model FILE] [--alone] [SET ...]

The sets are `rulebooks`, `goals` and `standard`: contested duels, each under a drawn rulebook that
adds techniques, with drawn goals or nerve, or under the default rules. `two-against-one` has scenes
at `--health`, every second one with goals or nerve; at 7 it needs RANDORI_MEMORY_MB=12000. Training
draws from the same kinds, but from other streams of random numbers.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean

import numpy as np

from randori.agents import Agent, load_agent, solve
from randori.agents.search.agent import SearchAgent
from randori.agents.search.depth import BUDGET
from randori.agents.solver.solving import graph_of
from randori.env import Game, Rules, TooLargeError
from randori.env.kernel.layout import Array
from randori.eval.compare.drawn import Draw
from randori.eval.compare.gaps import gap, shortfall
from randori.eval.compare.pairings import CONTESTED, HELD_OUT, TUNING, is_contested
from randori.eval.workers import spread

SETS = ("rulebooks", "goals", "standard", "two-against-one")
HEALTH = (6, 12)
# Some drawn rulebooks have dozens of times the usual positions, and would take minutes each.
MOST_POSITIONS, MOST_IN_A_SCENE = 300_000, 9_000_000


def duels(kind: str, stream: int) -> Iterator[Game]:
    draw = Draw(np.random.default_rng([stream, SETS.index(kind), 0x5EED]))
    while True:
        rules = draw.rules() if kind == "rulebooks" else Rules()
        game = draw.game(rules, (1, 1), goals=kind == "goals", health=HEALTH)
        differs = {"rulebooks": set(rules.actions) - set(Rules().actions), "goals": game.has_roles}
        try:
            if differs.get(kind, True) and graph_of(game).positions <= MOST_POSITIONS:
                yield from [game] * is_contested(game)
        except TooLargeError:
            continue


def scenes(stream: int, health: int) -> Iterator[Game]:
    draw, goals = Draw(np.random.default_rng([stream, 3, 0x5EED])), False
    while True:
        game = draw.game(Rules(), (2, 1), goals=goals, health=(health, health))
        try:
            if game.has_roles != goals or graph_of(game).positions > MOST_IN_A_SCENE:
                continue
        except TooLargeError:
            continue
        if CONTESTED[0] <= solve(game).score <= CONTESTED[1]:
            goals = not goals
            yield game


def even(rules: Array, states: Array) -> Array:
    """An evaluator that calls every position even, so that only the search is left."""
    return np.tile([0.0, 1.0], (len(states), 1))


def gaps(task: tuple[list[Agent], Game]) -> list[float]:
    """In a scene the agent plays each side, as it takes each turn order in a duel."""
    agents, game = task
    if game.is_duel:
        return [gap(agent, game) for agent in agents]
    return [fmean(shortfall(agent, game, side) for side in (0, 1)) for agent in agents]


def parts(games: list[Game]) -> dict[str, Sequence[int]]:
    """The rows of the games that each mean is over."""
    rows = range(len(games))
    by_goals = {"without goals": rows[::2], "with goals or nerve": rows[1::2]}
    return {"all": rows} | ({} if games[0].is_duel else by_goals)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS[:2])
    parser.add_argument("--count", type=int, default=90)
    parser.add_argument("--health", type=int, default=7, help="in two against one")
    parser.add_argument("--budget", type=int, default=BUDGET, help="of the search, in positions")
    parser.add_argument("--model", default="learned")
    parser.add_argument("--alone", action="store_true", help="only the model")
    parser.add_argument("--tuning", action="store_true", help="other fights")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    agents = [load_agent(asked.model, budget=asked.budget)]
    stream = TUNING if asked.tuning else HELD_OUT
    agents += (
        []
        if asked.alone
        else [SearchAgent("no network", even, asked.budget), load_agent("tactician")]
    )
    for kind in asked.sets:
        drawn = scenes(stream, asked.health) if kind == SETS[3] else duels(kind, stream)
        games = list(islice(drawn, asked.count))
        found = spread(gaps, [(agents, game) for game in games], asked.jobs)
        for agent, figures in zip(agents, zip(*found, strict=True), strict=True):
            print(f"{kind}, {agent.name}: {' '.join(f'{figure:.2f}' for figure in figures)}")
            for name, rows in parts(games).items():
                if some := [figures[row] for row in rows]:
                    summary = f"mean {fmean(some):.2f}, worst {max(some):.2f}"
                    print(f"  {name} ({len(some)}): {summary}", flush=True)
