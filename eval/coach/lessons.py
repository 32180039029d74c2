"""One rule of thumb from a player's own mistakes: in this kind of spot, do that.

It is about the theme that cost most. Every rule that would have mended a costly move there is a
candidate. Each is tried on all the player's decisions that it speaks of, the good ones too, and by
the solver on other positions of the duel.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from ...env.model.texts import Text
from .choices import DEFEND, ESCAPE, Choice, plans_in
from .drills import TOLERANCE
from .grading import earns_mark
from .motives import Motive, motive
from .reviewing import Review
from .situations import is_yes_or_no
from .trials import trials_for

SOUND = 0.85
"""The share of the positions tried in which a rule's move must escape a mark."""

_MISTAKES_TRIED = 6
_MOST_CUES = 2
# A rule is harder to remember with each cue, so it must gain that much more.
_KEPT_PER_CUE = 0.8


class Cue(NamedTuple):
    """A bound on one of a choice's features."""

    feature: str
    at_most: bool
    bound: int

    def holds(self, features: dict[str, int]) -> bool:
        seen = features.get(self.feature)
        return seen is not None and (seen <= self.bound if self.at_most else seen >= self.bound)

    def __str__(self) -> str:
        """As a condition of a bot's script."""
        if is_yes_or_no(self.feature):
            return f"not {self.feature}" if self.at_most else self.feature
        return f"{self.feature} {'<=' if self.at_most else '>='} {self.bound}"


