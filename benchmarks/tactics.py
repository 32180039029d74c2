"""Measure the crib sheets: their exact gaps over the contested pairings of a roster.

python benchmarks/tactics.py [--agent AGENT] [--roster FILE] [--every N] [--jobs N]
"""

import argparse
import functools
import time
from statistics import fmean

from randori.agents import load_agent
from randori.env.play.game import Game
from randori.eval.compare.pairings import is_contested
from randori.eval.crib.sheets import CribSheet, distil
from randori.eval.schedules import Schedule
from randori.eval.workers import spread


def measure(agent: str, game: Game) -> tuple[CribSheet, float] | None:
    """A contested pairing's sheet, and the seconds of processor time that it took."""
    began = time.process_time()
    if not is_contested(game):
        return None
    return distil(load_agent(agent), game), time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--agent", default="learned")
    parser.add_argument("--roster", help="by default the shipped one")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth pairing")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()

    pairings = Schedule.roster(options.roster).pairings[:: options.every]
    games = [pairing.seats[0].game for pairing in pairings]
    results = spread(functools.partial(measure, options.agent), games, options.jobs)
    measured = {p.name: found for p, found in zip(pairings, results, strict=True) if found}
    if not measured:
        raise SystemExit("None of these pairings is contested.")

    print(f"{'pairing':26}{'lines':>6}{'gap':>8}{'agent':>8}{'agrees':>8}{'seconds':>9}")
    for name, (sheet, seconds) in measured.items():
        print(
            f"{name:26}{len(sheet.script.lines):6}{sheet.gap:8.2f}{sheet.agent_gap:8.2f}"
            f"{sheet.agreement:7.0f}%{seconds:9.1f}"
        )
    sheets = {name: sheet for name, (sheet, _) in measured.items()}
    worst = max(sheets, key=lambda name: sheets[name].gap)
    print(
        f"\n{len(sheets)} contested pairings, exact: the sheets' mean gap is "
        f"{fmean(sheet.gap for sheet in sheets.values()):.2f} and their worst "
        f"{sheets[worst].gap:.2f} ({worst}). The mean gap of {options.agent} itself is "
        f"{fmean(sheet.agent_gap for sheet in sheets.values()):.2f}. A sheet takes "
        f"{fmean(seconds for _, seconds in measured.values()):.1f} seconds on one core."
    )


if __name__ == "__main__":
    main()
