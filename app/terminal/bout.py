"""A practice session in the terminal: what is shown of it, and what is asked."""

import functools
import sys
import time
from dataclasses import replace
from pathlib import Path

from ...agents import Agent, appraise
from ...env.errors import MalformedError
from ...env.play.fight import Edit, Fight
from ...env.play.game import Position
from ...env.play.moves import Move
from ...eval import coach
from ..console import out
from ..session.notes import Practice
from ..session.seats import Autopilot
from ..session.session import Session
from ..wording import Wording
from ..wording.shipped_names import position_in, step_in
from . import board
from .asking import ask, command_in, move_in, number_in

# Seconds between steps, so that the opponent's turn can be followed as it happens.
_PACE = 0.3


class Bout:
    def __init__(self, fight: Fight, options: Practice, bot: Agent, path: Path) -> None:
        autopilot = Autopilot(lambda _, at, rng: bot.choose(at, rng), lambda _: self.exact)
        self.session = Session.begin(fight, options.setup(fight), autopilot)
        self.fight, self.options, self.path = fight, options, path
        self.words = Wording(options.language)
        self.is_saved = False
        self._steps_shown = len(fight.steps)
        self._turn_shown: tuple[int, int] | None = None

    @functools.cached_property
    def exact(self) -> bool:
        """Whether the fight can be solved. Finding out solves it."""
        return appraise(self.fight.position).exact

    @property
    def shown(self) -> Position:
        return position_in(self.words, self.fight.position)

    def run(self) -> None:
        """Play to the end. Raises EOFError when the player leaves, with everything saved."""
        session = self.session
        self._save()
        self._introduce()
        self.exact  # noqa: B018  (any wait comes before the first question)
        session.carry_on()
        while not (position := self._catch_up()).is_over:
            self._show_turn(position)
            if session.autopilot_decides:
                session.run_autopilot()
            elif position.needs_roll:
                self._roll()
            else:
                self._decide()
        board.show_heading(self.words.outcome(self.shown))
        board.show_fighters(self.words, position)

    def _introduce(self) -> None:
        words, game = self.words, self.shown.game
        ours = words.listed(game.names[row] for row in game.team(self.options.side))
        opponent = words.agent(self.options.bot)
        board.show_sheets(words, game)
        out.print()
        out.print(
            words.say("drill.you_are", name=ours),
            words.say("terminal.opponent", agent=opponent, seed=self.fight.seed),
        )
        if rolled := self.fight.initiative:
            out.print(words.initiative(rolled, position_in(words, self.fight.start)))
        if not game.is_duel or game.order != (0, 1):
            out.print(words.say("terminal.order", names=[game.names[row] for row in game.order]))
        for objective in words.objectives(self.shown):
            out.print(objective.text, style="yellow")
        out.print(words.say("terminal.keys"), style="dim")

    def _show_turn(self, position: Position) -> None:
        if self._turn_shown != (position.round, position.turn):
            self._turn_shown = position.round, position.turn
            name = self.shown.game.names[position.turn]
            board.show_heading(self.words.say("terminal.heading", round=position.round, name=name))

    def _save(self) -> None:
        self.session.noted().save(self.path)
        self.is_saved = True

    def _catch_up(self) -> Position:
        """Save the new steps, and only then show them."""
        steps = self.fight.steps
        if len(steps) != self._steps_shown:
            self._save()
        for at in range(self._steps_shown, len(steps)):
            self._show_turn(steps[at].before)
            if isinstance(steps[at].event, Edit):  # An offer was accepted: there is no GM.
                told = self.words.narration(step_in(self.words, steps[at]), at)
                board.show_lines([told], "italic")
            else:
                board.show_step(self.words, steps[at], at)
            if out.is_terminal and sys.stdin and sys.stdin.isatty():
                time.sleep(_PACE)
        self._steps_shown = len(steps)
        return self.fight.position

    def _roll(self) -> None:
        position = self.shown
        name, most = position.game.names[position.mover], position.most_successes
        board.show_lines(filter(None, [self.words.at_stake(position)]), "bold")
        while True:
            text = ask(self.words.say("terminal.successes", name=name, dice=position.pool.dice))
            successes, command = number_in(text), command_in(text)
            if not text or (successes is not None and successes <= most):
                return self.session.roll(successes)
            if command in (None, "hint", "why", "accept"):
                board.show_lines([self.words.say("terminal.bad_successes", dice=most)], "yellow")
            elif self._obey(command):
                return None

    def _decide(self) -> None:
        """Ask until a move is made or taken back. A costly one is made only when asked twice."""
        words, position = self.words, self.shown
        moves = _menu(position)
        self._show_choice()
        default, question = None, words.say("terminal.choose")
        if len(moves) == 1:
            default = moves[0]
            question = words.say("terminal.choose_only", move=words.move(position, default))
        while True:
            text = ask(question)
            # With nothing on offer, the word for yes may be the start of a move's name.
            if (command := command_in(text)) and (command != "accept" or self.session.offer):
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
                continue
            verdict, played = self.session.play(move, insist=move == default)
            if verdict and move != default:
                self._show_verdict(replace(verdict, position=position))
            if played:
                return
            self._save()  # The coach remembers its warning.
            quoted = words.say("quoted", text=words.move(position, move))
            default, question = move, words.say("terminal.rethink", move=quoted)

    def _show_choice(self) -> None:
        position = self.fight.position
        if position.contest or position.approached or position.used_quick:
            out.print()
        board.show_fighters(self.words, position)
        due = self.words.pending(self.shown), self.words.at_stake(self.shown)
        board.show_lines(filter(None, due), "bold")
        board.show_moves(self.words, position, _menu(position))
        if offer := self.session.offer:
            reason, text = offer.worded(self.shown, self.words)
            board.show_lines([reason, self.words.say("terminal.offer", text=text)], "yellow")

    def _show_verdict(self, verdict: coach.Verdict) -> None:
        board.show_lines([self.words.verdict(verdict)], board.GRADE_STYLES[verdict.grade])
        if verdict.marked:
            board.show_lines(self.words.explanation(coach.explain(verdict)), depth=4)
        else:
            motive = coach.motive(verdict.position, verdict.move)
            board.show_lines(self.words.purpose(motive), "dim", 4)

    def _obey(self, command: str) -> bool:
        """Carry out a command, and say whether it changed the position."""
        match command:
            case "quit":
                raise EOFError
            case "undo":
                return self._undo()
            case "accept":
                self.session.answer(accept=True)
                return True
            case "hint":
                advice, *reasons = self.words.hint(self.session.hint(self.shown))
                self._save()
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
        undone = self.session.undo_an_answer()
        if undone:
            self._catch_up()
            self._turn_shown = None
        board.show_lines([self.words.say(f"terminal.{'undone' if undone else 'nothing_to_undo'}")])
        return undone


def _menu(position: Position) -> list[Move]:
    """To end the turn comes last, so that the techniques keep their numbers."""
    return sorted(position.moves(), key=lambda move: position.used_quick and move.action == "wait")
