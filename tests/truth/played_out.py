"""A move played through every roll by `Position.play` and `Position.roll` alone.

The checks of the coach's reasons read this, and nothing of `env.summary` or `eval.coach`.
"""

from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from randori.env import edits
from randori.env.kernel.layout import NONE
from randori.env.play.game import Position

FELLED = ("beaten", "choked", "knocked_out")


class End(NamedTuple):
    chance: float
    after: Position
    works: bool
    successes: int
    choices: tuple
    """Each row that chose something on the way, with its action."""


def safest(position):
    def merit(option):
        dice = option.pool.dice if option.pool and not position.game.rules.cancel_on else 0
        return round(option.chance, 12), max(dice, 0), not price(position, option.move.action)

    return max(position.options(), key=merit).move.action


def price(position, action):
    rules = position.game.rules
    entry = rules.techniques.get(action) or rules.defences.get(action)
    return entry.spend if entry else {}


def legal(position, action, target=None):
    found = (one for one in position.moves() if one.action == action)
    return next((one for one in found if target is None or one.target in (None, target)), None)


def option(position, action, target=None):
    return next(one for one in position.options() if one.move == legal(position, action, target))


def dice(position, action, target=None):
    return position.play(legal(position, action, target)).pool.dice


def turn_of(position, row, *, skip=False):
    """A fighter's next decision, if the GM skips every turn until then and nobody breaks."""
    states = position.states.copy()
    states["fighters"]["breaks_at"] = NONE
    position = Position(position.game, states)
    while not position.is_over and (skip or position.turn != row):
        position, skip = edits.skip_turn(position), False
    return None if position.is_over else position


def term(position, row, name):
    """The dice that tokens, or lying prone, take from a fighter's defences."""
    status, rules = position.status(row), position.game.rules
    return (
        status.tokens * rules.token_penalty
        if name == "tokens"
        else status.prone * rules.prone_penalty
    )


@cache
def never_refilled(game):
    counters = {name: {"refill": "never"} for name in game.rules.counters}
    return replace(game, rules=game.rules.but(counters=counters))


class PlayedOut:
    """`answers` are the defences for each number of successes, where they are not the safest."""

    def __init__(self, position, move, foe, answers=()):
        self.position, self.move, self.foe, self.answers = position, move, foe, answers
        self.me, self.game, self.rules = position.mover, position.game, position.game.rules
        self.mine, self.theirs = position.status(self.me), position.status(foe)
        self.option = next(one for one in position.options() if one.move == move)
        self.price = price(position, move.action)

    @cached_property
    def ends(self):
        return self._from(self.position)

    def _from(self, start):
        works, choices = self.move.action != "endure", ((self.me, self.move.action),)
        return list(self._walk(End(1.0, start.play(self.move), works, 0, choices)))

    def _walk(self, end):
        at = end.after
        if at.needs_roll:
            for rolled, chance in enumerate(at.odds()):
                if end.chance * chance < 1e-7:
                    continue
                left = {"roll": rolled, "soak_roll": end.successes}.get(at.phase)
                left = at.successes_past(rolled) if left is None else left
                lands = at.phase == "soak_roll" or left >= at.threshold
                works = lands == (at.contest.actor == self.me)
                yield from self._walk(
                    End(end.chance * chance, at.roll(rolled), works, left, end.choices)
                )
        elif at.phase in ("meet", "defend"):
            given = dict(enumerate(self.answers)).get(at.contest.successes)
            action = "intercept" if at.phase == "meet" else given or safest(at)
            choices = (*end.choices, (at.mover, action))
            yield from self._walk(end._replace(after=at.play(action), choices=choices))
        else:
            yield end

    def mean(self, of):
        return sum(end.chance * of(end.after) for end in self.ends)

    @property
    def chance(self):
        return sum(end.chance for end in self.ends if end.works)

    @property
    def landed(self):
        """The ends in which it has worked, and both fighters are still in."""
        both = self.me, self.foe
        worked = (end for end in self.ends if end.works)
        return [end for end in worked if not any(end.after.status(row).out for row in both)]

    def always(self, holds):
        return self.chance > 0 and all(map(holds, {end.after for end in self.landed}))

    def in_turns_of(self, row, holds):
        """Whether `holds(turn, the same turn without the move)` after every landing."""

        def in_that_turn(after):
            goes_on = after.turn == row == self.me and (after.used_quick or after.approached)
            before = self.position if goes_on else turn_of(self.position, row, skip=True)
            turn = turn_of(after, row)
            return bool(turn and before and holds(turn, before))

        return self.always(in_that_turn)

    def lost(self, row, what="health"):
        had = getattr(self.position.status(row), what)
        return self.mean(lambda after: max(had - getattr(after.status(row), what), 0))

    def fells(self, row):
        return self.mean(lambda after: after.status(row).out in FELLED)

    @property
    def wins(self):
        return self.mean(lambda after: after.winner == self.game.sides[self.me])

    def ends_as(self, ending):
        return self.mean(lambda after: after.ending == ending)

    @property
    def routs(self):
        def broken(at):
            rows = self.game.team(self.game.sides[self.foe])
            return sum(at.wavers(row) or at.status(row).out in ("fled", "yielded") for row in rows)

        return self.mean(lambda after: broken(after) > broken(self.position))

    @cached_property
    def _unrefilled(self):
        return self._from(Position(never_refilled(self.game), self.position.states))

    def paid(self, row, counter):
        return sum(end.chance * self._paid(end, row, counter) for end in self.ends)

    def _paid(self, end, row, counter):
        return sum(price(self.position, one).get(counter, 0) for r, one in end.choices if r == row)

    def gained(self, row, counter, sign=1):
        """By effects, so apart from prices and refills. With a `sign` of -1, what is drained."""
        had = self.position.status(row).counters[counter]
        shifts = (
            (
                end.chance,
                end.after.status(row).counters[counter] + self._paid(end, row, counter) - had,
            )
            for end in self._unrefilled
        )
        return sum(chance * max(sign * shift, 0) for chance, shift in shifts)

    def injury(self, row):
        seconds = (name for name, one in self.rules.counters.items() if one.knocks_out)
        return self.lost(row) + sum(self.gained(row, name, -1) for name in seconds)
