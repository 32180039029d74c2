"""The user's own styles."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from .....agents import STYLES
from .....agents.levels import Style, leanings
from .....agents.search.softmax import POINTS
from .....env.model.rules import Rules
from ....session.styles import WrittenStyle, leanable
from ....validation import Strict
from ...context import Served

router = APIRouter(prefix="/styles", tags=["Fighters, scenes and rules"])


class Styles(BaseModel):
    own_styles: list[WrittenStyle] = Field(description="Send one whole as a `style`.")


class KeptStyle(Styles):
    style: WrittenStyle


class StyleRequest(Strict):
    style: WrittenStyle = Field(description="With a `name`. It replaces the one with its `id`.")
    was: WrittenStyle | None = Field(
        default=None, description="That one as last seen. If it is stale: `style_changed`."
    )


@router.put("")
def save_a_style(request: StyleRequest, served: Served) -> KeptStyle:
    """Add a style, or change one. Saved fights and scenes keep the copies that they have."""
    styles = served.library.save_style(request.style, request.was)
    saved = next(one for one in styles if one.name == request.style.name)
    return KeptStyle(style=saved, own_styles=styles)


@router.delete("")
def delete_a_style(id_: Annotated[str, Query(alias="id")], served: Served) -> Styles:
    """Saved fights and scenes keep the copies that they have."""
    served.library.delete_style(id_)
    return Styles(own_styles=served.library.styles())


def shipped_leanings(rules: Rules) -> dict[str, dict[str, float]]:
    """By shipped style, the points that it gives each action of some rules."""
    found = {}
    for name in STYLES:
        points = dict(zip(rules.numbered_actions, leanings(Style.load(name), rules), strict=False))
        rounded = {word: round(POINTS * points.get(word, 0.0), 1) for word in leanable(rules)}
        found[name] = {word: liking for word, liking in rounded.items() if liking}
    return found
