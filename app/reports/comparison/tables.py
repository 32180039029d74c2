"""The tables of a comparison of agents."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from ....env.model.vocabulary import ENDINGS
from ....env.words import Message, phrases, say
from ....eval.compare.estimates import Estimate
from ....eval.compare.gaps import Gaps
from ....eval.compare.pairings import CONTESTED
from ....eval.comparison import Comparison
from ....eval.schedules import CASES
from ..labels import action, agent, fighter, subject
from ..outline import Table

Cell = TypeVar("Cell")

_NAMED_IN_SCOPE = 20


def tables_of(comparison: Comparison) -> dict[str, Table]:
    """The tables that have something to say, by key."""
    standings = {standing.name: standing for standing in comparison.standings}

    def by_agent(part: str) -> dict[str, dict[str, Estimate]]:
        return {name: getattr(standing, part) for name, standing in standings.items()}

    def across(key: str, part: str, name: Callable[[str], str]) -> Table:
        values = by_agent(part)
        return _grid(key, values, {c: name(c) for c in next(iter(values.values()))}, margin)

    schedule = comparison.schedule
    actions = {name: action(name, *schedule.rules) for name in schedule.actions}
    tables = {
        "overall": _overall(comparison),
        "opponents": across("opponents", "by_opponent", agent),
        "cases": across("cases", "by_case", subject),
        "endings": _endings(comparison),
        "uses": _down("uses", "action", by_agent("uses"), actions, _amount),
    }
    if comparison.standings[0].by_order:
        tables["orders"] = across("orders", "by_order", subject)
    if schedule.of_scenes:
        tables["fates"] = _fates(comparison)
    if len(names := [pairing.name for pairing in schedule.pairings]) > 1:
        kind = "scene" if schedule.of_scenes else "pairing"
        rows = {name: subject(name) for name in names}
        tables["pairings"] = _down(f"by_{kind}", kind, by_agent("by_pairing"), rows, margin)
    if len(standings) > 1:
        columns = {name: agent(name) for name in standings}
        tables["table"] = _grid("table", comparison.table, columns, margin)
        if exact := comparison.exact_table:
            tables["exact_table"] = _grid("exact_table", exact, columns, _exact_score)
    if comparison.gaps:
        tables |= _gap_tables(comparison.gaps)
    return tables


def margin(estimate: Estimate) -> str:
    """An estimate with the longer arm of its interval, which is briefer than both ends."""
    return f"{phrases().score(estimate.value)} ±{_arm(estimate, 1)}"


def _amount(estimate: Estimate) -> str:
    return f"{phrases().number(estimate.value, 2)} ±{_arm(estimate, 2)}"


def _arm(estimate: Estimate, digits: int) -> str:
    arm = max(estimate.high - estimate.value, estimate.value - estimate.low)
    return phrases().number(max(arm, 10**-digits), digits)


def _exact_score(score: float) -> str:
    return phrases().score(score, 2)


def gap_text(points: float) -> str:
    """Only perfect play shows a gap of 0."""
    return phrases().score(points if points > 1e-5 else 0.0, 2)


def sampling_note(comparison: Comparison) -> str:
    each = comparison.standings[0].fights // len(comparison.opponents)
    seats = say("compare.both_sides" if comparison.schedule.of_scenes else "compare.both_orders")
    return say("compare.sampling", n=each, seats=seats, seed=comparison.seed)


def gap_scope(gaps: Gaps) -> str:
    """What a gap is, and which pairings these ones cover."""
    count, title = len(gaps.perfect_scores), subject(gaps.title)
    scope = title if count == 1 else say("compare.scope.several", n=count, title=title)
    sentences = [say("compare.scope.solved", scope=scope)]
    if gaps.lopsided:
        low, high = map(phrases().number, CONTESTED)
        sentences.append(say("compare.scope.lopsided", low=low, high=high, n=len(gaps.lopsided)))
    if gaps.too_large:
        names = ", ".join(map(subject, gaps.too_large[:_NAMED_IN_SCOPE]))
        if (more := len(gaps.too_large) - _NAMED_IN_SCOPE) > 0:
            names = Message("compare.scope.more", names=names, n=more)
        sentences.append(say("compare.scope.too_large", names=names))
    if gaps.with_initiative:
        sentences.append(say("compare.scope.initiative", names=gaps.with_initiative))
    return " ".join(sentences)


def _table(key: str, header: list[str], rows: list[list[str]], left: Sequence[int] = (0,)) -> Table:
    return Table(header, rows, left, say(f"compare.title.{key}"))


def _headings(*keys: str) -> list[str]:
    return [say(f"compare.heading.{key}") for key in keys]


def _overall(comparison: Comparison) -> Table:
    header, rows = _headings("agent", "score", "win", "draw", "rounds"), []
    for one in comparison.standings:
        values = map(margin, (one.win, one.draw, one.rounds))
        rows.append([agent(one.name), str(one.score), *values])
        if comparison.gaps:
            rows[-1].append(gap_text(comparison.gaps.agents[one.name].mean))
    if comparison.gaps:
        return _table("overall_with_gap", header + _headings("exact_gap"), rows)
    return _table("overall", header, rows)


def _endings(comparison: Comparison) -> Table:
    schedule, standings = comparison.schedule, comparison.standings

    def ways(part: str, by_action: str) -> dict[str, str]:
        return {
            f"{part} {way}": say(
                f"compare.ends.{part}" if way in ENDINGS else f"compare.{by_action}",
                action=action(way, *schedule.rules),
            )
            for way in schedule.endings
        }

    rows = ways("wins_by", "wins_by") | {"draws": say("compare.draws")}
    # The round limit is the usual draw, and needs no row of its own while it is the only one.
    if any(one.draws_by.keys() - {"draw"} for one in standings):
        rows |= ways("draws_by", "draws")
    values = {
        one.name: {"draws": one.draw}
        | {
            f"{part} {way}": chance
            for part in ("wins_by", "draws_by", "losses_by")
            for way, chance in getattr(one, part).items()
        }
        for one in standings
    }
    return _down("endings", "ending", values, rows | ways("losses_by", "loses_to"), margin)


def _fates(comparison: Comparison) -> Table:
    """A row for each fate that some agent was seen to bring on a fighter."""
    standings = comparison.standings
    rows = [
        [
            *(subject(scene), fighter(name), say(f"compare.fate.{fate}")),
            *(margin(one.fates[scene][name][fate]) for one in standings),
        ]
        for scene, fighters in standings[0].fates.items()
        for name, fates in fighters.items()
        for fate in fates
        if fate == "down" or any(one.fates[scene][name][fate].value for one in standings)
    ]
    header = [*_headings("scene", "fighter", "fate"), *(agent(one.name) for one in standings)]
    return _table("fates", header, rows, (0, 1, 2))


def _gap_tables(gaps: Gaps) -> dict[str, Table]:
    if len(gaps.perfect_scores) == 1:
        (perfect,) = map(_exact_score, gaps.perfect_scores.values())
        rows = [[agent(name), gap_text(gap.mean), perfect] for name, gap in gaps.agents.items()]
        return {"gaps": _table("gaps", _headings("agent", "gap", "perfect"), rows)}
    cases = [case for case in CASES if any(case in gap.by_case for gap in gaps.agents.values())]
    rows = [
        [
            agent(name),
            *map(gap_text, (gap.mean, *(gap.by_case[case] for case in cases), gap.worst)),
            subject(gap.worst_pairing),
        ]
        for name, gap in gaps.agents.items()
    ]
    header = [*_headings("agent", "mean"), *map(subject, cases), *_headings("worst", "worst_in")]
    each = [
        [
            subject(name),
            phrases().score(perfect),
            *(gap_text(gap.by_pairing[name]) for gap in gaps.agents.values()),
        ]
        for name, perfect in gaps.perfect_scores.items()
    ]
    by_pairing = [*_headings("pairing", "perfect"), *map(agent, gaps.agents)]
    return {
        "gaps": _table("gaps", header, rows, (0, len(header) - 1)),
        "gaps_by_pairing": _table("gaps_by_pairing", by_pairing, each),
    }


def _cells(
    values: Mapping[str, Cell], keys: Iterable[str], spell: Callable[[Cell], str]
) -> list[str]:
    return [spell(values[key]) if key in values else "–" for key in keys]


def _grid(
    title: str,
    values: Mapping[str, Mapping[str, Cell]],
    columns: Mapping[str, str],
    spell: Callable[[Cell], str],
) -> Table:
    """A row for each agent. `columns` gives each key's heading."""
    rows = [[agent(name), *_cells(row, columns, spell)] for name, row in values.items()]
    return _table(title, [*_headings("agent"), *columns.values()], rows)


def _down(
    title: str,
    heading: str,
    values: Mapping[str, Mapping[str, Estimate]],
    rows: Mapping[str, str],
    spell: Callable[[Estimate], str],
) -> Table:
    """A column for each agent. `rows` gives each key's name."""
    keys = [key for key in rows if any(key in own for own in values.values())]
    columns = ([rows[key] for key in keys], *(_cells(own, keys, spell) for own in values.values()))
    lines = [list(line) for line in zip(*columns, strict=True)]
    return _table(title, [*_headings(heading), *map(agent, values)], lines)
