"""The charts of the designer's pages."""

import math
from collections.abc import Callable, Mapping, Sequence

from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ....env.words import say
from ....eval.balance.analysis import RulesChange
from ..charts import BAD, GOOD, NEUTRAL, drawing, to_svg
from ..outline import Chart, Table
from .words import MOST_NAMED, action, fighter, number

# Narrow enough for a phone, and two fit side by side on a desk.
WIDTH = 4.4
LONGEST_LABEL = 26


def heat_map(
    table: Mapping[str, Mapping[str, float]],
    columns: Sequence[str],
    caption: str,
    span: tuple[float, float] | None = None,
    digits: int = 0,
    labels: tuple[Callable[[str], str], Callable[[str], str]] = (str, str),
) -> Table:
    """A table, where names of any length wrap and the numbers can be copied.

    With a `span` it is red at the first end and blue at the second; else blue for the greatest.
    `labels` word the names of the rows and of the columns.
    """
    values = [round(value, digits) for row in table.values() for value in row.values()] or [0]
    start, end = span or (min(values), max(values))

    def shade(value: float) -> float:
        share = min(max((round(value, digits) - start) / (end - start or 1), 0.0), 1.0)
        return 2 * share - 1 if span else share

    rows = [
        [labels[0](name), *(number(row[key], digits) if key in row else "" for key in columns)]
        for name, row in table.items()
    ]
    shades = [
        [None, *(shade(row[key]) if key in row else None for key in columns)]
        for row in table.values()
    ]
    return Table(["", *map(labels[1], columns)], rows, caption=caption, shades=shades)


def ends(values: Mapping[str, float]) -> Mapping[str, float]:
    """The first and the last of a long ranking."""
    items, half = list(values.items()), MOST_NAMED // 2
    return values if len(items) <= MOST_NAMED else dict(items[:half] + items[-half:])


def gains(change: RulesChange) -> list[Chart]:
    parts = (
        (change.fighters, say("balance.axis.score_change"), fighter),
        (change.action_worth, say("balance.axis.worth_change"), action),
    )
    return [
        Chart(bars(ends({s.name: s.change for s in shifts}), label, signed=True, names=names))
        for shifts, label, names in parts
        if shifts
    ]


def short(name: str) -> str:
    return name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…"


def bars(
    values: Mapping[str, float],
    label: str,
    *,
    line: float | None = None,
    top: float | None = None,
    signed: bool = False,
    digits: int = 1,
    names: Callable[[str], str] = str,
) -> Markup:
    """A bar for each name. One that is negative, or reaches the dashed `line`, is red."""
    with drawing(WIDTH, 0.7 + 0.25 * len(values)) as picture:
        axes, amounts = picture.subplots(), [round(value, 6) for value in values.values()]
        colours = [BAD if v < 0 or (line is not None and v >= line) else GOOD for v in amounts]
        drawn = axes.barh(range(len(values)), amounts, color=colours, height=0.68)
        axes.bar_label(drawn, [number(v, digits, signed) for v in amounts], padding=3)
        axes.set_yticks(range(len(values)), [short(names(name)) for name in values])
        axes.set_ylim(len(values) - 0.4, -0.6)
        low, high = min(0, *amounts), top or max(0.1, *amounts)
        room = 0.14 * (high - low)
        axes.set_xlim(low - 1.3 * room * (low < 0), high + room)
        axes.tick_params(axis="y", length=0)
        axes.spines["left"].set_visible(False)
        axes.axvline(0, color=NEUTRAL, linewidth=0.8)
        if line is not None:
            axes.axvline(line, color=BAD, linestyle="--", linewidth=1)
        axes.set_xlabel(label)
        return to_svg(picture, label)


def lengths(by_round: Sequence[float]) -> Markup:
    last = max(at for at, share in enumerate(by_round, 1) if share >= 0.05)
    with drawing(WIDTH, 2.2) as picture:
        axes = picture.subplots()
        axes.bar(range(1, last + 1), by_round[:last], color=GOOD)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.set(
            xlabel=say("balance.axis.last_round"),
            ylabel=say("balance.axis.fights"),
            xlim=(0.3, last + 0.7),
        )
        axes.grid(axis="y")
        return to_svg(picture, say("balance.title.lengths"))


def lines(
    steps: Sequence[str],
    places: Sequence[float],
    series: Mapping[str, Sequence[float | None]],
    labels: tuple[str, str],
    *,
    present: float | None = None,
    percent_line: float | None = None,
) -> Markup:
    """Each series over the steps of a sweep. A `percent_line` also fixes the scale at 0 to 100."""
    key_rows = math.ceil(len(series) / 3) * (len(series) > 1)
    with drawing(WIDTH, 2.6 + 0.2 * key_rows) as picture:
        axes, keys = picture.subplots(), []
        order = sorted(range(len(places)), key=places.__getitem__)
        across = [places[at] for at in order]
        for points in series.values():
            ordered = [points[at] for at in order]
            heights = [math.nan if point is None else round(point, 6) for point in ordered]
            keys += axes.plot(across, heights, marker="o", markersize=3.5, clip_on=False)
            for place, point in zip(across, ordered, strict=True):
                if interval := getattr(point, "interval", None):
                    axes.vlines(place, *interval, color=keys[-1].get_color(), alpha=0.4)
        shown = order[:: math.ceil(len(order) / 12)]
        axes.set_xticks([places[at] for at in shown], [short(steps[at]) for at in shown])
        axes.set(xlabel=labels[0], ylabel=labels[1])
        axes.grid(axis="y")
        if percent_line is None:
            low, high = axes.get_ylim()
            axes.set_ylim(low if axes.dataLim.ymin < 0 else 0, max(1.0, high * 1.05))
        else:
            _even_line(axes, percent_line)
        if present is not None:
            axes.axvline(present, color=NEUTRAL, linewidth=9, alpha=0.18, zorder=0)
        if key_rows:
            names = [short(name) for name in series]
            picture.legend(keys, names, loc="outside upper left", ncols=3)
        return to_svg(picture, f"{labels[0]}: {labels[1]}")


def _even_line(axes: Axes, height: float = 50) -> None:
    axes.axhline(height, color=NEUTRAL, linewidth=0.9, linestyle=":")
    axes.set_ylim(0, 100)
