"""The process that works out one report for the Balance screen, so that the table never waits.

It reads an `Order` as a line of JSON, and writes lines of JSON: its progress, and last the report
or an error. Every text comes in all languages, since the reader may switch meanwhile. When its
input closes it ends with all its workers, which serves both Stop and the death of the server.
"""

import json
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from pydantic import BaseModel

from ....env.errors import RandoriError
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.words import LANGUAGES, Message, phrases, say, speaking
from ....eval.balance import Lab, Study, balance, naming
from ....eval.builds import Budget, Space, read_costs, read_skills
from ....eval.builds.space import PLAIN
from ...reports.balance import words
from ...reports.balance.builds import BuildsReport
from ...reports.balance.outline import report_outline
from ...reports.balance.sources import Sources
from ...reports.outline import Group, Outline, Paragraph, Table
from ...reports.page import render_page
from ..library.names import shown_name
from ..plain_words import plain

COURTESY = 10  # the niceness that lets the server have a core whenever it wants one


class BuildsOrder(BaseModel):
    points: int
    lowest: int
    highest: int
    like: Fighter | None
    on_top: bool
    costs: list[str]
    skills: list[str]

    def space(self, rules: Rules) -> Space:
        costs, like = read_costs(self.costs, rules), self.like or PLAIN
        budget = Budget(self.points, self.lowest, self.highest, like, costs, on_top=self.on_top)
        return Space.of(replace(budget, only=read_skills(self.skills, rules)), rules)


class Order(BaseModel):
    fighters: list[Fighter]
    """The roster of a report, or the enemies of a search of builds."""
    rules: dict[str, Any]
    """As a rules file has them, like `earlier`."""
    earlier: dict[str, Any] | None
    titles: tuple[str, str]
    """Which of the page's sets of rules those two are."""
    borrowed: list[tuple[str, str]]
    """The table and name of what the sheets need and either of those lacked."""
    quick: bool
    level: str | None
    builds: BuildsOrder | None

    @property
    def sheets(self) -> list[Fighter]:
        like = self.builds and self.builds.like
        return [*self.fighters, *([like] if like and like not in self.fighters else [])]


def fulfil(order: Order, lab: Lab) -> dict[str, Any]:
    """By language, the report's outline and its page."""
    rules, earlier = Rules(**order.rules), None if order.earlier is None else Rules(**order.earlier)
    with naming.labelled(rules, earlier):
        return _report(order, lab, rules, earlier)


def _report(order: Order, lab: Lab, rules: Rules, earlier: Rules | None) -> dict[str, Any]:
    now, then = (Message(f"balance.rules.{title}") for title in order.titles)
    sources = Sources(titles=(Message("balance.chosen"), now, then))
    if order.builds:
        found, *before = (
            BuildsReport.of(order.builds.space(its), order.fighters, lab)
            for its in filter(None, (rules, earlier))
        )
        return _in_every_language(
            lambda: _shown(_with_earlier(found.outline(sources), before, sources), order, rules)
        )
    study = Study.of(order.fighters, rules)
    report = balance(study, lab, quick=order.quick, level=order.level, since=earlier)
    with lab.stage(Message("balance.stage.drawing")):
        return _in_every_language(
            lambda: _shown(report_outline(report, sources, full=True), order, rules)
        )


def _shown(outline: Outline, order: Order, rules: Rules) -> dict[str, Any]:
    outline = _with_sheets(outline, order, rules)
    return {"outline": asdict(outline), "html": render_page(outline)}


def _with_earlier(outline: Outline, before: list[BuildsReport], sources: Sources) -> Outline:
    title, sections = say("balance.title.since", rules=sources.against_name), []
    for old in (report.outline(sources) for report in before):
        mix = (block for block in old.sections[0].blocks if isinstance(block, Table))
        sections.append(Group(title, [Paragraph(say("builds.earlier", verdict=old.verdict)), *mix]))
    return replace(outline, sections=[*outline.sections, *sections])


def _with_sheets(outline: Outline, order: Order, rules: Rules) -> Outline:
    """The sheets may be edited afterwards, so a report shows those that it was made from."""
    if not order.sheets:
        return outline
    names = [naming.quoted(shown_name(rules, *entry)) for entry in order.borrowed]
    note = Paragraph(say("page.balance.borrowed", names=phrases().listed(names)) if names else "")
    section = Group(say("page.balance.sheets"), [note, words.roster(order.sheets, rules)])
    return replace(outline, sections=[*outline.sections, section])


def _in_every_language(make: Callable[[], Any]) -> dict[str, Any]:
    made = {}
    for language in LANGUAGES:
        with speaking(language):
            made[language] = make()
    return made


def _plainly(error: RandoriError) -> str:
    return phrases().text(plain(error))


def _tell(**news: Any) -> None:
    print(json.dumps(news), flush=True)


@contextmanager
def _progress(label: str, total: float | None) -> Iterator[Callable[..., None]]:
    _tell(stage=_in_every_language(lambda: phrases().text(label)), share=None)
    yield lambda done: _tell(share=min(1.0, done / total) if total else None)


def _end_with_the_input() -> None:
    # Not through sys.stdin, whose lock a worker's start would wait for.
    while os.read(0, 1024):
        pass
    # The whole group at once, or the pool would replace the workers that it loses.
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGTERM)
    for worker in multiprocessing.active_children():
        worker.terminate()
    os._exit(0)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(COURTESY)
    order = Order.model_validate_json(sys.stdin.buffer.readline())
    watch = threading.Thread(target=_end_with_the_input, daemon=True)
    watch.start()
    try:
        _tell(report=fulfil(order, Lab(progress=_progress)))
    except RandoriError as error:
        _tell(problem=_in_every_language(partial(_plainly, error)))
    watch.join()


if __name__ == "__main__":
    main()
