"""Immutable values that check themselves, and say in plain words what is wrong."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from numbers import Real
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from ..errors import RandoriError, shown, suggest

MAX_NAME_LENGTH = 100
_PROBLEMS_LISTED = 8


class Checked(BaseModel):
    """A frozen model that refuses unknown keys, and whose constructor raises RandoriError."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def __init__(self, /, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            raise RandoriError(explain(error, type(self), type(self).__name__)) from None

    # Without this mark pydantic would call __init__ for a nested value, and lose its place.
    __init__.__pydantic_base_init__ = True  # type: ignore[attr-defined]


def whole(lowest: int, highest: int) -> BeforeValidator:
    """A whole number in a range. NumPy's integers pass; 7.5, True and "7" do not."""

    def check(value: Any) -> int:
        number = isinstance(value, Real) and not isinstance(value, bool)
        if not (number and lowest <= value <= highest and value == int(value)):
            raise ValueError(
                f"must be a whole number from {lowest} to {highest}, but is {shown(value)}"
            )
        return int(value)

    return BeforeValidator(check)


def _check_name(name: str) -> str:
    if not name.strip():
        raise ValueError("must not be empty")
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"must have at most {MAX_NAME_LENGTH} characters, but has {len(name)}")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise ValueError(f"must hold no control characters, but is {shown(name)}")
    return name


Name = Annotated[str, AfterValidator(_check_name)]


def explain(error: ValidationError, model: type[BaseModel], source: str) -> str:
    """One message for all that is wrong, with each key and its nearest valid spelling."""
    details = error.errors(include_url=False)
    # A misspelt key is also a missing one, and the spelling is what the user must mend.
    details.sort(key=lambda detail: detail["type"] != "extra_forbidden")
    problems = [_problem(detail, model) for detail in details[:_PROBLEMS_LISTED]]
    if len(details) == 1:
        return f"{source}: {problems[0]}"
    if len(details) > _PROBLEMS_LISTED:
        problems.append(f"... and {len(details) - _PROBLEMS_LISTED} more.")
    return "\n  ".join([f"{source}:", *problems])


_EXPECTED = {
    "bool": "true or false",
    "dict": "'key: value' lines",
    "float": "a number",
    "int": "a whole number",
    "list": "a list",
    "model": "'key: value' lines",
    "string": "text",
    "tuple": "a list",
}


def _problem(detail: ErrorDetails, model: type[BaseModel]) -> str:
    kind, path, found = detail["type"], detail["loc"], shown(detail["input"])
    if kind == "extra_forbidden":
        within = f" in {_place(path[:-1])}" if path[:-1] else ""
        hint = suggest(str(path[-1]), _keys_at(model, path[:-1]))
        return f"unknown key {shown(path[-1])}{within}. {hint}"

    place = _place(path) or "it"
    if kind == "missing":
        return f"{place} is missing."
    if kind == "value_error":
        reason = str(detail["ctx"]["error"])
        reason += "" if reason.endswith((".", "?")) else "."
        joint = " " if reason.startswith("must ") else ": "
        return f"{place}{joint}{reason}" if path else reason
    if kind in ("literal_error", "enum"):
        choices = detail["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"{place} cannot be {found}. {suggest(str(detail['input']), choices)}"
    family, _, fault = kind.partition("_")
    if family in _EXPECTED and fault in ("type", "parsing", "from_float"):
        return f"{place} must be {_EXPECTED[family]}, but is {found}."
    _, should, wanted = detail["msg"].partition(" should ")
    if should:
        return f"{place} must {wanted.partition(' after validation')[0]}, but is {found}."
    return f"{place}: {detail['msg']}."


def _place(path: Sequence[int | str]) -> str:
    """`weapons.spear.damage`, or `moves, item 3, target`. People count items from 1."""
    place = ""
    for before, step in zip((None, *path), path, strict=False):
        if isinstance(step, int):
            place += f", item {step + 1}"
        elif "[" not in step:  # Pydantic's own steps into keys and unions have brackets.
            place += f"{'.' if isinstance(before, str) else ', '}{step[:MAX_NAME_LENGTH]}"
    return place.removeprefix(", ")


def _keys_at(model: type[BaseModel], path: Sequence[int | str]) -> list[str]:
    models = [model]
    for step in path:
        fields = [
            field
            for outer in models
            for name, field in outer.model_fields.items()
            if step in (name, field.alias)
        ]
        # A step that names no field is an index or a table's key, and leads to the same models.
        models = list(_models_in(field.annotation for field in fields)) or models
    return [field.alias or name for inner in models for name, field in inner.model_fields.items()]


def _models_in(annotations: Iterable[Any]) -> Iterator[type[BaseModel]]:
    for annotation in annotations:
        if arguments := get_args(annotation):
            yield from _models_in(arguments)
        elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
            yield annotation
