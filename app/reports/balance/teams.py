"""A scene's team tactics, in sentences and as data."""

from typing import Any

from ....env.words import phrases, say
from ....eval.balance import naming
from ....eval.balance.duels import engine
from ....eval.balance.teams import TeamReport, Weighed
from ..outline import Group, Outline, Table, paragraphs
from . import words
from .data import FORMAT, plain
from .words import columns

NOTICEABLE = 0.05  # points


def teams_json(report: TeamReport) -> Any:
    names = report.game.names
    return plain(
        {
            "format": FORMAT,
            "engine": engine(),
            "exact": all(its.score.interval is None for its in report.tactics),
            "judge": "solver" if report.solved else "learned",
            "fights": report.fights if any(its.score.interval for its in report.tactics) else None,
            "verdict": _verdict(report),
            "sides": [[names[row] for row in report.game.team(side)] for side in (0, 1)],
            "score": report.score,
            "caveats": report.caveats,
            "tactics": [
                {
                    "side": its.tactic.side,
                    "kind": its.tactic.kind,
                    "subject": its.tactic.action
                    if its.tactic.row is None
                    else names[its.tactic.row],
                    "exact": its.score.interval is None,
                    "score": its.score,
                    "cost": its.cost,
                }
                for its in report.tactics
            ],
        }
    )


def teams_outline(report: TeamReport, scene: str) -> Outline:
    method = "learned"
    if report.solved:
        method = "mixed" if any(its.score.interval for its in report.tactics) else "exact"
    told = [say(f"teams.method.{method}", fights=report.fights), *report.caveats]
    lede = " ".join(map(phrases().text, told))
    sections = [_side(report, side) for side in (0, 1)]
    holds = any(its.tactic.kind == "hold" for its in report.tactics)
    terms = paragraphs(say("teams.terms"), say("teams.terms.hold") * holds)
    sections.append(Group(say("balance.title.terms"), terms))
    return Outline(say("teams.title", scene=scene), lede, _verdict(report), sections)


def _side(report: TeamReport, side: int) -> Group:
    own = [its for its in report.tactics if its.tactic.side == side]
    own.sort(key=lambda its: (its.tactic.kind == "ban", -its.cost))
    rows = [(_name(report, its), words.score(its.score), words.number(its.cost)) for its in own]
    title = say(f"teams.side.{side}", names=[_who(report, row) for row in report.game.team(side)])
    lines = []
    if roles := [its for its in own if its.tactic.kind != "ban"]:
        best = roles[-1]
        lines.append(say("teams.best", tactic=_name(report, best), cost=words.number(best.cost)))
    needed = [its.tactic.action for its in own if its.tactic.action and _costs(its)]
    lines.append(
        say("teams.needs", actions=naming.actions(needed)) if needed else say("teams.no_needs")
    )
    return Group(title, [*paragraphs(*lines), Table(columns("tactic", "score", "cost"), rows)])


def _costs(weighed: Weighed) -> bool:
    """A sampled cost counts only if its whole interval does."""
    return (weighed.cost.interval or (weighed.cost,))[0] >= NOTICEABLE


def _verdict(report: TeamReport) -> str:
    return say("teams.verdict", score=words.score(report.score))


def _name(report: TeamReport, weighed: Weighed) -> str:
    tactic = weighed.tactic
    what = naming.action(tactic.action or "") if tactic.row is None else _who(report, tactic.row)
    return say(f"teams.tactic.{tactic.kind}", what=what)


def _who(report: TeamReport, row: int) -> str:
    """A second guard keeps its number."""
    name = report.game.fighters[row].name
    return words.fighter(name) + report.game.names[row].removeprefix(name)
