"""What the page's fields accept, read from the models that check them."""

import functools
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field, JsonValue

from ....env.model.bases import ROWS
from ....env.model.checked import MAX_NAME_LENGTH
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.model.scenes import MAX_SIDE, Scene
from ....env.model.texts import MAX_TEXT
from ...session.styles import WrittenStyle

_MODELS: dict[str, type[BaseModel]] = {
    "fighter": Fighter,
    "rules": Rules,
    "scene": Scene,
    "style": WrittenStyle,
}


class FieldLimits(BaseModel):
    side: int = Field(description="The most fighters on a side.")
    name: int = Field(description="The most characters in a name.")
    ranges: dict[str, tuple[int, int]] = Field(
        description="The least and the most, under keys such as `rules.weapons.damage`."
    )
    text: int = Field(description="The most characters in a label or a narration.")
    choices: dict[str, list[str]] = Field(description="For keys such as `rules.contest`.")
    blanks: dict[str, dict[str, JsonValue]] = Field(
        description="For each table of the rules, what a row has where it says nothing."
    )


@functools.cache
def field_limits() -> FieldLimits:
    ranges: dict[str, tuple[int, int]] = {}
    for key, model in _MODELS.items():
        schema = model.model_json_schema()
        # A scene's sheets and rules are listed once, under their own keys.
        inner = schema.get("$defs", {}) | {"Fighter": {}, "Rules": {}}
        ranges.update(_ranges(key, schema, inner))
    settings = Rules.model_json_schema()["properties"].items()
    return FieldLimits(
        side=MAX_SIDE,
        name=MAX_NAME_LENGTH,
        ranges=ranges,
        text=MAX_TEXT,
        choices={f"rules.{key}": one["enum"] for key, one in settings if "enum" in one},
        blanks={table: _blank(row) for table, row in ROWS.items()},
    )


def _blank(row: type[BaseModel]) -> dict[str, Any]:
    usual = {key: one.default for key, one in row.model_fields.items() if not one.is_required()}
    return {key: list(one) if isinstance(one, tuple) else one for key, one in usual.items()}


def _ranges(key: str, schema: Any, models: dict[str, Any]) -> Iterator[tuple[str, tuple[int, int]]]:
    if not isinstance(schema, dict):
        return
    if "minimum" in schema and "maximum" in schema:
        yield key, (schema["minimum"], schema["maximum"])
    if name := schema.get("$ref", "").rpartition("/")[2]:
        yield from _ranges(key, models[name], models | {name: {}})
    for name, inner in schema.get("properties", {}).items():
        yield from _ranges(f"{key}.{name}", inner, models)
    for inner in (
        schema.get("items"),
        schema.get("additionalProperties"),
        *schema.get("anyOf", ()),
    ):
        yield from _ranges(key, inner, models)
