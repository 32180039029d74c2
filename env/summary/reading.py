"""A move's summary in the names of its rules."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import fsum
from typing import NamedTuple

import numpy as np

from ..kernel.codes import WAIT
from ..kernel.layout import FAILS, LANDS, NONE, STATE, Array, Rulebook, State
from ..model.techniques import Technique
from ..play.game import Position
from ..play.moves import Move, Pool
from ..play.spending import price
from .aftermath import Aftermath, is_mid_turn, without_morale
from .changes import BREAKS
from .ledger import Ledger, ledger_of, without_refills
from .outcomes import MAX_ANSWERS, WALK, begin_walk, next_outcome
from .totals import SUMMARY, TOTALS, counterpart, sum_up

_AMOUNTS = ("damage", "breath", "own_damage", "own_breath")

Answers = tuple[str | None, ...]
"""The foe's defence for each number of successes rolled, from 0. With none it is the safest."""


class Outcome(NamedTuple):
    """One way in which a move can turn out."""

    position: Position
    landed: bool
    probability: float


@dataclass(frozen=True)
class MoveSummary:
    """Exact expectations over all rolls, against an intercept and the defences in `answers`."""

    position: Position = field(repr=False)
    move: Move
    answers: Answers
    foe: int
    """The row that the move names or answers, or else the closest enemy's."""
    chance: float
    """That it lands: an action takes effect, an approach arrives, or a defence holds."""
    damage: float
    """The health that the foe loses."""
    breath: float
    finishes: float
    """The chance that it puts the foe out."""
    own_damage: float
    own_breath: float
    finished: float
    wins: float
    """The chance that the fight is won by the next decision."""
    loses: float
    spoils: float
    """The chance that it kills a captive, and so draws the fight."""
    critical: float
    """The chance that it lands with enough successes for its critical."""

    @cached_property
    def pool(self) -> Pool | None:
        """None for a move that rolls no dice of its own."""
        return next(one.pool for one in self.position.options() if one.move == self.move)

    @property
    def technique(self) -> Technique | None:
        """None for a defence, a run and the frame of a turn."""
        return self.position.game.rules.own_techniques.get(self.move.action)

    @property
    def price(self) -> Mapping[str, int]:
        """What is paid on choosing it."""
        return price(self.position.game.rules, self.move.action)

    @cached_property
    def ledger(self) -> Ledger:
        """What it does to both fighters' counters."""
        if not self.position.game.rules.counters:
            return Ledger({}, {}, {}, {}, {})
        nodes = self._nodes(without_refills(self.position.game))
        return ledger_of(self.position, self.move.action, self.foe, nodes)

    @property
    def injury(self) -> float:
        """The damage, and what it takes of the foe's second healths."""
        return self.damage + self._of_second_healths(self.ledger.drains)

    @property
    def own_injury(self) -> float:
        return self.own_damage + self._of_second_healths(self.ledger.loses)

    def _of_second_healths(self, amounts: dict[str, float]) -> float:
        counters = self.position.game.rules.counters
        return fsum(amount for name, amount in amounts.items() if counters[name].knocks_out)

    @cached_property
    def goes_on(self) -> float:
        """The chance that the mover acts again in this turn."""
        me = self.position.mover
        return min(fsum(p for after, _, p in self.outcomes if is_mid_turn(after, me)), 1.0)

    @cached_property
    def lands(self) -> Aftermath:
        """After the mildest way to land."""
        return self._aftermath(LANDS)

    @cached_property
    def fails(self) -> Aftermath:
        return self._aftermath(FAILS)

    @property
    def aftermaths(self) -> tuple[Aftermath, ...]:
        """Those of the two that can come about."""
        landed = {outcome.landed for outcome in self.outcomes}
        return tuple(self.lands if one else self.fails for one in sorted(landed, reverse=True))

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """The likeliest first."""
        game = self.position.game
        merged: dict[tuple[bytes, bool], float] = defaultdict(float)
        for node in self._nodes(game.rulebook[0]):
            merged[node["state"].tobytes(), bool(node["landed"])] += float(node["probability"])
        found = (
            Outcome(Position(game, np.frombuffer(bytearray(state), STATE)), has_landed, probability)
            for (state, has_landed), probability in merged.items()
        )
        return tuple(sorted(found, key=lambda outcome: -outcome.probability))

    @cached_property
    def routs(self) -> float:
        """The chance that it breaks the nerve of an enemy."""
        game = self.position.game
        enemies = game.team(game.sides[self.foe])
        nervous = [row for row in enemies if game.roles[row].morale is not None]

        def broken(at: Position) -> int:
            return sum(at.wavers(row) or at.status(row).out in BREAKS for row in nervous)

        now = broken(self.position)
        return min(fsum(p for after, _, p in self.outcomes if broken(after) > now), 1.0)

    def _aftermath(self, when: int) -> Aftermath:
        record = _record(self.position, self.move, self.answers, without_morale(self.position))
        return Aftermath.of(self.position, self.foe, self.price, record["outcomes"][when])

    def _nodes(self, book: Rulebook) -> Iterator[State]:
        """A NODE record for each way that the dice can fall. The next one overwrites it."""
        walk = _walk(self.position, self.move, self.answers, book, self.position.states)
        nodes = walk["nodes"]
        while (at := next_outcome(book, walk)) != NONE:
            yield nodes[at]


@lru_cache(maxsize=128)
def summary_of(
    position: Position, move: Move | str, target: int | str | None = None, answers: Answers = ()
) -> MoveSummary:
    """The summary of a legal move."""
    move = position.move_of(position.code(move, target))
    record = _record(position, move, answers, position.states)
    totals = {name: float(record[name]) for name in TOTALS}
    # A sum of probabilities may pass 1 by a rounding error.
    totals |= {name: min(totals[name], 1.0) for name in TOTALS if name not in _AMOUNTS}
    return MoveSummary(position, move, answers, int(record["foe"]), **totals)


def closest_foe(position: Position) -> int:
    """The enemy whom the mover must answer, or else the closest."""
    return counterpart(position.game.rulebook[0], position.states[0], WAIT, 0)


def _record(position: Position, move: Move, answers: Answers, states: Array) -> State:
    book, record = position.game.rulebook[0], np.zeros(1, SUMMARY)[0]
    foe = counterpart(book, states[0], *_coded(position, move))
    sum_up(book, states[0], foe, _walk(position, move, answers, book, states), record)
    return record


def _walk(position: Position, move: Move, answers: Answers, book: Rulebook, states: Array) -> State:
    walk, names = np.zeros(1, WALK)[0], position.game.rules.numbered_actions
    begin_walk(book, states[0], *_coded(position, move), walk)
    given = [names.index(name) if name else NONE for name in answers[:MAX_ANSWERS]]
    walk["answered"], walk["answers"][: len(given)] = len(given), given
    return walk


def _coded(position: Position, move: Move) -> tuple[int, int]:
    """A move's action and slot."""
    book, code = position.game.rulebook[0], position.code(move)
    return int(book["move_action"][code]), int(book["move_slot"][code])
