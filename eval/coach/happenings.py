"""What a step of a fight did, read from the positions on either side of it."""

from dataclasses import dataclass
from typing import Literal

from ...env.model.techniques import Technique
from ...env.play.fight import Edit, Roll, Step
from ...env.play.game import Game

Kind = Literal["chosen", "done", "missed", "threatens", "defended", "landed", "ruling"]

IMPROVISED = "improvised"


@dataclass(frozen=True)
class Happening:
    """`actor` and `target` are the rows in the action, also when the step is its defence.

    chosen     a move was made or a contest called, and dice or an answer to it are due
    done       a move that needs no dice took effect
    missed     the action rolled no success
    threatens  it rolled some, and a defence is due
    defended   the defence held
    landed     the action took effect
    ruling     a GM changed the position; the other fields are empty
    """

    kind: Kind
    action: str = ""
    actor: int | None = None
    target: int | None = None
    """None if the action names nobody."""
    defence: str | None = None
    successes: int = 0
    """Those of the action that its defence left."""


def technique_of(game: Game, action: str) -> Technique | None:
    """None for a defence, a run and the frame of a turn."""
    return game.improvised if action == IMPROVISED else game.rules.techniques.get(action)


def calls_a_contest(step: Step) -> bool:
    """Whether it is a GM's improvised contest. That is saved as a ruling, and told as a move."""
    contest = step.after.contest
    is_ruling = isinstance(step.event, Edit) and step.before.phase == "act"
    return is_ruling and contest is not None and contest.action == IMPROVISED


def happening(step: Step) -> Happening:
    before, event, after = step.before, step.event, step.after
    contest = after.contest if calls_a_contest(step) else before.contest
    target = None if contest is None or contest.target == contest.actor else contest.target
    if isinstance(event, Edit):
        if contest and calls_a_contest(step):
            return Happening("chosen", contest.action, contest.actor, target)
        return Happening("ruling")
    if not isinstance(event, Roll):
        if contest and before.phase == "defend":
            return Happening("chosen", contest.action, contest.actor, target, event.action)
        target = before.turn if before.phase == "meet" else event.target
        return Happening("chosen" if after.contest else "done", event.action, before.mover, target)

    assert contest is not None
    kind: Kind
    if contest.defence:
        left = before.successes_left(event.successes)
        kind = "landed" if left else "defended"
    else:
        left = event.successes
        kind = "missed" if not left else "threatens" if after.contest else "landed"
    return Happening(kind, contest.action, contest.actor, target, contest.defence, left)
