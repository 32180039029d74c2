"""The coach's results in words."""

from collections.abc import Iterable

from ...env.play.moves import Move
from ...env.play.position import Position
from ...env.words import capital
from ...eval.coach import (
    Answer,
    Decision,
    Drill,
    Explanation,
    Hint,
    Motive,
    Progress,
    Reason,
    Review,
    Verdict,
)
from .story import Story


class Wording(Story):
    """All that Randori says, in one language. The package's docstring lists the methods."""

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
        why = self.explanation(hint.explanation) if hint.explanation else []
        if len(why) < 2:
            why.insert(0, self.motive(hint.motive))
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

    def review(self, review: Review) -> list[str]:
        """The result, the grades, and what decided the fight."""
        lines = [self.say(f"review.{review.result}")]
        if review.decisions:
            grades = ", ".join(self.count(n, grade) for grade, n in review.grades.items() if n)
            lines.append(self.say("review.grades", count=len(review.decisions), grades=grades))
            if not review.costliest:
                lines.append(self.say("review.clean"))
        parts = {
            part: getattr(review.split, part) for part in ("yours", "theirs", "luck", "rulings")
        }
        largest = max(parts, key=lambda part: abs(parts[part]))
        if abs(parts[largest]) >= 1:
            luck = "good_luck" if parts["luck"] > 0 else "bad_luck"
            lines.append(self.say(f"review.mostly.{luck if largest == 'luck' else largest}"))
        return lines if review.exact else [*lines, self.say("review.estimate")]

    def split(self, review: Review) -> list[tuple[str, str]]:
        """The start, each part and the end, as a label and a figure. The figures add up."""
        split = review.split.rounded()
        parts = ["yours", "theirs", "luck", *(["rulings"] if split.rulings else [])]
        end = "now" if review.result == "unfinished" else "end"
        return [
            (self.say("split.start"), self.points(split.start)),
            *((self.say(f"split.{p}"), self.points(getattr(split, p), signed=True)) for p in parts),
            (self.say(f"split.{end}"), self.points(split.end)),
        ]

    def decision(self, decision: Decision) -> str:
        """A verdict with its round and its fighter, for the list of costliest moves."""
        position = decision.verdict.position
        name, verdict = position.game.names[position.mover], self.verdict(decision.verdict)
        return self.say("review.decision", round=position.round, name=name, verdict=verdict)

    def dice_check(self, review: Review) -> str:
        if review.false_rolls:
            steps = ", ".join(map(str, review.false_rolls))
            lines = [self.say("check.wrong", seed=review.seed, steps=steps)]
        else:
            key = "check.sound" if review.rolls else "check.none"
            lines = [self.say(key, seed=review.seed, rolls=review.rolls)]
        if review.typed_rolls:
            lines.append(self.say("check.typed", rolls=review.typed_rolls))
        return " ".join(lines)

    def drill(self, drill: Drill) -> str:
        """The question. It does not hint at the answer."""
        position = drill.position
        question = self.say(f"drill.question.{drill.theme}")
        line = self.say("drill.you_are", name=position.game.names[position.mover])
        return " ".join(filter(None, (line, self.pending(position), question)))

    def pending(self, position: Position) -> str:
        """The approach or attack that the mover must answer; empty if there is none."""
        contest = position.contest
        if contest is None or position.needs_roll:
            return ""
        name = position.game.names[position.turn if position.phase == "meet" else contest.actor]
        action = self.action(contest.action)
        return self.say(f"pending.{position.phase}", name=name, action=action, n=contest.successes)

    def answer(self, answer: Answer) -> str:
        verdict = answer.verdict
        kind = "wrong" if not answer.correct else "right" if verdict.grade == "best" else "close"
        line = self.say(
            f"drill.{kind}",
            move=self._quoted(verdict.position, verdict.move),
            best=self._quoted(verdict.position, verdict.best),
            loss=verdict.loss,
        )
        return self._labelled(line, answer.exact)

    def progress(self, progress: Progress) -> list[str]:
        if not (progress.fights or progress.drills):
            return [self.say("progress.empty")]
        lines = []
        if progress.fights:
            won = sum(fight.result == "won" for fight in progress.fights)
            lines.append(self.say("progress.fights", fights=len(progress.fights), won=won))
        earlier, lately = progress.trend()
        if lately is not None:
            key = "progress.loss" if earlier is None else "progress.trend"
            lines.append(self.say(key, lately=lately, earlier=earlier))
        for theme, (right, tried) in progress.themes().items():
            lines.append(
                self.say("progress.theme", theme=self.theme(theme), right=right, tried=tried)
            )
        if progress.mistakes:
            lines.append(self.say("progress.waiting", count=len(progress.mistakes)))
        return [capital(line) for line in lines]

    def _quoted(self, position: Position, move: Move) -> str:
        return self.say("quoted", text=self.move(position, move))

    def _actions(self, actions: Iterable[str]) -> str:
        return self.listed((self.say("quoted", text=self.action(a)) for a in actions), "or")

    def _labelled(self, line: str, exact: bool) -> str:
        return line if exact else f"{line.removesuffix('.')} ({self.say('estimate')})."
