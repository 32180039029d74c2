"""Whatever picks a move: scripted bots, the solver, learned networks, levels and styles."""

from .adapters.dispatch import as_agent
from .agent import Agent
from .appraisal import Appraisal, Rated, appraise
from .levels import LEVELS
from .networks.models import is_guesswork
from .perfect import is_solved
from .registry import BOTS, STYLES, load_agent, warn_of_caveats
from .solver import Solution, Summary, solve

__all__ = [
    "BOTS",
    "LEVELS",
    "STYLES",
    "Agent",
    "Appraisal",
    "Rated",
    "Solution",
    "Summary",
    "appraise",
    "as_agent",
    "is_guesswork",
    "is_solved",
    "load_agent",
    "solve",
    "warn_of_caveats",
]
