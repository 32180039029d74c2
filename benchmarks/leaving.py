"""How well the autopilot's offers to leave a fight, or to end it, are borne out (sampled).

    python benchmarks/leaving.py [--fights 150] [--seed 1] [--level veteran]

The autopilot plays both sides of drawn fights to the end, and every offer is noted and ignored.
The rules are in turn the standard ones, drawn changes to them and drawn mechanics. Two fights in
five have goals or nerve, and some have beasts or non-combatants. Intervals are 95%.
"""

import argparse
from collections import Counter

import numpy as np

from randori.agents import load_agent
from randori.app.session.seats import Autopilot, SeatPlan
from randori.app.session.session import Session
from randori.app.session.setup import Settings, Setup
from randori.env import Fight, Game, Rules
from randori.eval.compare.drawn import Draw
from randori.eval.compare.drawn_mechanics import draw_mechanics
from randori.eval.compare.estimates import percentage

SIZES = ((1, 1), (1, 1), (1, 2), (2, 2), (2, 3), (3, 3))
# A fight that ends within so many rounds of an offer to end it was going somewhere.
SOON = 2

RATES = {
    "sides that offered to leave and then won": ("won", "offered"),
    "sides that offered to leave and then drew": ("drew", "offered"),
    "sides that lost after round 2 and had offered to leave": ("warned", "lost"),
    "fights that ran out of rounds and had had an offer": ("noticed", "ran_out"),
    f"offers to end a fight that ended within {SOON} rounds": ("soon", "stalled"),
}


def drawn_game(seed: int, number: int) -> Game:
    draw = Draw(np.random.default_rng([seed, number]))
    rules = (Rules, draw.rules, lambda: draw_mechanics(draw))[number % 3]()
    return draw.game(rules, draw.pick(*SIZES), goals=0.4, natures=True)


def counted(game: Game, seed: int, autopilot: Autopilot) -> Counter[str]:
    seats = [SeatPlan(autopilot=True) for _ in game.fighters]
    setup = Setup(mode="table", seats=seats, settings=Settings(dice="app"))
    session = Session.begin(Fight(game, seed=seed), setup, autopilot)
    leaving, stalled_in = set[int](), None
    while not session.position.is_over:
        if offer := session.offer:
            leaving |= {game.sides[row] for row in offer.leavers}
            stalled_in = stalled_in or (session.position.round if offer.kind == "end" else None)
        session.run_autopilot()
    end = session.position
    is_lost = end.winner is not None and end.round > 2
    return Counter(
        offered=len(leaving),
        won=end.winner in leaving,
        drew=len(leaving) * (end.winner is None),
        lost=is_lost,
        warned=is_lost and bool(leaving - {end.winner}),
        ran_out=end.ending == "draw",
        noticed=end.ending == "draw" and bool(leaving or stalled_in),
        stalled=stalled_in is not None,
        soon=stalled_in is not None and end.ending != "draw" and end.round - stalled_in <= SOON,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", default="veteran")
    options = parser.parse_args()
    agent, counts = load_agent(options.level), Counter[str]()
    autopilot = Autopilot(lambda _, at, rng: agent.choose(at, rng), lambda _: False)
    for number in range(options.fights):
        counts.update(counted(drawn_game(options.seed, number), number, autopilot))
    for label, (part, whole) in RATES.items():
        rate = percentage(counts[part], max(counts[whole], 1))
        share = f"{rate.value:.0f}% ({rate.low:.0f}–{rate.high:.0f})"
        print(f"{label}: {counts[part]:d} of {counts[whole]:d}, {share}")


if __name__ == "__main__":
    main()
