"""A sweep as an outline and as data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ....env.model.rules import Rules
from ....env.words import capital, phrases, say
from ....eval.balance import Study, naming
from ....eval.balance.knobs import Knob, spell
from ....eval.balance.settings import settings_of
from ....eval.balance.sweep import SweepPoint
from ..charts import PALETTE
from ..outline import Chart, Group, Outline, Paragraph, Table, paragraphs, side_by_side
from ..output import write_csv
from . import charts, words
from .data import plain, study_json

Series = dict[str, list[float | None]]


class Column(NamedTuple):
    key: str
    """For the CSV file, the same in every language."""
    heading: str
    """Empty for a column that only the CSV file has."""
    numbers: list[float | None]


class Panel(NamedTuple):
    title: str
    unit: str
    series: Series
    line: float | None = None
    """For numbers from 0 to 100, the one that matters."""


@dataclass(frozen=True)
class SweepReport:
    study: Study
    knobs: Sequence[Knob]
    points: list[SweepPoint]
    lede: str

    @property
    def of_two(self) -> bool:
        return self.study.possible_pairs == 1 and len(self.study.fighters) == 2

    def as_json(self) -> Any:
        knobs = [{"name": k.name, "present": k.present, "values": k.values} for k in self.knobs]
        found = {"summary": self._summary(), "knobs": knobs, "points": self.points}
        return plain(study_json(self.study) | found)

    def outline(self, full: bool = False) -> Outline:
        has_room = full and len(self.study.fighters) <= len(PALETTE)
        columns = self._columns(with_scores=self.of_two or has_room)
        # A terminal has no room for the last column.
        tables = [self._table(columns if full else columns[:-1])]
        for name in self.study.fighters if self.of_two else ():
            costs = [Column("", words.plan(plan), its) for plan, its in self._costs(name).items()]
            tables.append(self._table(costs, say("sweep.plan_costs", name=naming.fighter(name))))
        blocks = paragraphs(*self._summary())
        if full:
            pictures = self._lines() if len(self.knobs) == 1 else self._maps()
            blocks += [Paragraph(" ".join(self._notes()), "muted"), side_by_side(*pictures)]
        return Outline(
            say("sweep.title", settings=[words.setting(knob.name) for knob in self.knobs]),
            f"{self.lede} {words.sampling(self.study)}",
            "",
            [Group("", blocks), Group(say("sweep.figures"), tables)],
        )

    def write_table(self, folder: Path) -> None:
        columns = self._columns(with_scores=True)
        rows = [
            [*map(_cell, point.values), *(column.numbers[at] for column in columns)]
            for at, point in enumerate(self.points)
        ]
        keys = [*(knob.name for knob in self.knobs), *(column.key for column in columns)]
        write_csv(folder / "sweep.csv", keys, plain(rows))

    def _notes(self) -> Iterator[str]:
        is_shipped = self.study.rules.base == "standard"
        defaults = settings_of(Rules()) if is_shipped else {}
        for knob in self.knobs:
            name, value = words.setting(knob.name), naming.value(knob.present, knob.name)
            if is_shipped and not knob.fighter:
                source = words.source(knob.name, self.study.rules)
                name = say("balance.part_of", owner=name, part=source)
            yield capital(say("sweep.now", name=name, value=value))
            if not knob.fighter and knob.name in defaults:
                yield say("sweep.default", value=naming.value(defaults[knob.name], knob.name))
            if len(self.knobs) == 1 and knob.present in knob.values:
                yield say("sweep.band")
        yield say("sweep.score_means")

    def _series(self, part: str, names: Sequence[str]) -> Series:
        return {name: [getattr(p, part).get(name) for p in self.points] for name in names}

    def _scores(self) -> Series:
        """Of two fighters one score tells all. Of many, those who move most come first."""
        names = [name for name in self.study.fighters if all(name in p.scores for p in self.points)]
        if len(names) > len(PALETTE):
            names.sort(key=lambda name: -self._swing(name))
        return self._series("scores", names[:1] if self.of_two else names)

    def _swing(self, name: str) -> float:
        scores = [point.scores[name] for point in self.points]
        return max(scores) - min(scores)

    def _costs(self, fighter: str) -> Series:
        return {
            plan: [p.plan_costs_by_fighter.get(plan, {}).get(fighter) for p in self.points]
            for plan in self.study.plans
        }

    def _panels(self) -> list[Panel]:
        def by_plan(series: Series) -> Series:
            return {words.plan(plan): numbers for plan, numbers in series.items()}

        scores = {words.fighter(n): s for n, s in list(self._scores().items())[: len(PALETTE)]}
        whose = (
            say("sweep.score_of", name=list(scores)) if len(scores) == 1 else say("sweep.scores")
        )
        panels = [Panel(whose, say("balance.column.score"), scores, 50)] * bool(scores)
        if self.of_two:
            for name in self.study.fighters:
                title = say("sweep.plan_costs", name=naming.fighter(name))
                panels.append(
                    Panel(title, say("balance.column.points"), by_plan(self._costs(name)))
                )
        else:
            shares = by_plan(self._series("plan_shares", list(self.study.plans)))
            line = self.study.thresholds.dominant_share
            panels.append(Panel(say("sweep.plan_shares"), say("sweep.contested"), shares, line))
        rounds, draws = ([getattr(p, part) for p in self.points] for part in ("rounds", "draws"))
        return [
            *panels,
            Panel(say("balance.title.lengths"), say("balance.overall.mean_rounds"), {"": rounds}),
            Panel(say("sweep.draws"), say("balance.axis.fights"), {"": draws}),
        ]

    def _columns(self, with_scores: bool) -> list[Column]:
        plans, columns = list(self.study.plans), []
        for name, scores in (self._scores() if with_scores else {}).items():
            heading = say("sweep.column.score", name=naming.fighter(name))
            columns.append(Column(f"{name} score", heading, scores))
        for name in self.study.fighters if self.of_two else ():
            costs_of = self._costs(name).items()
            columns += [Column(f"{plan} cost for {name}", "", costs) for plan, costs in costs_of]
        if not self.of_two:
            for plan, shares in self._series("plan_shares", plans).items():
                heading = say("balance.plan_enough", plan=naming.plan(plan))
                columns.append(Column(f"{plan} enough, %", heading, shares))
        else:
            means = self._series("plan_costs", plans)
            columns += [Column(f"{plan} cost", "", costs) for plan, costs in means.items()]
        for key, part, heading in (
            ("rounds", "rounds", "mean_rounds"),
            ("draws, %", "draws", "draws"),
            ("first mover's edge", "first_move_edge", "first_move_edge"),
        ):
            numbers = [getattr(point, part) for point in self.points]
            columns.append(Column(key, say(f"balance.overall.{heading}"), numbers))
        return columns

    def _table(self, columns: list[Column], caption: str = "") -> Table:
        columns = [column for column in columns if column.heading]
        rows = [
            [*self._values(point), *(words.number(column.numbers[at]) for column in columns)]
            for at, point in enumerate(self.points)
        ]
        header = [*(words.setting(k.name) for k in self.knobs), *(c.heading for c in columns)]
        return Table(header, rows, (), caption)

    def _values(self, point: SweepPoint) -> list[str]:
        return [words.value(v, k.name) for k, v in zip(self.knobs, point.values, strict=True)]

    def _lines(self) -> list[Group]:
        (knob,) = self.knobs
        steps = [words.value(value, knob.name) for value in knob.values]
        numbers = [value for value in knob.values if isinstance(value, int)]
        places = numbers if len(numbers) == len(steps) else list(range(len(steps)))
        present = dict(zip(knob.values, places, strict=True)).get(knob.present)
        pictures = []
        for title, unit, series, line in self._panels():
            labels = words.setting(knob.name), unit
            svg = charts.lines(steps, places, series, labels, present=present, percent_line=line)
            pictures.append(Group(title, [Chart(svg)]))
        return pictures

    def _maps(self) -> list[Group]:
        maps, across = [], self.knobs[1]
        down, along = (words.setting(knob.name) for knob in self.knobs)
        caption = say("sweep.axes", rows=down, columns=along)
        columns = [words.value(value, across.name) for value in across.values]
        for panel in self._panels():
            for name, series in panel.series.items():
                table: dict[str, dict[str, float]] = {}
                for point, value in zip(self.points, series, strict=True):
                    row = table.setdefault(self._values(point)[0], {})
                    if value is not None:
                        row[self._values(point)[1]] = value
                title = f"{panel.title}: {name}" if len(panel.series) > 1 else panel.title
                span = (0, 100) if panel.unit == say("balance.column.score") else None
                maps.append(
                    Group(title, [charts.heat_map(table, columns, caption, span, digits=1)])
                )
        return maps

    def _where(self, points: Sequence[SweepPoint]) -> str:
        if len(points) == len(self.points) > 1:
            return say("sweep.everywhere")
        if len(self.knobs) == 1:
            values = phrases().listed(self._values(point)[0] for point in points)
            place = say("balance.set", name=naming.setting(self.knobs[0].name), to=values)
            return say("sweep.at", place=place)
        first = zip((knob.name for knob in self.knobs), points[0].values, strict=True)
        key = "sweep.at_and_others" if len(points) > 1 else "sweep.at"
        return say(key, place=naming.settings(dict(first)), n=len(points) - 1)

    def _summary(self) -> list[str]:
        lines = self._score_lines()
        if not self.of_two:
            lines += [
                say("sweep.dominant", plan=naming.plan(plan), where=self._where(where))
                for plan in self.study.plans
                if (where := [point for point in self.points if plan in point.dominant])
            ] or [say("sweep.no_dominant")]
        if stalled := [point for point in self.points if point.standoffs]:
            lines.append(say("sweep.standoff", where=self._where(stalled)))
        return lines

    def _score_lines(self) -> list[str]:
        if not (scores := self._scores()):
            return []
        name = max(scores, key=self._swing)
        if self._swing(name) < 0.05:
            return [say("sweep.flat")]

        def told(point: SweepPoint) -> str:
            return f"{words.score(point.scores[name])} {self._where([point])}"

        low, high = (told(pick(self.points, key=lambda p: p.scores[name])) for pick in (min, max))
        key = "sweep.range" if self.of_two else "sweep.widest_range"
        lines = [say(key, name=naming.fighter(name), low=low, high=high)]
        if self.of_two:
            even = min(self.points, key=lambda point: abs(point.scores[name] - 50))
            lines.append(say("sweep.even", score=told(even)))
        return lines


def _cell(value: object) -> object:
    return value if type(value) is int else spell(value)
