"""How the app checks what it is asked to do, and how it says no."""

from pydantic import AfterValidator, BaseModel, ConfigDict

from ..env.errors import RandoriError, shown, suggest
from ..env.words import Message


class Refusal(RandoriError):
    """The words for a `reason` are under `refusal` in each language's phrases."""

    def __init__(self, reason: str, detail: object = None, **values: object) -> None:
        """`detail` is a message, an error that holds one, or text."""
        super().__init__(Message(f"refusal.{reason}", **values))
        self.reason, self.detail = reason, detail


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


def one_of(names: tuple[str, ...]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in names:
            hint = suggest(name, names)
            raise ValueError(Message("table.not_one_of", name=shown(name), hint=hint))
        return name

    return AfterValidator(check)
