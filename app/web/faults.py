"""What is wrong with some rules, said for a form and not for a file."""

from collections.abc import Iterator

from ...env.errors import RandoriError
from ...env.words import Message, phrases


def plain_fault(error: RandoriError) -> object:
    """The fault in a form's words, where a file's would name keys that the form does not show."""
    for message in _messages(error):
        if phrases().has(code := f"draft.{message.code.removeprefix('rulebook.')}"):
            return Message(code, **message.values)
    return error.args[0]


def _messages(said: object) -> Iterator[Message]:
    if isinstance(said, Message):
        yield said
        said = list(said.values.values())
    for inner in said.args if isinstance(said, Exception) else said if type(said) is list else ():
        yield from _messages(inner)
