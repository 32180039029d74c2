"""The tables of a comparison as text, which the terminal and the page share."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from ....env.kernel.techniques import ACTIONS
from ....eval.compare.comparison import Comparison
from ....eval.compare.estimates import Estimate
from ....eval.compare.gaps import Gaps
from ....eval.compare.pairings import CONTESTED
from ....eval.compare.schedules import CASES

Figure = TypeVar("Figure")


class Sheet(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    words: tuple[int, ...] = (0,)
    """The columns that hold words."""


def sheets(comparison: Comparison) -> dict[str, Sheet]:
    """The tables that have something to say, by key."""
    standings = {standing.name: standing for standing in comparison.standings}

    def by_agent(part: str) -> dict[str, dict[str, Estimate]]:
        return {name: getattr(standing, part) for name, standing in standings.items()}

    endings = {
        name: {f"wins by {action}": chance for action, chance in standing.wins_by.items()}
        | {"draws": standing.draw}
        | {f"loses to {action}": chance for action, chance in standing.losses_by.items()}
        for name, standing in standings.items()
    }
    ways = [*(f"wins by {a}" for a in ACTIONS), "draws", *(f"loses to {a}" for a in ACTIONS)]
    tables = {
        "overall": _overall(comparison),
        "opponents": _across("Score against each opponent (sampled)", by_agent("by_opponent")),
        "cases": _across("Score by who is armed, the agent first (sampled)", by_agent("by_case")),
        "orders": _across("Score by turn order (sampled)", by_agent("by_order")),
        "endings": _down("How fights end, in % (sampled)", "ending", endings, ways),
        "uses": _down("Actions taken in a fight (sampled)", "action", by_agent("uses"), ACTIONS, 2),
    }
    if len(names := [pairing.name for pairing in comparison.schedule.pairings]) > 1:
        kind = "scene" if comparison.schedule.has_groups else "pairing"
        tables["pairings"] = _down(
            f"Score by {kind} (sampled)", kind, by_agent("by_pairing"), names
        )
    if len(standings) > 1:
        title = "Each row's score against the other agents"
        tables["table"] = _grid(f"{title} (sampled)", comparison.table, standings, margin)
        if comparison.exact_table:
            exact = _grid(f"{title} (exact)", comparison.exact_table, standings, "{:.2f}".format)
            tables["exact_table"] = exact
    if comparison.gaps:
        tables |= _gap_sheets(comparison.gaps)
    return tables


def margin(estimate: Estimate, digits: int = 1) -> str:
    """A figure with the longer arm of its interval, which is briefer than both ends."""
    arm = max(estimate.high - estimate.value, estimate.value - estimate.low)
    return f"{estimate.value:.{digits}f} ±{max(arm, 10**-digits):.{digits}f}"


def sampling_note(comparison: Comparison) -> str:
    each = comparison.standings[0].fights // len(comparison.opponents)
    seats = "from both sides" if comparison.schedule.has_groups else "in both turn orders"
    return (
        f"A score is the chance to win plus half the chance to draw. Each agent fought {each:,} "
        f"times against each opponent, {seats}, with seed {comparison.seed}. "
        "Sampled figures carry their 95% intervals."
    )


def gap_scope(gaps: Gaps) -> str:
    """What a gap is, and which pairings these ones cover."""
    count = len(gaps.perfect_scores)
    scope = gaps.title if count == 1 else f"{count} pairings, from {gaps.title}"
    text = f"A gap is the points lost to the best counter-strategy; 0 is perfect. Solved: {scope}."
    if gaps.lopsided:
        low, high = CONTESTED
        text += (
            f" Left out as lopsided, with a perfect score outside {low:g} to {high:g}: "
            f"{len(gaps.lopsided)}."
        )
    if gaps.too_large:
        more = len(gaps.too_large) - 20
        text += f" Left out as too large to solve: {', '.join(gaps.too_large[:20])}"
        text += f" and {more} more." if more > 0 else "."
    return text


def _overall(comparison: Comparison) -> Sheet:
    header, rows = ["agent", "score", "win %", "draw %", "rounds"], []
    for one in comparison.standings:
        rows.append([one.name, str(one.score), *map(margin, (one.win, one.draw, one.rounds))])
        if comparison.gaps:
            rows[-1].append(f"{comparison.gaps.agents[one.name].mean:.2f}")
    if comparison.gaps:
        return Sheet("Overall (sampled, but for the gap)", [*header, "exact gap"], rows)
    return Sheet("Overall (sampled)", header, rows)


def _gap_sheets(gaps: Gaps) -> dict[str, Sheet]:
    title = "Gap to perfect play, in points (exact)"
    if len(gaps.perfect_scores) == 1:
        (perfect,) = gaps.perfect_scores.values()
        rows = [[name, f"{gap.mean:.2f}", f"{perfect:.2f}"] for name, gap in gaps.agents.items()]
        return {"gaps": Sheet(title, ["agent", "gap", "score of perfect play"], rows)}
    cases = [case for case in CASES if any(case in gap.by_case for gap in gaps.agents.values())]
    rows = [
        [
            name,
            *(f"{points:.2f}" for points in (gap.mean, *map(gap.by_case.get, cases), gap.worst)),
            gap.worst_pairing,
        ]
        for name, gap in gaps.agents.items()
    ]
    header = ["agent", "mean", *cases, "worst", "in"]
    each = [
        [name, f"{perfect:.1f}", *(f"{gap.by_pairing[name]:.2f}" for gap in gaps.agents.values())]
        for name, perfect in gaps.perfect_scores.items()
    ]
    return {
        "gaps": Sheet(title, header, rows, (0, len(header) - 1)),
        "gaps_by_pairing": Sheet(
            "Gap by pairing (exact)", ["pairing", "score of perfect play", *gaps.agents], each
        ),
    }


def _grid(
    title: str,
    figures: Mapping[str, Mapping[str, Figure]],
    columns: Iterable[str],
    spell: Callable[[Figure], str],
) -> Sheet:
    rows = [
        [name, *(spell(row[column]) if column in row else "–" for column in columns)]
        for name, row in figures.items()
    ]
    return Sheet(title, ["agent", *columns], rows)


def _across(title: str, figures: Mapping[str, Mapping[str, Estimate]]) -> Sheet:
    """A row for each agent."""
    return _grid(title, figures, list(next(iter(figures.values()))), margin)


def _down(
    title: str,
    heading: str,
    figures: Mapping[str, Mapping[str, Estimate]],
    keys: Iterable[str],
    digits: int = 1,
) -> Sheet:
    """A column for each agent."""
    rows = [
        [key, *(margin(own[key], digits) if key in own else "–" for own in figures.values())]
        for key in keys
        if any(key in own for own in figures.values())
    ]
    return Sheet(title, [heading, *figures], rows)
