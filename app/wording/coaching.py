"""What the coach says of one move: a verdict, a hint, and the reasons."""

from collections.abc import Iterable

from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.words import capital
from ...eval.coach import Explanation, Hint, Motive, Reason, Verdict
from .story import Story

# A point of this kind says all that a motive of those kinds would.
_REPEATS = {
    "finish": ("finish",),
    "damage": ("damage", "floored", "held"),
    "breath": ("strangle",),
    "holds": ("best_defence", "defence"),
    "frees": ("best_escape", "escape"),
    "breathes": ("breathe",),
    "opens": ("opens",),
    "rises": ("rise",),
    "parts": ("disengage",),
    "tokens": ("keep_guard",),
}


class Coaching(Story):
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

    def explanation(self, explanation: Explanation) -> list[str]:
        """A sentence for each point, and one with the two scores. Empty if the moves are one."""
        position, better, other = explanation.position, explanation.better, explanation.other
        if better.move == other.move:
            return []
        moves = {
            "best": self._quoted(position, better.move),
            "move": self._quoted(position, other.move),
        }
        lines = [self._point(point, explanation, moves) for point in explanation.points]
        key = "point.scores" if lines else "point.long_run"
        scores = self.say(
            key, better=explanation.better_score, other=explanation.other_score, **moves
        )
        return [capital(line) for line in (*lines, self._labelled(scores, explanation.exact))]

    def _point(self, point: Reason, explanation: Explanation, moves: dict[str, str]) -> str:
        actions = [self.say("quoted", text=self.action(action)) for action in point.actions]
        key = f"point.{point.kind}"
        if point.other == 0 and self.has(f"{key}_alone"):
            key += "_alone"
        elif len(actions) == 2 and len(set(actions)) == 1 and self.has(f"{key}_same"):
            key += "_same"
        pools = [
            facts.pool.dice if facts.pool else 0
            for facts in (explanation.better, explanation.other)
        ]
        return self.say(
            key,
            better=point.better,
            other=point.other,
            actions=self._actions(point.actions) if actions else "",
            first=actions[0] if actions else "",
            second=actions[-1] if actions else "",
            chance=explanation.better.chance,
            other_chance=explanation.other.chance,
            dice=pools[0],
            other_dice=pools[1],
            penalty=point.other - point.better,
            **moves,
        )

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

    def motive(self, motive: Motive) -> str:
        """One line. It gives odds, so it is for the GM's eyes."""
        facts = motive.facts
        return self.say(
            f"motive.{motive.kind}",
            chance=facts.chance,
            finish=facts.finish,
            damage=facts.damage,
            breath=facts.breath,
            actions=self._actions(facts.opens) if facts.opens else "",
        )

    def purpose(self, motive: Motive) -> list[str]:
        """What a move does, and what that does to the enemy from then on."""
        return [self.motive(motive), *self._hindrances(motive)]

    def case_for(self, motive: Motive, explanation: Explanation | None) -> list[str]:
        """What a move does comes first, and only then how it compares with another."""
        points = explanation.points if explanation else ()
        against = self.explanation(explanation) if explanation else []
        said = (at for at, one in enumerate(points) if motive.kind in _REPEATS.get(one.kind, ()))
        if (at := next(said, None)) is not None:
            first = against.pop(at)
        else:
            move = self._quoted(motive.position, motive.facts.move)
            first = capital(self.say("does", move=move, what=_lowered(self.motive(motive))))
        return [first, *self._hindrances(motive), *against]

    def _hindrances(self, motive: Motive) -> list[str]:
        facts = motive.facts
        if motive.kind not in ("opens", "tie_up", "topple"):
            return []
        found = [self.say("hinders.bars", actions=self._actions(facts.bars))] if facts.bars else []
        if facts.weakens:
            found.append(self.say("hinders.weakens", dice=facts.weakens))
        return [self.say("hinders.line", effects=found)] if found else []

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
        action = self.action(contest.action)
        return self.say(f"{kind}.{position.phase}", name=name, action=action, n=contest.successes)

    def _quoted(self, position: Position, move: Move) -> str:
        return self.say("quoted", text=self.move(position, move))

    def _actions(self, actions: Iterable[str]) -> str:
        return self.listed((self.say("quoted", text=self.action(a)) for a in actions), "or")

    def _labelled(self, line: str, exact: bool) -> str:
        return line if exact else f"{line.removesuffix('.')} ({self.say('estimate')})."


def _lowered(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]
