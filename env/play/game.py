"""A game and its positions. Each gives the other, so they live together."""

import functools
from numbers import Integral

from ..errors import IllegalError, MalformedError, suggest
from ..files import FighterSource, RulesSource, load_fighter, load_rules
from ..kernel import endings, pools, roles, turns
from ..kernel.layout import (
    DEFENCE_ROLL,
    IN,
    NONE,
    OVER,
    PHASES,
    ROLL,
    SOAK_ROLL,
    Array,
    Rulebook,
    State,
)
from ..kernel.soundness import most_successes
from ..words import Message
from . import notation
from .lineup import Lineup
from .moves import Menu, Move, Option, Pool
from .status import Contest, Status, contest_of, ending_names, status_of


class Game(Lineup):
    """Everything about a fight that play does not change; see `Lineup` for its fields."""

    @classmethod
    def duel(
        cls,
        first: FighterSource,
        second: FighterSource,
        rules: RulesSource = None,
        *,
        opener: int = 0,
    ) -> "Game":
        """A duel of two sheets, shipped names or files. `opener=1` lets the second begin."""
        rules = load_rules(rules)
        fighters = (load_fighter(first, rules), load_fighter(second, rules))
        return cls(fighters, (0, 1), (opener, 1 - opener), rules, (0, 0))

    def start(self) -> "Position":
        """The position before the first move."""
        return Position(self, self.opening)


