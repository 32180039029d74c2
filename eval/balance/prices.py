"""What a die, a point of health, a weapon and a lack of clothes are worth."""

import functools
from collections.abc import Collection
from dataclasses import dataclass
from itertools import product
from statistics import fmean, median_low
from typing import Any, NamedTuple

from ...env.errors import RandoriError
from ...env.model.fighters import SKILLS, Fighter
from ...env.model.rules import Rules
from ...env.words import Message
from . import naming
from .averages import Statistic, average_by, mean
from .lab import Challenge, Lab
from .repertoire import trained_of
from .settings import trait_of, with_trait
from .study import Pairing, Study
from .survey import Survey

PLAIN_CLOTHING = Fighter.model_fields["clothing"].default
TOP_SKILL = 30
LEVELS_AT_ONCE = 3
CLEAR_WIN = 80  # a curve is followed until it passes this score


class Purchase(NamedTuple):
    """One more of a skill or of health, or with an `item` equipment or a trained technique."""

    key: str
    item: str | None = None

    @property
    def label(self) -> str:
        return self.item or f"+1 {self.key}"

    @property
    def kind(self) -> str:
        if self.key == "techniques":
            return "technique"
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
    """`skill`, `health`, `technique`, `weapon` (against none) or `clothing` (against plain)."""
    mean: Statistic
    least: float
    greatest: float
    by_fighter: dict[str, float]
    next_for: dict[str, float]
    """What it adds to each sheet as it is. Equipment that is no step up is left out."""

    @property
    def words(self) -> str:
        if self.kind in ("weapon", "clothing"):
            return naming.named(self.kind, self.name)
        if self.kind == "technique":
            return Message("balance.training", action=naming.action(self.name))
        return Message("balance.one_more", trait=naming.trait(self.name.removeprefix("+1 ")))


@dataclass(frozen=True)
class Curve:
    """An unarmed fighter with the same dice in every skill, against an armed one."""

    weapon: str
    control_zone: bool
    scores: dict[int, float]
    """By the unarmed fighter's dice, over both orders of turns."""
    dice_needed: int | None
    """The fewest that score 50, if any do."""


@dataclass(frozen=True)
class BareHands:
    armed_dice: int
    health: int
    curves: list[Curve]


def purchases(rules: Rules) -> list[Purchase]:
    return [
        *(Purchase(key) for key in (*rules.all_skills, "health")),
        *(Purchase("weapon", name) for name in rules.weapons),
        *(Purchase("clothing", name) for name in rules.clothing if name != PLAIN_CLOTHING),
        *(Purchase("techniques", name) for name in trained_of(rules)),
    ]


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
        for purchase in purchases(study.rules)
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
    steps: Gains = {}
    for purchase, pairing, sheets in asked:
        without, with_ = (scores.get((pairing, sheet), survey.score(pairing)) for sheet in sheets)
        if without is not None and with_ is not None:
            gains.setdefault(purchase, {})[pairing] = with_ - without
            steps.setdefault(purchase, {})[pairing] = with_ - survey.score(pairing)
    prices = [
        Price(
            name=purchase.label,
            kind=purchase.kind,
            mean=mean(gained, study.sampled),
            least=min(gained.values()),
            greatest=max(gained.values()),
            by_fighter=average_by("fighter", gained),
            next_for={
                name: step
                for name, step in average_by("fighter", steps[purchase]).items()
                if not purchase.item or step >= study.thresholds.dead_worth
            },
        )
        for purchase, gained in gains.items()
    ]
    return prices, gains


def face_weapons(study: Study, lab: Lab) -> BareHands | None:
    """How good bare hands must be against each weapon, held by the roster's middling fighter."""
    roster = study.fighters.values()
    dice = max(1, median_low(getattr(fighter, skill) for fighter in roster for skill in SKILLS))
    health = median_low(fighter.health for fighter in roster)

    def sheet(level: int, weapon: str | None) -> Fighter:
        skills: dict[str, Any] = dict.fromkeys(SKILLS, level)
        added = dict.fromkeys(study.rules.skills, level)
        return Fighter(name="x", health=health, weapon=weapon, skills=added, **skills)

    zones = {zone: study.rules.but(control_zone=zone) for zone in (True, False)}
    curves: dict[tuple[str, bool], dict[int, float]] = {
        (weapon, zone): {} for weapon in study.rules.weapons for zone in zones
    }
    with lab.stage(Message("balance.stage.bare_hands")):
        for lowest, (zone, rules) in product(
            range(1, TOP_SKILL + 1, LEVELS_AT_ONCE), zones.items()
        ):
            asked = [
                (weapon, level)
                for weapon in rules.weapons
                if max(curves[weapon, zone].values(), default=0) < CLEAR_WIN
                for level in range(lowest, lowest + LEVELS_AT_ONCE)
            ]
            duels = [
                Challenge(sheet(level, None), sheet(dice, weapon), side)
                for weapon, level in asked
                for side in (0, 1)
            ]
            scores = [score for score in lab.scores(duels, rules) if score is not None]
            if len(scores) < len(duels):
                return None
            for at, (weapon, level) in enumerate(asked):
                curves[weapon, zone][level] = fmean(scores[2 * at : 2 * at + 2])
    return BareHands(
        dice,
        health,
        [
            Curve(weapon, zone, scores, next((n for n in scores if scores[n] >= 50), None))
            for (weapon, zone), scores in curves.items()
        ],
    )
