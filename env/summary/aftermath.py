"""How things stand once a move has landed or failed, beside how they stood before it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ..kernel import effects, legality, turns
from ..kernel.codes import (
    CONDITIONS_BYTE,
    EACH_ROUND,
    FACTS,
    TARGET_CONDITIONS_BYTE,
    TURN_END,
    named,
)
from ..kernel.layout import NONE, Array, State
from ..model.rules import Rules
from ..model.vocabulary import OWN_FACTS, PAIR_FACTS
from ..play.game import Position
from ..play.moves import Move
from .changes import Change, changes

_WRITABLE = {*PAIR_FACTS, *OWN_FACTS, *(f"target_{fact}" for fact in OWN_FACTS)}


@dataclass(frozen=True)
class Aftermath:
    """What a move has changed by the next decision.

    Nobody loses its nerve in it, since a fighter's leaving would hide what the move itself did.
    """

    before: Position = field(repr=False)
    after: Position
    foe: int
    price: Mapping[str, int] = field(hash=False)
    gained: tuple[str, ...]
    """Facts as a technique's needs name them: `grip`, `target_prone`, `target_locked`."""
    lost: tuple[str, ...]
    progress: float
    """Towards the goal of the mover's side, where a win is 1 and a loss -1."""

    @classmethod
    def of(
        cls, before: Position, foe: int, price: Mapping[str, int], outcome: State
    ) -> "Aftermath":
        """From an OUTCOME record."""
        states = before.states.copy()
        states[0] = outcome["state"]
        gained, lost = (_facts(before.game.rules, int(outcome[key])) for key in ("gained", "lost"))
        after = Position(before.game, states)
        return cls(before, after, foe, price, gained, lost, float(outcome["progress"]))

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        return changes(self.before, self.after, self.before.mover)

    def change(self, kind: str, row: int) -> Change | None:
        return next((one for one in self.changes if (one.kind, one.row) == (kind, row)), None)

    @property
    def opens(self) -> tuple[str, ...]:
        """The actions that the mover gains for the rest of its turn, or else for its next."""
        return _new_actions(self._own_turns)

    @property
    def closes(self) -> tuple[str, ...]:
        return _new_actions(self._own_turns[::-1])

    @property
    def opens_for_foe(self) -> tuple[str, ...]:
        return _new_actions(self._foes_turns)

    @property
    def closes_for_foe(self) -> tuple[str, ...]:
        return _new_actions(self._foes_turns[::-1])

    @property
    def bars(self) -> tuple[str, ...]:
        """The defences that the foe loses against the mover."""
        if not self._own_turns:
            return ()
        had, has = self._own_turns
        return _lost_defences(had, has, self.foe)

    @cached_property
    def unaffordable(self) -> tuple[str, ...]:
        """The actions that the mover could use next, but for the move's price."""
        me = self.before.mover
        if not (self.price and self._own_turns):
            return ()
        return _new_actions(tuple(self._next(one, me) for one in (self.after, self._refunded)))

    @cached_property
    def undefended(self) -> tuple[str, ...]:
        """The defences that the mover could make against the foe's next blow, but for the price."""
        acts_first = self.before.phase != "act" and not is_mid_turn(self.after, self.foe)
        if acts_first or not (self.price and self._own_turns and self._foes_turns):
            return ()
        had, has = (self._next(one, self.foe) for one in (self._refunded, self.after))
        return _lost_defences(had, has, self.before.mover)

    @property
    def weakens(self) -> int:
        """The most dice that any of the foe's actions loses."""
        return _dice_gained(self._foes_turns[::-1])

    @property
    def emboldens(self) -> int:
        """The most dice that any of the foe's actions gains."""
        return _dice_gained(self._foes_turns)

    @property
    def strengthens(self) -> int:
        """The most dice that any of the mover's actions gains."""
        return _dice_gained(self._own_turns)

    @cached_property
    def _refunded(self) -> Position:
        game, me, states = self.after.game, self.before.mover, self.after.states.copy()
        full, left = game.full_counters(me), states["fighters"]["counters"][0, me]
        for at, name in enumerate(game.rules.numbered_counters):
            left[at] = min(left[at] + self.price.get(name, 0), full[name])
        return Position(game, states)

    @cached_property
    def _own_turns(self) -> tuple[Position, ...]:
        is_quick = self.after.used_quick and self.before.phase == "act"
        if is_quick and is_mid_turn(self.after, self.before.mover):
            return self.before, self.after
        return self._turns(self.before.mover)

    @cached_property
    def _foes_turns(self) -> tuple[Position, ...]:
        return self._turns(self.foe)

    def _turns(self, row: int) -> tuple[Position, ...]:
        """A fighter's turn as it would begin before the move and after it; none if it has none."""
        if self.after.is_over or self.after.status(row).out:
            return ()
        return self._turn(self.before, row), self._turn(self.after, row)

    def _next(self, position: Position, row: int) -> Position:
        """A fighter's next action, which may come in the turn under way."""
        return position if is_mid_turn(position, row) else self._turn(position, row)

    def _turn(self, position: Position, row: int) -> Position:
        book, states = position.game.rulebook[0], without_morale(position)
        has_begun = position.phase == "act" and not is_mid_turn(position, row)
        if not (position.turn == row and has_begun):
            effects.lose_conditions(book, states[0], position.turn, TURN_END)
            turns.begin_turn(book, states[0], row)
        if row == self.before.turn or self.before.has_acted(row):  # It comes in the next round.
            for fighter in states[0]["fighters"][: len(position.game.fighters)]:
                effects.refill(book, fighter, EACH_ROUND)
        return Position(position.game, states)


def is_mid_turn(position: Position, row: int) -> bool:
    """Whether a fighter acts again in its turn, after an approach or a quick technique."""
    goes_on = position.approached or position.used_quick
    return position.phase == "act" and position.turn == row and goes_on


def without_morale(position: Position) -> Array:
    """A copy of its states, of shape (1,), in which nobody can break."""
    states = position.states.copy()
    states["fighters"]["breaks_at"] = NONE
    return states


def _new_actions(both: tuple[Position, ...]) -> tuple[str, ...]:
    if not both:
        return ()
    had, has = (dict.fromkeys(move.action for move in turn.moves()) for turn in both)
    return tuple(action for action in has if action not in had and action != "wait")


def _pools(turn: Position) -> dict[Move, int]:
    return {option.move: option.pool.dice for option in turn.options() if option.pool}


def _dice_gained(both: tuple[Position, ...]) -> int:
    if not both:
        return 0
    had, has = map(_pools, both)
    return max([0, *(has[move] - had[move] for move in had if move in has)])


def _lost_defences(before: Position, after: Position, row: int) -> tuple[str, ...]:
    had, has = _defences(before, row), _defences(after, row)
    lost = {name for attack in had if attack in has for name in had[attack] - has[attack]}
    return tuple(sorted(lost - {"endure"}))


def _defences(turn: Position, foe: int) -> dict[Move, set[str]]:
    """The foe's answers to each attack on it."""
    book, names = turn.game.rulebook[0], turn.game.rules.numbered_actions
    return {
        move: set(named(legality.pending_defences(book, turn.play(move).states[0]), names))
        for move in _pools(turn)
        if move.target == foe
    }


def _facts(rules: Rules, mask: int) -> tuple[str, ...]:
    own, foes = (
        named(mask >> byte, rules.numbered_conditions)
        for byte in (CONDITIONS_BYTE, TARGET_CONDITIONS_BYTE)
    )
    plain = (fact for fact in named(mask, FACTS) if fact in _WRITABLE)
    return (*plain, *own, *(f"target_{condition}" for condition in foes))
