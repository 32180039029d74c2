"""The moves of a fight that no person chose: the autopilot's, and automatic defences."""

from ...env.play.fight import Fight

NOTE = "unasked"
HANDED_OVER = "handed_over"


def unasked_steps(fight: Fight) -> set[int]:
    noted = fight.notes.get(NOTE)
    return {at for at in noted if isinstance(at, int)} if isinstance(noted, list) else set()


def was_handed_over(fight: Fight) -> bool:
    """Whether the autopilot played the player's side to the end."""
    return fight.notes.get(HANDED_OVER) == len(fight.steps)
