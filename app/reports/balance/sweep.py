"""A sweep in the terminal, as data, and as a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ....env.model.rules import Rules
from ....eval.balance import Study
from ....eval.balance.analysis import settings_of
from ....eval.balance.findings import listed
from ....eval.balance.knobs import Knob, spell
from ....eval.balance.sweep import SweepPoint
from ...console import out, print_table
from ..charts import PALETTE
from ..tables import write_csv
from . import charts, words
from .data import plain, study_json, write_json
from .page import write_designer_page

Series = dict[str, list[float | None]]


class Panel(NamedTuple):
    title: str
    unit: str
    series: Series
    line: float | None = None
    """For figures from 0 to 100, the one that matters."""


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

    def show(self) -> None:
        out.print(f"{self.lede} {words.sampling(self.study)}", style="dim")
        header, rows = self._table(brief=not self.of_two)
        # A terminal has no room for the last column, and the page and the files have it.
        wrappable = [heading.replace(".", " ").replace("_", " ") for heading in header[:-1]]
        print_table(wrappable, [row[:-1] for row in rows], left=())
        for line in self._summary():
            out.print(line)

    def write(self, folder: Path) -> None:
        write_json(folder / "sweep.json", self.as_json())
        columns = self._columns(brief=False)
        rows = [
            [*map(_cell, point.values), *(column[at] for column in columns.values())]
            for at, point in enumerate(self.points)
        ]
        write_csv(folder / "sweep.csv", [*(k.name for k in self.knobs), *columns], plain(rows))
        header, shown = self._table(brief=len(self.study.fighters) > len(PALETTE))
        write_designer_page(
            folder / "sweep.html",
            "sweep.html",
            study=self.study,
            knobs=self.knobs,
            defaults=settings_of(Rules()),
            lede=self.lede,
            summary=self._summary(),
            pictures=self._lines() if len(self.knobs) == 1 else self._maps(),
            header=header,
            rows=shown,
        )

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

    def _plans(self) -> Series:
        return self._series("plan_costs" if self.of_two else "plan_shares", list(self.study.plans))

    def _panels(self) -> list[Panel]:
        scores, line = self._scores(), self.study.thresholds.dominant_share
        named = dict(list(scores.items())[: len(PALETTE)])
        whose = f"Score of {listed(named)}" if len(named) == 1 else "Scores"
        return [
            *[Panel(whose, "score", named, 50)] * bool(named),
            Panel("What keeping to a plan costs", "points", self._plans())
            if self.of_two
            else Panel("Where a plan is enough", "% of contested pairings", self._plans(), line),
            Panel("Length of a fight", "rounds", {"": [p.rounds for p in self.points]}),
            Panel("Draws", "% of fights", {"": [p.draws for p in self.points]}),
        ]

    def _columns(self, brief: bool) -> Series:
        columns = {} if brief else {f"{name} score": s for name, s in self._scores().items()}
        unit = "cost" if self.of_two else "enough, %"
        columns |= {f"{plan} {unit}": series for plan, series in self._plans().items()}
        return columns | {
            "rounds": [point.rounds for point in self.points],
            "draws, %": [point.draws for point in self.points],
            "first mover's edge": [point.first_move_edge for point in self.points],
        }

    def _table(self, brief: bool) -> tuple[list[str], list[list[str]]]:
        columns = self._columns(brief)
        rows = [
            [*map(spell, point.values), *(words.figure(column[at]) for column in columns.values())]
            for at, point in enumerate(self.points)
        ]
        return [*(knob.name for knob in self.knobs), *columns], rows

    def _lines(self) -> list[tuple[str, Any]]:
        (knob,) = self.knobs
        steps = [spell(value) for value in knob.values]
        places = [v if isinstance(v, int) else at for at, v in enumerate(knob.values)]
        present = dict(zip(knob.values, places, strict=True)).get(knob.present)
        return [
            (
                panel.title,
                charts.lines(
                    steps,
                    places,
                    panel.series,
                    (charts.short(knob.name), panel.unit),
                    present=present,
                    percent_line=panel.line,
                ),
            )
            for panel in self._panels()
        ]

    def _maps(self) -> list[tuple[str, Any]]:
        maps, columns = [], [spell(value) for value in self.knobs[1].values]
        for panel in self._panels():
            for name, series in panel.series.items():
                table: dict[str, dict[str, float]] = {}
                for point, value in zip(self.points, series, strict=True):
                    row = table.setdefault(spell(point.values[0]), {})
                    if value is not None:
                        row[spell(point.values[1])] = value
                title = f"{panel.title}: {name}" if len(panel.series) > 1 else panel.title
                span = (0, 100) if panel.unit == "score" else None
                maps.append((title, charts.heat_map(table, columns, span, digits=1)))
        return maps

    def _where(self, points: Sequence[SweepPoint]) -> str:
        if len(points) == len(self.points) > 1:
            return "at every value"
        if len(self.knobs) == 1:
            return f"at {self.knobs[0].name} {listed([spell(p.values[0]) for p in points])}"
        named = [f"{k.name} {spell(v)}" for k, v in zip(self.knobs, points[0].values, strict=True)]
        others = f" and {words.count(len(points) - 1, 'other combination')}" * (len(points) > 1)
        return f"at {' with '.join(named)}{others}"

    def _summary(self) -> list[str]:
        lines = []
        if scores := self._scores():
            name = max(scores, key=self._swing)
            low, high = (pick(self.points, key=lambda p: p.scores[name]) for pick in (min, max))
            if self._swing(name) < 0.05:
                lines.append("No score changes over this range.")
            else:
                lines.append(
                    f"The score of {name}{'' if self.of_two else ' moves most: it'} goes from "
                    f"{words.figure(low.scores[name])} {self._where([low])} to "
                    f"{words.figure(high.scores[name])} {self._where([high])}."
                )
                if self.of_two:
                    even = min(self.points, key=lambda point: abs(point.scores[name] - 50))
                    lines.append(
                        f"The fight is closest to even {self._where([even])}, "
                        f"with {words.figure(even.scores[name])}."
                    )
        if not self.of_two:
            lines += [
                f"The {plan} plan is dominant {self._where(where)}."
                for plan in self.study.plans
                if (where := [point for point in self.points if plan in point.dominant])
            ] or ["No plan is dominant at any value."]
        if stalled := [point for point in self.points if point.standoffs]:
            lines.append(f"There is a standoff {self._where(stalled)}.")
        return lines


def _cell(value: object) -> object:
    return value if type(value) is int else spell(value)
