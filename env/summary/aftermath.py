"""How things stand once a move has landed or failed, beside how they stood before it."""

from dataclasses import dataclass, field
from functools import cached_property

from ..kernel import effects, legality, turns
from ..kernel.codes import CONDITIONS_BYTE, FACTS, TARGET_CONDITIONS_BYTE, TURN_END, named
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
    gained: tuple[str, ...]
    """Facts as a technique's needs name them: `grip`, `target_prone`, `target_locked`."""
    lost: tuple[str, ...]
    progress: float
    """Towards the goal of the mover's side, where a win is 1 and a loss -1."""

    @classmethod
    def of(cls, before: Position, foe: int, outcome: State) -> "Aftermath":
        """From an OUTCOME record."""
        states = before.states.copy()
        states[0] = outcome["state"]
        gained, lost = (_facts(before.game.rules, int(outcome[key])) for key in ("gained", "lost"))
        after = Position(before.game, states)
        return cls(before, after, foe, gained, lost, float(outcome["progress"]))

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        return changes(self.before, self.after, self.before.mover)

    def change(self, kind: str, row: int) -> Change | None:
        return next((one for one in self.changes if (one.kind, one.row) == (kind, row)), None)

    @property
    def opens(self) -> tuple[str, ...]:
        """The actions that the mover gains for its next turn."""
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
        had, has = (_defences(turn, self.foe) for turn in self._own_turns)
        lost = {name for attack in had if attack in has for name in had[attack] - has[attack]}
        return tuple(sorted(lost))

    @property
    def weakens(self) -> int:
        """The most dice that any of the foe's actions loses."""
        if not self._foes_turns:
            return 0
        had, has = map(_pools, self._foes_turns)
        return max([0, *(had[move] - has[move] for move in had if move in has)])

    @cached_property
    def _own_turns(self) -> tuple[Position, ...]:
        return self._turns(self.before.mover)

    @cached_property
    def _foes_turns(self) -> tuple[Position, ...]:
        return self._turns(self.foe)

    def _turns(self, row: int) -> tuple[Position, ...]:
        """A fighter's turn as it would begin before the move and after it; none if it has none."""
        if self.after.is_over or self.after.status(row).out:
            return ()
        return _turn_of(self.before, row), _turn_of(self.after, row)


def without_morale(position: Position) -> Array:
    """A copy of its states, of shape (1,), in which nobody can break."""
    states = position.states.copy()
    states["fighters"]["breaks_at"] = NONE
    return states


def _turn_of(position: Position, row: int) -> Position:
    if position.turn == row and position.phase == "act" and not position.approached:
        return position
    book, states = position.game.rulebook[0], without_morale(position)
    effects.lose_conditions(book, states[0], position.turn, TURN_END)
    turns.begin_turn(book, states[0], row)
    return Position(position.game, states)


def _new_actions(both: tuple[Position, ...]) -> tuple[str, ...]:
    if not both:
        return ()
    had, has = (dict.fromkeys(move.action for move in turn.moves()) for turn in both)
    return tuple(action for action in has if action not in had and action != "wait")


def _pools(turn: Position) -> dict[Move, int]:
    return {option.move: option.pool.dice for option in turn.options() if option.pool}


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
