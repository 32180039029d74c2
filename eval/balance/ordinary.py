"""The same duels between players of a level, who err as people do. Every result is exact."""

import functools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from statistics import fmean
from typing import NamedTuple

from ...agents import LEVELS, Summary, load_agent, solve
from ...env.errors import RandoriError, shown, suggest
from ...env.play.game import Game
from ...env.words import Message
from ..compare.gaps import measure_gaps
from ..schedules import Schedule
from . import naming
from .averages import average_by, best_first, by_pair
from .duels import DIGITS, FREE, Ban, is_contested
from .findings import Examination, Finding, closest, support_of
from .lab import Lab
from .study import Pairing
from .survey import Survey

# A move that such players make less often than this in a fight is no habit.
OFTEN = 0.1
MOST_CAVEATS = 3


@dataclass(frozen=True)
class PlanMet:
    """A good player who keeps to a plan, against a player of the level, in contested pairings."""

    name: str
    score: float
    cost: float
    """Against what the same player scores with every attack."""
    share: float
    """The percentage of those pairings in which it is enough."""


@dataclass(frozen=True)
class OrdinaryPlay:
    level: str
    scores: dict[str, dict[str, float]]
    """Over both orders of turns, with both fighters played at the level."""
    ranking: dict[str, float]
    mean_rounds: float
    draws: float
    endings: dict[str, float]
    uses: dict[str, float]
    """How often one player takes each action in a fight."""
    plans: list[PlanMet]
    traps: list[Finding]
    caveats: list[str]
    """Why the level may play these fighters or rules worse than usual."""


class _Played(NamedTuple):
    score: float
    summary: Summary
    punished: dict[tuple[int, Ban], float]
    """By side and ban, the first mover's score when that side plays its best against the level."""


def check_level(level: str) -> None:
    if level not in LEVELS:
        hint = suggest(level, LEVELS)
        raise RandoriError(Message("balance.no_level", name=shown(level), hint=hint))


def play_at(level: str, survey: Survey, lab: Lab) -> OrdinaryPlay:
    study = survey.study
    bans = [FREE, *map(study.ban_of, study.plans)]
    games = [study.game(duel) for duel in survey.records]
    agent = load_agent(level)
    caveats = list(dict.fromkeys(caveat for game in games for caveat in agent.caveats(game)))
    work = functools.partial(_play, level, bans, study.thresholds.contested)
    with lab.stage(Message("balance.stage.level", level=naming.named("level", level)), len(games)):
        played = dict(zip(survey.records, lab.map(work, games), strict=True))

    scores = {p: p.own(played[p.duel].score) for p in survey.pairings}
    endings: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    for pairing in scores:
        summary = played[pairing.duel].summary
        endings.update(summary.endings[pairing.side])
        uses.update(summary.uses[pairing.side])
    ranking = average_by("fighter", {p: s for p, s in scores.items() if p.fighter != p.opponent})
    often = {action: total / len(scores) for action, total in uses.most_common()}
    return OrdinaryPlay(
        level=level,
        scores=by_pair(scores),
        ranking=best_first(ranking),
        mean_rounds=fmean(its.summary.rounds for its in played.values()),
        draws=100 * fmean(its.summary.draw for its in played.values()),
        endings={action: 100 * total / len(played) for action, total in endings.most_common()},
        uses=often,
        plans=list(_plans(survey, {p: played[p.duel] for p in scores if played[p.duel].punished})),
        traps=list(_traps(level, survey, often, lab)),
        caveats=caveats[:MOST_CAVEATS],
    )


def _play(level: str, bans: list[Ban], margin: float, game: Game) -> _Played:
    agent = load_agent(level)
    both = solve(game, players=(agent, agent))
    score, punished = round(both.score, DIGITS), {}
    for side, ban in product((0, 1), bans if is_contested(score, margin) else ()):
        banned = (FREE, ban) if side else (ban, FREE)
        players = (agent, None) if side else (None, agent)
        punished[side, ban] = round(solve(game, banned=banned, players=players).score, DIGITS)
    return _Played(score, both.summary, punished)


def _plans(survey: Survey, contested: dict[Pairing, _Played]) -> Iterator[PlanMet]:
    study = survey.study
    for plan in study.plans if contested else ():
        free, held = (
            [p.own(its.punished[p.side, ban]) for p, its in contested.items()]
            for ban in (FREE, study.ban_of(plan))
        )
        costs = [before - after for before, after in zip(free, held, strict=True)]
        share = 100 * fmean(cost < study.thresholds.plan_cost for cost in costs)
        yield PlanMet(plan, fmean(held), fmean(costs), share)


def _traps(level: str, survey: Survey, uses: dict[str, float], lab: Lab) -> Iterator[Finding]:
    """The level picks what looks best to it, so its costliest habits are the moves that deceive."""
    study = survey.study
    schedule = Schedule.roster(list(study.fighters.values()), study.rules)
    with lab.stage(Message("balance.stage.traps"), len(schedule.fixtures)):
        gaps = measure_gaps([load_agent(level)], schedule, lab.runner.workers, lab.reach)
    for mistake in gaps.agents[level].mistakes:
        taken = uses.get(mistake.action, 0.0)
        if mistake.points < study.thresholds.trap_cost or taken < OFTEN:
            continue
        action = naming.action(mistake.action)
        better = naming.quoted(naming.action(mistake.better))
        headline = Message(
            "finding.trap.headline",
            action=action,
            situation=Message(f"finding.trap.{mistake.situation.replace(' ', '_')}"),
            better=Message("finding.trap.other_target")
            if mistake.better == mistake.action
            else better,
        )
        words = {"action": action, "uses": taken, "cost": mistake.points}
        detail = Message("finding.trap.detail", level=naming.named("level", level), **words)
        evidence = {
            "level": level,
            "situation": mistake.situation,
            "better": mistake.better,
            "points": mistake.points,
            "uses": taken,
        }
        checks = (Examination(level, mistake.points),)
        both = mistake.action, mistake.better
        met = [p for p in survey.pairings if all(survey.is_legal(one, p) for one in both)]
        told = headline, detail, evidence, checks, support_of(survey, met)
        cases = tuple(closest(survey, met or survey.pairings))
        yield Finding("trap", mistake.action, "notable", *told, cases, mistake.points)
