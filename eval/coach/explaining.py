"""Why one move is better than another: the facts in which the two differ most."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...agents import Rated, appraise
from ...env.errors import IllegalError
from ...env.fight import Fight
from ...env.moves import Move
from ...env.position import Position
from .consequences import Facts, facts
from .grading import SAME, Verdict, position_of, remember_advice
from .motives import Motive, motive

MOST_POINTS = 3

# Differences smaller than these are not worth a sentence.
_ODDS = 0.05
_HEALTH = 0.3


@dataclass(frozen=True)
class Point:
    """One fact in favour of the better move, with the figure of each move.

    finish     the chance to put the enemy out now
    lands      the chance to take effect
    holds      the chance that the defence holds
    damage     expected damage
    breath     expected breath taken
    unhurt     expected damage suffered on the way
    survives   the chance that the enemy's best reply puts the mover's fighter out
    reply      the chance that the enemy's best reply lands; `actions` are the two replies
    blunts     the expected damage of that reply; `actions` are the two replies
    tokens     the tokens that the mover is left with
    follows    `actions[0]` comes next in the same turn, and lands with chance `better`
    opens      `actions` become possible
    denies     the enemy loses `actions`
    """

    kind: str
    better: float = 0.0
    other: float = 0.0
    actions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Explanation:
    """`points` are the weightiest first. There may be none when the gain lies far ahead."""

    position: Position
    better: Facts
    other: Facts
    better_score: float
    other_score: float
    points: tuple[Point, ...]
    exact: bool


@dataclass(frozen=True)
class Hint:
    position: Position
    move: Move
    score: float
    moves: tuple[Rated, ...]
    """Every legal move, best first."""
    motive: Motive
    explanation: Explanation | None
    """Against the next best move that is really worse; None if there is no such move."""
    exact: bool


def hint(at: Fight | Position, *, exact: bool) -> Hint:
    """The best move for whoever must decide."""
    position = position_of(at)
    appraisal = appraise(position, exact=exact)
    if not appraisal.moves:
        raise IllegalError(
            "The fight is over." if position.is_over else "Dice are due, not a move."
        )
    best = appraisal.moves[0]
    remember_advice(at, best.move)
    explanation = None
    if worse := next((r for r in appraisal.moves if best.score - r.score >= SAME), None):
        explanation = explain(
            Verdict(position, worse.move, worse.score, best.move, best.score, appraisal.exact)
        )
    reason = motive(position, best.move)
    return Hint(
        position, best.move, best.score, appraisal.moves, reason, explanation, appraisal.exact
    )


def explain(verdict: Verdict) -> Explanation:
    """Compare the two moves of a verdict, as exactly as the verdict was made."""
    position = verdict.position
    better, other = facts(position, verdict.best), facts(position, verdict.move)
    weighed = [*_now(position, better, other), *_next(position, better, other, verdict.exact)]
    weighed.sort(key=lambda pair: -pair[0])
    points = tuple(point for _, point in weighed[:MOST_POINTS] if better.move != other.move)
    return Explanation(
        position, better, other, verdict.best_score, verdict.score, points, verdict.exact
    )


# A weight only orders the sentences. It is roughly the share of a fight that the fact is worth.
Weighed = Iterator[tuple[float, Point]]


def _now(position: Position, better: Facts, other: Facts) -> Weighed:
    health = position.game.fighters[position.mover].health
    gain = better.chance - other.chance
    if position.phase == "defend":
        if gain > 0:
            yield 1.0, Point("holds", better.chance, other.chance)
        return
    if better.finish - other.finish >= _ODDS:
        yield 2 * (better.finish - other.finish), Point("finish", better.finish, other.finish)
    if better.pool and other.pool and gain >= _ODDS:
        yield gain, Point("lands", better.chance, other.chance)
    if (more := better.damage - other.damage) >= _HEALTH:
        yield 2 * more / health, Point("damage", better.damage, other.damage)
    if (more := better.breath - other.breath) >= _HEALTH:
        yield more / position.game.rules.breath, Point("breath", better.breath, other.breath)
    if (less := other.hurt - better.hurt) >= _HEALTH:
        yield 2 * less / health, Point("unhurt", better.hurt, other.hurt)
    if better.tokens < other.tokens and position.game.rules.token_penalty:
        yield 0.15, Point("tokens", better.tokens, other.tokens)
    # Walking away and back is open to anyone, and is no argument for a move.
    for kind, gained, shared in (
        ("opens", better.opens, other.opens),
        ("denies", better.denies, other.denies),
    ):
        if actions := tuple(a for a in gained if a not in (*shared, "approach", "retreat")):
            yield 0.3 * better.chance + 0.1, Point(kind, better.chance, actions=actions)


def _next(position: Position, better: Facts, other: Facts, exact: bool) -> Weighed:
    if position.phase == "defend":
        return
    me = position.mover
    ahead = better.if_works
    if ahead and ahead.phase == "act" and ahead.turn == me and ahead.approached:
        follow_up = _best(ahead, exact)
        if follow_up.pool:
            yield 0.6, Point("follows", follow_up.chance, actions=(follow_up.move.action,))
    mild, harsh = _reply(position, better, exact), _reply(position, other, exact)
    if mild is None or harsh is None:
        return
    replies = (mild.move.action, harsh.move.action)
    if (less := harsh.finish - mild.finish) >= _ODDS:
        yield 2 * less, Point("survives", mild.finish, harsh.finish, replies)
    elif mild.pool and harsh.pool and (less := harsh.chance - mild.chance) >= _ODDS:
        yield less, Point("reply", mild.chance, harsh.chance, replies)
    elif (less := harsh.damage - mild.damage) >= _HEALTH and mild.move.action == harsh.move.action:
        health = position.game.fighters[me].health
        yield 2 * less / health, Point("blunts", mild.damage, harsh.damage, replies)


def _reply(position: Position, known: Facts, exact: bool) -> Facts | None:
    """The enemy's best answer along the likeliest course of a move, if an enemy acts next."""
    sides, me = position.game.sides, position.mover
    ahead = _likely(known)
    while ahead.phase == "act":
        ours = sides[ahead.turn] == sides[me]
        if ours and not (ahead.turn == me and ahead.approached):
            return None
        best = _best(ahead, exact)
        if not ours and best.move.action != "approach":
            return best
        ahead = best.if_works or _likely(best)
    return None


def _likely(known: Facts) -> Position:
    ahead = (known.if_works if known.chance >= 0.5 else known.if_fails) or known.if_works
    assert ahead is not None
    return ahead


def _best(position: Position, exact: bool) -> Facts:
    return facts(position, appraise(position, exact=exact).moves[0].move)
