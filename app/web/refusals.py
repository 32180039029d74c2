"""Why a request is refused, in English and in Russian."""

import errno
import re

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from ...env.errors import FileError, IllegalError, RandoriError

# The status, the English and the Russian.
_REFUSALS = {
    "foreign": (
        403,
        "Randori answers only its own page and programs on this computer.",
        "Randori отвечает только своей странице и программам на этом компьютере.",
    ),
    "too_large": (
        413,
        "That is too large. The limit is {kilobytes} KB.",
        "Слишком большой объём. Предел — {kilobytes} КБ.",
    ),
    "not_found": (
        404,
        "There is no such thing here. It may have been deleted.",
        "Здесь такого нет. Возможно, оно удалено.",
    ),
    "stale": (
        409,
        "The fight has moved on, perhaps in another tab. Nothing was played twice.",
        "Бой уже ушёл вперёд, возможно, в другой вкладке. Дважды ничего не сыграно.",
    ),
    "damaged": (
        422,
        "This saved file is damaged, or comes from a newer Randori. It has been left as it is.",
        "Сохранённый файл повреждён или создан более новой версией Randori. Он оставлен как есть.",
    ),
    "disk_full": (
        507,
        "The disk is full, so nothing was changed. Free some space and try again.",
        "Диск заполнен, поэтому ничего не изменилось. Освободите место и повторите.",
    ),
    "unwritable": (
        507,
        "Randori cannot write to its data folder, so nothing was changed.",
        "Randori не может писать в свою папку данных, поэтому ничего не изменилось.",
    ),
    "table_only": (
        403,
        "Only the GM's table allows that.",
        "Это возможно только за столом ведущего.",
    ),
    "one_player": (
        422,
        "In practice people play one side, and the autopilot plays the whole of the other.",
        "На тренировке люди играют за одну сторону, а за всю другую — автопилот.",
    ),
    "seats": (422, "Every fighter needs one seat.", "Каждому бойцу нужно одно место."),
    "no_decision": (
        422,
        "Nobody has a move to choose at that point.",
        "В этот момент никто не выбирает ход.",
    ),
    "name_taken": (
        422,
        "There is already a fighter named “{name}”. Choose another name.",
        "Боец с именем «{name}» уже есть. Выберите другое имя.",
    ),
    "in_use": (
        422,
        "“{name}” uses a weapon or clothing that these rules lack. Change that sheet first.",
        "У бойца «{name}» оружие или одежда, которых нет в этих правилах. Сначала измените лист.",
    ),
    "full": (
        422,
        "There is room for {most} at most. Delete some first.",
        "Места хватает не более чем на {most}. Сначала удалите лишнее.",
    ),
    "no_mistakes": (
        404,
        "No mistakes are waiting. Fight a practice bout, or choose a theme.",
        "Неразобранных ошибок нет. Проведите тренировочный бой или выберите тему.",
    ),
}

# The game's own messages are English. For Russian, the first pattern that fits gives the sense,
# and the original goes along as the detail.
_SENSES = (
    (r"(\w+):? must be a whole number from (\d+) to (\d+)", "«{0}» — целое число от {1} до {2}."),
    (r"must be from (-?\d+) to (\d+)", "Допустимо число от {0} до {1}."),
    (r"gives 0 to (\d+) successes", "На этих кубиках бывает от 0 до {0} успехов."),
    (r"(\w+) is missing", "Не заполнено поле «{0}»."),
    (r"must not be empty", "Имя не может быть пустым."),
    (r"(?:unknown|have no) weapon '(.*?)'", "В правилах нет оружия «{0}»."),
    (r"(?:unknown|have no) clothing '(.*?)'", "В правилах нет одежды «{0}»."),
    (r"unknown key '(.*?)'", "Неизвестное поле «{0}»."),
    (r"the name '(.*?)' is already used", "Имя «{0}» встречается дважды."),
    (r"a die of (\d+) sides never shows", "Порог успеха не может быть больше числа граней ({0})."),
    (r"1 to (\d) fighters", "На каждой стороне — от 1 до {0} бойцов."),
    (r"leave nobody", "Тогда в бою никого не останется."),
    (r"The fight is over", "Бой окончен."),
    (r"position cannot be", "Такое положение по правилам невозможно."),
)
_KINDS = (
    (FileError, "unreadable", "Файл не удалось прочитать: проверьте его вид и названия столбцов."),
    (IllegalError, "illegal", "Правила сейчас этого не позволяют."),
    (Exception, "invalid", "В запросе есть недопустимое значение."),
)


class Problem(BaseModel):
    """The body of every refusal."""

    error: str = Field(description="A code for programs, such as `stale` or `illegal`.")
    message: str = Field(description="For people, in the language asked for.")
    detail: str | None = Field(None, description="More about it, in English.")


class Refusal(RandoriError):
    def __init__(self, code: str, detail: str | None = None, **values: object) -> None:
        self.status, english, russian = _REFUSALS[code]
        super().__init__(english.format(**values))
        self.code, self.detail, self.russian = code, detail, russian.format(**values)


def respond(request: Request, error: Exception) -> JSONResponse:
    status, problem = _problem(error, russian=request.query_params.get("lang") == "ru")
    return JSONResponse(problem.model_dump(), status)


def _problem(error: Exception, *, russian: bool) -> tuple[int, Problem]:
    cause = error if isinstance(error, OSError) else error.__cause__
    if isinstance(cause, OSError) and not isinstance(error, Refusal):
        full = cause.errno in (errno.ENOSPC, errno.EDQUOT)
        error = Refusal("disk_full" if full else "unwritable", str(error))
    elif isinstance(error, HTTPException) and error.status_code == 404:
        error = Refusal("not_found")
    if isinstance(error, Refusal):
        message = error.russian if russian else str(error)
        return error.status, Problem(error=error.code, message=message, detail=error.detail)

    status = error.status_code if isinstance(error, HTTPException) else 422
    english = _listed(error) if isinstance(error, RequestValidationError) else str(error)
    english = english.encode(errors="replace").decode()  # It may quote half of a character.
    code, general = next((code, text) for kind, code, text in _KINDS if isinstance(error, kind))
    if russian:
        return status, Problem(error=code, message=_sense(english, general), detail=english)
    return status, Problem(error=code, message=english, detail=None)


def _listed(error: RequestValidationError) -> str:
    faults = []
    for fault in error.errors()[:5]:
        place = ".".join(str(step)[:40] for step in fault["loc"][1:]) or "the request"
        reason = fault["msg"].removeprefix("Value error, ")
        faults.append(f"{place} is missing" if fault["type"] == "missing" else f"{place}: {reason}")
    return "; ".join(faults)


def _sense(english: str, general: str) -> str:
    line = re.search(r"\b(?:row|line) (\d+)", english)
    place = f"Строка {line[1]}. " if line else ""
    for pattern, russian in _SENSES:
        if found := re.search(pattern, english):
            return place + russian.format(*found.groups())
    return place + general
