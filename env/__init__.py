"""The game: fighters and rules, fights and their records, and the environments.

Importing this registers `randori/Duel-v0`, `Duel-v1`, `Scene-v0` and `Scene-v1` with Gymnasium.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import gymnasium

if TYPE_CHECKING:
    from .errors import FileError, IllegalError, MalformedError, RandoriError, TooLargeError
    from .files import load_fighter, load_roster, load_rules, load_scene
    from .model.fighters import Fighter
    from .model.rules import Rules
    from .model.scenes import Scene
    from .model.vocabulary import ACTIONS
    from .play.fight import Edit, Fight, Roll, Step
    from .play.game import Game, Position
    from .play.moves import Move, Option, Pool

__all__ = [
    "ACTIONS",
    "Edit",
    "Fight",
    "Fighter",
    "FileError",
    "Game",
    "IllegalError",
    "MalformedError",
    "Move",
    "Option",
    "Pool",
    "Position",
    "RandoriError",
    "Roll",
    "Rules",
    "Scene",
    "Step",
    "TooLargeError",
    "load_fighter",
    "load_roster",
    "load_rules",
    "load_scene",
]

# Searched in this order on first use of a name, so that `randori --help` never loads the compiler.
_HOMES = ("errors", "model.vocabulary", "model.scenes", "files", "play.moves", "play.fight")


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            if hasattr(module := import_module(f".{home}", __name__), name):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


for _kind in ("Duel", "Scene"):
    for _version in (0, 1):
        gymnasium.register(
            f"randori/{_kind}-v{_version}",
            entry_point=f"{__name__}.gym.single:{_kind}Env",
            vector_entry_point=f"{__name__}.gym.vector:{_kind}VectorEnv",
            kwargs={"version": _version},
        )