class RuleOfThumb(NamedTuple):
    sheet: str
    situation: str
    cues: tuple[Cue, ...]
    plan: str

    @property
    def spot(self) -> tuple[str, str]:
        return self.sheet, self.situation

    def covers(self, choice: Choice) -> bool:
        return (
            (choice.sheet, choice.situation) == self.spot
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
    labels: dict[str, Text] = field(default_factory=dict, compare=False)
    """As in a `Choice`."""


def lesson(review: Review, earlier: Sequence[Choice] = ()) -> Lesson | None:
    """The rule to take from a fight, given the choices of earlier ones. None if there is none.

    After a fight with no mistake it is the rule, if any, that the earlier ones teach its fighter.
    """
    made = [decision.choice for decision in review.counted]
    if not review.marked:
        sheets = {choice.sheet for choice in made}
        return standing_lesson([choice for choice in earlier if choice.sheet in sheets])
    for group in _mistakes_by_cost(made):
        worst = {review.counted[at].verdict.position: made[at] for at in group[:_MISTAKES_TRIED]}
        trials = trials_for(review, list(worst))
        if found := _best(list(worst.values()), made, earlier, trials):
            break
    else:
        return None
    rule, source = found
    position = next(position for position, choice in worst.items() if _mends(rule, choice))
    losses = [trial.plans[rule.plan] for trial in trials if rule.covers(trial)]
    return Lesson(
        rule,
        source.fighter,
        source.theme,
        now=_saving(rule, made),
        earlier=_saving(rule, earlier),
        tried=len(losses),
        held=sum(not earns_mark(loss) for loss in losses),
        motive=motive(position, plans_in(position)[rule.plan]),
        exact=all(c.exact for c in (*made, *earlier) if rule.covers(c)),
        labels=source.labels,
    )


def standing_lesson(choices: Sequence[Choice]) -> Lesson | None:
    """A rule for the costliest theme of past fights in which one mends a repeated mistake."""
    for group in _mistakes_by_cost(choices):
        worst = [choices[at] for at in group[: 2 * _MISTAKES_TRIED]]
        if len(worst) < 2 or not (found := _best(worst, (), choices, ())):
            continue
        rule, source = found
        saving = _saving(rule, choices)
        if saving.mistakes > 1 and _soundness(rule, choices) >= SOUND:
            exact = all(choice.exact for choice in choices if rule.covers(choice))
            about = rule, source.fighter, source.theme
            return Lesson(*about, Saving(0, 0.0), saving, 0, 0, None, exact, source.labels)
    return None


def _mistakes_by_cost(choices: Sequence[Choice]) -> list[list[int]]:
    """The indexes of the marked choices, the worst first, in a group for each theme and situation.

    The costliest theme comes first, and within it the costliest situation.
    """
    themes: dict[str, float] = defaultdict(float)
    situations: dict[tuple[str, str], float] = defaultdict(float)
    groups: dict[tuple[str, str], list[int]] = defaultdict(list)
    for at, choice in sorted(enumerate(choices), key=lambda pair: -pair[1].loss):
        themes[choice.theme] += choice.loss
        situations[choice.theme, choice.situation] += choice.loss
        if choice.marked:
            groups[choice.theme, choice.situation].append(at)
    order = sorted(groups, key=lambda key: (-themes[key[0]], -situations[key]))
    return [groups[key] for key in order]


def _best(
    mistakes: Sequence[Choice],
    now: Sequence[Choice],
    earlier: Sequence[Choice],
    trials: Sequence[Choice],
) -> tuple[RuleOfThumb, Choice] | None:
    """A sound rule before any other, then one for a repeated mistake, then the greatest gain."""
    # Hundreds of rules are tried, and each speaks of one fighter in one situation.
    own, evidence, gains, solved = map(
        _by_spot, ([*now, *earlier], [*(now or earlier), *trials], now or earlier, trials)
    )

    def merit(rule: RuleOfThumb) -> tuple[float, bool, float, bool]:
        saving = _saving(rule, own[rule.spot])
        soundness = _soundness(rule, evidence[rule.spot])
        # A rule so narrow that the solver met no other case of it has not been checked.
        if trials and not any(map(rule.covers, solved[rule.spot])):
            soundness = min(soundness, SOUND - 0.01)
        worth = round(saving.points * _KEPT_PER_CUE ** len(rule.cues), 2)
        return min(soundness, SOUND), saving.mistakes > 1, worth, rule.plan in (ESCAPE, DEFEND)

    sources = {rule: choice for choice in reversed(mistakes) for rule in _candidates(choice)}
    gainful = [rule for rule in sources if _saving(rule, gains[rule.spot]).points > 0]
    if not gainful:
        return None
    best = max(gainful, key=merit)
    return _widened(best, [*own[best.spot], *solved[best.spot]]), sources[best]


def _by_spot(choices: Sequence[Choice]) -> dict[tuple[str, str], list[Choice]]:
    spots = defaultdict(list)
    for choice in choices:
        spots[choice.sheet, choice.situation].append(choice)
    return spots


def _widened(rule: RuleOfThumb, choices: Sequence[Choice]) -> RuleOfThumb:
    """A cue's bound comes from one mistake. Move it out to where the rule stops being the best."""
    for at, cue in enumerate(rule.cues):
        features = {choice.figures.get(cue.feature, cue.bound) for choice in choices}
        beyond = [seen for seen in features if not cue.holds({cue.feature: seen})]
        # The furthest is left out: with it the cue would say nothing.
        for bound in sorted(beyond, reverse=not cue.at_most)[:-1]:
            cues = (*rule.cues[:at], cue._replace(bound=bound), *rule.cues[at + 1 :])
            wider = rule._replace(cues=cues)
            added = (c for c in choices if wider.covers(c) and not rule.covers(c))
            if any(choice.plans[rule.plan] > TOLERANCE for choice in added):
                break
            rule = wider
    return rule


def _candidates(mistake: Choice) -> Iterator[RuleOfThumb]:
    cues = []
    for feature, seen in mistake.figures.items():
        if is_yes_or_no(feature):
            cues.append(Cue(feature, not seen, seen))
        elif feature in ("tokens", "foe_tokens"):
            cues.append(Cue(feature, not seen, min(seen, 1)))
        else:
            cues += [Cue(feature, True, seen), Cue(feature, False, seen)]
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
