"""Why a request is refused. The words are under `refusal` in each language's phrases."""

import errno

from fastapi.exceptions import RequestValidationError
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from ...env.errors import FileError, IllegalError, RandoriError
from ...env.words import Message
from ..wording import Wording
from .notices import Notice

# Every other refusal has the status 422.
_STATUSES = {
    "foreign": 403,
    "table_only": 403,
    "not_found": 404,
    "no_mistakes": 404,
    "stale": 409,
    "too_large": 413,
    "disk_full": 507,
    "unwritable": 507,
}
_KINDS = ((FileError, "unreadable"), (IllegalError, "illegal"), (Exception, "invalid"))


class Problem(Notice):
    """The body of every refusal."""

    error: str = Field(description="A code for programs, such as `stale` or `illegal`.")


class Refusal(RandoriError):
    def __init__(self, reason: str, detail: str | None = None, **values: object) -> None:
        super().__init__(Message(f"refusal.{reason}", **values))
        self.reason, self.detail = reason, detail


def respond(request: Request, error: Exception) -> JSONResponse:
    words = Wording("ru" if request.query_params.get("lang") == "ru" else "en")
    status, problem = _problem(error, words)
    return JSONResponse(problem.model_dump(), status)


def _problem(error: Exception, words: Wording) -> tuple[int, Problem]:
    cause = error if isinstance(error, OSError) else error.__cause__
    # One with no number is not the system's: openpyxl raises such for a zip that is no workbook.
    if isinstance(cause, OSError) and cause.errno and not isinstance(error, Refusal):
        full = cause.errno in (errno.ENOSPC, errno.EDQUOT)
        error = Refusal("disk_full" if full else "unwritable", str(error))
    elif isinstance(error, HTTPException) and error.status_code == 404:
        error = Refusal("not_found")
    if isinstance(error, Refusal):
        problem = Problem(error=error.reason, message=words.text(error), detail=error.detail)
        return _STATUSES.get(error.reason, 422), problem

    status = error.status_code if isinstance(error, HTTPException) else 422
    english = _listed(error) if isinstance(error, RequestValidationError) else str(error)
    code = next(code for kind, code in _KINDS if isinstance(error, kind))
    return status, Problem(error=code, **dict(Notice.of(english, words, f"refusal.{code}")))


def _listed(error: RequestValidationError) -> str:
    faults = []
    for fault in error.errors()[:5]:
        place = ".".join(str(step)[:40] for step in fault["loc"][1:]) or "the request"
        reason = fault["msg"].removeprefix("Value error, ")
        faults.append(f"{place} is missing" if fault["type"] == "missing" else f"{place}: {reason}")
    return "; ".join(faults)
