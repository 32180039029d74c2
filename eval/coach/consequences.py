"""What a move leads to, found by playing it out over every fall of the dice.

No rule is restated here, so the facts stay true under any rules file.
"""

import functools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import fsum
from typing import NamedTuple

from ...env.edits import skip_turn
from ...env.model.techniques import Technique
from ...env.play.fight import Roll, Step
from ...env.play.game import Position
from ...env.play.moves import Move, Pool, dice_lost
from ...env.play.settling import carried
from ...env.summary.changes import BREAKS, Change, changes
from .happenings import happening, technique_of

# Dice that explode have a long tail of results. Those rarer than this are played as one.
_RARE = 1e-5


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

    @property
    def technique(self) -> Technique | None:
        return technique_of(self.position.game, self.move.action)

    @functools.cached_property
    def effect(self) -> Position:
        """`if_works`, had nobody then lost its nerve: a break hides what the move itself did."""
        before, after = self.position, self.if_works or self.position
        rows = range(len(before.game.fighters))
        if not any(after.status(row).out in BREAKS and not before.status(row).out for row in rows):
            return after
        roles = tuple(replace(role, morale=None) for role in before.game.roles)
        game = replace(before.game, roles=roles, starts_at=None)
        return facts(Position(game, carried(before, game)), self.move).effect

    @functools.cached_property
    def changes(self) -> tuple[Change, ...]:
        """What it most likely changes if it works."""
        return changes(self.position, self.effect, self.position.mover)

    def change(self, kind: str, row: int) -> Change | None:
        return next((one for one in self.changes if (one.kind, one.row) == (kind, row)), None)

    @property
    def wins(self) -> float:
        """The chance that it ends the fight with a win."""
        side = self.position.game.sides[self.position.mover]
        return min(fsum(end.chance for end in self.ends if end.position.winner == side), 1.0)

    @property
    def spoils(self) -> float:
        """The chance that it kills one who is wanted alive."""
        killed = (end.chance for end in self.ends if end.position.ending == "captive_killed")
        return min(fsum(killed), 1.0)

    @functools.cached_property
    def routs(self) -> float:
        """The chance that it breaks the nerve of an enemy."""
        game = self.position.game
        enemies = game.team(1 - game.sides[self.position.mover])
        nervous = [row for row in enemies if game.roles[row].morale is not None]

        def broken(at: Position) -> int:
            return sum(at.wavers(row) or at.status(row).out in BREAKS for row in nervous)

        now = broken(self.position)
        return min(fsum(end.chance for end in self.ends if broken(end.position) > now), 1.0)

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
        finish=min(fsum(chance for chance, then in them if then.out not in (None, *BREAKS)), 1.0),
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


def _play_out(position: Position, me: int, worked: bool) -> Iterator[End]:
    """Every way in which the contest under way can end."""
    if position.contest is None:
        yield End(position, worked, 1.0)
    elif not position.needs_roll:
        answer = max(position.options(), key=lambda option: (bool(option.pool), option.chance))
        yield from _play_out(position.play(answer.move), me, worked)
    else:
        for successes, chance in enumerate(_odds_that_differ(position)):
            if chance == 0:
                continue
            after = position.roll(successes)
            event = happening(Step(position, Roll(successes), after))
            for end in _play_out(after, me, (event.kind == "landed") == (event.actor == me)):
                yield end._replace(chance=chance * end.chance)


def _odds_that_differ(position: Position) -> list[float]:
    """The odds of the dice that are due, with the last standing for all greater results too."""
    odds, defending = position.odds(), position.phase == "defence_roll"
    negligible = _RARE if position.game.rules.explode_on else 0.0
    for last in range(1, len(odds) - 1):
        rest = fsum(odds[last:])
        if rest < negligible or (defending and not position.successes_left(last)):
            return [*odds[:last], rest]
    return odds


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
