"""A fight in progress: who decides for each fighter, and what happens unasked."""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

import numpy as np

from ...env import edits
from ...env.errors import IllegalError, RandoriError
from ...env.model.techniques import Technique
from ...env.play.fight import Edit, Fight, Step
from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.words import Message
from ...eval import coach
from ...eval.coach.happenings import calls_a_contest
from ..validation import Refusal
from . import hiding
from .forced import differ_only_in_probability, forced_step
from .history import History
from .offers import Offer, standing_offer
from .seats import Autopilot, SeatPlan
from .setup import Mark, Setup

Ruling = Callable[[Position], tuple[Position, list[SeatPlan]]]


class Session(History):
    def __init__(self, fight: Fight, setup: Setup, autopilot: Autopilot) -> None:
        super().__init__(fight, setup)
        self.autopilot = autopilot
        self._proposed: tuple[object, Move] | None = None

    @classmethod
    def begin(cls, fight: Fight, setup: Setup, autopilot: Autopilot) -> "Session":
        session = cls(fight, setup, autopilot)
        session.seat(setup.seats)
        # It tells two fights with the same seed apart in the player's progress.
        fight.notes.setdefault("started", datetime.now(UTC).isoformat())
        return session

    @property
    def ambush(self) -> int | None:
        """The hidden row whose turn it is, or at whom the proposal is aimed. The GM decides."""
        if not self.hidden or self.position.phase != "act":
            return None
        if self.position.turn in self.hidden:
            return self.position.turn
        target = self.proposal().target if self.autopilot_decides else None
        return target if target in self.hidden else None

    @property
    def offer(self) -> Offer | None:
        """That NPCs leave the fight, or that it ends. It holds nothing up."""
        return standing_offer(self) if self.autopilot.can_make_offers() else None

    @property
    def own_side(self) -> int:
        return self.setup.own_side(self.fight.game)

    @property
    def is_exact(self) -> bool:
        return self.autopilot.is_exact(self.position)

    @property
    def autopilot_decides(self) -> bool:
        position = self.position
        return not (position.is_over or position.needs_roll or position.mover in self.people)

    @property
    def asks_for_dice(self) -> bool:
        """Whether the app waits to be told about the rolls of whoever must move now."""
        dice, position = self.setup.settings.dice, self.position
        if position.is_over:
            return False
        return dice == "ask" or (dice == "npcs" and position.mover in self.people)

    @property
    def goes_on_alone(self) -> bool:
        """Whether the next step is taken with no question. In practice the opponent's all are."""
        opposing = self.setup.mode == "practice" and self.autopilot_decides
        return opposing or self._unasked() is not None

    def rule(self, position: Position, seats: list[SeatPlan], note: str = "") -> None:
        """A ruling and the seats that go with it, as one step."""
        self._check(seats, position)
        self._add(Edit(position, note), seats=seats)
        while self.setup.settings.auto_forced and (step := forced_step(self.position)):
            self._add(step, unasked=True)

    def rule_by(self, change: Ruling, note: str = "") -> None:
        """As `rule`, but it never takes the players back to a turn that they saw as passed.

        On a hidden fighter's turn they already see the next. If the change would put another before
        that, as a newcomer at the end of the round does, the hidden fighter first keeps waiting.
        """
        now, (position, seats) = self.position, change(self.position)
        step = Step(now, Edit(position), position)
        hidden = {row for row, seat in enumerate(seats) if seat.hidden} - hiding.involved(step)
        if now.turn in hidden & self.hidden and not (now.is_over or hiding.skips_a_turn(step)):
            seen, clock = hiding.as_seen(now, hidden), hiding.clock(position, hidden)
            if not seen.is_over and clock != hiding.clock(now, hidden):
                with suppress(RandoriError):  # One whom it concerns may have fled by then.
                    later = change(seen)[0]
                    position = position if clock == hiding.clock(later, hidden) else later
        self.rule(position, seats, note)

    def answer(self, *, accept: bool, rows: Collection[int] | None = None) -> None:
        """A yes is a ruling, for all who would leave or for some `rows`. A no is no step: it
        holds for the rest of the fight, whatever is undone."""
        if (offer := self.offer) is None:
            raise Refusal("no_offer")
        if accept:
            self.rule_by(lambda position: (offer.taken(position, rows), self.seats))
        else:
            self.setup.settings = self.setup.settings.model_copy(update={offer.setting: False})

    def keep_waiting(self) -> None:
        """Pass the turn, and leave the ambush unsprung."""
        self.rule(edits.skip_turn(self.position), self.seats)

    def call_a_contest(self, technique: Technique, target: int | None) -> None:
        """An improvised action of the fighter whose turn it is. It goes on as any move does."""
        self._add(Edit(edits.improvise(self.position, technique, target)))
        self.carry_on()

    def proposal(self) -> Move:
        """The autopilot's move. It follows from the seed, so a reload shows the same one."""
        position, steps = self.position, len(self.fight.steps)
        seat = self.seats[position.mover]
        key = position, steps, seat.level, seat.style, seat.model, self.is_exact, self.hidden
        if self._proposed is None or self._proposed[0] != key:
            # A stream for each step, so that a resumed fight goes on as it would have.
            rng = np.random.default_rng([self.fight.seed, steps, 1])
            move = self.autopilot.choose(seat, position, rng)
            # Nobody goes for a hidden enemy while there is one in sight.
            if move.target in (hidden := self.hidden - {position.mover}):
                known = hiding.without(position, hidden)
                other = move if known.is_over else self.autopilot.choose(seat, known, rng)
                move = other if other in position.moves() else move
            self._proposed = key, move
        return self._proposed[1]

    def play(
        self, move: Move, *, insist: bool, successes: int | None = None
    ) -> tuple[coach.Verdict | None, bool]:
        """Play a move, unless the coach offers a rethink. Gives its verdict, and whether it did.

        `successes` are those of the move's own roll, on real dice.
        """
        position, at, practice = self.position, len(self.fight.steps), self.setup.mode == "practice"
        if practice and self.autopilot_decides:
            raise Refusal("table_only")
        move = position.move_of(position.code(move))  # An illegal one is refused before its grade.
        if successes is not None:
            if (rolling := position.play(move)).phase == "soak_roll":
                raise IllegalError(Message("table.no_own_roll"))
            rolling.roll(successes)
        verdict, coaching = None, self.setup.settings.coach
        if practice and len(position.moves()) > 1:
            coach.remember_choice(self.fight, move)  # It counts even if it is undone.
        if practice and coaching != "off" and len(position.moves()) > 1:
            verdict = coach.grade(self.fight, move, exact=self.is_exact)
            if verdict.marked and coaching == "rethink" and not insist:
                return verdict, False
        if practice and self.offer:  # A player who plays on has said no.
            self.answer(accept=False)
        self._add(move, unasked=self.autopilot_decides and move == self.proposal())
        if verdict:
            self.setup.marks[at] = Mark(grade=verdict.grade, loss=verdict.loss, exact=verdict.exact)
        if successes is not None:
            self._add("roll", successes=successes)
        self.carry_on()
        return verdict, True

    def hint(self, named: Position) -> coach.Hint:
        """`named` is the present position under the names that the reader knows."""
        fight = Fight(named)
        fight.notes = self.fight.notes  # The hint is remembered there.
        return coach.hint(fight, exact=self.is_exact)

    def roll(self, successes: int | None) -> None:
        self._add("roll", successes=successes)
        self.carry_on()

    def run_autopilot(self) -> None:
        """Let it decide until the turn ends or a person is needed. It springs no ambush."""
        if not self.autopilot_decides:
            raise IllegalError(Message("table.nothing_to_decide"))
        turn = self.position.round, self.position.turn
        while self.autopilot_decides and turn == (self.position.round, self.position.turn):
            if self.ambush is not None:
                self.keep_waiting()
            else:
                self._add(self.proposal(), unasked=True)
                self.carry_on()

    def finish(self, rounds: int | None = None) -> None:
        """Let the autopilot and the app's dice play for everyone, to the end or for some rounds."""
        if self.position.is_over:
            raise IllegalError(Message("table.over"))
        here, begun = len(self.fight.steps), self.position.round
        first = next((at for at, to in self.setup.handed_over.items() if to == here), here)
        while not self.position.is_over and not (rounds and self.position.round >= begun + rounds):
            self._add("roll" if self.position.needs_roll else self.proposal(), unasked=True)
        self.setup.handed_over[first] = len(self.fight.steps)

    def carry_on(self) -> None:
        """Take the steps that nobody needs to be asked about."""
        while step := self._unasked():
            self._add(step, unasked=True)

    def undo(self, steps: int | None) -> None:
        """Take back that many steps, or else all since somebody was last asked."""
        here = len(self.fight.steps)
        played_out = (here - at for at, to in self.setup.handed_over.items() if at < here == to)
        count = steps or next(played_out, None)
        self._go_back(count or 1)
        while not count and self.fight.steps and self._came_unasked():
            self._go_back(1)

    def undo_an_answer(self) -> bool:
        """As `undo`, unless nobody has been asked yet: those steps would only come again."""
        here = len(self.fight.steps)
        if here:
            self.undo(None)
        if here and self.goes_on_alone:
            self._go_forward(here - len(self.fight.steps))
        return len(self.fight.steps) < here

    def redo(self, steps: int | None) -> None:
        here = len(self.fight.steps)
        count = steps or self.setup.handed_over.get(here, here) - here
        self._go_forward(count or 1)
        while not count and self.fight.undone and self._came_unasked():
            self._go_forward(1)

    def _came_unasked(self) -> bool:
        """Whether the next undone step followed from the one before it, with no question."""
        last, following = self.fight.steps[-1], self.fight.undone[0]
        if isinstance(following.event, Edit):
            return False
        if isinstance(last.event, Edit) and not calls_a_contest(last):
            return self.setup.settings.auto_forced and forced_step(self.position) is not None
        return self.goes_on_alone

    def _unasked(self) -> Move | Literal["roll"] | None:
        position, settings = self.position, self.setup.settings
        if position.needs_roll:
            return forced_step(self.position) if self.asks_for_dice else "roll"
        if settings.auto_forced and (forced := forced_step(self.position)):
            return forced
        answering = position.phase in ("meet", "defend")
        if self.autopilot_decides:
            if answering and (self.setup.mode == "practice" or settings.auto_npc):
                return self.proposal()
            if self.setup.mode == "table" and settings.auto_npc and self._closes_in():
                return self.proposal()
        if (
            settings.auto_defence
            and position.phase == "defend"
            and differ_only_in_probability(position)
        ):
            return coach.obvious(position, exact=self.is_exact)
        return None

    def _closes_in(self) -> bool:
        """Whether the proposal is an approach, and springs no ambush.

        The fight pauses after a break, which the GM may overrule, and before one who would
        rather leave charges.
        """
        if self.just_broke or self.ambush is not None or self.proposal().action != "approach":
            return False
        return not ((offer := self.offer) and self.position.turn in offer.leavers)
