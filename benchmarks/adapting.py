"""The exact gap of `learned` under some rulebooks, before and after `train --from learned` on each.

    python benchmarks/adapting.py [--count N] [--steps N] [--tuning] [RULEBOOK ...]

The pairings are contested duels of random sheets, which had no part in training. Each one's gaps go
to stderr. They are exact; the interval of the ratio is a bootstrap over the duels.
"""

import argparse
import sys
import tempfile
from itertools import islice

import numpy as np

from randori.agents import load_agent
from randori.agents.solver.solving import graph_of
from randori.env import Game, Rules, TooLargeError, load_rules
from randori.env.kernel.layout import Array
from randori.eval.compare.gaps import gap
from randori.eval.compare.pairings import HELD_OUT, TUNING, is_contested, random_pairings
from randori.training import Run
from randori.training.adapting import adapting

REACTION = "reaction reading"
# Where nearly every gap is 0, a mean rests on the rare others, and so needs more duels.
DUELS = {REACTION: 240, "armour": 240, "opposed-d10": 100, "wrestling": 100}
RESAMPLES = 10_000
MOST_POSITIONS = 1_000_000  # a larger duel would take minutes


def is_fit(game: Game) -> bool:
    try:
        return graph_of(game).positions <= MOST_POSITIONS and is_contested(game)
    except TooLargeError:
        return False


def ratio(gaps: Array) -> str:
    """The mean gap after over the mean gap before, with its 95% interval."""
    picked = np.random.default_rng(0).integers(len(gaps), size=(RESAMPLES, len(gaps)))
    before, after = gaps[picked].mean(axis=1).T
    low, high = np.quantile(after / before.clip(1e-9), [0.025, 0.975])
    return f"{gaps[:, 1].sum() / max(gaps[:, 0].sum(), 1e-9):.2f} ({low:.2f}-{high:.2f})"


def row(name: str, asked: argparse.Namespace) -> str:
    rules = Rules(action_gives_token=False) if name == REACTION else load_rules(name)
    recipe = adapting("learned").but(rules=rules)
    with tempfile.TemporaryDirectory() as folder:
        run = Run.start(recipe.but(steps=asked.steps or recipe.steps), folder)
        run.train()
        agents = load_agent("learned"), load_agent(folder)
    pairings = filter(is_fit, random_pairings(TUNING if asked.tuning else HELD_OUT, rules))
    gaps = []
    for game in islice(pairings, asked.count or DUELS.get(name, min(DUELS.values()))):
        gaps.append([gap(agent, game) for agent in agents])
        print(name, len(gaps), *gaps[-1], sep="\t", file=sys.stderr)
    table, minutes = np.array(gaps), run.curve[-1].seconds / 60
    cells = " | ".join(f"{each.mean():.3f} | {each.max():.2f}" for each in table.T)
    return f"| {name} | {len(table)} | {cells} | {ratio(table)} | {minutes:.1f} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulebooks", nargs="*", default=list(DUELS))
    parser.add_argument("--count", type=int)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--tuning", action="store_true", help="other pairings")
    asked = parser.parse_args()
    print("| rulebook | duels | before: mean | worst | after: mean | worst | ratio | core min. |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|", flush=True)
    for name in asked.rulebooks:
        print(row(name, asked), flush=True)
