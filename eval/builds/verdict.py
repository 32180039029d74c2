"""What a search of builds means: how each build plays, what is ignored, and whether one rules."""

from collections import Counter
from dataclasses import dataclass

from ...env.errors import TooLargeError
from ...env.model.fighters import Fighter
from ...env.play.game import Game
from ...env.words import Message
from ..balance import naming
from ..balance.duels import Job
from ..balance.goals import Attainment
from ..balance.lab import Lab
from ..balance.repertoire import attacks_of
from ..balance.study import Study
from .search import Search, find_mix
from .space import Budget, Space

IGNORED = 0.5  # dice above the least that a skill may have, on average over the mix


@dataclass(frozen=True)
class PlayStyle:
    """How a build fights its opponents, with perfect play."""

    rounds: float
    attacks: dict[str, float]
    """How often it makes each in a fight, the commonest first."""
    wins_by: dict[str, float]
    """The percentage of fights that it wins by each action."""


def play_styles(search: Search, lab: Lab) -> list[PlayStyle]:
    """For each build of the mix."""
    with lab.stage(Message("builds.stage.manners"), 2 * len(search.mix) * len(search.opponents)):
        return [_play_style(sheet, search, lab) for sheet, _ in search.mix]


def _play_style(sheet: Fighter, search: Search, lab: Lab) -> PlayStyle:
    rules = search.space.rules
    seats = [(foe, share / 2, side) for foe, share in search.opponents for side in (0, 1)]
    games = [Game.duel(*((foe, sheet) if side else (sheet, foe)), rules) for foe, _, side in seats]
    rounds, uses, wins = 0.0, Counter[str](), Counter[str]()
    for (_, weight, side), record in zip(seats, lab.run(list(map(Job, games))), strict=True):
        if record is None:
            raise lab.refusal or TooLargeError()
        rounds += weight * record.rounds
        uses.update({name: weight * n for name, n in record.uses[side].items()})
        wins.update({name: 100 * weight * p for name, p in record.endings[side].items()})
    attacks = {name: float(n) for name, n in uses.most_common() if name in attacks_of(rules)}
    return PlayStyle(rounds, attacks, dict(wins.most_common()))


def mean_dice(search: Search) -> dict[str, float]:
    dice = search.space.rules.skill_of
    return {
        skill: sum(share * dice(sheet, skill) for sheet, share in search.mix)
        for skill in search.space.skills
    }


def ignored_skills(search: Search) -> list[str]:
    """Those that the mix leaves at their least, though some build has more."""
    space, rules = search.space, search.space.rules
    floors = {skill: space.budget.floor(skill, rules) for skill in space.skills}
    return [
        skill
        for skill, dice in mean_dice(search).items()
        if dice < floors[skill] + IGNORED
        and any(rules.skill_of(build, skill) > floors[skill] for build in space.builds)
    ]


def tied_skills(search: Search) -> list[str]:
    """Those in which the builds that tie with the best differ from it."""
    sheets, dice = [search.mix[0][0], *search.ties], search.space.rules.skill_of
    return [s for s in search.space.skills if len({dice(sheet, s) for sheet in sheets}) > 1]


@dataclass(frozen=True)
class NoDominantBuild:
    """A goal for `tune`: no build is as much of the mix as would make a plan dominant."""

    budget: Budget

    @property
    def words(self) -> Message:
        return Message("tune.goal.no_build", points=self.budget.points)

    def judge(self, study: Study, lab: Lab) -> Attainment:
        mix = find_mix(Space.of(self.budget, study.rules), lab).mix
        share, limit = 100 * mix[0][1], study.thresholds.dominant_share
        told = naming.beside(share, limit, digits=0)
        words = Message("tune.is.build", build=mix[0][0].name, share=told)
        return Attainment(share < limit, max(0.0, share - limit), words)
