"""The user's own styles. A scene or a fight that uses one holds a copy of it."""

import secrets

from pydantic import Field

from ....env.files.spellings import fold
from ....env.model.rules import Rules
from ...session.styles import WrittenStyle
from ...validation import Refusal, Strict
from .identities import Contents

MAX_STYLES = 200


class KeptStyles(Strict):
    styles: list[WrittenStyle] = Field(default_factory=list)


def followed_style(
    style: WrittenStyle, contents: Contents, own_rules: Rules | None = None
) -> WrittenStyle:
    """Linked, and with its techniques under the names that they have now.

    The techniques of a scene's `own_rules` keep their names.
    """
    ids, own = contents.ids["techniques"], own_rules.techniques if own_rules else {}
    leaning: dict[str, float] = {}
    links: dict[str, str] = {}
    for word, points in style.leaning.items():
        id_ = style.links.get(word) or ids.get(word, word)
        renamed = None if word in own else contents.name_of("techniques", id_)
        # A deleted technique's name may have gone to another that the style leans to.
        if renamed or word not in leaning:
            leaning[renamed or word], links[renamed or word] = points, id_
    return style.model_copy(update={"leaning": leaning, "links": links})


def with_style(
    kept: list[WrittenStyle], style: WrittenStyle, was: WrittenStyle | None
) -> list[WrittenStyle]:
    """The styles once one is saved. It replaces the one that has its id, last seen as `was`."""
    if style.name is None:
        raise Refusal("style_unnamed")
    others = [one for one in kept if one.id != style.id]
    if was and was not in kept and style not in kept:
        raise Refusal("style_changed", name=was.name or style.name)
    if any(fold(one.name or "") == fold(style.name) for one in others):
        raise Refusal("style_taken", name=style.name)
    if len(others) >= MAX_STYLES:
        raise Refusal("full", most=MAX_STYLES)
    style = style.model_copy(update={"id": style.id or secrets.token_hex(8)})
    return sorted([*others, style], key=lambda one: fold(one.name or ""))
