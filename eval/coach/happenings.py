"""What a step of a fight did, read from the positions on either side of it."""

from dataclasses import dataclass
from typing import Literal

from ...env.model.techniques import Technique
from ...env.play.fight import Edit, Roll, Step
from ...env.play.game import Game, Position
from ...env.play.moves import Move
from ...env.summary.changes import BREAKS

Kind = Literal["chosen", "done", "missed", "threatens", "defended", "connects", "landed", "ruling"]

IMPROVISED, ENDURE = "improvised", "endure"


@dataclass(frozen=True)
class Happening:
    """`actor` and `target` are the rows in the action, also when the step is its defence.

    chosen     a move was made or a contest called, and dice or an answer to it are due
    done       a move that needs no dice took effect
    missed     the action rolled fewer successes than its threshold
    threatens  it rolled enough, and a defence is due
    defended   the defence held, and its effects followed
    connects   the action got through, and the target's soak roll is due
    landed     the action took effect: on its roll, a failed defence, `endure` or the soak roll
    ruling     a GM changed the position; the other fields are empty
    """

    kind: Kind
    action: str = ""
    actor: int | None = None
    target: int | None = None
    """None if the action names nobody."""
    defence: str | None = None
    """The one chosen or rolled in this step, or `endure`."""
    successes: int = 0
    """Those of the action that its defence left; 0 if they are fewer than the threshold."""
    threshold: int = 1
    critical: bool = False
    """Whether the effects of the technique's `critical` followed."""
    soaked: int | None = None
    """The successes of the soak roll, if the step is one."""


def technique_of(game: Game, action: str) -> Technique | None:
    """None for a defence, a run and the frame of a turn."""
    return game.improvised if action == IMPROVISED else game.rules.techniques.get(action)


def is_felled(position: Position, row: int) -> bool:
    return position.status(row).out not in (None, *BREAKS)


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
    if contest is None or before.phase == "meet":
        assert isinstance(event, Move)
        target = before.turn if contest else event.target
        return Happening("chosen" if after.contest else "done", event.action, before.mover, target)

    defence = event.action if isinstance(event, Move) else contest.defence
    kind, left = _outcome(step)
    technique = technique_of(before.game, contest.action)
    critical = technique and technique.critical
    # A failing defence may have put the actor out, and then none of its effects follow.
    takes_effect = kind == "landed" and not is_felled(after, contest.actor)
    return Happening(
        kind,
        contest.action,
        contest.actor,
        target,
        defence,
        left,
        before.threshold,
        critical=bool(takes_effect and critical and left >= critical.at),
        soaked=event.successes if isinstance(event, Roll) and before.phase == "soak_roll" else None,
    )


def _outcome(step: Step) -> tuple[Kind, int]:
    """Of a step within a contest, with the successes that the action then has."""
    before, event, due = step.before, step.event, step.after.phase
    assert before.contest is not None
    if due == "defence_roll":
        return "chosen", 0
    left = before.contest.successes or 0
    if isinstance(event, Roll) and before.phase != "soak_roll":
        defends = before.phase == "defence_roll"
        left = before.successes_left(event.successes) if defends else event.successes
        if left < before.threshold:
            return "defended" if defends else "missed", 0
    return "threatens" if due == "defend" else "connects" if due == "soak_roll" else "landed", left
