"""A comparison of agents for the terminal, and as JSON, CSV and HTML."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ....env.files import write_atomically
from ....env.words import say
from ....eval.compare.estimates import Estimate
from ....eval.compare.gaps import Gap
from ....eval.comparison import Comparison, Standing
from ...console import out
from ..output import write_csv, write_json
from ..page import render_page
from ..terminal import print_outline
from .outline import comparison_outline

FORMAT = 1

_PARTS = (
    "by_opponent",
    "by_case",
    "by_order",
    "by_pairing",
    "wins_by",
    "losses_by",
    "uses",
    "draws_by",
)


def present(comparison: Comparison, folder: Path | None = None, *, brief: bool = False) -> None:
    """Print a comparison. With a folder, write the report there too and end with its path.

    `brief` prints only the scores, the gaps and the mistakes.
    """
    print_outline(comparison_outline(comparison, brief=brief))
    if folder is not None:
        out.print()
        out.print(say("compare.report", path=write_report(comparison, folder)), soft_wrap=True)


def write_report(comparison: Comparison, folder: Path) -> Path:
    """Write report.html, eval.json, scores.csv and figures.csv. Gives the page's path."""
    data = to_json(comparison)
    write_json(folder / "eval.json", data)
    columns = ["name", "score", "low", "high", "fights"]
    columns += ["gap", "worst_gap"] if comparison.gaps else []
    rows = ([*(agent[column] for column in columns), FORMAT] for agent in data["agents"])
    write_csv(folder / "scores.csv", [*columns, "format"], rows)
    header = ["agent", "figure", "subject", "value", "low", "high", "method", "format"]
    write_csv(folder / "figures.csv", header, ([*row, FORMAT] for row in _measurements(comparison)))
    page = folder / "report.html"
    write_atomically(page, render_page(comparison_outline(comparison, full=True)))
    return page


def to_json(comparison: Comparison) -> dict[str, Any]:
    """An estimate is a `value` with its `low` and `high`. A gap is exact."""
    gaps = comparison.gaps
    data: dict[str, Any] = {
        "format": FORMAT,
        "on": comparison.schedule.title,
        "seed": comparison.seed,
        "opponents": list(comparison.opponents),
        "agents": [
            _standing(standing) | (_gap(gaps.agents[standing.name]) if gaps else {})
            for standing in comparison.standings
        ],
        "table": {
            name: {other: asdict(score) for other, score in row.items()}
            for name, row in comparison.table.items()
        },
    }
    if gaps:
        data["exact"] = {
            "on": gaps.title,
            "perfect_scores": gaps.perfect_scores,
            "lopsided": list(gaps.lopsided),
            "too_large": list(gaps.too_large),
            "with_initiative": list(gaps.with_initiative),
        }
    if comparison.exact_table:
        data["exact_table"] = comparison.exact_table
    return data


def _standing(standing: Standing) -> dict[str, Any]:
    fields = asdict(standing)
    name, score = fields.pop("name"), fields.pop("score")
    headline = {"score": score["value"], "low": score["low"], "high": score["high"]}
    return {"name": name, **headline, **fields}


def _gap(gap: Gap) -> dict[str, Any]:
    return {
        "gap": gap.mean,
        "worst_gap": gap.worst,
        "worst_pairing": gap.worst_pairing,
        "gap_by_case": gap.by_case,
        "gap_by_pairing": gap.by_pairing,
        "mistakes": [
            {key: getattr(mistake, key) for key in ("situation", "action", "better", "points")}
            | {"text": str(mistake)}
            for mistake in gap.mistakes
        ],
    }


def _measurements(comparison: Comparison) -> Iterator[tuple[object, ...]]:
    """Every measurement as a row of its own."""
    for standing in comparison.standings:
        name = standing.name
        sampled: dict[str, dict[str, Estimate]] = {
            key: {"": getattr(standing, key)} for key in ("score", "win", "draw", "loss", "rounds")
        }
        sampled |= {key: getattr(standing, key) for key in _PARTS}
        for scene, fighters in standing.fates.items():
            for fighter, fates in fighters.items():
                for fate, chance in fates.items():
                    sampled.setdefault(fate, {})[f"{scene}: {fighter}"] = chance
        for measure, estimates in (sampled | {"table": comparison.table[name]}).items():
            for subject, estimate in estimates.items():
                yield name, measure, subject, estimate.value, estimate.low, estimate.high, "sampled"
        exact = {"exact_table": (comparison.exact_table or {}).get(name, {})}
        if comparison.gaps:
            gap = comparison.gaps.agents[name]
            exact |= {
                "gap": {"": gap.mean},
                "worst_gap": {gap.worst_pairing: gap.worst},
                "gap_by_case": gap.by_case,
                "gap_by_pairing": gap.by_pairing,
                "mistake": {mistake.habit: mistake.points for mistake in gap.mistakes},
            }
        for measure, values in exact.items():
            for subject, value in values.items():
                yield name, measure, subject, value, "", "", "exact"
