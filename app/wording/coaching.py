"""What the coach says of one move: a verdict or a hint."""

from ...env.play.game import Position
from ...env.words import capital
from ...eval.coach import Hint, Verdict
from .reasons import ReasonWords


class Coaching(ReasonWords):
    def verdict(self, verdict: Verdict) -> str:
        """The grade, what the move lost, and the better move."""
        followed = verdict.advised and verdict.move != verdict.best
        kind = "marked" if verdict.marked else "advised" if followed else verdict.grade
        if kind == "good" and self.points(verdict.loss) == self.points(0):
            kind = "level"
        line = self.say(
            "verdict.forced" if verdict.forced else f"verdict.{kind}",
            grade=capital(self.grade(verdict.grade)),
            move=self._quoted(verdict.position, verdict.move),
            best=self._quoted(verdict.position, verdict.best),
            loss=verdict.loss,
        )
        return self._labelled(line, verdict.exact or verdict.forced)

    def hint(self, hint: Hint) -> list[str]:
        """The move to make, and then why."""
        line = self.say("hint", move=self._quoted(hint.position, hint.move))
        why = self.case_for(hint.motive, hint.explanation)
        if len(hint.equals) == len(hint.moves) - 1 > 1:
            why.append(self.say("all_equal"))
        elif hint.equals:
            equals = self.listed(self._quoted(hint.position, move) for move in hint.equals)
            why.append(self.say("equals", moves=equals))
        return [self._labelled(line, hint.exact), *why]

    def answered(self, position: Position) -> str:
        """What a past decision replied to; empty for an action in one's own turn."""
        return self._under_way("answered", position)

    def pending(self, position: Position) -> str:
        """The approach or attack that the mover must answer; empty if there is none."""
        return self._under_way("pending", position)

    def _under_way(self, kind: str, position: Position) -> str:
        contest = position.contest
        if contest is None or position.needs_roll:
            return ""
        name = position.game.names[position.turn if position.phase == "meet" else contest.actor]
        action = self.label(position.game, contest.action)
        return self.say(f"{kind}.{position.phase}", name=name, action=action, n=contest.successes)
