"""What comes after a move when both sides play their best: the score, and the enemy's reply."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...agents import appraise
from ...env.model import kinds
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.summary.aftermath import is_mid_turn
from ...env.summary.reading import Answers, MoveSummary, summary_of

# Outcomes rarer than this are not followed: exact probabilities are shown in whole percents.
_NEGLIGIBLE = {True: 0.001, False: 0.01}


class Danger(NamedTuple):
    """An expectation over the enemy's replies, and the reply that adds most to it."""

    size: float
    action: str


class Threat(NamedTuple):
    """The enemy's best reply to a move, over all the ways in which the move can turn out.

    The reply is a whole turn, which may hold several actions.
    """

    chance: Danger
    """Of its first roll."""
    finish: Danger
    """Of the mover's own fighter, as is the damage."""
    damage: Danger
    """With what it takes of second healths."""


def is_trade_off(position: Position) -> bool:
    """Whether a defence is due, and more than the dice tells the choices apart."""
    if position.phase != "defend":
        return False
    moves, defences = position.moves(), position.game.rules.defences
    listed = (defences[move.action] for move in moves if move.action in defences)
    return len(moves) > 1 and not all(map(kinds.only_defends, listed))


def in_best_play(position: Position, move: Move, exact: bool) -> MoveSummary:
    """A move's summary against the enemy's best defence, which may be to save its price."""
    return summary_of(position, move, answers=_best_answers(position.play(move), exact))


def _best_answers(ahead: Position, exact: bool) -> Answers:
    if ahead.phase != "roll":
        return ()
    answers: list[str | None] = []
    for successes, probability in enumerate(ahead.odds()):
        is_asked = probability >= _NEGLIGIBLE[exact] and is_trade_off(
            rolled := ahead.roll(successes)
        )
        answers.append(appraise(rolled, exact=exact).moves[0].move.action if is_asked else None)
    return tuple(answers) if any(answers) else ()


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
    replies = list(_replies_to(summary, exact))
    if not replies:
        return None
    me = summary.position.mover
    return Threat(
        _danger((reply, share * reply.chance * first) for share, reply, first in replies),
        _danger((reply, share * reply.finishes * (reply.foe == me)) for share, reply, _ in replies),
        _danger((reply, share * reply.injury * (reply.foe == me)) for share, reply, _ in replies),
    )


def _danger(parts: Iterable[tuple[MoveSummary, float]]) -> Danger:
    by_action: dict[str, float] = defaultdict(float)
    for reply, part in parts:
        by_action[reply.move.action] += part
    return Danger(sum(by_action.values()), max(by_action, key=by_action.__getitem__))


def _replies_to(summary: MoveSummary, exact: bool) -> Iterator[tuple[float, MoveSummary, bool]]:
    """Each action of the enemy's turn with its probability, and whether it is the first roll."""
    me, sides = summary.position.mover, summary.position.game.sides
    frontier = [(1.0, summary, False)]
    while frontier:
        # Many rolls lead to one position, which is then appraised once.
        reached: dict[tuple[Position, bool], float] = defaultdict(float)
        for share, made, has_rolled in frontier:
            mover = made.position.mover
            for ahead, _, probability in made.outcomes:
                is_reply = mover == me and not ahead.is_over and sides[ahead.turn] != sides[me]
                if is_reply or is_mid_turn(ahead, mover):
                    reached[ahead, has_rolled] += share * probability
        frontier = []
        for (ahead, has_rolled), share in reached.items():
            if share >= _NEGLIGIBLE[exact]:
                best = best_move(ahead, exact)
                rolls = ahead.turn != me and best.pool is not None
                if ahead.turn != me and (rolls or not best.goes_on or best.injury or best.finishes):
                    yield share, best, rolls and not has_rolled
                frontier.append((share, best, has_rolled or rolls))
