"""`randori review`: where a saved fight was won or lost."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..console import out, print_json
from .fights import Language, Side, named
from .options import Json

if TYPE_CHECKING:
    from ...eval.coach import Decision, Review
    from ..wording import Wording


def review(
    record: Annotated[
        str, typer.Argument(metavar="RECORD", help="A saved fight: a file, its name, or 'last'.")
    ] = "last",
    side: Side = None,
    log: Annotated[bool, typer.Option("--log", help="List every step and roll first.")] = False,
    language: Language = None,
    as_json: Json = False,
) -> None:
    """Review a saved fight: the costliest moves, skill against luck, and a check of the dice."""
    from ...env.play.fight import Fight
    from ...eval import coach
    from ..terminal import debrief, saves
    from ..wording import Wording

    path = saves.find(record)
    fight = Fight.load(path)
    setup = saves.Setup.of(fight, path)
    words = Wording(language or setup.language)
    found = coach.review(fight, setup.side if side is None else side - 1, exact=True)
    lines = [words.log_line(step) for step in fight.steps] if log else []
    if as_json:
        print_json(_as_json(words, found) | ({"log": lines} if log else {}))
        return
    for index, line in enumerate(lines):
        out.print(f"{index:>4}  {line}")
    debrief.show_review(words, fight, found, path)


def _as_json(words: "Wording", found: "Review") -> dict[str, Any]:
    from ...eval.coach import explain

    return {
        "side": found.side + 1,
        "result": found.result,
        "exact": found.exact,
        "scores": found.scores,
        "split": asdict(found.split),
        "grades": found.grades,
        "decisions": [_decision(decision) for decision in found.decisions],
        "costliest": [
            _decision(decision) | {"why": words.explanation(explain(decision.verdict))}
            for decision in found.costliest
        ],
        "dice": {
            "seed": found.seed,
            "checked": found.rolls,
            "typed": found.typed_rolls,
            "false_rolls": found.false_rolls,
        },
    }


def _decision(decision: "Decision") -> dict[str, Any]:
    verdict = decision.verdict
    position = verdict.position
    return {
        "step": decision.step,
        "round": position.round,
        "fighter": position.game.names[position.mover],
        "position": str(position),
        "move": named(position, verdict.move),
        "best": named(position, verdict.best),
        "loss": verdict.loss,
        "grade": verdict.grade,
    }
