"""What is wrong with some rules, said for a form and not for a file."""

from collections.abc import Iterator

from ....env.errors import RandoriError
from ....env.words import Message, capital, phrases
from ...wording.rule_text import RuleText


def plain_fault(error: RandoriError) -> object:
    """The fault in a form's words, where a file's would name keys that the form does not show."""
    for message in _messages(error):
        if phrases().has(code := f"draft.{message.code.removeprefix('rulebook.')}"):
            return Message(code, **message.values)
    return error.args[0]


def subject_of(caution: Message) -> tuple[str, str]:
    """The table and the name of the entry that a warning is about. Empty if it is about none."""
    table, _, name = str(caution.values.get("place", "")).partition(".")
    return table, name


def plain_caution(caution: Message, text: RuleText) -> Message:
    """A warning with labels and sentences in place of names and facts."""
    values = {
        key: plain_caution(value, text) if isinstance(value, Message) else value
        for key, value in caution.values.items()
    }
    table, name = subject_of(caution)
    if name:
        values["place"] = capital(text.label(name, table))
    if "counter" in values:
        values["counter"] = text.label(str(values["counter"]), "counters")
    if "fact" in values:
        values["fact"] = text.need(str(values["fact"]))
    code = f"draft.{caution.code.removeprefix('caution.')}"
    return Message(code if phrases().has(code) else caution.code, **values)


def _messages(said: object) -> Iterator[Message]:
    if isinstance(said, Message):
        yield said
        said = list(said.values.values())
    for inner in said.args if isinstance(said, Exception) else said if type(said) is list else ():
        yield from _messages(inner)