class Position:
    """Immutable and hashable. `play` and `roll` give the next position; `str` gives its text."""

    def __init__(self, game: Game, states: Array) -> None:
        self.game = game
        self.states = states
        """The kernel's state as an array of one, for agents. Copy it before changing it."""

    @classmethod
    def parse(cls, game: Game, text: str) -> "Position":
        """The position that a text such as `r3 A12t1 B9 A:body:B turn:B` describes."""
        return cls(game, game.read(text))

    @classmethod
    def checked(cls, game: Game, states: Array) -> "Position":
        """A position from a state that play did not produce, if the rules can go on from it."""
        return cls(game, game.sound(states))

    def __str__(self) -> str:
        return notation.text(self._state, self.game.rules)

    def __repr__(self) -> str:
        return f"Position({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self.states.tobytes() == other.states.tobytes() and self.game == other.game

    def __hash__(self) -> int:
        return hash(self.states.tobytes())

    def __reduce__(self) -> tuple[type["Position"], tuple[Game, Array]]:
        return type(self), (self.game, self.states)

    @property
    def _state(self) -> State:
        return self.states[0]

    @property
    def _book(self) -> Rulebook:
        return self.game.rulebook[0]

    @property
    def _decision(self) -> Menu:
        return Menu(self.game.rules, self._book, self._state)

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
    def used_quick(self) -> bool:
        """Whether the turn's fighter has used a quick technique in this turn."""
        return bool(self._state["quick"])

    @property
    def charged(self) -> int | None:
        """The row that the turn's fighter has approached in this turn."""
        return None if self._state["charged"] == NONE else int(self._state["charged"])

    @property
    def phase(self) -> str:
        """What is due: `act`, `meet`, `roll`, `defend`, `defence_roll`, `soak_roll` or `over`."""
        return PHASES[int(self._state["phase"])]

    @property
    def mover(self) -> int:
        """The row of the fighter who must decide or roll now."""
        if self.is_over:
            raise IllegalError(Message("play.over"))
        return roles.mover(self._state)

    @property
    def needs_roll(self) -> bool:
        return self._state["phase"] in (ROLL, DEFENCE_ROLL, SOAK_ROLL)

    @property
    def is_over(self) -> bool:
        return bool(self._state["phase"] == OVER)

    @property
    def winner(self) -> int | None:
        """The side that has won; None in a live fight and in a draw."""
        return None if self._state["winner"] == NONE else int(self._state["winner"])

    @property
    def ending(self) -> str | None:
        """The action that beat the last of a side; or `draw`, `ruling`, `nerve_broke`,
        `ward_out`, `captured`, `captive_killed`, `escaped` or `held_out`."""
        if not self.is_over:
            return None
        return ending_names(self.game.rules)[endings.ending_code(self._state)]

    @property
    def is_called_off(self) -> bool:
        """Whether a ruling has ended the fight as a draw."""
        return self.ending == "ruling" and self.winner is None

    @property
    def contest(self) -> Contest | None:
        return contest_of(self.game.rules, self._state)

    @property
    def floor(self) -> tuple[int, ...]:
        """The rows whose sheets' weapons lie on the floor."""
        dropped = int(self._state["floor"])
        return tuple(row for row in range(len(self.game.fighters)) if dropped >> row & 1)

    def status(self, who: int | str) -> Status:
        return status_of(self.game, self._state, self.game.row_of(who))

    def has_acted(self, row: int) -> bool:
        """Whether a fighter's turn in this round is behind it."""
        return bool(int(self._state["acted"]) >> row & 1)

    def wavers(self, row: int) -> bool:
        """Whether a fighter will break when its turn begins, unless something changes."""
        if self.game.roles[row].morale is None or self._state["fighters"][row]["out"] != IN:
            return False
        return bool(endings.lost_nerve(self._state, row) != IN)

    @functools.cached_property
    def _options(self) -> dict[int, Option]:
        return self._decision.options()

    def options(self, *, unavailable: bool = False) -> list[Option]:
        """The legal moves with their pools and odds; on request the others too, with why not."""
        return [option for option in self._options.values() if unavailable or option.legal]

    def moves(self) -> list[Move]:
        return list(self._legal.values())

    @functools.cached_property
    def _legal(self) -> dict[int, Move]:
        return self._decision.legal()

    def code(self, move: Move | str, target: int | str | None = None) -> int:
        """The number of a legal move in masks and policies. A sole target may be left out."""
        action, named = (move, target) if isinstance(move, str) else move
        known = self.game.rules.numbered_actions
        if action not in known:
            hint = suggest(action, self.game.actions)
            raise MalformedError(Message("play.no_action", word=action[:40], hint=hint))
        if not self._legal:
            raise IllegalError(Message("play.over" if self.is_over else "play.dice_due"))
        aimed = self._book["aimed"] >> known.index(action) & 1
        row = self.game.row_of(named) if aimed and named is not None else None

        def fits(one: Move) -> bool:
            return one.action == action and row in (None, one.target)

        found = [code for code, one in self._legal.items() if fits(one)]
        if len(found) == 1:
            return found[0]
        if found:
            raise IllegalError(Message("play.name_a_target", action=action))
        reasons = [option.reason for option in self._options.values() if fits(option.move)]
        why = reasons[0] if reasons else Message("play.not_among")
        open_now = list(dict.fromkeys(one.action for one in self.moves()))
        name = self.game.names[self.mover]
        raise IllegalError(Message("play.closed", name=name, action=action, why=why, open=open_now))

    def move_of(self, code: int) -> Move:
        """The move with that number."""
        return self._legal.get(code) or self._decision.move(code)

    def play(self, move: Move | str, target: int | str | None = None) -> "Position":
        code, states = self.code(move, target), self.states.copy()
        turns.play(self._book, states[0], code)
        return Position(self.game, states)

    @functools.cached_property
    def pool(self) -> Pool:
        """The dice that are due."""
        state = self._state
        if state["phase"] == ROLL:
            return self._decision.action_pool(roles.defender(state), int(state["action"]))
        if state["phase"] == DEFENCE_ROLL:
            return self._decision.defence_pool(int(state["defence"]))
        if state["phase"] == SOAK_ROLL:
            return self._decision.soak_pool()
        raise IllegalError(Message("play.over" if self.is_over else "play.move_due"))

    @property
    def threshold(self) -> int:
        """The successes that must be left for the action under way to land."""
        if self.contest is None:
            raise IllegalError(Message("play.over" if self.is_over else "play.move_due"))
        return int(pools.pending_threshold(self._book, self._state))

    @property
    def most_successes(self) -> int:
        """That the dice which are due can show. Dice that explode have no real limit."""
        return most_successes(self.game.rules, self.pool.dice)

    def successes_left(self, defended: int) -> int:
        """The successes that land if the defence under way rolls that many: 0 if it holds."""
        left = self.successes_past(defended)
        return left if left >= self.threshold else 0

    def successes_past(self, defended: int) -> int:
        """Those that such a defence leaves, whether or not they reach the threshold."""
        return int(pools.successes_left(self._book, int(self._state["successes"]), defended))

    def odds(self) -> list[float]:
        """The chance of each number of successes, from 0 up, on the dice that are due."""
        book, dice = self._book, self.pool.dice
        return list(book["odds"][book["first_odds"][dice] :][: book["most"][dice] + 1].tolist())

    def roll(self, successes: int) -> "Position":
        """The position after the dice that are due show that many successes."""
        if isinstance(successes, bool) or not isinstance(successes, Integral):
            raise MalformedError(Message("play.not_successes", found=repr(successes)))
        self.game.check_roll(self.pool.dice, int(successes))
        states = self.states.copy()
        turns.roll(self._book, states[0], int(successes))
        return Position(self.game, states)
