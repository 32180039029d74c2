"""One rule of thumb from a player's own mistakes: in this kind of spot, do that.

Every rule that would have mended a costly move is a candidate. Each is tried on all the player's
decisions that it speaks of, the good ones too, and by the solver on other positions of the duel.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ...agents import appraise
from ...env.play.position import Position
from .choices import DEFEND, ESCAPE, Choice, plans_in
from .grading import earns_mark
from .motives import Motive, motive
from .reviewing import Review
from .situations import figures_of, situation_of

SOUND = 0.85
"""The share of the positions tried in which a rule's move must escape a mark."""

_MISTAKES_TRIED = 6
_MOST_CUES = 2
# A rule is harder to remember with each cue, so it must gain that much more.
_KEPT_PER_CUE = 0.8

_WALKS, _WALK_STEPS, _MOST_TRIALS = 60, 30, 60


class Cue(NamedTuple):
    """A bound on one of a choice's figures."""

    figure: str
    at_most: bool
    bound: int

    def holds(self, figures: dict[str, int]) -> bool:
        seen = figures.get(self.figure)
        return seen is not None and (seen <= self.bound if self.at_most else seen >= self.bound)

    def __str__(self) -> str:
        """As a condition of a bot's script."""
        if self.figure.endswith(("prone", "armed")):
            return f"not {self.figure}" if self.at_most else self.figure
        return f"{self.figure} {'<=' if self.at_most else '>='} {self.bound}"


class RuleOfThumb(NamedTuple):
    sheet: str
    situation: str
    cues: tuple[Cue, ...]
    plan: str

    def covers(self, choice: Choice) -> bool:
        return (
            (choice.sheet, choice.situation) == (self.sheet, self.situation)
            and self.plan in choice.plans
            and all(cue.holds(choice.figures) for cue in self.cues)
        )


class Saving(NamedTuple):
    """What following a rule would have changed in some decisions."""

    mistakes: int
    """The marked moves that it would have mended."""
    points: float
    """Net of what it would have lost where the player did better."""


@dataclass(frozen=True)
class Lesson:
    rule: RuleOfThumb
    fighter: str
    theme: str
    now: Saving
    """In the fight reviewed."""
    earlier: Saving
    tried: int
    """Other positions of this duel, with something at stake, on which the solver tried it."""
    held: int
    """Those in which its move was best or good."""
    motive: Motive | None
    """What its move does, at the costliest mistake that it mends in this fight."""
    exact: bool


def lesson(review: Review, earlier: Sequence[Choice] = ()) -> Lesson | None:
    """The rule to take from a fight, given the choices of earlier ones. None if there is none.

    After a fight with no mistake it is the rule, if any, that the earlier ones teach its fighter.
    """
    made = {decision: decision.choice for decision in review.decisions}
    worst = review.costliest[:_MISTAKES_TRIED]
    if not worst:
        sheets = {choice.sheet for choice in made.values()}
        return standing_lesson([choice for choice in earlier if choice.sheet in sheets])
    trials = _trials(review, {made[decision].situation for decision in worst})
    found = _best([made[decision] for decision in worst], list(made.values()), earlier, trials)
    if found is None:
        return None
    rule, source = found
    position = next(d for d in worst if _mends(rule, made[d])).verdict.position
    losses = [trial.plans[rule.plan] for trial in trials if rule.covers(trial)]
    return Lesson(
        rule,
        source.fighter,
        source.theme,
        now=_saving(rule, list(made.values())),
        earlier=_saving(rule, earlier),
        tried=len(losses),
        held=sum(not earns_mark(loss) for loss in losses),
        motive=motive(position, plans_in(position)[rule.plan]),
        exact=all(c.exact for c in (*made.values(), *earlier) if rule.covers(c)),
    )


def standing_lesson(choices: Sequence[Choice]) -> Lesson | None:
    """The rule that mends most in past fights, if it mends a mistake made more than once."""
    worst = sorted((choice for choice in choices if choice.marked), key=lambda c: -c.loss)
    found = _best(worst[: 2 * _MISTAKES_TRIED], (), choices, ())
    if found is None:
        return None
    rule, source = found
    saving = _saving(rule, choices)
    if saving.mistakes < 2 or _soundness(rule, choices) < SOUND:
        return None
    exact = all(choice.exact for choice in choices if rule.covers(choice))
    return Lesson(rule, source.fighter, source.theme, Saving(0, 0.0), saving, 0, 0, None, exact)


