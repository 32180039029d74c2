"""Immutable values that check themselves, and say in plain words what is wrong."""

import unicodedata
from dataclasses import dataclass
from numbers import Real
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError

from ..errors import RandoriError, shown
from ..words import Message
from .problems import explain

MAX_NAME_LENGTH = 100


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


@dataclass(frozen=True)
class _Ranged(BeforeValidator):
    """A check whose range is in the model's schema, where forms and the API's users read it."""

    ends: tuple[int, int] = (0, 0)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        return handler(schema) | {"minimum": self.ends[0], "maximum": self.ends[1]}


def whole(lowest: int, highest: int) -> BeforeValidator:
    """A whole number in a range. NumPy's integers pass; 7.5, True and "7" do not."""

    def check(value: Any) -> int:
        number = isinstance(value, Real) and not isinstance(value, bool)
        if not (number and lowest <= value <= highest and value == int(value)):
            raise ValueError(
                Message("must.value.whole", lowest=lowest, highest=highest, found=shown(value))
            )
        return int(value)

    return _Ranged(check, ends=(lowest, highest))


def _check_name(name: str) -> str:
    if not name.strip():
        raise ValueError(Message("must.value.filled"))
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(Message("must.value.short", most=MAX_NAME_LENGTH, n=len(name)))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise ValueError(Message("must.value.printable", found=shown(name)))
    return name


Name = Annotated[str, AfterValidator(_check_name)]
