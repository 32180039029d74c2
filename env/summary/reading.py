"""A move's summary in the names of its rules."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import fsum
from typing import NamedTuple

import numpy as np

from ..kernel.codes import WAIT
from ..kernel.layout import FAILS, LANDS, NONE, STATE, Array, State
from ..model.techniques import Technique
from ..play.game import Position
from ..play.moves import Move, Pool
from .aftermath import Aftermath, without_morale
from .changes import BREAKS
from .outcomes import WALK, begin_walk, next_outcome
from .totals import SUMMARY, TOTALS, counterpart, summarise

_AMOUNTS = ("damage", "breath", "own_damage", "own_breath")


class Outcome(NamedTuple):
    """One way in which a move can turn out."""

    position: Position
    landed: bool
    probability: float


@dataclass(frozen=True)
class MoveSummary:
    """Exact expectations over all rolls, against an intercept and the safest defence."""

    position: Position = field(repr=False)
    move: Move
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

    @cached_property
    def pool(self) -> Pool | None:
        """None for a move that rolls no dice of its own."""
        return next(one.pool for one in self.position.options() if one.move == self.move)

    @property
    def technique(self) -> Technique | None:
        """None for a defence, a run and the frame of a turn."""
        return self.position.game.rules.techniques.get(self.move.action)

    @cached_property
    def lands(self) -> Aftermath:
        """After the mildest way to land."""
        return self._aftermath(LANDS)

    @cached_property
    def fails(self) -> Aftermath:
        return self._aftermath(FAILS)

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """The likeliest first."""
        game, walk = self.position.game, np.zeros(1, WALK)[0]
        book, nodes = game.rulebook[0], walk["nodes"]
        states, landed, probabilities = nodes["state"], nodes["landed"], nodes["probability"]
        merged: dict[tuple[bytes, bool], float] = defaultdict(float)
        begin_walk(book, self.position.states[0], *_coded(self.position, self.move), walk)
        while (at := next_outcome(book, walk)) != NONE:
            merged[states[at].tobytes(), bool(landed[at])] += float(probabilities[at])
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
        record = _record(self.position, self.move, without_morale(self.position))
        return Aftermath.of(self.position, self.foe, record["outcomes"][when])


@lru_cache(maxsize=128)
def summary_of(
    position: Position, move: Move | str, target: int | str | None = None
) -> MoveSummary:
    """The summary of a legal move."""
    move = position.move_of(position.code(move, target))
    record = _record(position, move, position.states)
    totals = {name: float(record[name]) for name in TOTALS}
    # A sum of probabilities may pass 1 by a rounding error.
    totals |= {name: min(totals[name], 1.0) for name in TOTALS if name not in _AMOUNTS}
    return MoveSummary(position, move, int(record["foe"]), **totals)


def closest_foe(position: Position) -> int:
    """The enemy whom the mover must answer, or else the closest."""
    return counterpart(position.game.rulebook[0], position.states[0], WAIT, 0)


def _record(position: Position, move: Move, states: Array) -> State:
    record = np.zeros(1, SUMMARY)[0]
    summarise(position.game.rulebook[0], states[0], *_coded(position, move), record)
    return record


def _coded(position: Position, move: Move) -> tuple[int, int]:
    """A move's action and slot."""
    book, code = position.game.rulebook[0], position.code(move)
    return int(book["move_action"][code]), int(book["move_slot"][code])
