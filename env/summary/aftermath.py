"""How things stand once a move has landed or failed, beside how they stood before it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ..kernel import legality, turns
from ..kernel.codes import (
    CONDITIONS_BYTE,
    FACTS,
    TARGET_CONDITIONS_BYTE,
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
        return (
            _new_actions(self._with_and_without_the_price(self.before.mover)) if self.price else ()
        )

    @cached_property
    def undefended(self) -> tuple[str, ...]:
        """The defences that the mover could make against the foe's next blow, but for the price."""
        acts_first = self.before.phase != "act" and not is_mid_turn(self.after, self.foe)
        both = () if acts_first or not self.price else self._with_and_without_the_price(self.foe)
        return _lost_defences(both[1], both[0], self.before.mover) if both else ()

    @cached_property
    def own_dice(self) -> dict[str, int]:
        """The dice that the mover's next actions against the foe gain or lose, without zeros."""
        return _dice_gained(self._own_turns, self.foe)

    @cached_property
    def foes_dice(self) -> dict[str, int]:
        return _dice_gained(self._foes_turns, self.before.mover)

    @cached_property
    def _refunded(self) -> Position:
        game, me, states = self.after.game, self.before.mover, self.after.states.copy()
        full, left = game.full_counters(me), states["fighters"]["counters"][0, me]
        for at, name in enumerate(game.rules.numbered_counters):
            left[at] = min(left[at] + self.price.get(name, 0), full[name])
        return Position(game, states)

    @cached_property
    def _own_turns(self) -> tuple[Position, ...]:
        if self.before.phase == "act" and is_mid_turn(self.after, self.before.mover):
            return self.before, self.after
        return self._turns(self.before.mover)

    @cached_property
    def _foes_turns(self) -> tuple[Position, ...]:
        return self._turns(self.foe)

    def _turns(self, row: int) -> tuple[Position, ...]:
        """A fighter's next turn without the move and after it; none if it has none."""
        is_under_way = is_mid_turn(self.after, row)
        after = next_turn(self.after, row) if is_under_way else next_decision(self.after, row)
        before = after and next_turn(self.before, row)
        return (before, after) if before and after else ()

    def _with_and_without_the_price(self, row: int) -> tuple[Position, ...]:
        paid, free = (next_decision(one, row) for one in (self.after, self._refunded))
        return (paid, free) if paid and free else ()


def next_turn(position: Position, row: int) -> Position | None:
    """A fighter's next turn, if the one under way ended now and everyone until then did nothing.

    Conditions wear off and counters refill on the way, but nobody breaks. None if the fighter is
    out, or the fight would be over by then.
    """
    book, ahead = position.game.rulebook[0], Position(position.game, without_morale(position))
    while not (ahead.is_over or ahead.status(row).out):
        turns.end_turn(book, ahead.states[0])
        if ahead.turn == row and not ahead.is_over:
            return ahead
    return None


def next_decision(position: Position, row: int) -> Position | None:
    """The same, or the position itself if the fighter is to act in it."""
    is_to_act = position.phase == "act" and position.turn == row
    return position if is_to_act else next_turn(position, row)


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


def _rolls(turn: Position, target: int) -> dict[Move, Position]:
    """Each move against a fighter that rolls, with its dice due."""
    made = {move: turn.play(move) for move in turn.moves() if move.target == target}
    return {move: ahead for move, ahead in made.items() if ahead.phase == "roll"}


def _pools(turn: Position, target: int) -> dict[str, int]:
    return {move.action: due.pool.dice for move, due in _rolls(turn, target).items()}


def _dice_gained(both: tuple[Position, ...], target: int) -> dict[str, int]:
    if not both:
        return {}
    had, has = (_pools(turn, target) for turn in both)
    return {action: has[action] - n for action, n in had.items() if has.get(action, n) != n}


def _lost_defences(before: Position, after: Position, row: int) -> tuple[str, ...]:
    had, has = _defences(before, row), _defences(after, row)
    lost = {name for attack in had if attack in has for name in had[attack] - has[attack]}
    return tuple(sorted(lost - {"endure"}))


def _defences(turn: Position, foe: int) -> dict[Move, set[str]]:
    """The foe's answers to each attack on it."""
    book, names = turn.game.rulebook[0], turn.game.rules.numbered_actions
    return {
        move: set(named(legality.pending_defences(book, due.states[0]), names))
        for move, due in _rolls(turn, foe).items()
    }


def _facts(rules: Rules, mask: int) -> tuple[str, ...]:
    own, foes = (
        named(mask >> byte, rules.numbered_conditions)
        for byte in (CONDITIONS_BYTE, TARGET_CONDITIONS_BYTE)
    )
    plain = (fact for fact in named(mask, FACTS) if fact in _WRITABLE)
    return (*plain, *own, *(f"target_{condition}" for condition in foes))
