"""Learning curves: the exact gap against training time, for three seeds of two short runs.

    python benchmarks/curves.py FOLDER

It writes FOLDER/curves.png, and goes on with any runs that it finds there.
"""

import sys
from pathlib import Path

from randori.app.reports.charts import PALETTE, drawing, to_png
from randori.env.files import write_atomically
from randori.training import Run, load_recipe
from randori.training.curve import CurvePoint, Validation

STEPS = {"learned": 600_000, "ppo": 393_216}
SEEDS = (11, 12, 13)
POINTS, PAIRINGS = 3, 3


def trained(name: str, seed: int, folder: Path) -> list[CurvePoint]:
    steps = STEPS[name]
    recipe = load_recipe(name).but(
        seed=seed,
        steps=steps,
        checkpoint_every=steps // POINTS,
        curve_gaps=PAIRINGS,
        curve_fights=10,
    )
    folder /= f"{name}-{seed}"
    run = Run.resume(folder) if folder.exists() else Run.start(recipe, folder)
    run.train()
    untrained = Validation(recipe).measure(Run(recipe, folder).model(), seconds=0)
    curve = [untrained, *run.curve]
    print(name, seed, *(f"{point.seconds:.0f} s: {point.gap:.2f}" for point in curve), sep="  ")
    return curve


def main(folder: Path) -> None:
    curves = {name: [trained(name, seed, folder) for seed in SEEDS] for name in STEPS}
    with drawing(6.5, 3.6) as figure:
        axes = figure.subplots()
        for colour, (name, runs) in zip(PALETTE, curves.items(), strict=False):
            for curve in runs:
                times, gaps = (
                    [point.seconds for point in curve],
                    [point.gap or 0 for point in curve],
                )
                axes.plot(times, gaps, "o-", color=colour, label=name if curve is runs[0] else None)
        axes.set_title(f"Exact mean gap on {PAIRINGS} tuning pairings, three seeds each")
        axes.set(xlabel="seconds of training on one core", ylabel="points", xlim=0)
        axes.set_yscale("symlog", linthresh=1)
        axes.set_yticks([0, 0.5, 1, 3, 10, 30], ["0", "0.5", "1", "3", "10", "30"])
        axes.set_ylim(bottom=0)
        axes.grid(axis="y")
        axes.legend()
        write_atomically(folder / "curves.png", to_png(figure))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
