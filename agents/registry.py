"""Agents by the names that users type."""

import io
import os
import zipfile
from pathlib import Path
from typing import Any

from ..configs import shipped
from ..env.bots import Script
from ..env.errors import FileError, RandoriError, suggest
from ..env.files import read_bytes, read_document
from ..env.places import at
from ..env.play.game import Game
from ..env.words import Message
from .adapters.dispatch import as_agent
from .adapters.exported import ExportedPolicy, load_model
from .agent import Agent, Scripted, say_once
from .duellists import Duellists
from .learned import Learned, agent_of
from .levels import LEVELS, Style, graded
from .networks.models import Model, model_file
from .search.depth import BUDGET, BULK_BUDGET

BOTS = ("brawler", "grappler", "strangler", "fencer", "tactician")
STYLES = ("striker", "wrestler", "strangler", "cautious")
NAMES = ("random", *BOTS, "learned", "ppo", "duellists", *LEVELS)


def load_agent(source: Any, *, budget: int = BUDGET) -> Agent:
    """An agent by name, `level:style`, or the path of a bot, a style, a model or a run folder.

    Anything else is given to `as_agent`. `budget` is the positions that a value network's
    search may take for a move.
    """
    if not isinstance(source, str | os.PathLike):
        return as_agent(source)
    name = str(source)
    level, colon, style = name.partition(":")
    if name in shipped("bots"):
        return Scripted(name, Script.load(name))
    if name in LEVELS:
        return graded(name, name, budget=budget)
    if name == "learned":
        return Learned(name, budget=budget)
    if name == "ppo":
        return agent_of(name, load_model(name))
    if name == "duellists":
        return Duellists(name)
    if os.path.exists(name):
        return _from_file(name, budget)
    if colon and level in LEVELS:
        if style not in STYLES and not os.path.exists(style):
            raise RandoriError(
                Message("registry.no_style", style=style, hint=suggest(style, STYLES))
            )
        return graded(name, level, Style.load(style))
    if name in STYLES:
        raise RandoriError(Message("registry.needs_level", name=name))
    if os.path.isfile(saved := f"{name}.zip"):  # stable-baselines3 adds the suffix to a name
        _refuse_zip(saved, saved)
    hint = suggest(level, LEVELS) if colon else suggest(name, NAMES)
    raise RandoriError(Message("registry.no_agent", name=name, hint=hint))


def warn_of_caveats(agent: Agent, game: Game) -> None:
    """Tell the user, once, why an agent may play a game worse than usual."""
    for caveat in agent.caveats(game):
        say_once(caveat)


def load_opponent(source: Any) -> Agent:
    """For an environment or a forecast, which asks for too many moves to search each in full."""
    return load_agent(source, budget=BULK_BUDGET)


def _refuse_zip(path: str, content: io.BytesIO | str) -> None:
    """Say how to use a model that stable-baselines3 has saved."""
    try:
        with zipfile.ZipFile(content) as archive:
            is_a_model = "policy.pth" in archive.namelist()
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return
    if is_a_model:
        target = str(Path(path).with_suffix(".safetensors"))
        raise FileError(at(path, Message("registry.zip", path=repr(path), target=repr(target))))


def agent_in(data: bytes, name: str, path: str | None = None, budget: int = BUDGET) -> Agent:
    """The agent of a model file's content, trained here or exported."""
    if policy := ExportedPolicy.found_in(data, path or name):
        return agent_of(name, policy)
    _refuse_zip(path or name, io.BytesIO(data))
    return agent_of(name, Model.of(data, path or name), budget)


def _from_file(name: str, budget: int) -> Agent:
    if Path(name).suffix.lower() not in (".yaml", ".yml", ".json"):
        _refuse_zip(name, name)  # before it is read, as one may be past the size limit
        return agent_in(read_bytes(model_file(name)), name, str(model_file(name)), budget)
    data = read_document(name)
    if isinstance(data, dict) and ("leaning" in data or "level" in data):
        style = Style.of(data, name)
        return graded(name, style.level, style)
    return Scripted(name, Script.of(data, name))
