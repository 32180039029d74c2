"""Stock PPO, MaskablePPO and DQN, trained on Duel-v0 and evaluated beside the scripted bots.

    python benchmarks/stock.py [--steps N] [--seeds N] [--algorithms NAME ...] [--out DIR]

Each has stable-baselines3's default settings, and meets the scripted bots in eight environments.
The exported models and their results are kept in the folder, so a stopped run goes on from there.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3 import DQN, PPO
from threadpoolctl import threadpool_limits

from randori.agents import BOTS
from randori.eval import benchmark
from randori.training import FightVecEnv, export

ALGORITHMS = {"PPO": PPO, "MaskablePPO": MaskablePPO, "DQN": DQN}
BENCHMARK, FIGHTS = "duels-1", 8


def trained(algorithm: str, seed: int, steps: int, folder: Path) -> Path:
    path = folder / f"{algorithm}-{steps}-{seed}.safetensors"
    if not path.exists():
        env = FightVecEnv(FIGHTS, opponent_policy=BOTS, version=0)
        export(ALGORITHMS[algorithm]("MlpPolicy", env, seed=seed, device="cpu").learn(steps), path)
    return path


def evaluated(agent: str | Path, folder: Path, jobs: int) -> list[float]:
    """The mean gap, the worst gap, the score, and the ends of the score's interval."""
    path = folder / f"{Path(agent).stem}.{BENCHMARK}.json"
    if not path.exists():
        result = benchmark(agent, BENCHMARK, jobs=jobs)
        gap, score = result.gap, result.score
        path.write_text(json.dumps([gap.mean, gap.worst, score.value, score.low, score.high]))
    return list(json.loads(path.read_text()))


def row(name: str, runs: list[list[float]]) -> str:
    means, worsts, scores, lows, highs = zip(*runs, strict=True)
    cells = [f"{fmean(column):.1f}" for column in (means, worsts, scores)]
    if len(runs) == 1:
        cells[2] += f" ({lows[0]:.1f}–{highs[0]:.1f})"
    else:
        seeds = (", ".join(f"{one:.1f}" for one in column) for column in (means, worsts, scores))
        cells = [f"{cell} [{each}]" for cell, each in zip(cells, seeds, strict=True)]
        cells[2] += f" ±{max(high - low for low, high in zip(lows, highs, strict=True)) / 2:.1f}"
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--algorithms", nargs="+", choices=ALGORITHMS, default=list(ALGORITHMS))
    parser.add_argument("--beside", nargs="*", default=["random", *BOTS], help="other agents")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path("runs/stock"))
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    print(f"{BENCHMARK}, after {given.steps:,} steps. Gaps are exact. Scores are sampled against")
    print("the scripted bots, with 95% intervals. Square brackets give each seed.\n")
    print("| agent | mean gap | worst gap | score |\n|---|--:|--:|--:|")
    for name in given.beside:
        print(row(name, [evaluated(name, given.out, given.jobs)]), flush=True)
    for name in given.algorithms:
        models = (trained(name, seed, given.steps, given.out) for seed in range(given.seeds))
        print(row(name, [evaluated(model, given.out, given.jobs) for model in models]), flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
