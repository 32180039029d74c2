"""What pydantic found wrong, in plain words and in any language.

A validator raises `ValueError(Message(...))`. A message whose code starts with `must.` reads on
from the name of its key: "melee must be a whole number". Any other stands after a colon.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from ..errors import shown, suggest
from ..places import at, inside
from ..words import Message, phrases

_LISTED = 8
_LONGEST_KEY = 100

Detail = Mapping[str, Any]
KeyPath = Sequence[int | str]

# The first word of pydantic's name for an error of type, and what was wanted.
_WANTED = {
    "bool": "switch",
    "dict": "mapping",
    "float": "number",
    "int": "integer",
    "list": "list",
    "model": "mapping",
    "string": "text",
    "tuple": "list",
}


def explain(error: ValidationError, model: type[BaseModel], source: str) -> Message:
    """One message for all that is wrong, with each key and its nearest valid spelling."""
    return explain_all(error.errors(include_url=False), model, source)


def explain_all(details: Sequence[Detail], model: type[BaseModel], source: str) -> Message:
    """The same for faults in the form of pydantic's `errors()`."""
    problems = _problems(details, model, Message("problem.it"))
    if len(problems) == 1:
        return at(source, problems[0])
    return Message("problem.several", place=source, problems=problems)


def explain_request(details: Iterable[Detail]) -> Message:
    """The same for the `errors()` of FastAPI's RequestValidationError."""
    # The first step is the part of the request: its body, query or path. Bad JSON adds an offset.
    relative = [
        {**detail, "loc": () if detail["type"] == "json_invalid" else detail["loc"][1:]}
        for detail in details
    ]
    problems = _problems(relative, None, Message("problem.request"))
    return problems[0] if len(problems) == 1 else Message("problem.lines", problems=problems)


def refused(key: str, error: Exception) -> Message:
    """A validator's complaint as a sentence about its key."""
    reason = _reason(error)
    reads_on = getattr(reason, "code", "").startswith("must.") or reason.startswith("must ")
    return Message("problem.must", place=key, reason=reason) if reads_on else at(key, reason)


def _reason(error: Exception) -> str:
    held = error.args[0] if len(error.args) == 1 else None
    reason = held if isinstance(held, Message) else str(error)
    return reason if reason.endswith((".", "?")) else Message("problem.sentence", text=reason)


def _problems(
    details: Sequence[Detail], model: type[BaseModel] | None, whole: str
) -> list[Message]:
    # A misspelt key is also a missing one, and the spelling is what the user must mend.
    details = sorted(details, key=lambda detail: detail["type"] != "extra_forbidden")
    problems = [_problem(detail, model, whole) for detail in details[:_LISTED]]
    if len(details) > _LISTED:
        problems.append(Message("problem.more", n=len(details) - _LISTED))
    return problems


def _problem(detail: Detail, model: type[BaseModel] | None, whole: str) -> Message:
    kind, path, context = detail["type"], detail["loc"], detail.get("ctx", {})
    if kind == "extra_forbidden":
        return _unknown_key(path, model)
    place, found = _place(path) or whole, shown(detail.get("input"))
    if kind == "value_error":
        reason = _reason(context["error"])
        if path:
            return refused(place, context["error"])
        return reason if isinstance(reason, Message) else Message("problem.as_is", text=reason)
    if kind in ("literal_error", "enum"):
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        hint = suggest(str(detail["input"]), choices)
        return Message("problem.choice", place=place, found=found, hint=hint)
    if kind.startswith("union_tag_"):
        key = _place([*path, context["discriminator"].strip("'")])
        if kind == "union_tag_not_found":
            return Message("problem.kind.missing", place=key)
        hint = suggest(context["tag"], context["expected_tags"].replace("'", "").split(", "))
        return Message("problem.choice", place=key, found=shown(context["tag"]), hint=hint)
    family, _, fault = kind.partition("_")
    if family in _WANTED and fault in ("type", "parsing", "from_float", "attributes_type"):
        wanted = Message(f"problem.wanted.{_WANTED[family]}")
        return Message("problem.type", place=place, wanted=wanted, found=found)
    if phrases().has(code := f"problem.kind.{kind}"):
        limits = ("ge", "gt", "le", "lt", "min_length", "max_length")
        limit = next((context[name] for name in limits if name in context), None)
        limit = int(limit) if isinstance(limit, float) and limit.is_integer() else limit
        return Message(code, place=place, found=found, n=limit)
    return Message("problem.other", place=place, found=found, reason=detail["msg"])


def _unknown_key(path: KeyPath, model: type[BaseModel] | None) -> Message:
    *outer, key = path
    problem = Message("problem.unknown_key", key=shown(key))
    if outer:
        problem = Message("problem.unknown_key_in", key=shown(key), place=_place(outer))
    if model is None:
        return problem
    return Message(
        "problem.hinted", problem=problem, hint=suggest(str(key), _keys_at(model, outer))
    )


def _place(path: KeyPath) -> str:
    """`weapons.spear.damage`, or `moves, item 3, target`. People count items from 1."""
    if path and path[-1] == "[key]":
        return Message("problem.key_in", place=_place(path[:-2]))
    parts: list[str] = []
    for before, step in zip((None, *path), path, strict=False):
        if isinstance(step, int):
            parts.append(Message("problem.item", n=step + 1))
        elif "[" in step:  # Pydantic's own steps into unions have brackets.
            continue
        elif isinstance(before, str) and parts and type(parts[-1]) is str:
            parts[-1] += f".{step[:_LONGEST_KEY]}"
        else:
            parts.append(step[:_LONGEST_KEY])
    place = ""
    for part in parts:
        place = inside(place, key_name(part)) if place else key_name(part)
    return place


def key_name(key: str) -> str:
    """The keys of a sheet have Russian names, which files may use too."""
    codes = (f"skill.{key}", f"sheet.{key}")
    named = (Message(code) for code in codes if phrases().has(code))
    return next((name for name in named if name == key), key)


def _keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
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
