"""The charts of a comparison. An agent keeps its colour through all of them."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from markupsafe import Markup
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ....env.words import say
from ....eval.compare.estimates import Estimate
from ....eval.compare.gaps import Gaps
from ....eval.comparison import Comparison, Standing
from ....eval.schedules import Schedule
from ..charts import INK, NEUTRAL, PALETTE, drawing, to_svg
from ..labels import action, agent, subject

MAX_LABEL = 28

# Past the palette, bars are told apart by hatching.
HATCHES = ("", "////", "....", "xxxx", "\\\\\\\\", "oo")


def charts(comparison: Comparison) -> dict[str, Markup]:
    standings, everyone = comparison.standings, say("compare.chart.everyone")
    schedule = comparison.schedule
    shown = [list(part) for one in standings for part in (one.wins_by, one.losses_by)]
    shown += [list(_own_moves(one, schedule)) for one in standings]
    ways = [way for way in schedule.endings if any(way in part for part in shown)]
    keys = {way: action(way, *schedule.rules) for way in ways}
    drawn = {
        "opponents": _scores(
            {one.name: {everyone: one.score, **one.by_opponent} for one in standings},
            agent,
            say("compare.chart.opponents"),
        ),
        "cases": _scores(
            {one.name: one.by_case for one in standings}, subject, say("compare.chart.cases")
        ),
        "endings": _endings(standings, keys),
        "lengths": _lengths(standings),
        "uses": _uses(standings, schedule, keys),
    }
    return drawn | ({"gaps": _gaps(comparison.gaps)} if comparison.gaps else {})


def _scores(
    scores: Mapping[str, Mapping[str, Estimate]], name: Callable[[str], str], description: str
) -> Markup:
    """A band for each group, and in it a dot with its interval for each agent."""
    groups, count = list(next(iter(scores.values()))), len(scores)
    with drawing(7.5, 0.9 + len(groups) * (0.22 + 0.09 * count)) as figure:
        axes, marks = figure.subplots(), []
        for at, own in enumerate(scores.values()):
            values, lows, highs = np.array([(e.value, e.low, e.high) for e in own.values()]).T
            rows = np.arange(len(groups)) + 0.7 * ((at + 0.5) / count - 0.5)
            axes.hlines(rows, lows, highs, color=_colour(at))
            marks += axes.plot(values, rows, "o", ms=4.5, color=_colour(at))
        for row in range(0, len(groups), 2):
            axes.axhspan(row - 0.5, row + 0.5, color=NEUTRAL, alpha=0.09, linewidth=0)
        axes.axvline(50, color=INK, linewidth=0.8, linestyle=":")
        _name_rows(axes, list(map(name, groups)))
        axes.set_xlabel(say("compare.chart.score"))
        figure.legend(marks, [_label(agent(one)) for one in scores], loc="outside right upper")
        return to_svg(figure, description)


def _gaps(gaps: Gaps) -> Markup:
    with drawing(7.5, 0.8 + 0.36 * len(gaps.agents)) as figure:
        axes = figure.subplots()
        for at, gap in enumerate(gaps.agents.values()):
            axes.barh(at, gap.mean, 0.62, color=_colour(at))
            if len(points := list(gap.by_pairing.values())) > 1:
                axes.plot(points, [at] * len(points), "|", color=INK, alpha=0.55, ms=7)
        _name_rows(axes, list(map(agent, gaps.agents)))
        axes.set_xlim(0, max(axes.get_xlim()[1], 1))
        axes.set_xlabel(say("compare.chart.below"))
        return to_svg(figure, say("compare.chart.gaps"))


def _endings(standings: Sequence[Standing], keys: Mapping[str, str]) -> Markup:
    with drawing(7.5, 1.2 + 0.34 * len(standings)) as figure:
        panels, marks = figure.subplots(1, 2, sharex=True, sharey=True), dict[str, Artist]()
        for axes, part in zip(panels, ("wins_by", "losses_by"), strict=True):
            shares = [{a: e.value for a, e in getattr(one, part).items()} for one in standings]
            marks |= _stack(axes, shares, keys)
            _name_rows(axes, [agent(one.name) for one in standings])
            axes.set(title=say(f"compare.chart.{part}"), xlabel=say("compare.chart.share"))
        _legend(figure, marks)
        return to_svg(figure, say("compare.chart.endings"))


def _lengths(standings: Sequence[Standing]) -> Markup:
    with drawing(7.5, max(2.5, 0.22 * len(standings))) as figure:
        axes, marks = figure.subplots(), []
        for at, one in enumerate(standings):
            rounds, shares = np.arange(len(one.by_round)) + 1, np.array(one.by_round) / one.fights
            marks += axes.plot(rounds, 100 * shares, marker=".", color=_colour(at))
        axes.set(xlabel=say("compare.chart.round"), ylabel=say("compare.chart.share"))
        axes.set_ylim(0, None)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(axis="y")
        figure.legend(
            marks, [_label(agent(one.name)) for one in standings], loc="outside right upper"
        )
        return to_svg(figure, say("compare.chart.lengths"))


def _uses(standings: Sequence[Standing], schedule: Schedule, keys: Mapping[str, str]) -> Markup:
    moves = [_own_moves(one, schedule) for one in standings]
    shares = [{a: 100 * uses / sum(own.values()) for a, uses in own.items()} for own in moves]
    with drawing(7.5, 1.3 + 0.34 * len(standings)) as figure:
        axes = figure.subplots()
        marks = _stack(axes, shares, keys)
        _name_rows(axes, [agent(one.name) for one in standings])
        axes.set(xlim=(0, 100), xlabel=say("compare.chart.own_moves"))
        _legend(figure, marks)
        return to_svg(figure, say("compare.chart.uses"))


def _own_moves(standing: Standing, schedule: Schedule) -> dict[str, float]:
    answers = {
        "intercept",
        "let_in",
        *(name for its in schedule.rules for name in its.defence_names),
    }
    return {name: uses.value for name, uses in standing.uses.items() if name not in answers}


def _stack(
    axes: Axes, shares: Sequence[Mapping[str, float]], keys: Mapping[str, str]
) -> dict[str, Artist]:
    """A bar for each agent, split by action. Gives a mark for each action's place in a legend.

    `keys` names all that any chart shows, so that each looks the same in all of them.
    """
    marks: dict[str, Artist] = {}
    left = np.zeros(len(shares))
    for at, (key, name) in enumerate(keys.items()):
        widths = np.array([own.get(key, 0.0) for own in shares])
        if widths.any():
            hatch = HATCHES[at // len(PALETTE) % len(HATCHES)]
            look = {"color": _colour(at), "hatch": hatch, "edgecolor": "white", "linewidth": 0}
            bars = axes.barh(range(len(shares)), widths, 0.62, left, **look)  # type: ignore[arg-type]
            marks[_label(name)], left = bars[0], left + widths
    return marks


def _legend(figure: Figure, marks: Mapping[str, Artist]) -> None:
    if marks:
        figure.set_figheight(figure.get_figheight() + 0.2 * (len(marks) // 4))
        figure.legend(marks.values(), marks, loc="outside lower center", ncols=4)


def _name_rows(axes: Axes, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), list(map(_label, names)))
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")


def _label(name: str) -> str:
    """A long name is a path, whose end says most. A legend would hide one that began with `_`."""
    short = name if len(name) <= MAX_LABEL else "…" + name[1 - MAX_LABEL :]
    return f" {short}" if short.startswith("_") else short


def _colour(at: int) -> str:
    return PALETTE[at % len(PALETTE)]
