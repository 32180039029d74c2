"""What a change of rules does: the edit first, then the findings, fighters and actions it moves."""

from collections.abc import Iterator, Sequence
from typing import Any

from ....env.model.rules import Rules
from ....env.words import capital, say
from ....eval.balance.analysis import RulesChange, Shift
from ....eval.balance.book import is_the_shipped_game
from ....eval.balance.causes import causes_of
from ..outline import Block, Group, Paragraph, Table, paragraphs, side_by_side
from . import words
from .words import columns, number, title

NOTICEABLE = 0.5  # points
MOST_EDITS, MOST_MOVERS, MOST_FINDINGS = 3, 4, 5


def verdict(change: RulesChange) -> str:
    """The edit, and the findings that it ends and brings."""
    if not change.changes:
        return say("balance.change.same")
    edits = [words.change(name, *both) for name, both in change.changes.items()]
    more = [say("balance.change.more", n=len(edits) - MOST_EDITS)] * (len(edits) > MOST_EDITS)
    return " ".join([f"{capital('; '.join(edits[:MOST_EDITS] + more))}.", *_findings(change)])


def summary(change: RulesChange) -> list[str]:
    return [*_findings(change), *_movers(change)] if change.changes else [verdict(change)]


def _findings(change: RulesChange) -> list[str]:
    lines = []
    for verb, found, side in (
        ("go", change.go, change.before),
        ("appear", change.appear, change.after),
    ):
        if causes := causes_of(found, side.study):
            told = [words.headline(cause) for cause in causes[:MOST_FINDINGS]]
            told += [say("balance.and_more", n=len(causes) - len(told))] * (len(causes) > len(told))
            lines.append(say(f"balance.change.{verb}", findings=" ".join(told)))
    return lines or [say("balance.change.no_findings")]


def _movers(change: RulesChange) -> Iterator[str]:
    for part, shifts, name in (
        ("fighters", change.fighters, words.fighter),
        ("actions", change.action_worth, words.action),
    ):
        risers = [shift for shift in shifts if shift.change >= NOTICEABLE]
        fallers = [shift for shift in reversed(shifts) if shift.change <= -NOTICEABLE]
        for way, movers in (("rise", risers), ("fall", fallers)):
            named = [
                f"{name(s.name)} {number(s.change, signed=True)}" for s in movers[:MOST_MOVERS]
            ]
            if named:
                more = ["…"] * (len(movers) > MOST_MOVERS)
                yield say(f"balance.change.{part}.{way}", names=named + more)
        if shifts and not (risers or fallers):
            yield say(f"balance.change.{part}.still")


def section(change: RulesChange, full: bool) -> Iterator[Block]:
    """All that the verdict leaves unsaid."""
    if not change.changes:
        return
    yield from paragraphs(*_movers(change))
    if len(change.changes) > MOST_EDITS:
        books = change.before.study.rules, change.after.study.rules
        yield edits_table(change.changes, books, "before", "after")
    if not full:
        return
    from . import charts  # slow to import

    yield side_by_side(*charts.gains(change))
    if words.is_weighed_in_part(change.after.survey):
        yield Paragraph(say("balance.change.sampled"), "muted")
    tables = [
        _shifts("mean_score", change.fighters, "fighter"),
        _shifts("plan_enough", change.plan_shares, "balance.plan", 0),
        _shifts("mean_worth", change.action_worth, "action", 2),
        _shifts("fights", change.overall, "balance.overall"),
    ]
    yield Group(title("every_figure"), tables, "folded")


def _shifts(heading: str, shifts: Sequence[Shift], kind: str, digits: int = 1) -> Table:
    rows = [
        (
            words.name_of(kind, shift.name),
            *(number(value, digits) for value in (shift.before, shift.after)),
            number(shift.change, digits, signed=True),
        )
        for shift in shifts
    ]
    return Table(columns(heading, "before", "after", "change"), rows)


def edits_table(
    edits: dict[str, tuple[Any, Any]], books: Sequence[Rules], before: str, after: str
) -> Table:
    rows = [[words.setting(name), *(words.value(v, name) for v in edits[name])] for name in edits]
    if not all(map(is_the_shipped_game, books)):
        return Table(columns("setting", before, after), rows)
    for row, name in zip(rows, edits, strict=True):
        row.insert(1, words.source(name, *books))
    return Table(columns("setting", "source", before, after), rows, (0, 1))
