"""How good bare hands must be against a weapon: the question that the shipped rulebook raises."""

from dataclasses import dataclass
from itertools import product
from statistics import fmean, median_low

from ...env.model.fighters import SKILLS, Fighter
from ...env.words import Message
from .lab import Challenge, Lab
from .prices import TOP_SKILL
from .study import Study

LEVELS_AT_ONCE = 3
CLEAR_WIN = 80  # a curve is followed until it passes this score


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


def face_weapons(study: Study, lab: Lab) -> BareHands | None:
    """How good bare hands must be against each weapon, held by the roster's middling fighter."""
    if study.rules.base != "standard" or not study.rules.weapons:
        return None
    roster = study.fighters.values()
    dice = max(1, median_low(getattr(fighter, skill) for fighter in roster for skill in SKILLS))
    health = median_low(fighter.health for fighter in roster)

    def sheet(level: int, weapon: str | None) -> Fighter:
        skills = dict.fromkeys(study.rules.all_skills, level)
        return Fighter(name="x", health=health, weapon=weapon).with_skills(skills)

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
