"""One practice fight: the player's side against an agent, with the coach looking on."""

import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...agents import Agent, appraise
from ...env.errors import MalformedError
from ...env.play.fight import Fight, Roll, Step
from ...env.play.game import Position
from ...env.play.moves import Move
from ...eval import coach
from ...eval.coach.unasked import note_last_step, unasked_steps
from ..console import out
from ..wording import Wording
from ..wording.shipped_names import position_in
from . import board
from .asking import ask, command_in, move_in, number_in
from .saves import BoutSetup

# Seconds between steps, so that the opponent's turn can be followed as it happens.
_PACE = 0.3


class Bout:
    def __init__(self, fight: Fight, setup: BoutSetup, bot: Agent, path: Path) -> None:
        self.fight, self.setup, self.bot, self.path = fight, setup, bot, path
        self.words = Wording(setup.language)
        self.exact = True
        self.is_saved = False
        self._turn_shown: tuple[int, int] | None = None

    @property
    def shown(self) -> Position:
        return position_in(self.words, self.fight.position)

    def run(self) -> None:
        """Play to the end. Raises EOFError when the player leaves, with everything saved."""
        self.fight.save(self.path)
        self.is_saved = True
        self._introduce()
        self.exact = appraise(self.fight.position).exact
        while not (position := self.fight.position).is_over:
            self._show_turn()
            if position.needs_roll:
                self._roll()
            elif position.game.sides[position.mover] != self.setup.side:
                # A stream for each step, so that a resumed fight goes on as it would have.
                rng = np.random.default_rng([self.fight.seed, len(self.fight.steps), 1])
                self._play(self.bot.choose(position, rng), unasked=True)
            elif self.setup.auto_defence and (move := coach.obvious(position, exact=self.exact)):
                self._play(move, unasked=True)
            else:
                self._decide()
        board.show_heading(self.words.outcome(self.shown))
        board.show_fighters(self.words, position)

    def _introduce(self) -> None:
        words, game = self.words, self.shown.game
        ours = words.listed(game.names[row] for row in game.team(self.setup.side))
        opponent = words.agent(self.setup.bot)
        board.show_sheets(words, game)
        out.print()
        out.print(
            words.say("drill.you_are", name=ours),
            words.say("terminal.opponent", agent=opponent, seed=self.fight.seed),
        )
        if not game.is_duel or game.order != (0, 1):
            out.print(words.say("terminal.order", names=[game.names[row] for row in game.order]))
        for objective in words.objectives(self.shown):
            out.print(objective.text, style="yellow")
        out.print(words.say("terminal.keys"), style="dim")

    def _show_turn(self) -> None:
        position = self.fight.position
        if self._turn_shown != (position.round, position.turn):
            self._turn_shown = position.round, position.turn
            name = self.shown.game.names[position.turn]
            board.show_heading(self.words.say("terminal.heading", round=position.round, name=name))

    def _play(self, move: Move, *, unasked: bool = False) -> None:
        self.fight.play(move)
        self._keep_and_show(unasked)

    def _roll(self) -> None:
        position = self.fight.position
        dice, successes = position.pool.dice, None
        name = self.shown.game.names[position.mover]
        while self.setup.real_dice and dice:
            text = ask(self.words.say("terminal.successes", name=name, dice=dice))
            successes, command = number_in(text), command_in(text)
            if not text or (successes is not None and successes <= position.most_successes):
                break
            if command in (None, "hint", "why"):
                advice = self.words.say("terminal.bad_successes", dice=position.most_successes)
                board.show_lines([advice], "yellow")
            elif self._obey(command):
                return
        self.fight.roll(successes)
        self._keep_and_show()

    def _keep_and_show(self, unasked: bool = False) -> None:
        note_last_step(self.fight, unasked=unasked)
        self.fight.save(self.path)
        board.show_step(self.words, self.fight.steps[-1], len(self.fight.steps) - 1)
        if out.is_terminal and sys.stdin and sys.stdin.isatty():
            time.sleep(_PACE)

    def _decide(self) -> None:
        """Ask until a move is made or taken back. A costly one is made only when asked twice."""
        words, position = self.words, self.shown
        moves = position.moves()
        self._show_choice()
        default, question = None, words.say("terminal.choose")
        if len(moves) == 1:
            default = moves[0]
            question = words.say("terminal.choose_only", move=words.move(position, default))
        while True:
            text = ask(question)
            if command := command_in(text):
                if self._obey(command):
                    return
                continue
            try:
                move = move_in(words, text, position, moves) if text else default
            except MalformedError as error:
                board.show_lines([words.text(error)], "yellow")
                continue
            if move is None:
                self._show_choice()
            elif move == default or not self.setup.coach or self._passes(move):
                self._play(move)
                return
            else:
                quoted = words.say("quoted", text=words.move(position, move))
                default, question = move, words.say("terminal.rethink", move=quoted)

    def _show_choice(self) -> None:
        position = self.fight.position
        if position.contest or position.approached:
            out.print()
        board.show_fighters(self.words, position)
        if pending := self.words.pending(self.shown):
            board.show_lines([pending], "bold")
        board.show_moves(self.words, position, position.moves())

    def _passes(self, move: Move) -> bool:
        verdict = replace(coach.grade(self.fight, move, exact=self.exact), position=self.shown)
        self.fight.save(self.path)
        board.show_lines([self.words.verdict(verdict)], board.GRADE_STYLES[verdict.grade])
        if verdict.marked:
            board.show_lines(self.words.explanation(coach.explain(verdict)), depth=4)
        else:
            board.show_lines(self.words.purpose(coach.motive(verdict.position, move)), "dim", 4)
        return not verdict.marked

    def _obey(self, command: str) -> bool:
        """Carry out a command, and say whether it changed the position."""
        match command:
            case "quit":
                raise EOFError
            case "undo":
                return self._undo()
            case "hint":
                named = Fight(self.shown)
                named.notes = self.fight.notes  # The hint is remembered there.
                advice, *reasons = self.words.hint(coach.hint(named, exact=self.exact))
                self.fight.save(self.path)
                board.show_lines([advice], "bold cyan")
                board.show_lines(reasons, depth=4)
            case "why":
                board.show_unavailable(self.words, self.fight.position)
            case "sheets":
                board.show_sheets(self.words, self.fight.game)
            case "position":
                out.print(str(self.fight.position), soft_wrap=True)
            case _:
                board.show_lines(self.words.say("terminal.help").splitlines())
        return False

    def _undo(self) -> bool:
        steps, unasked = self.fight.steps, unasked_steps(self.fight)
        asked = [at for at, step in enumerate(steps) if at not in unasked and self._asks(step)]
        count = len(steps) - asked[-1] if asked else 0
        board.show_lines([self.words.say(f"terminal.{'undone' if count else 'nothing_to_undo'}")])
        if count:
            self.fight.undo(count).save(self.path)
            self._turn_shown = None
        return bool(count)

    def _asks(self, step: Step) -> bool:
        """Undoing a step that plays itself would only play it again."""
        before = step.before
        if isinstance(step.event, Roll):
            return self.setup.real_dice and before.pool.dice > 0
        return isinstance(step.event, Move) and before.game.sides[before.mover] == self.setup.side
