"""What comes after a move when both sides play their best: the score, and the enemy's reply."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...agents import appraise
from ...env.play.game import Position
from ...env.summary.reading import MoveSummary, summary_of

# Outcomes rarer than this are not followed: exact probabilities are shown in whole percents.
_NEGLIGIBLE = {True: 0.001, False: 0.01}


class Danger(NamedTuple):
    """An expectation over the enemy's replies, and the reply that adds most to it."""

    size: float
    action: str


class Threat(NamedTuple):
    """The enemy's best reply to a move, over all the ways in which the move can turn out."""

    chance: Danger
    finish: Danger
    damage: Danger


def best_move(position: Position, exact: bool) -> MoveSummary:
    return summary_of(position, appraise(position, exact=exact).moves[0].move)


def score_if(summary: MoveSummary, landed: bool, exact: bool) -> float | None:
    """The mover's score, on average, once a move has landed or failed. None if it hardly can."""
    outcomes = [
        one
        for one in summary.outcomes
        if one.landed == landed and one.probability >= _NEGLIGIBLE[exact]
    ]
    if not outcomes:
        return None
    side = summary.position.game.sides[summary.position.mover]
    total = sum(
        one.probability * appraise(one.position, exact=exact).score_for(side) for one in outcomes
    )
    return total / sum(one.probability for one in outcomes)


def threat(summary: MoveSummary, exact: bool) -> Threat | None:
    """None when no enemy acts next."""
    position = summary.position
    replies = list(_replies_to(summary, position.game.sides[position.mover], 1.0, exact))
    if not replies:
        return None
    return Threat(
        _danger((reply, share * reply.chance * bool(reply.pool)) for share, reply in replies),
        _danger((reply, share * reply.finishes) for share, reply in replies),
        _danger((reply, share * reply.damage) for share, reply in replies),
    )


def _danger(parts: Iterable[tuple[MoveSummary, float]]) -> Danger:
    by_action: dict[str, float] = defaultdict(float)
    for reply, part in parts:
        by_action[reply.move.action] += part
    return Danger(sum(by_action.values()), max(by_action, key=by_action.__getitem__))


def _replies_to(
    summary: MoveSummary, side: int, share: float, exact: bool
) -> Iterator[tuple[float, MoveSummary]]:
    for ahead, _, chance in summary.outcomes:
        if ahead.is_over or share * chance < _NEGLIGIBLE[exact]:
            continue
        ours = ahead.game.sides[ahead.turn] == side
        if ours and not ahead.approached:
            continue
        best = best_move(ahead, exact)
        if ours or best.move.action == "approach":  # The turn goes on, and the reply comes later.
            yield from _replies_to(best, side, share * chance, exact)
        else:
            yield share * chance, best
