"""`randori train`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...env.errors import RandoriError
from ...env.words import Message, phrases, say
from ..console import command_line, err, out, print_json, progress
from .options import Json, OptionalSeed, Out, RosterFile, RulesFile, SceneFile

if TYPE_CHECKING:
    from ...training import Recipe, Run

CURVE = "curve.png"

RecipeName = Annotated[
    str | None,
    typer.Argument(metavar="RECIPE"),
]
Steps = Annotated[int | None, typer.Option(metavar="N", min=1, help="help.shared.steps")]
Side = Annotated[int | None, typer.Option(metavar="N", min=1, max=2)]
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
    scene: SceneFile = None,
    side: Side = None,
    seed: OptionalSeed = None,
    as_json: Json = False,
) -> None:
    """Train an agent by self-play."""
    from ...agents.networks.models import FILE_NAME
    from ...training import Run

    fights = _fights(rules, scene)
    asked = {"side": side, "seed": seed}
    if resume:
        run = Run.resume(folder, steps)
        if recipe or start_from or rules or roster or scene or side or seed is not None:
            base = _recipe(recipe, start_from, fights) if recipe or start_from else run.recipe
            _check_same(_changed(base, roster, steps=run.recipe.steps, **fights, **asked), run)
    else:
        base = _recipe(recipe, start_from, fights)
        run = Run.start(_changed(base, roster, steps=steps, **fights, **asked), folder)
    follow(run)
    last, model = run.curve[-1], folder / FILE_NAME
    if as_json:
        print_json({"model": str(model), "seed": run.recipe.seed, **last._asdict()})
        return
    out.print(say("train.done", n=last.steps, score=last.score, margin=last.margin))
    first, words = run.curve[0], phrases()
    if first.steps == 0 and first.error is not None and last.error is not None:
        before, after = (words.number(error, 2) for error in (first.error, last.error))
        out.print(say("train.sharpened", before=before, after=after))
    out.print(say("train.files", model=model, curve=folder / CURVE), soft_wrap=True)
    compare: list[Any] = ["eval", folder, "learned"]
    compare += ["--rules", rules] * bool(rules) + ["--scene", scene] * bool(scene)
    out.print(say("train.next", command=command_line(compare)), soft_wrap=True)


def follow(run: "Run") -> None:
    """Train to the end under a progress bar, with a line and a new picture at each checkpoint."""
    from ...env.files import write_atomically
    from ..reports.curves import learning_curve

    def saved(run: "Run") -> None:
        write_atomically(run.folder / CURVE, learning_curve(run.curve))
        point, words = run.curve[-1], phrases()
        steps, seconds = f"{words.number(point.steps):>13}", f"{point.seconds:4.0f}"
        when = {"steps": steps, "seconds": seconds}
        line = say("train.checkpoint", **when, score=point.score, margin=point.margin)
        if point.error is not None:
            line = say("train.value_checkpoint", **when, error=words.number(point.error, 2))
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


def _fights(rules: Path | None, scene: str | None) -> dict[str, Any]:
    """The recipe's keys that --rules and --scene set."""
    from ...env.files import load_rules, load_scene

    if scene is None:
        return {"rules": load_rules(rules)} if rules else {}
    loaded = load_scene(scene, rules)
    return {"rules": loaded.rules, "scene": loaded, "roster": ()}


def _recipe(name: str | None, start_from: str | None, fights: dict[str, Any]) -> "Recipe":
    from ...training.adapting import adapting
    from ...training.config import load_recipe

    if start_from is None:
        return load_recipe(name or "demo")
    if name:
        return load_recipe(name).but(start_from=start_from)
    return adapting(start_from, to_scene="scene" in fights)


def _changed(recipe: "Recipe", roster_file: Path | None, **asked: Any) -> "Recipe":
    from ...env.files import load_roster
    from ...env.play.cautions import warn_of, warn_of_games

    changes = {key: value for key, value in asked.items() if value is not None}
    if roster_file:
        changes["roster"] = tuple(load_roster(roster_file, changes.get("rules", recipe.rules)))
    elif "rules" in changes and recipe.roster == tuple(load_roster()):
        changes.setdefault("roster", "shipped")  # a shipped book may have fighters of its own
    recipe = recipe.but(**changes)
    if game := recipe.game:
        warn_of_games(game)
    else:
        warn_of(recipe.rules, recipe.roster if roster_file else None)
    return recipe


def _check_same(asked: "Recipe", run: "Run") -> None:
    """The command that started a run may be repeated with --resume, but not changed."""
    differing = [key for key, value in asked if value != getattr(run.recipe, key)]
    if differing:
        raise RandoriError(Message("train.differs", folder=str(run.folder), keys=differing))
