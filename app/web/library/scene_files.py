"""A scene to and from a file, with what only the page knows of it under the key `page`."""

from typing import Any

from ....env.files import validate
from ....env.files.plain_yaml import dump_yaml
from ....env.files.scenes import parse_scene_asides, scene_document
from ....env.model.checked import Name
from ....env.model.scenes import Scene
from ....env.places import inside
from ....env.play.game import Game
from ...session.seats import SeatPlan
from ...session.styles import WrittenStyle
from ...validation import Strict
from .saved_scenes import MAX_NOTES, NamedScene, check_staging, stakes


class Casting(Strict):
    """By row: who runs each fighter, and the shipped name that the page translates."""

    seats: list[SeatPlan] | None = None
    shipped: list[Name | None] | None = None


def scene_text(named: NamedScene) -> str:
    """YAML that the command line reads too."""
    scene = named.scene
    check_staging(scene, named.seats, named.shipped)
    seats = named.seats and [_portable(seat, scene) for seat in named.seats]
    casting = Casting(seats=seats, shipped=named.shipped)
    page = casting.model_dump(mode="json", exclude_defaults=True)
    head = {"format": None, "name": named.name, "notes": named.notes}
    document = head | scene_document(scene) | {"page": page}
    return dump_yaml({key: value for key, value in document.items() if value})


def _portable(seat: SeatPlan, scene: Scene) -> SeatPlan:
    """The library's ids mean nothing in another library, and the seat has the level."""
    if not isinstance(seat.style, WrittenStyle):
        return seat
    style = seat.style.under(scene.rules).model_copy(update={"level": seat.level})
    return seat.model_copy(update={"style": style})


def staging_in(content: bytes, filename: str, scene: Scene) -> dict[str, Any]:
    """What a file says beside its scene."""
    given = parse_scene_asides(content, filename)
    casting = validate(Casting, given.get("page") or {}, inside(filename, "page"))
    check_staging(scene, casting.seats, casting.shipped)
    name, notes = (" ".join(str(given.get(key) or "").split()) for key in ("name", "notes"))
    return dict(casting) | {"name": name or None, "notes": notes[:MAX_NOTES] or None}


def scene_of(game: Game) -> Scene:
    """The scene of a game whose rows go side by side."""
    first, second = (tuple(game.fighters[row] for row in game.team(side)) for side in (0, 1))
    return Scene(
        sides=(first, second),
        order=None if game.initiative else game.order,
        rules=game.rules,
        position=game.starts_at,
        initiative=game.initiative,
        **stakes(game.names, game.sides, game.roles),
    )
