"""Agents by the names that users type."""

import os
from pathlib import Path

from ..configs import shipped
from ..env.bots import Script
from ..env.errors import RandoriError, suggest
from ..env.files import read_document
from ..env.play.game import Game
from .agent import Agent, Scripted, say_once
from .duellists import Duellists
from .levels import LEVELS, Style, graded
from .networks.learned import LookaheadAgent, agent_of, shipped_model
from .networks.models import Model

BOTS = ("brawler", "grappler", "strangler", "fencer", "tactician")
STYLES = ("striker", "wrestler", "strangler", "cautious")
NAMES = ("random", *BOTS, "learned", "ppo", "duellists", *LEVELS)


def load_agent(source: str | Path | Agent) -> Agent:
    """An agent by name, `level:style`, or the path of a bot, a style, a model or a run folder."""
    if isinstance(source, Agent):
        return source
    name = str(source)
    level, colon, style = name.partition(":")
    if name in shipped("bots"):
        return Scripted(name, Script.load(name))
    if name in LEVELS:
        return graded(name, name)
    if name == "learned":
        return LookaheadAgent(name, second_thoughts=True)
    if name == "ppo":
        return agent_of(name, shipped_model(name))
    if name == "duellists":
        return Duellists(name)
    if os.path.exists(name):
        return _from_file(name)
    if colon and level in LEVELS:
        if style not in STYLES and not os.path.exists(style):
            raise RandoriError(
                f"There is no style or style file '{style}'. {suggest(style, STYLES)}"
            )
        return graded(name, level, Style.load(style))
    if name in STYLES:
        raise RandoriError(f"'{name}' is a style, which needs a level: try 'veteran:{name}'.")
    hint = suggest(level, LEVELS) if colon else suggest(name, NAMES)
    raise RandoriError(f"There is no agent or file '{name}'. {hint}")


def warn_of_caveats(agent: Agent, game: Game) -> None:
    """Tell the user, once, why an agent may play a game worse than usual."""
    for caveat in agent.caveats(game):
        say_once(caveat)


def _from_file(name: str) -> Agent:
    if Path(name).suffix.lower() not in (".yaml", ".yml", ".json"):
        return agent_of(name, Model.load(name))
    data = read_document(name)
    if isinstance(data, dict) and ("leaning" in data or "level" in data):
        style = Style.of(data, name)
        return graded(name, style.level, style)
    return Scripted(name, Script.of(data, name))
