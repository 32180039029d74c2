"""The exact gap of `learned` under some rulebooks, before and after `train --from learned` on each.

    python benchmarks/adapting.py [--count N] [--steps N] [--tuning] [RULEBOOK ...]

The pairings are contested duels of random sheets, which had no part in training.
"""

import argparse
import tempfile
from itertools import islice
from statistics import fmean

from randori.agents import load_agent
from randori.agents.solver.solving import graph_of
from randori.env import Game, Rules, TooLargeError, load_rules
from randori.eval.compare.gaps import gap
from randori.eval.compare.pairings import HELD_OUT, TUNING, is_contested, random_pairings
from randori.training import Run
from randori.training.recipe import adapting

REACTION = "reaction reading"
RULEBOOKS = (REACTION, "armour", "opposed-d10", "wrestling")
MOST_POSITIONS = 1_000_000  # a larger duel would take minutes


def is_fit(game: Game) -> bool:
    try:
        return graph_of(game).positions <= MOST_POSITIONS and is_contested(game)
    except TooLargeError:
        return False


def row(name: str, asked: argparse.Namespace) -> str:
    rules = Rules(action_gives_token=False) if name == REACTION else load_rules(name)
    recipe = adapting("learned", rules).but(rules=rules)
    with tempfile.TemporaryDirectory() as folder:
        run = Run.start(recipe.but(steps=asked.steps or recipe.steps), folder)
        run.train()
        agents = load_agent("learned"), load_agent(folder)
    pairings = filter(is_fit, random_pairings(TUNING if asked.tuning else HELD_OUT, rules))
    gaps = [[gap(agent, game) for agent in agents] for game in islice(pairings, asked.count)]
    cells = (f"{fmean(each):.3f} | {max(each):.2f}" for each in zip(*gaps, strict=True))
    return f"| {name} | {' | '.join(cells)} | {run.curve[-1].seconds / 60:.1f} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulebooks", nargs="*", default=RULEBOOKS)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--tuning", action="store_true", help="other pairings")
    asked = parser.parse_args()
    print("| rulebook | before: mean gap | worst | after: mean gap | worst | minutes |")
    print("|---|--:|--:|--:|--:|--:|", flush=True)
    for name in asked.rulebooks:
        print(row(name, asked), flush=True)
