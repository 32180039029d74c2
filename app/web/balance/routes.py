"""The designer's reports, which are worked out in another process."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field, TypeAdapter

from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.words import phrases, say
from ....eval.balance import Study, naming
from ....eval.balance.ordinary import check_level
from ....eval.balance.settings import differences
from ...reports.balance import words
from ...reports.outline import Outline
from ...validation import Refusal, Strict
from ..context import Member, Served, sheet_of
from ..library.following import Cast, Followed, follow
from ..library.identities import Contents
from .job import BuildsOrder, Order
from .run import Basis, State

router = APIRouter(tags=["Balance"])

MOST_FIGHTERS = 40
Dice = Annotated[int, Field(ge=0, le=30)]


class BuildsRequest(Strict):
    points: int = Field(ge=0, le=10_000)
    lowest: Dice = 1
    highest: Dice = 30
    like: Member | None = Field(default=None, description="Gives the rest of the sheet.")
    on_top: bool = Field(default=False, description="Add the points to the skills of `like`.")
    costs: list[str] = Field(default=[], max_length=100, description="Such as `melee=2`.")
    skills: list[str] = Field(default=[], max_length=100, description="Sell only these.")


class BalanceRequest(Strict):
    fighters: list[Member] = Field(
        default=[], max_length=MOST_FIGHTERS, description="The roster; with `builds`, the enemies."
    )
    rules: Literal["table", "default"] = "table"
    compare: Literal["previous", "default"] | None = Field(
        default=None, description="`previous` is the table's rules before their last edit."
    )
    quick: bool = False
    level: str | None = Field(default=None, max_length=40)
    builds: BuildsRequest | None = Field(default=None, description="Search builds instead.")


class BalanceView(BaseModel):
    ready: bool
    run: str | None = Field(description="The id of the latest run.")
    state: State | None
    stage: str | None
    share: float | None = Field(description="Of the stage, from 0 to 1, where that is known.")
    problem: str | None
    report: str | None = Field(description="The id of the last run that was finished.")
    outdated: bool = Field(description="A sheet or the rules in that report have changed since.")
    last_edit: list[str] | None = Field(description="What it changed in the table's rules.")


@router.get("/balance")
def show_the_balance_run(served: Served) -> BalanceView:
    """How far the latest run has come."""
    run, finished, language = served.balance.run, served.balance.finished, phrases().language
    state, news = (run.state, run.news) if run else (None, {})
    problem = news["problem"][language] if "problem" in news else say("balance.crashed")
    edit = None
    if previous := served.library.previous_rules():
        changes = differences(previous, served.library.rules())
        with naming.labelled(served.library.rules(), previous):
            edit = [words.change(name, *pair) for name, pair in changes.items()]
    return BalanceView(
        ready=state != "running",
        run=run.id if run else None,
        state=state,
        stage=news.get("stage", {}).get(language),
        share=news.get("share"),
        problem=problem if state == "failed" else None,
        report=finished.id if finished else None,
        outdated=bool(finished and _is_outdated(finished.basis, served.library.contents())),
        last_edit=edit,
    )


@router.post("/balance")
def start_a_balance_run(request: BalanceRequest, served: Served) -> BalanceView:
    """Start a report or a search of builds. Only one runs at a time."""
    contents, fighters = served.library.contents(), list(map(sheet_of, request.fighters))
    builds, sheets = None, fighters
    if asked := request.builds:
        like = None if asked.like is None else sheet_of(asked.like)
        builds = BuildsOrder.model_validate(dict(asked) | {"like": like})
        sheets = [*fighters, *filter(None, [like])]
    sets = {
        "table": contents.rules,
        "default": Rules(),
        "previous": served.library.previous_rules(),
    }
    chosen = {name: sets[name] for name in filter(None, (request.rules, request.compare))}
    fitted = {name: _fitted(rules, sheets, contents) for name, rules in chosen.items()}
    rules = fitted[request.rules].rules
    if not builds:
        Study.of(fighters, rules)
    if request.level is not None:
        check_level(request.level)
    lent = (one.entries.items() for one in fitted.values())
    order = Order(
        fighters=fighters,
        rules=rules.changes(),
        earlier=fitted[request.compare].rules.changes() if request.compare else None,
        titles=(request.rules, request.compare or request.rules),
        borrowed=sorted({(t, name) for tables in lent for t, names in tables for name in names}),
        quick=request.quick,
        level=request.level,
        builds=builds,
    )
    uses_the_table = request.rules == "table" or bool(order.borrowed)
    own = [sheet for sheet in sheets if sheet in contents.fighters]
    served.balance.start(
        order.model_dump_json(), Basis(own, contents.rules if uses_the_table else None)
    )
    served.library.edits.end_the_run()  # the next report is to compare with this one's rules
    return show_the_balance_run(served)


def _fitted(rules: Rules | None, sheets: list[Fighter], contents: Contents) -> Followed:
    """The rules, which borrow from the table's whatever the sheets need and they lack."""
    if rules is None:
        raise Refusal("no_last_edit")
    fitted = follow(Cast(sheets=sheets, own_rules=rules), contents)
    for sheet in sheets:
        fitted.rules.check_equipment(sheet)
    return fitted


def _is_outdated(basis: Basis, contents: Contents) -> bool:
    edited = any(sheet not in contents.fighters for sheet in basis.fighters)
    return edited or basis.rules not in (None, contents.rules)


@router.delete("/balance")
def stop_the_balance_run(served: Served, run: str | None = None) -> BalanceView:
    """Stop the latest run; with `run`, only if it is that one. What it solved stays cached."""
    if (latest := served.balance.run) and run in (None, latest.id):
        latest.stop()
    return show_the_balance_run(served)


@router.get("/balance/report")
def show_the_balance_report(served: Served) -> Outline:
    """The last finished report, as a verdict and sections of text, tables and charts."""
    return TypeAdapter(Outline).validate_python(_report(served)["outline"])


@router.get("/balance/report.html", response_class=HTMLResponse)
def save_the_balance_report(served: Served) -> HTMLResponse:
    """The same as one page, which needs no network."""
    headers = {"Content-Disposition": 'attachment; filename="randori-balance.html"'}
    return HTMLResponse(_report(served)["html"], headers=headers)


def _report(served: Served) -> Any:
    if not (finished := served.balance.finished):
        raise Refusal("not_found")
    return finished.news["report"][phrases().language]
