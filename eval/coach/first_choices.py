"""What a player first chose in each position, kept in the fight's notes.

A move that was thought better of, or undone, is no step of the fight, but it still shows a habit.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ...env.errors import RandoriError
from ...env.play.fight import Fight
from ...env.play.game import Position
from ...env.play.moves import Move

NOTE = "first_choices"


def remember_choice(fight: Fight, move: Move) -> None:
    """Note a move chosen in the present position, unless another was chosen there before."""
    fight.notes[NOTE] = noted = _noted(fight)
    noted.setdefault(str(fight.position), list(move))


def first_choices(fight: Fight) -> Iterator[tuple[int | None, Position, Move]]:
    """Those that were not played, each with the step at which it was due.

    The step is None where the fight was undone further back, and went another way.
    """
    if not (noted := _noted(fight)):
        return
    course = {str(position): (at, position) for at, position in enumerate(fight.replay())}
    played = [step.event for step in fight.steps]
    for text, chosen in noted.items():
        # Notes are free text to a script, and one that no longer reads must not hold up a review.
        with suppress(RandoriError, TypeError):
            at, position = course.get(text) or (None, Position.parse(fight.game, text))
            move = position.move_of(position.code(Move(*chosen)))
            if at is None or played[at : at + 1] != [move]:
                yield at, position, move


def was_warned(fight: Fight, position: Position) -> bool:
    """Older records noted only where the coach had warned, and not of which move."""
    warned = fight.notes.get("warned")
    return isinstance(warned, list) and str(position) in warned


def _noted(fight: Fight) -> dict[str, Any]:
    noted = fight.notes.get(NOTE)
    return noted if isinstance(noted, dict) else {}
