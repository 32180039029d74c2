"""What `render` gives: text, or a frame for a video."""

from collections.abc import Sequence
from typing import Any

from ..errors import RandoriError, shown
from ..kernel.layout import Array
from ..play.game import Position
from ..play.picture import picture
from ..words import Message
from .frames import frame
from .settings import Setting

RENDER_MODES = ["ansi", "human", "rgb_array"]


def checked_render_mode(mode: str | None, modes: Sequence[str] = RENDER_MODES) -> str | None:
    if mode not in (None, *modes):
        known = [*map(repr, modes), "None"]
        raise RandoriError(Message("gym.render_mode", modes=known, found=shown(mode)))
    return mode


def rendered(position: Position, mode: str | None, seats: int) -> Any:
    if mode == "rgb_array":
        return frame(position, seats)
    if mode == "human":
        print(picture(position))
    return picture(position) if mode == "ansi" else None


def rendered_batch(setting: Setting, states: Array, mode: str | None) -> tuple[Any, ...]:
    mode, seats = mode if mode == "rgb_array" else "ansi", setting.observer.bounds.seats
    return tuple(rendered(setting.position(states, at), mode, seats) for at in range(len(states)))
