"""A style as a request, a seat or the library has it: by a shipped name, or written out."""

from operator import not_
from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag, field_validator, model_validator

from ...agents import LEVELS, STYLES
from ...agents.levels import FORMAT, LIKED, Style
from ...env.errors import RandoriError, suggest
from ...env.files import check_format
from ...env.model.checked import Name
from ...env.model.rules import Rules
from ...env.model.texts import MAX_TEXT
from ...env.model.vocabulary import MAX_WORD
from ...env.words import Message
from ..validation import one_of

MAX_LEANINGS = 100

_Id = Annotated[str, Field(max_length=100)]


class WrittenStyle(Style):
    """The content of a style's file, and what the library adds to one that it keeps."""

    about: str = Field(default="", max_length=MAX_TEXT)
    name: Name | None = Field(default=None, exclude_if=not_)
    id: _Id | None = Field(default=None, exclude_if=not_, description="Given by the library.")
    links: dict[_Id, _Id] = Field(
        default={},
        max_length=MAX_LEANINGS,
        exclude_if=not_,
        description="Given by the library: the id of each technique that it leans to.",
    )

    @model_validator(mode="before")
    @classmethod
    def _without_its_format(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        try:
            return check_format(given, "style", FORMAT, "format")
        except RandoriError as error:
            raise ValueError(*error.args) from None

    @field_validator("leaning")
    @classmethod
    def _are_actions(cls, leaning: dict[str, float]) -> dict[str, float]:
        """It comes with its rules, so `check` need not guess what is a slip of the pen."""
        if len(leaning) > MAX_LEANINGS:
            raise ValueError(Message("styles.too_many", most=MAX_LEANINGS))
        return leaning

    def check(self, rules: Rules) -> None:
        """Refuse an unknown action. A linked one is of another book, or has been deleted."""
        for word in self.leaning:
            if word not in self.links and not _is_known(word, rules):
                word, hint = word[:MAX_WORD], suggest(word[:MAX_WORD], leanable(rules))
                raise RandoriError(Message("styles.unknown", word=word, hint=hint))

    def under(self, rules: Rules) -> "WrittenStyle":
        """As it plays under some rules: without the library's marks, or what those rules lack."""
        leaning = {word: points for word, points in self.leaning.items() if _is_known(word, rules)}
        return self.model_copy(update={"leaning": leaning, "id": None, "links": {}})


def leanable(rules: Rules) -> list[str]:
    """The actions that a fighter may choose under some rules, other than defences."""
    return list(dict.fromkeys(["approach", *rules.techniques, "run"]))


def _is_known(word: str, rules: Rules) -> bool:
    return word in LIKED or word in rules.techniques


def _form_of(given: object) -> str:
    return "[name]" if isinstance(given, str) else "[written]"


# `load_agent` also opens files, so only these names may reach it from a request.
Level = Annotated[str, one_of(LEVELS), Field(json_schema_extra={"enum": [*LEVELS]})]
_Shipped = Annotated[str, one_of(STYLES), Field(json_schema_extra={"enum": [*STYLES]})]
Written = Annotated[WrittenStyle, Tag("[written]")]
# Told apart first, so that a wrong style is not also faulted for being no name.
BY_FORM = Discriminator(_form_of)

AnyStyle = Annotated[
    Annotated[_Shipped, Tag("[name]")] | Written,
    BY_FORM,
    Field(description="A built-in style's name, or a style written out as in a style's file."),
]
Player = Annotated[
    Annotated[Level, Tag("[name]")] | Written,
    BY_FORM,
    Field(description="A level, or a style written out with its `level`."),
]


def check_styles(rules: Rules, *styles: WrittenStyle | str | None) -> None:
    for style in styles:
        if isinstance(style, WrittenStyle):
            style.check(rules)
