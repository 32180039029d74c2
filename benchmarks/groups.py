"""`learned` in scenes too large to solve: against every scripted team.

    python benchmarks/groups.py [--scenes N] [--fights N] [--against AGENT ...]

The scenes are drawn at random, under the default rules, and had no part in training or tuning.
Each is played from both sides. Scores are sampled, with the luck of the dice taken out.
"""

import argparse
from collections.abc import Iterator
from itertools import chain, islice, product

import numpy as np

from randori.agents import BOTS, appraise, load_agent
from randori.env import Game, Rules
from randori.env.kernel.layout import Array
from randori.eval.compare.drawn import Draw
from randori.eval.compare.luck import adjusted_scores, mean_score
from randori.eval.compare.pairings import HELD_OUT, TUNING
from randori.eval.workers import spread

# The least and the most fighters on the larger side, and whether there are goals or nerve.
KINDS = {
    "2–4 a side": (2, 4, False),
    "with goals": (2, 4, True),
    "5–8 a side": (5, 8, False),
    "5–8 with goals": (5, 8, True),
}


def scenes(kind: str, stream: int = HELD_OUT) -> Iterator[Game]:
    """Those that the network puts between 20 and 80. In a lopsided one no move matters."""
    least, most, goals = KINDS[kind]
    draw = Draw(np.random.default_rng([stream, list(KINDS).index(kind), 0x6A9]))
    while True:
        larger = draw.between(least, most)
        sizes = larger, draw.between((larger + 1) // 2, larger)
        game = draw.game(Rules(), sizes, goals=goals, health=(6, 14))
        if game.has_roles == goals and 20 < appraise(game.start(), exact=False).score < 80:
            yield game


def match(task: tuple[str, str, Game, int, int, int]) -> Array:
    """The agent's scores from one side."""
    agent, opponent, game, side, fights, seed = task
    one, other = load_agent(agent), load_agent(opponent)
    rng = np.random.default_rng([seed, side])
    scores = adjusted_scores(game, (other, one) if side else (one, other), fights, rng)
    return 100 - scores if side else scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agent", default="learned")
    parser.add_argument("--scenes", type=int, default=4, help="of each kind")
    parser.add_argument("--fights", type=int, default=3, help="from each side of each scene")
    parser.add_argument("--against", nargs="*", default=list(BOTS))
    parser.add_argument("--tuning", action="store_true", help="other scenes")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()

    def play(opponent: str, kind: str, count: int, fights: int) -> list[Array]:
        games = enumerate(islice(scenes(kind, TUNING if asked.tuning else HELD_OUT), count))
        seats = product(games, (0, 1))
        tasks = [(asked.agent, opponent, game, side, fights, at) for (at, game), side in seats]
        return spread(match, tasks, asked.jobs)

    print(f"| against | {' | '.join(KINDS)} | all |\n|---|{'--:|' * (len(KINDS) + 1)}")
    for opponent in asked.against:
        kinds = [play(opponent, kind, asked.scenes, asked.fights) for kind in KINDS]
        cells = (str(mean_score(matches)) for matches in (*kinds, list(chain(*kinds))))
        print(f"| `{opponent}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
