"""What a die, a point of health, a weapon and a lack of clothes are worth."""

from dataclasses import dataclass
from statistics import fmean, median_low
from typing import Any, NamedTuple

from ...env.errors import RandoriError
from ...env.model.fighters import SKILLS, Fighter
from ...env.model.rules import Rules
from ...env.play.game import Game
from .duels import Job
from .figures import Figure, mean
from .lab import Lab
from .plans import average_by
from .study import Corner, Study
from .survey import Survey

PLAIN_CLOTHING = Fighter.model_fields["clothing"].default
TOP_SKILL = 30
LEVELS_AT_ONCE = 3
CLEAR_WIN = 80  # a curve is followed until it passes this score


class Purchase(NamedTuple):
    """One more of a figure of the sheet, or with an `item` a piece of equipment."""

    key: str
    item: str | None = None

    @property
    def label(self) -> str:
        return self.item or f"+1 {self.key}"

    def sheets(self, fighter: Fighter) -> tuple[Fighter, Fighter] | None:
        """The fighter without it and with it. None for a sheet that is at its limit."""
        if self.item:
            plain: dict[str, Any] = {"weapon": None, "clothing": PLAIN_CLOTHING}
            return fighter.but(**{self.key: plain[self.key]}), fighter.but(**{self.key: self.item})
        try:
            return fighter, fighter.but(**{self.key: getattr(fighter, self.key) + 1})
        except RandoriError:
            return None


@dataclass(frozen=True)
class Price:
    """The points that a purchase adds, over the contested pairings."""

    name: str
    kind: str
    """`skill`, `health`, `weapon` (against none) or `clothing` (against being clothed)."""
    mean: Figure
    least: float
    greatest: float
    by_fighter: dict[str, float]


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
        *(Purchase(key) for key in (*SKILLS, "health")),
        *(Purchase("weapon", name) for name in rules.weapons),
        *(Purchase("clothing", name) for name in rules.clothing if name != PLAIN_CLOTHING),
    ]


def find_prices(survey: Survey, lab: Lab) -> list[Price]:
    study = survey.study
    asked = [
        (purchase, pairing, sheets)
        for purchase in purchases(study.rules)
        for pairing in survey.contested or survey.pairings
        if (sheets := purchase.sheets(study.fighters[pairing.fighter]))
    ]
    jobs = [_job(study, pairing, sheet) for _, pairing, sheets in asked for sheet in sheets]
    with lab.stage("Pricing skills and equipment", len(jobs)):
        records = lab.run(jobs)

    gains: dict[Purchase, dict[Corner, float]] = {}
    for (purchase, pairing, _), without, with_ in zip(
        asked, records[::2], records[1::2], strict=True
    ):
        if without and with_:
            gain = pairing.own(with_.score) - pairing.own(without.score)
            gains.setdefault(purchase, {})[pairing] = gain
    return [
        Price(
            name=purchase.label,
            kind="skill" if purchase.key in SKILLS else purchase.key,
            mean=average,
            least=min(gained.values()),
            greatest=max(gained.values()),
            by_fighter=average_by("fighter", gained),
        )
        for purchase, gained in gains.items()
        if (average := mean(gained, study.sampled)) is not None
    ]


def _job(study: Study, pairing: Corner, sheet: Fighter) -> Job:
    opponent = study.fighters[pairing.opponent]
    first, second = (opponent, sheet) if pairing.side else (sheet, opponent)
    return Job(Game.duel(first, second, study.rules))


def face_weapons(study: Study, lab: Lab) -> BareHands | None:
    """How good bare hands must be against each weapon, held by the roster's middling fighter."""
    roster = study.fighters.values()
    dice = max(1, median_low(getattr(fighter, skill) for fighter in roster for skill in SKILLS))
    health = median_low(fighter.health for fighter in roster)

    def sheet(level: int, weapon: str | None) -> Fighter:
        skills: dict[str, Any] = dict.fromkeys(SKILLS, level)
        return Fighter(name="x", health=health, weapon=weapon, **skills)

    zones = {zone: study.rules.but(control_zone=zone) for zone in (True, False)}
    curves: dict[tuple[str, bool], dict[int, float]] = {
        (weapon, zone): {} for weapon in study.rules.weapons for zone in zones
    }
    with lab.stage("Setting bare hands against weapons"):
        for lowest in range(1, TOP_SKILL + 1, LEVELS_AT_ONCE):
            asked = [
                (weapon, zone, level)
                for (weapon, zone), scores in curves.items()
                if max(scores.values(), default=0) < CLEAR_WIN
                for level in range(lowest, lowest + LEVELS_AT_ONCE)
            ]
            jobs = [
                Job(Game.duel(sheet(level, None), sheet(dice, weapon), zones[zone], opener=opener))
                for weapon, zone, level in asked
                for opener in (0, 1)
            ]
            scores = [record.score for record in lab.run(jobs) if record]
            if len(scores) < len(jobs):
                return None
            for at, (weapon, zone, level) in enumerate(asked):
                curves[weapon, zone][level] = fmean(scores[2 * at : 2 * at + 2])
    return BareHands(
        dice,
        health,
        [
            Curve(weapon, zone, scores, next((n for n in scores if scores[n] >= 50), None))
            for (weapon, zone), scores in curves.items()
        ],
    )
