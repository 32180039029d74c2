"""The flaws in how fights go: standoffs, the order of turns, and fighters who cannot lose."""

from collections.abc import Iterator
from dataclasses import replace

from ...env.words import Message
from . import naming
from .book import skills_of
from .duels import Record
from .findings import Finding, Severity, among, check, closest, support_of
from .matchups import Matchups, edge
from .study import Pairing, Thresholds, duels_of
from .survey import Survey


def judge_fights(survey: Survey, matchups: Matchups) -> Iterator[Finding]:
    yield from _first_move(survey, matchups)
    yield from standoffs(survey)
    yield from _best_fighter(survey, matchups)
    yield from _lopsided(survey)


def stalls(record: Record, limits: Thresholds) -> bool:
    return bool(record.idle_rounds) or 100 * record.draw > limits.standoff_draws


def standoffs(survey: Survey) -> list[Finding]:
    """One for each pair, told by the order of turns in which it is worse."""
    found = []
    limits, limit = survey.study.thresholds, survey.study.thresholds.standoff_draws
    support = support_of(survey, [p for p in survey.pairings if stalls(survey.record(p), limits)])
    share = 100 * support.pairings / support.of_pairings
    for pair in sorted({pairing.pair for pairing in survey.pairings}):
        stalled = {
            duel: record
            for duel in duels_of(pair)
            if stalls(record := survey.records[duel], limits)
        }
        if not stalled:
            continue
        duel = max(stalled, key=lambda duel: (stalled[duel].idle_rounds, stalled[duel].draw))
        idle, draws = stalled[duel].idle_rounds, 100 * stalled[duel].draw
        one, other = map(naming.fighter, pair)
        who = {"one": one, "other": Message("balance.double") if pair[0] == pair[1] else other}
        headline = Message(f"finding.standoff.{'waiting' if idle else 'drawn'}", **who)
        detail = Message(
            f"finding.standoff.{'idle' if idle else 'detail'}",
            first=naming.fighter(duel[0]),
            n=idle,
            draws=naming.beside(draws, limit, digits=0),
            last=survey.study.rules.round_limit,
        )
        evidence = {"fighters": duel, "both_wait": idle > 0, "idle_rounds": idle, "draws": draws}
        case, subject = Pairing(*duel, 0), f"{pair[0]} vs {pair[1]}"
        told = headline, detail, evidence, (check(survey, case),)
        found.append(Finding("standoff", subject, "serious", *told, support, (case,), share))
    return sorted(found, key=lambda f: (-f.evidence["idle_rounds"], -f.evidence["draws"]))


def _first_move(survey: Survey, matchups: Matchups) -> Iterator[Finding]:
    average = matchups.first_move_edge
    if abs(average) < survey.study.thresholds.first_move:
        return
    favoured = "first" if average > 0 else "second"
    widest = max(survey.pairings, key=lambda pairing: edge(survey, pairing) * average)
    first, second = widest._replace(side=0), widest._replace(side=1)
    order = Message(f"balance.moving.{favoured}")
    detail = Message(
        "finding.first_move.detail",
        order=order,
        edge=abs(average),
        pairings=among(survey),
        fighter=naming.fighter(widest.fighter),
        opponent=naming.fighter(widest.opponent),
        first=survey.score(first),
        second=survey.score(second),
    )
    headline = Message("finding.first_move.headline", order=order)
    checks = tuple(dict.fromkeys((check(survey, first), check(survey, second))))
    limit = survey.study.thresholds.first_move
    wide = [p for p in survey.pairings if edge(survey, p) * average >= limit * abs(average)]
    told = headline, detail, {"edge": average}, checks, support_of(survey, wide)
    yield Finding("first_move", favoured, "serious", *told, (first,), abs(average))


def _best_fighter(survey: Survey, matchups: Matchups) -> Iterator[Finding]:
    sheets = survey.study.fighters
    if not matchups.ranking:
        return
    name, average = next(iter(matchups.ranking.items()))
    scores = {other: score for other, score in matchups.scores[name].items() if other != name}
    rival = min(scores, key=scores.__getitem__)
    beats_all = len(scores) == len(sheets) - 1 and scores[rival] > 50
    if not beats_all or average < survey.study.thresholds.best_fighter:
        return
    rules = survey.study.rules
    dice = {
        other: sum(rules.skill_of(sheet, skill) for skill in skills_of(rules))
        for other, sheet in sheets.items()
    }
    # A sheet that is simply better than the rest may be meant to win.
    peers = [other for other in scores if dice[other] >= dice[name]]
    detail = Message(
        f"finding.best_fighter.{'detail' if peers else 'stronger'}",
        average=average,
        rival=naming.fighter(rival),
        least=naming.beside(scores[rival], 50, 100),
    )
    headline = Message("finding.best_fighter.headline", fighter=naming.fighter(name))
    evidence = {"mean_score": average, "scores": scores, "dice": dice[name], "peers": peers}
    checks = tuple(check(survey, Pairing(name, rival, side)) for side in (0, 1))
    severity: Severity = "serious" if peers else "notable"
    lost = [p for p in survey.pairings if p.opponent == name != p.fighter]
    beaten = support_of(survey, [p for p in lost if survey.score(p) < 50])
    support = replace(beaten, of_pairings=len(lost), of_fighters=len(scores))
    told = headline, detail, evidence, checks, support
    yield Finding("best_fighter", name, severity, *told, (Pairing(name, rival, 0),), average - 50)


def _lopsided(survey: Survey) -> Iterator[Finding]:
    if survey.contested:
        return
    case = min(closest(survey, survey.pairings), key=lambda p: round(abs(survey.score(p) - 50), 6))
    limit = survey.study.thresholds.contested
    detail = Message(
        "finding.lopsided.detail",
        pairings=among(survey),
        limit=naming.amount(limit),
        example=case.words,
        score=naming.beside(survey.score(case), limit, 100 - limit),
    )
    headline = Message("finding.lopsided.headline")
    evidence = {"closest_score": survey.score(case)}
    checks = (check(survey, case),)
    told = headline, detail, evidence, checks, support_of(survey, survey.pairings)
    yield Finding("lopsided", "roster", "notable", *told, (case,), 50 - limit)
