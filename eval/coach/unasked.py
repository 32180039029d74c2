"""The moves of a fight that no person chose: the autopilot's, and automatic defences."""

from collections.abc import Collection

from ...env.play.fight import Fight
from ...env.play.moves import Move

NOTE = "unasked"
HANDED_OVER = "handed_over"


def unasked_steps(fight: Fight) -> set[int]:
    noted = fight.notes.get(NOTE)
    return {at for at in noted if isinstance(at, int)} if isinstance(noted, list) else set()


def was_handed_over(fight: Fight) -> bool:
    """Whether the autopilot played the player's side to the end."""
    return fight.notes.get(HANDED_OVER) == len(fight.steps)


def note_last_step(fight: Fight, *, unasked: bool) -> None:
    """What was noted of a step that has been undone goes."""
    last = len(fight.steps) - 1
    fight.notes[NOTE] = sorted(at for at in unasked_steps(fight) if at < last) + [last] * unasked


def presume_unasked(fight: Fight, autopilot: Collection[int], *, auto_defence: bool) -> None:
    """For a fight that was saved without the note: go by who ran which row at the end."""
    if NOTE in fight.notes:
        return
    fight.notes[NOTE] = noted = []
    for at, step in enumerate(fight.steps):
        if isinstance(step.event, Move):
            chances = {option.move.action: option.chance for option in step.before.options()}
            likeliest = chances[step.event.action] == max(chances.values())
            automatic = auto_defence and step.before.phase == "defend" and likeliest
            if automatic or step.before.mover in autopilot:
                noted.append(at)
