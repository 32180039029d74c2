"""Refusals and other errors as HTTP responses."""

import errno

from fastapi.exceptions import RequestValidationError
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from ...env.errors import FileError, IllegalError
from ...env.model.problems import explain_request
from ...env.words import Message
from ..validation import Refusal
from .notices import Notice

# Every other refusal has the status 422.
_STATUSES = {
    "foreign": 403,
    "table_only": 403,
    "no_seat": 403,
    "not_your_turn": 403,
    "not_found": 404,
    "no_mistakes": 404,
    "stale": 409,
    "balance_busy": 409,
    "changed": 409,
    "sheet_changed": 409,
    "scene_taken": 409,
    "style_changed": 409,
    "style_taken": 409,
    "namesakes": 409,
    "too_large": 413,
    "too_fast": 429,
    "ask_the_gm": 503,
    "library_busy": 503,
    "disk_full": 507,
    "unwritable": 507,
}
_KINDS = ((FileError, "unreadable"), (IllegalError, "illegal"), (Exception, "invalid"))


class Problem(Notice):
    """The body of every refusal."""

    error: str = Field(description="A code for programs, such as `stale` or `illegal`.")


def respond(request: Request, error: Exception) -> JSONResponse:
    error = _as_refusal(error)
    if isinstance(error, Refusal):
        status, kind = _STATUSES.get(error.reason, 422), error.reason
        notice = Notice.of(error, error.detail)
    else:
        status = error.status_code if isinstance(error, HTTPException) else 422
        kind = next(kind for family, kind in _KINDS if isinstance(error, family))
        notice = Notice.of(_said(request, error))
    return JSONResponse(Problem(error=kind, **dict(notice)).model_dump(), status)


def _as_refusal(error: Exception) -> Exception:
    cause = error if isinstance(error, OSError) else error.__cause__
    # One with no number is a library's, not the system's.
    if isinstance(cause, OSError) and cause.errno and not isinstance(error, Refusal):
        full = cause.errno in (errno.ENOSPC, errno.EDQUOT)
        return Refusal(
            "disk_full" if full else "unwritable", cause.filename if cause is error else error
        )
    if isinstance(error, HTTPException) and error.status_code == 404:
        return Refusal("not_found")
    return error


def _said(request: Request, error: Exception) -> object:
    if isinstance(error, HTTPException):
        if error.status_code == 405:
            return Message("request.method", method=request.method)
        return Message("request.malformed")
    return explain_request(error.errors()) if isinstance(error, RequestValidationError) else error
