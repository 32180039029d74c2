"""`randori review`: where a saved fight was won or lost."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..console import out, print_json, progress
from .fights import Language, Side, named
from .options import Json

if TYPE_CHECKING:
    from ...eval.coach import Decision, Lesson, Review
    from ..wording import Wording


def review(
    record: Annotated[str, typer.Argument(metavar="RECORD")] = "last",
    side: Side = None,
    log: Annotated[bool, typer.Option("--log")] = False,
    language: Language = None,
    as_json: Json = False,
) -> None:
    from ...env.play.fight import Fight
    from ...eval import coach
    from ..session.notes import Practice, read_setup
    from ..terminal import debrief, saves
    from ..wording import Wording
    from ..wording.shipped_names import step_in

    path = saves.find(record)
    fight = Fight.load(path)
    setup = Practice.of(read_setup(fight, str(path)), fight.game)
    words = Wording(language or setup.language)
    whose = setup.side if side is None else side - 1
    with progress(words.say("cli.thinking")):
        found = coach.review(fight, whose, exact=True, own=whose == setup.side)
        lesson = coach.lesson(found, coach.earlier_choices(fight)) if found.own else None
    lines = [words.log_line(step_in(words, step)) for step in fight.steps] if log else []
    if as_json:
        print_json(_as_json(words, found, lesson) | ({"log": lines} if log else {}))
        return
    for index, line in enumerate(lines):
        out.print(f"{index:>4}  {line}")
    debrief.show_review(words, fight, found, lesson, path)


def _as_json(words: "Wording", found: "Review", lesson: "Lesson | None") -> dict[str, Any]:
    from ...eval.coach import explain

    return {
        "side": found.side + 1,
        "result": found.result,
        "exact": found.exact,
        "scores": found.scores,
        "split": asdict(found.split),
        "unasked": found.unasked,
        "grades": found.grades,
        "decisions": [_decision(decision) for decision in found.decisions],
        "taken_back": [_decision(decision) for decision in found.taken_back],
        "costliest": [
            _decision(decision)
            | {"rounds": decision.rounds, "cost": decision.cost}
            | {"why": words.explanation(explain(decision.verdict))}
            for decision in found.costliest
        ],
        "lesson": _lesson(words, lesson) if lesson else None,
        "dice": {
            "seed": found.seed,
            "checked": found.rolls,
            "typed": found.typed_rolls,
            "false_rolls": found.false_rolls,
        },
    }


def _lesson(words: "Wording", lesson: "Lesson") -> dict[str, Any]:
    rule, *why = words.lesson(lesson)
    return {
        "fighter": lesson.fighter,
        "rule": rule,
        "why": why,
        "theme": lesson.theme,
        "gain": lesson.now.points,
        "tried": lesson.tried,
        "held": lesson.held,
        "exact": lesson.exact,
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
        "taken_back": decision.taken_back,
    }
