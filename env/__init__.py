"""The game: fighters and rules, fights and their records, and the environments.

Importing this registers `randori/Duel-v0` and `randori/Scene-v0` with Gymnasium.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import gymnasium

if TYPE_CHECKING:
    from .errors import FileError, IllegalError, MalformedError, RandoriError, TooLargeError
    from .fight import Edit, Fight, Roll, Step
    from .fighters import Fighter
    from .files import load_fighter, load_roster, load_rules, load_scene
    from .game import Game
    from .kernel.techniques import ACTIONS
    from .moves import Move, Option, Pool
    from .position import Position
    from .rules import Rules
    from .scenes import Scene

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
_HOMES = ("errors", "scenes", "files", "kernel.techniques", "moves", "fight")


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            if hasattr(module := import_module(f".{home}", __name__), name):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


for _kind in ("Duel", "Scene"):
    gymnasium.register(
        f"randori/{_kind}-v0",
        entry_point=f"{__name__}.single:{_kind}Env",
        vector_entry_point=f"{__name__}.vector:{_kind}VectorEnv",
    )
