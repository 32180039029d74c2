"""The exact gaps of `learned` in drawn fights, beside the tactician and the search with no network.

    python benchmarks/gaps.py [--count N] [--budget N] [SET ...] [--agents AGENT ...]

The sets are those of DUELS and SCENES. Training draws from the same kinds, with other random
numbers, and never meets the example rulebooks. The scenes need RANDORI_MEMORY_MB=13000.
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import fmean

import numpy as np

from randori.agents import Agent, load_agent, solve
from randori.agents.search.agent import SearchAgent
from randori.agents.search.depth import BUDGET
from randori.agents.solver.solving import graph_of
from randori.env import Game, Rules, TooLargeError, load_rules
from randori.env.kernel.layout import Array
from randori.eval.compare.drawn import Draw
from randori.eval.compare.drawn_mechanics import draw_mechanics
from randori.eval.compare.gaps import gap, shortfall
from randori.eval.compare.pairings import CONTESTED, HELD_OUT, TUNING, is_contested
from randori.eval.workers import spread

EXAMPLES = ("two-actions", "soak-and-stun", "all-out", "wrestling", "armour", "opposed-d10")
HEALTH = (6, 12)
NO_NETWORK = "no-network"
# Some drawn rulebooks have dozens of times the usual positions, and would take minutes each.
MOST_POSITIONS, MOST_IN_A_SCENE = 300_000, 9_000_000


def with_new_techniques(draw: Draw) -> Rules:
    while not set((rules := draw.rules()).actions) - set(Rules().actions):
        pass
    return rules


# Each gives the rules of a set's duel number n.
DUELS: dict[str, Callable[[Draw, int], Rules]] = {
    "default": lambda draw, n: Rules(),
    "goals": lambda draw, n: Rules(),
    "examples": lambda draw, n: load_rules(EXAMPLES[n % len(EXAMPLES)]),
    "techniques": lambda draw, n: with_new_techniques(draw),
    "mechanics": lambda draw, n: draw_mechanics(draw),
}
# The sizes of the sides, and everyone's health. Every second scene has goals or nerve.
SCENES = {"two-against-two": ((2, 2), 3), "two-against-one": ((2, 1), 7)}
SETS = (*DUELS, *SCENES)


def fights(kind: str, stream: int) -> Iterator[Game]:
    """Those that can be solved, and that perfect play scores between 5 and 95."""
    draw, found = Draw(np.random.default_rng([stream, SETS.index(kind), 0x6A95])), 0
    while True:
        if kind in DUELS:
            goals = kind == "goals"
            game = draw.game(DUELS[kind](draw, found), (1, 1), goals, HEALTH)
        else:
            (sizes, health), goals = SCENES[kind], found % 2 == 1
            game = draw.game(Rules(), sizes, goals, (health, health))
        if game.has_roles == goals and is_fit(game):
            found += 1
            yield game


def is_fit(game: Game) -> bool:
    try:
        if graph_of(game).positions > (MOST_POSITIONS if game.is_duel else MOST_IN_A_SCENE):
            return False
    except TooLargeError:
        return False
    return is_contested(game) if game.is_duel else CONTESTED[0] <= solve(game).score <= CONTESTED[1]


def even(rules: Array, states: Array) -> Array:
    """An evaluator that calls every position even, so that only the search is left."""
    return np.tile([0.0, 1.0], (len(states), 1))


def gaps(task: tuple[list[Agent], Game]) -> list[float]:
    """In a scene the agent plays each side, as it takes each turn order in a duel."""
    agents, game = task
    if game.is_duel:
        return [gap(agent, game) for agent in agents]
    return [fmean(shortfall(agent, game, side) for side in (0, 1)) for agent in agents]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=list(DUELS), help=", ".join(SETS))
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--budget", type=int, default=BUDGET, help="of the search, in positions")
    parser.add_argument("--agents", nargs="+", default=["learned", NO_NETWORK, "tactician"])
    parser.add_argument("--tuning", action="store_true", help="other fights")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    blind = SearchAgent(NO_NETWORK, even, asked.budget)
    agents = [
        blind if name == NO_NETWORK else load_agent(name, budget=asked.budget)
        for name in asked.agents
    ]
    for kind in asked.sets:
        games = islice(fights(kind, TUNING if asked.tuning else HELD_OUT), asked.count)
        found = spread(gaps, [(agents, game) for game in games], asked.jobs)
        for agent, its in zip(agents, zip(*found, strict=True), strict=True):
            print(f"{kind}, {agent.name}: mean {fmean(its):.2f}, worst {max(its):.2f}")
            print(" ", *(f"{one:.2f}" for one in its), flush=True)


if __name__ == "__main__":
    main()
