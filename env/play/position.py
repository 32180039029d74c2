"""A moment of a fight, as a value."""

import functools
from dataclasses import dataclass
from numbers import Integral
from typing import Literal

from ..errors import IllegalError, MalformedError, suggest
from ..kernel import roles, turns
from ..kernel.layout import DEFENCE_ROLL, FLED, IN, NONE, OVER, PHASES, ROLL, Array, Rulebook, State
from ..kernel.soundness import flaws
from ..kernel.techniques import ACTIONS, N_AIMED
from . import moves, notation
from .game import Game, rulebook
from .moves import REASONS, Move, Option, Pool


@dataclass(frozen=True)
class Status:
    """How one fighter stands."""

    health: int
    breath: int
    tokens: int
    prone: bool
    contacts: tuple[int, ...]
    holds: int | None
    grip: Literal["body", "throat"] | None
    held_by: tuple[int, ...]
    out: Literal["beaten", "choked", "fled"] | None


@dataclass(frozen=True)
class Contest:
    """The approach or the action under way."""

    action: str
    actor: int
    target: int
    successes: int | None
    defence: str | None


class Position:
    """Immutable and hashable. `play` and `roll` give the next position; `str` gives its text."""

    def __init__(self, game: Game, states: Array) -> None:
        self.game = game
        self.states = states
        """The kernel's state as an array of one, for agents. Copy it before changing it."""

    @classmethod
    def parse(cls, game: Game, text: str) -> "Position":
        """The position that a text such as `r3 A12t1 B9 A:body:B turn:B` describes."""
        return cls.checked(game, notation.parse(game, text))

    @classmethod
    def checked(cls, game: Game, states: Array) -> "Position":
        """A position from a state that play did not produce, if the rules can go on from it."""
        for flaw in flaws(rulebook(game.rules)[0], states[0], game.names):
            raise IllegalError(f"That position cannot be: {flaw}.")
        return cls(game, states)

    def __str__(self) -> str:
        return notation.text(self._state)

    def __repr__(self) -> str:
        return f"Position({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self.states.tobytes() == other.states.tobytes() and self.game == other.game

    def __hash__(self) -> int:
        return hash(self.states.tobytes())

    @property
    def _state(self) -> State:
        return self.states[0]

    @property
    def _rules(self) -> Rulebook:
        return rulebook(self.game.rules)[0]

    @property
    def round(self) -> int:
        return int(self._state["round"])

    @property
    def turn(self) -> int:
        """The row of the fighter whose turn it is."""
        return int(self._state["turn"])

    @property
    def approached(self) -> bool:
        return bool(self._state["approached"])

    @property
    def phase(self) -> str:
        """What is due: `act`, `meet`, `roll`, `defend`, `defence_roll` or `over`."""
        return PHASES[int(self._state["phase"])]

    @property
    def mover(self) -> int:
        """The row of the fighter who must decide or roll now."""
        if self.is_over:
            raise IllegalError("The fight is over.")
        return roles.mover(self._state)

    @property
    def needs_roll(self) -> bool:
        return self._state["phase"] in (ROLL, DEFENCE_ROLL)

    @property
    def is_over(self) -> bool:
        return bool(self._state["phase"] == OVER)

    @property
    def winner(self) -> int | None:
        """The side that has won; None in a live fight and in a draw."""
        side = roles.winner(self._state)
        return None if side == NONE else side

    @property
    def ending(self) -> str | None:
        """The action that ended the fight, `draw`, or `ruling` if a GM's edit did."""
        if not self.is_over:
            return None
        if self._state["action"] != NONE:
            return ACTIONS[int(self._state["action"])]
        return "draw" if self.winner is None else "ruling"

    @property
    def contest(self) -> Contest | None:
        state = self._state
        if state["other"] == NONE:
            return None
        return Contest(
            action=ACTIONS[state["action"]],
            actor=roles.actor(state),
            target=roles.defender(state),
            successes=int(state["successes"]) or None,
            defence=None if state["defence"] == NONE else ACTIONS[state["defence"]],
        )

    def status(self, who: int | str) -> Status:
        row, rows = self.game.row_of(who), range(len(self.game.fighters))
        fighters = self._state["fighters"]
        me = fighters[row]
        out: Literal["beaten", "choked", "fled"] | None = None
        if me["out"] != IN:
            out = "fled" if me["out"] == FLED else "choked" if me["health"] else "beaten"
        return Status(
            health=int(me["health"]),
            breath=self.game.rules.breath - int(me["breath_lost"]),
            tokens=int(me["tokens"]),
            prone=bool(me["prone"]),
            contacts=tuple(other for other in rows if roles.in_contact(self._state, row, other)),
            holds=None if me["grip"] == NONE else int(me["grip"]),
            grip=None if me["grip"] == NONE else "throat" if me["on_throat"] else "body",
            held_by=tuple(other for other in rows if fighters[other]["grip"] == row),
            out=out,
        )

    @functools.cached_property
    def _options(self) -> dict[int, Option]:
        return moves.options(self._rules, self._state)

    def options(self, *, unavailable: bool = False) -> list[Option]:
        """The legal moves with their pools and odds; on request the others too, with why not."""
        return [option for option in self._options.values() if unavailable or option.legal]

    def moves(self) -> list[Move]:
        return [option.move for option in self.options()]

    def code(self, move: Move | str, target: int | str | None = None) -> int:
        """The number of a legal move in masks and policies. A sole target may be left out."""
        action, named = (move, target) if isinstance(move, str) else move
        if action not in ACTIONS:
            raise MalformedError(f"'{action}' is not an action. {suggest(action, ACTIONS)}")
        if not self._options:
            due = "The fight is over." if self.is_over else "Dice are due before the next move."
            raise IllegalError(due)
        aimed = named is not None and ACTIONS.index(action) < N_AIMED
        row = self.game.row_of(named) if aimed and named is not None else None
        found = {
            code: option
            for code, option in self._options.items()
            if option.move.action == action and row in (None, option.move.target)
        }
        legal = [code for code, option in found.items() if option.legal]
        if len(legal) == 1:
            return legal[0]
        if legal:
            raise IllegalError(f"More than one enemy can be the target of {action}: name one.")
        why = REASONS[next(iter(found.values())).lacks[0]] if found else "it is not among the moves"
        open_now = ", ".join(dict.fromkeys(move.action for move in self.moves()))
        name = self.game.names[self.mover]
        raise IllegalError(f"{name} cannot {action} now: {why}. Open: {open_now}.")

    def move_of(self, code: int) -> Move:
        """The move with that number."""
        return moves.move_of(self._state, code)

    def play(self, move: Move | str, target: int | str | None = None) -> "Position":
        code, states = self.code(move, target), self.states.copy()
        turns.play(self._rules, states[0], code)
        return Position(self.game, states)

    @property
    def pool(self) -> Pool:
        """The dice that are due."""
        state = self._state
        if state["phase"] == ROLL:
            target = roles.defender(state)
            return moves.action_pool(self._rules, state, target, int(state["action"]))
        if state["phase"] == DEFENCE_ROLL:
            return moves.defence_pool(self._rules, state, int(state["defence"]))
        raise IllegalError("The fight is over." if self.is_over else "No dice are due: move first.")

    def odds(self) -> list[float]:
        """The chance of each number of successes, from 0 up, on the dice that are due."""
        dice = self.pool.dice
        return [float(chance) for chance in self._rules["odds"][dice, : dice + 1]]

    def roll(self, successes: int) -> "Position":
        """The position after the dice that are due show that many successes."""
        if isinstance(successes, bool) or not isinstance(successes, Integral):
            raise MalformedError(f"Successes are a whole number, not {successes!r}.")
        dice = self.pool.dice
        if not 0 <= successes <= dice:
            raise IllegalError(f"A pool of {dice} gives 0 to {dice} successes, not {successes}.")
        states = self.states.copy()
        turns.roll(self._rules, states[0], int(successes))
        return Position(self.game, states)