def _best(
    mistakes: Sequence[Choice],
    now: Sequence[Choice],
    earlier: Sequence[Choice],
    trials: Sequence[Choice],
) -> tuple[RuleOfThumb, Choice] | None:
    """A sound rule before any other, then one for a repeated mistake, then the greatest gain."""
    own = [*now, *earlier]

    def merit(rule: RuleOfThumb) -> tuple[float, bool, float, bool]:
        saving = _saving(rule, own)
        soundness = _soundness(rule, [*(now or earlier), *trials])
        # A rule so narrow that the solver met no other case of it has not been checked.
        if trials and not any(map(rule.covers, trials)):
            soundness = min(soundness, SOUND - 0.01)
        worth = round(saving.points * _KEPT_PER_CUE ** len(rule.cues), 2)
        return min(soundness, SOUND), saving.mistakes > 1, worth, rule.plan in (ESCAPE, DEFEND)

    sources = {rule: choice for choice in reversed(mistakes) for rule in _candidates(choice)}
    gainful = [rule for rule in sources if _saving(rule, now or earlier).points > 0]
    if not gainful:
        return None
    best = max(gainful, key=merit)
    return best, sources[best]


def _candidates(mistake: Choice) -> Iterator[RuleOfThumb]:
    cues = []
    for figure, seen in mistake.figures.items():
        if figure.endswith(("prone", "armed")):
            cues.append(Cue(figure, not seen, seen))
        elif figure.endswith("tokens"):
            cues.append(Cue(figure, not seen, min(seen, 1)))
        else:
            cues += [Cue(figure, True, seen), Cue(figure, False, seen)]
    for plan, loss in mistake.plans.items():
        if not earns_mark(loss):
            for count in range(_MOST_CUES + 1):
                for some in combinations(cues, count):
                    yield RuleOfThumb(mistake.sheet, mistake.situation, some, plan)


def _mends(rule: RuleOfThumb, choice: Choice) -> bool:
    return rule.covers(choice) and choice.marked and not earns_mark(choice.plans[rule.plan])


def _saving(rule: RuleOfThumb, choices: Sequence[Choice]) -> Saving:
    covered = [choice for choice in choices if rule.covers(choice)]
    return Saving(
        sum(_mends(rule, choice) for choice in covered),
        sum(choice.loss - choice.plans[rule.plan] for choice in covered),
    )


def _soundness(rule: RuleOfThumb, choices: Sequence[Choice]) -> float:
    losses = [choice.plans[rule.plan] for choice in choices if rule.covers(choice)]
    return sum(not earns_mark(loss) for loss in losses) / max(len(losses), 1)


def _trials(review: Review, situations: set[str]) -> list[Choice]:
    """Solved decisions of those kinds that the fight might have come to, but did not."""
    if not review.exact:
        return []
    met = [decision.verdict.position for decision in review.decisions]
    costly = [decision.verdict.position for decision in review.costliest]
    starts = [position for position in met if position.game == costly[0].game]
    seen, room = set(map(_looks, met)), dict.fromkeys(situations, _MOST_TRIALS)
    trials, rng = [], np.random.default_rng(review.seed)
    for walk in range(_WALKS):
        pool = starts if walk % 2 else [position for position in costly if position in starts]
        for position in _walk(pool[rng.integers(len(pool))], rng):
            if position.game.sides[position.mover] != review.side:
                continue
            if room.get(situation := situation_of(position)) and _looks(position) not in seen:
                seen.add(_looks(position))
                room[situation] -= 1
                found = appraise(position)
                if found.exact and earns_mark(found.moves[0].score - found.moves[-1].score):
                    trials.append(Choice.of(position, found.moves, 0.0, exact=True))
    return trials


def _walk(position: Position, rng: np.random.Generator) -> Iterator[Position]:
    """The choices met in random play."""
    for _ in range(_WALK_STEPS):
        if position.is_over:
            return
        if position.needs_roll:
            odds = np.array(position.odds())
            position = position.roll(int(rng.choice(len(odds), p=odds / odds.sum())))
            continue
        moves = position.moves()
        if len(moves) > 1:
            yield position
        position = position.play(moves[rng.integers(len(moves))])


def _looks(position: Position) -> tuple[object, ...]:
    """The same spot in another round is no new trial."""
    return (
        situation_of(position),
        position.contest,
        *figures_of(position).values(),
        *position.moves(),
    )
