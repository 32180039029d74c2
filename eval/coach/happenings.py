"""What a step of a fight did, read from the positions on either side of it."""

from dataclasses import dataclass
from typing import Literal

from ...env.play.fight import Edit, Roll, Step

Kind = Literal["chosen", "done", "missed", "threatens", "defended", "landed", "ruling"]


@dataclass(frozen=True)
class Happening:
    """`actor` and `target` are the rows in the action, also when the step is its defence.

    chosen     a move was made, and dice or an answer to it are due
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
    defence: str | None = None
    damage: int = 0
    breath: int = 0
    out: str | None = None
    """How the target went out in this step, if it did."""


def hits(roll: Roll) -> list[bool]:
    """Which faces are the successes: the highest. The rule that counted them is not repeated."""
    successful = sorted(roll.faces or (), reverse=True)[: roll.successes]
    return [face in successful for face in roll.faces or ()]


def happening(step: Step) -> Happening:
    before, event, after = step.before, step.event, step.after
    if isinstance(event, Edit):
        return Happening("ruling")
    contest = before.contest
    if not isinstance(event, Roll):
        if contest and before.phase == "defend":
            return Happening("chosen", contest.action, contest.actor, contest.target, event.action)
        target = before.turn if before.phase == "meet" else event.target
        return Happening("chosen" if after.contest else "done", event.action, before.mover, target)

    assert contest is not None
    kind: Kind
    if contest.defence:
        kind = "defended" if event.successes else "landed"
    else:
        kind = "missed" if not event.successes else "threatens" if after.contest else "landed"
    was, now = before.status(contest.target), after.status(contest.target)
    return Happening(
        kind,
        contest.action,
        contest.actor,
        contest.target,
        contest.defence,
        damage=was.health - now.health,
        breath=max(was.breath - now.breath, 0),
        out=now.out,
    )
