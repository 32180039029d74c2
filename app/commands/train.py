"""`randori train`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...env.errors import RandoriError
from ...env.words import Message, phrases, say
from ..console import command_line, err, out, print_json, progress
from .options import Json, OptionalSeed, Out, RosterFile, RulesFile

if TYPE_CHECKING:
    from ...training import Recipe, Run

CURVE = "curve.png"

RecipeName = Annotated[
    str | None,
    typer.Argument(metavar="RECIPE"),
]
Steps = Annotated[int | None, typer.Option(metavar="N", min=1, help="help.shared.steps")]
Resume = Annotated[bool, typer.Option("--resume")]
From = Annotated[
    str | None,
    typer.Option("--from", metavar="MODEL"),
]


def train(
    folder: Out,
    recipe: RecipeName = None,
    steps: Steps = None,
    resume: Resume = False,
    start_from: From = None,
    rules: RulesFile = None,
    roster: RosterFile = None,
    seed: OptionalSeed = None,
    as_json: Json = False,
) -> None:
    """Train an agent by self-play."""
    from ...agents.networks.models import FILE_NAME
    from ...training import Run

    if resume:
        run = Run.resume(folder, steps)
        if recipe or start_from or rules or roster or seed is not None:
            base = _recipe(recipe, start_from, rules) if recipe or start_from else run.recipe
            _check_same(_changed(base, run.recipe.steps, rules, roster, seed), run)
    else:
        run = Run.start(
            _changed(_recipe(recipe, start_from, rules), steps, rules, roster, seed), folder
        )
    follow(run)
    last, model = run.curve[-1], folder / FILE_NAME
    if as_json:
        print_json({"model": str(model), "seed": run.recipe.seed, **last._asdict()})
        return
    out.print(say("train.done", n=last.steps, score=last.score, margin=last.margin))
    out.print(say("train.files", model=model, curve=folder / CURVE), soft_wrap=True)
    out.print(say("train.next", command=command_line(["eval", folder, "learned"])), soft_wrap=True)


def follow(run: "Run") -> None:
    """Train to the end under a progress bar, with a line and a new picture at each checkpoint."""
    from ...env.files import write_atomically
    from ..reports.curves import learning_curve

    def saved(run: "Run") -> None:
        write_atomically(run.folder / CURVE, learning_curve(run.curve))
        point, words = run.curve[-1], phrases()
        steps, seconds = f"{words.number(point.steps):>13}", f"{point.seconds:4.0f}"
        line = say(
            "train.checkpoint", steps=steps, seconds=seconds, score=point.score, margin=point.margin
        )
        if point.gap is not None:
            line = say("train.with_gap", line=line, gap=words.number(point.gap, 2))
        err.print(line)

    try:
        with progress(say("train.stage"), run.recipe.steps) as report:
            run.train(report, saved)
    except KeyboardInterrupt:
        again = command_line(["train", "--out", run.folder, "--resume"])
        err.print(say("train.stopped", command=again), soft_wrap=True)
        raise


def _recipe(name: str | None, start_from: str | None, rules: Path | None) -> "Recipe":
    from ...env.files import load_rules
    from ...training.adapting import adapting
    from ...training.config import load_recipe

    if start_from is None:
        return load_recipe(name or "demo")
    if name:
        return load_recipe(name).but(start_from=start_from)
    return adapting(start_from, load_rules(rules))


def _changed(
    recipe: "Recipe", steps: int | None, rules: Path | None, roster: Path | None, seed: int | None
) -> "Recipe":
    from ...env.files import load_roster, load_rules
    from ...env.play.cautions import warn_of

    changes: dict[str, Any] = {"rules": load_rules(rules) if rules else recipe.rules}
    changes |= {"steps": steps, "seed": seed}
    changes["roster"] = tuple(load_roster(roster, changes["rules"])) if roster else None
    warn_of(changes["rules"], changes["roster"])
    return recipe.but(**{key: value for key, value in changes.items() if value is not None})


def _check_same(asked: "Recipe", run: "Run") -> None:
    """The command that started a run may be repeated with --resume, but not changed."""
    differing = [key for key, value in asked if value != getattr(run.recipe, key)]
    if differing:
        raise RandoriError(Message("train.differs", folder=str(run.folder), keys=differing))
