"""What a die, a point of health or of a counter, equipment and training are worth."""

import functools
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...env.errors import RandoriError
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.model.vocabulary import MAX_FULL
from ...env.words import Message
from . import naming
from .averages import Statistic, average_by, mean
from .book import gear_of, skills_of
from .duels import Challenge
from .lab import Lab
from .settings import trait_of, with_trait
from .study import Pairing, Study
from .survey import Survey

PLAIN_CLOTHING = Fighter.model_fields["clothing"].default
TOP_SKILL = 30
COUNTER = "counters."  # before its name, since a skill may have the same


class Purchase(NamedTuple):
    """One more of a skill, a counter or health; with an `item`, equipment or training."""

    key: str
    item: str | None = None

    @property
    def label(self) -> str:
        return self.item or f"+1 {self.key}"

    @property
    def kind(self) -> str:
        if self.key == "techniques":
            return "technique"
        if self.key.startswith(COUNTER):
            return "counter"
        return self.key if self.item or self.key == "health" else "skill"

    def sheets(self, fighter: Fighter, rules: Rules) -> tuple[Fighter, Fighter] | None:
        """The fighter without it and with it. None for a sheet that is at its limit."""
        if self.key == "techniques":
            others = tuple(name for name in fighter.techniques if name != self.item)
            knows = self.item in fighter.techniques
            taught = fighter if knows else fighter.but(techniques=(*others, self.item))
            return fighter.but(techniques=others), taught
        if self.item:
            plain: dict[str, Any] = {"weapon": None, "clothing": PLAIN_CLOTHING}
            return fighter.but(**{self.key: plain[self.key]}), fighter.but(**{self.key: self.item})
        try:
            return fighter, with_trait(fighter, self.key, trait_of(fighter, self.key, rules) + 1)
        except RandoriError:
            return None


@dataclass(frozen=True)
class Price:
    """The points that a purchase adds, over the contested pairings."""

    name: str
    kind: str
    """`skill`, `health`, `counter`, `technique` (training, in a defence too), `weapon` (against
    none) or `clothing` (against plain)."""
    mean: Statistic
    least: float
    greatest: float
    by_fighter: dict[str, float]

    @property
    def words(self) -> str:
        if self.kind in ("weapon", "clothing"):
            return naming.named(self.kind, self.name)
        if self.kind == "technique":
            return Message("balance.training", action=naming.action(self.name))
        if self.kind == "counter":
            return Message("balance.one_more_point", counter=self.trait)
        return Message("balance.one_more", trait=self.trait)

    @property
    def trait(self) -> str:
        """The skill or the counter of which it is one more."""
        key = self.name.removeprefix("+1 ")
        return naming.counter(key[len(COUNTER) :]) if self.kind == "counter" else naming.trait(key)


def purchases(rules: Rules) -> list[Purchase]:
    """All that a sheet can have. A counter is the rules' own, and is not among them."""
    return [
        *(Purchase(key) for key in (*rules.all_skills, "health")),
        *(Purchase("weapon", name) for name in rules.weapons),
        *(Purchase("clothing", name) for name in rules.clothing if name != PLAIN_CLOTHING),
        *(Purchase("techniques", name) for name in rules.trained),
    ]


def priced_in(study: Study) -> list[Purchase]:
    """The same, without what the book only inherits."""
    own = {"skill": skills_of(study.rules)}
    own |= {"weapon": gear_of(study, "weapons"), "clothing": gear_of(study, "clothing")}
    every = purchases(study.rules)
    return [one for one in every if one.kind not in own or (one.item or one.key) in own[one.kind]]


Gains = dict[Purchase, dict[Pairing, float]]


def find_prices(
    survey: Survey, lab: Lab, kinds: Collection[str] | None = None
) -> tuple[list[Price], Gains]:
    """The price of everything, or of some kinds of thing, and its gain in each pairing."""
    study = survey.study
    sheets_of = functools.cache(
        lambda bought, name: bought.sheets(study.fighters[name], study.rules)
    )
    asked = [
        (purchase, pairing, sheets)
        for purchase in priced_in(study)
        if kinds is None or purchase.kind in kinds
        for pairing in survey.contested or survey.pairings
        if (sheets := sheets_of(purchase, pairing.fighter))
    ]
    unknown = {
        (pairing, sheet): Challenge(sheet, study.fighters[pairing.opponent], pairing.side)
        for _, pairing, sheets in asked
        for sheet in sheets
        if sheet != study.fighters[pairing.fighter]
    }
    with lab.stage(Message("balance.stage.prices"), len(unknown)):
        scores = dict(zip(unknown, lab.scores(list(unknown.values()), study.rules), strict=True))

    gains: Gains = {}
    for purchase, pairing, sheets in asked:
        without, with_ = (scores.get((pairing, sheet), survey.score(pairing)) for sheet in sheets)
        if without is not None and with_ is not None:
            gains.setdefault(purchase, {})[pairing] = with_ - without
    for counter in study.rules.counters if kinds is None or "counter" in kinds else ():
        if gained := _counter_gains(survey, counter, lab):
            gains[Purchase(COUNTER + counter)] = gained
    prices = [
        Price(
            name=purchase.label,
            kind=purchase.kind,
            mean=mean(gained, study.sampled),
            least=min(gained.values()),
            greatest=max(gained.values()),
            by_fighter=average_by("fighter", gained),
        )
        for purchase, gained in gains.items()
    ]
    return prices, gains


def _counter_gains(survey: Survey, counter: str, lab: Lab) -> dict[Pairing, float]:
    """What one more point of its full adds for a fighter whose opponent goes without."""
    study, sheets = survey.study, survey.study.fighters
    fulls = {name: study.game((name, name)).full_counters(0)[counter] for name in sheets}
    pairings = [p for p in survey.contested or survey.pairings if fulls[p.fighter] < MAX_FULL]
    duels = [study.challenge(pairing)._replace(counter=counter) for pairing in pairings]
    with lab.stage(Message("balance.stage.counter", counter=naming.counter(counter)), len(duels)):
        scores = zip(pairings, lab.scores(duels, study.rules), strict=True)
    return {p: score - survey.score(p) for p, score in scores if score is not None}
