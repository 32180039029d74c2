"""Reviews, rules of thumb, drills and progress in words."""

from ...env.play.game import Position
from ...env.words import Label, capital
from ...eval import coach
from ...eval.coach import Answer, Decision, Drill, Lesson, Progress, Review, Today
from ...eval.coach.choices import DEFEND, ESCAPE, WEAKEST
from ...eval.coach.lessons import SOUND, Cue
from ...eval.coach.situations import HAS, LEFT
from .coaching import Coaching
from .if_then import amount_within, if_then, order_for
from .shipped_names import name_in


class Wording(Coaching):
    """All that Randori says, in one language. The package's docstring lists the methods."""

    def review(self, review: Review) -> list[str]:
        """The result, the grades, and what decided the fight."""
        voice = "review" if review.own else "review_other"
        lines = [self.say(f"{voice}.{review.result}")]
        if review.counted:
            grades = ", ".join(self.count(n, grade) for grade, n in review.grades.items() if n)
            lines.append(self.say("review.grades", count=len(review.counted), grades=grades))
            if not review.costliest:
                lines.append(self.say("review.clean"))
        lines += self._what_decided(review, voice)
        if not review.exact:
            lines.append(self.say("review.estimate"))
        return lines

    def _what_decided(self, review: Review, voice: str) -> list[str]:
        """The dice outweigh all else in most fights, and must not excuse a mistake."""
        split = review.split
        luck = "good_luck" if review.dice > 0 else "bad_luck"
        parts = {"yours": split.yours, "theirs": split.theirs, "rulings": split.rulings}
        parts |= {luck: review.dice, "unasked": review.unasked}
        largest = max(parts, key=lambda part: abs(parts[part]))
        told = []
        if played := [one.verdict.loss for one in review.decisions if one.verdict.marked]:
            told.append(self.say(f"{voice}.costly", n=len(played), loss=sum(played)))
        if spared := [one.verdict.loss for one in review.marked if one.taken_back]:
            told.append(self.say("review.taken_back", n=len(spared), loss=sum(spared)))
        if abs(parts[largest]) >= 1 and (largest == "yours" or not told):
            told.append(self.say(f"{voice}.mostly.{largest}"))
        return told

    def split(self, review: Review) -> list[tuple[str, str]]:
        """The start, each part and the end, as a label and its points, which add up."""
        split, unasked = review.split.rounded(), round(review.unasked, 1)
        parts = {
            "yours" if review.own else "this_side": split.yours,
            "unasked": unasked,
            "theirs": split.theirs,
            "luck": split.luck - unasked,
            "rulings": split.rulings,
        }
        rows = [("start", self.points(split.start))]
        rows += [
            (part, self.points(points, signed=True))
            for part, points in parts.items()
            if points or part not in ("unasked", "rulings")
        ]
        rows.append(("now" if review.result == "unfinished" else "end", self.points(split.end)))
        return [(self.say(f"split.{part}"), points) for part, points in rows]

    def decision(self, decision: Decision) -> str:
        """A verdict with its round, its fighter and what it answered."""
        position = decision.verdict.position
        told = self.answered(position), self.verdict(decision.verdict), self.aside(decision)
        name, verdict = position.game.names[position.mover], " ".join(filter(None, told))
        return self.say("review.decision", round=position.round, name=name, verdict=verdict)

    def aside(self, decision: Decision) -> str:
        """That a costly move was taken back, and in which rounds its position came up."""
        lines = [self.say("review.first_choice")] if decision.taken_back else []
        if decision.repeats:
            rounds = list(map(str, decision.rounds))
            lines.append(self.say("review.repeated", rounds=rounds, loss=decision.cost))
        return " ".join(lines)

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

    def lesson_title(self, lesson: Lesson) -> str:
        return self.say("lesson.title", name=name_in(self, lesson.fighter))

    def lesson(self, lesson: Lesson) -> list[str]:
        """The rule of thumb, and then what it is worth, why, and how it was checked."""
        rule = lesson.rule
        own = [cue for cue in rule.cues if ":" in cue.feature or cue.feature == "armed"]
        conditions = [rule.situation, *(str(cue) for cue in rule.cues if cue not in own)]
        worded = [self._cue(cue, lesson) for cue in own]
        lines = [if_then(self, conditions, self._plan(lesson), worded=worded)]
        for key, saving in (("now", lesson.now), ("earlier", lesson.earlier)):
            if saving.mistakes and saving.points > 0:
                key = "again" if key == "earlier" and lesson.now.mistakes else key
                line = self.say(f"lesson.{key}", n=saving.mistakes, gain=saving.points)
                lines.append(self._labelled(line, lesson.exact))
        if lesson.motive:
            turn = lesson.motive.position.round
            why = " ".join(self.purpose(lesson.motive))
            lines.append(self.say("lesson.why", round=turn, why=why))
        if lesson.tried:
            kind = "checked" if lesson.held >= SOUND * lesson.tried else "shaky"
            lines.append(self.say(f"lesson.{kind}", n=lesson.tried, held=lesson.held))
        else:
            lines.append(self.say("lesson.own_only" if lesson.exact else "lesson.unchecked"))
        return lines

    def _cue(self, cue: Cue, lesson: Lesson) -> str:
        whose, is_counter, counter = cue.feature.partition(LEFT)
        if is_counter:
            label = lesson.labels.get(LEFT + counter)
            name = self.text(Label(label)) if label else counter.replace("_", " ")
            bounds = {"<=" if cue.at_most else ">=": str(cue.bound)}
            return self.say(
                f"if_then.{whose}left", counter=name, amount=amount_within(self, bounds)
            )
        whose, _, condition = cue.feature.partition(HAS)
        key = f"{'not_' * cue.at_most}{whose}{'has' * bool(condition)}"
        return self.say(f"lesson.when.{key}", thing=self._own_name(condition, lesson))

    def _own_name(self, name: str, lesson: Lesson) -> str:
        label = lesson.labels.get(name)
        return self.text(Label(label)) if label else self.action(name).replace("_", " ")

    def _plan(self, lesson: Lesson) -> str:
        plan = lesson.rule.plan
        if plan in (ESCAPE, DEFEND):
            return self.say("lesson.escape" if plan == ESCAPE else "lesson.defend")
        action = plan.removeprefix(WEAKEST)
        if action in lesson.labels or not self.has(f"order.{action}"):
            order = self.say("if_then.named", action=self._own_name(action, lesson))
        else:
            order = order_for(self, action)
        return self.say("lesson.weakest", order=order) if plan.startswith(WEAKEST) else order

    def drill(self, drill: Drill) -> str:
        """The question. It does not hint at the answer."""
        position = drill.position
        question = self.say(f"drill.question.{drill.theme}")
        line = self.say("drill.you_are", name=position.game.names[position.mover])
        return " ".join(
            filter(None, (line, self._refill(position), self.pending(position), question))
        )

    def _refill(self, position: Position) -> str:
        """Where counters refill with the round, what to spend depends on who is still to act."""
        game = position.game
        if not game.is_duel or all(one.refill != "round" for one in game.rules.counters.values()):
            return ""
        return self.say(
            "drill.goes_first" if game.order[0] == position.mover else "drill.goes_last"
        )

    def answer(self, answer: Answer) -> str:
        verdict = answer.verdict
        kind = "wrong" if not answer.correct else "right" if verdict.grade == "best" else "close"
        if kind == "close" and not round(verdict.loss, 1):
            kind = "level"
        line = self.say(
            f"drill.{kind}",
            move=self._quoted(verdict.position, verdict.move),
            best=self._quoted(verdict.position, verdict.best),
            loss=verdict.loss,
        )
        return self._labelled(line, answer.exact)

    def reasons(self, answer: Answer) -> list[str]:
        """Why a right answer is right, or why the best move beats a wrong one."""
        verdict = answer.verdict
        move = verdict.move if answer.correct else verdict.best
        return self.case_for(coach.motive(verdict.position, move), coach.justify(answer))

    def today(self, today: Today) -> list[str]:
        """What the day's practice still holds, or that it is done."""
        level, left = self.agent(today.level), today.drills - today.answered
        if today.is_done:
            lines = [self.say("today.done", level=level)]
        else:
            key = "first" if today.is_first else "plan" if left else "duel_left"
            lines = [self.say(f"today.{key}", n=left)]
            lines += [self.say("today.due", n=today.due)] if today.due else []
            lines += [] if today.is_first else [self.duel(today.theme, today.level)]
        return lines + ([self.say("today.days", n=today.days)] if today.days > 1 else [])

    def duel(self, theme: str | None, level: str) -> str:
        """Where the day's duel starts, and against whom."""
        key = "today.duel" if theme else "today.even_duel"
        return self.say(key, theme=theme and self.theme(theme), level=self.agent(level))

    def progress(self, progress: Progress) -> list[str]:
        if not (progress.own_fights or progress.drills or progress.mistakes):
            return [self.say("progress.empty")]
        lines = []
        if fights := progress.own_fights:
            won = sum(fight.result == "won" for fight in fights)
            lines.append(self.say("progress.fights", fights=len(fights), won=won))
        earlier, lately = progress.trend()
        if lately is not None:
            key = "progress.loss" if earlier is None else "progress.trend"
            line = self.say(key, lately=lately, earlier=earlier)
            lines.append(self._labelled(line, progress.trend_is_exact()))
        for theme, (right, tried) in progress.themes().items():
            lines.append(
                self.say("progress.theme", theme=self.theme(theme), right=right, tried=tried)
            )
        if progress.mistakes:
            lines.append(self.say("progress.waiting", count=len(progress.mistakes)))
        return [capital(line) for line in lines]
