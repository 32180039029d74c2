"""What a move leads to, found by playing it out over every fall of the dice.

No rule is restated here, so the facts stay true under any rules file.
"""

import functools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from ...env.bots.script import GROUPS
from ...env.play.edits import skip_turn
from ...env.play.fight import Roll, Step
from ...env.play.game import Position
from ...env.play.moves import Move, Pool, dice_lost
from .happenings import happening

ESCAPES = GROUPS["escape"]


class End(NamedTuple):
    """One way in which a move can turn out."""

    position: Position
    worked: bool
    chance: float


@dataclass(frozen=True)
class Facts:
    """One move up to the end of its contest, against the answer with the best odds."""

    position: Position
    move: Move
    pool: Pool | None
    ends: tuple[End, ...]
    """The likeliest first."""
    chance: float
    """That an action lands, a defence holds, or an approach gets through."""
    finish: float
    """That it puts an enemy out."""
    damage: float
    """The health that the enemy can expect to lose."""
    breath: float
    """The breath that the enemy can expect to lose."""
    hurt: float
    """The health that the mover can expect to lose, to an intercept or through a defence."""
    tokens: int
    """The penalty tokens that the mover is left with."""

    @property
    def if_works(self) -> Position | None:
        """The likeliest position after it has worked; None if it cannot."""
        return next((end.position for end in self.ends if end.worked), None)

    @functools.cached_property
    def opens(self) -> tuple[str, ...]:
        """Actions that the mover gains if it works."""
        return _gained(self.position, self.if_works or self.position, self.position.mover)

    @functools.cached_property
    def denies(self) -> tuple[str, ...]:
        """Actions that the enemy loses if it works."""
        enemy = enemy_in(self.position, self.move)
        return _gained(self.if_works or self.position, self.position, enemy)

    @functools.cached_property
    def bars(self) -> tuple[str, ...]:
        """Defences that the enemy loses against the mover if it works."""
        me, enemy = self.position.mover, enemy_in(self.position, self.move)
        had, has = (_defences(at, me, enemy) for at in (self.position, self.if_works))
        lost = (name for attack in had if attack in has for name in had[attack] - has[attack])
        return tuple(sorted(set(lost)))

    @functools.cached_property
    def weakens(self) -> int:
        """The most dice that any of the enemy's actions loses if it works."""
        enemy = enemy_in(self.position, self.move)
        had, has = (_pools(at, enemy) for at in (self.position, self.if_works))
        return max([0, *(had[move] - has[move] for move in had if move in has)])


@functools.lru_cache(maxsize=128)
def facts(position: Position, move: Move) -> Facts:
    """The facts of a legal move."""
    move = position.move_of(position.code(move))
    me, enemy = position.mover, enemy_in(position, move)
    merged: dict[tuple[Position, bool], float] = defaultdict(float)
    for end in _play_out(position.play(move), me, worked=True):
        merged[end.position, end.worked] += end.chance
    ends = sorted((End(*key, chance) for key, chance in merged.items()), key=lambda e: -e.chance)

    mine, theirs = position.status(me), position.status(enemy)
    us = [(end.chance, end.position.status(me)) for end in ends]
    them = [(end.chance, end.position.status(enemy)) for end in ends]
    return Facts(
        position=position,
        move=move,
        pool=next(option.pool for option in position.options() if option.move == move),
        ends=tuple(ends),
        chance=min(fsum(end.chance for end in ends if end.worked), 1.0),
        finish=min(fsum(chance for chance, then in them if then.out), 1.0),
        damage=fsum(chance * (theirs.health - then.health) for chance, then in them),
        breath=fsum(chance * max(theirs.breath - then.breath, 0) for chance, then in them),
        hurt=fsum(chance * (mine.health - then.health) for chance, then in us),
        tokens=max(then.tokens for _, then in us),
    )


def penalty(position: Position, row: int, term: str) -> int:
    """The dice that `tokens` or being `prone` costs a fighter."""
    return dice_lost(position.game.rulebook[0], position.states[0], row, term)


def enemy_in(position: Position, move: Move | None) -> int:
    """The enemy whom a move concerns: the one it names or answers, or else the nearest."""
    me = position.mover
    if contest := position.contest:
        return contest.actor if contest.target == me else contest.target
    if move and move.target is not None:
        return move.target
    mine, enemies = position.status(me), position.game.team(1 - position.game.sides[me])
    near = (*mine.held_by, mine.holds, *mine.contacts, *enemies)
    return next(row for row in near if row is not None and not position.status(row).out)


def landed(position: Position, move: Move) -> Position:
    """The position after an action has worked on a single success."""
    position = position.play(move)
    while contest := position.contest:
        if position.needs_roll:
            position = position.roll(0 if contest.defence else 1)
        else:
            position = position.play(position.moves()[0])
    return position


def _play_out(position: Position, me: int, worked: bool) -> Iterator[End]:
    """Every way in which the contest under way can end."""
    if position.contest is None:
        yield End(position, worked, 1.0)
    elif not position.needs_roll:
        answer = max(position.options(), key=lambda option: (bool(option.pool), option.chance))
        yield from _play_out(position.play(answer.move), me, worked)
    else:
        odds = position.odds()
        if position.contest.defence and len(odds) > 2:
            odds = [odds[0], fsum(odds[1:])]  # The kernel promises that further successes are idle.
        for successes, chance in enumerate(odds):
            if chance == 0:
                continue
            after = position.roll(successes)
            event = happening(Step(position, Roll(successes), after))
            for end in _play_out(after, me, (event.kind == "landed") == (event.actor == me)):
                yield end._replace(chance=chance * end.chance)


def _gained(before: Position, after: Position, row: int) -> tuple[str, ...]:
    had, has = _actions(before, row), _actions(after, row)
    if had is None or has is None:
        return ()
    return tuple(action for action in has if action not in had and action != "wait")


def _actions(position: Position, row: int) -> list[str] | None:
    turn = _turn_of(position, row)
    return list(dict.fromkeys(move.action for move in turn.moves())) if turn else None


def _pools(position: Position | None, row: int) -> dict[Move, int]:
    turn = _turn_of(position, row)
    return {o.move: o.pool.dice for o in turn.options() if o.pool} if turn else {}


def _defences(position: Position | None, me: int, enemy: int) -> dict[Move, set[str]]:
    """The enemy's answers to each of a fighter's attacks."""
    turn, found = _turn_of(position, me), {}
    for move in _pools(turn, me):
        if turn and move.target == enemy and (rolled := turn.play(move).roll(1)).phase == "defend":
            found[move] = {answer.action for answer in rolled.moves()}
    return found


def _turn_of(position: Position | None, row: int) -> Position | None:
    """A fighter's next turn, if nothing changed until then. None if it never comes."""
    while position and not position.is_over and not position.status(row).out:
        if position.turn == row and position.phase == "act" and not position.approached:
            return position
        position = skip_turn(position)
    return None
