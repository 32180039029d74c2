"""The list of positions that a player has yet to get right."""

from collections.abc import Iterable

from ...env.play.game import Position
from .history import SavedPosition, Slip
from .rounds import round_of


def slipped(position: Position) -> Slip:
    return Slip(moment=SavedPosition.of(position))


def merged(slips: Iterable[Slip]) -> tuple[Slip, ...]:
    """Positions that differ only in the round become one, in the place of the first."""
    kept: list[Slip] = []
    for slip in slips:
        twin = next((at for at, one in enumerate(kept) if one.moment.is_like(slip.moment)), None)
        if twin is None:
            kept.append(slip)
        else:
            kept[twin] = _joined(kept[twin], slip)
    return tuple(kept)


def _joined(first: Slip, second: Slip) -> Slip:
    """It is no nearer to being mended than either, and rests as the one answered last does."""
    rounds = {*first.other_rounds, *second.other_rounds, round_of(second.moment.text)}
    last = max(first, second, key=lambda one: one.answered.timestamp() if one.answered else 0)
    return Slip(
        moment=first.moment,
        streak=min(first.streak, second.streak),
        answered=last.answered,
        rest=last.rest,
        other_rounds=tuple(sorted(rounds - {round_of(first.moment.text)})),
    )
