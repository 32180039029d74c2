"""Whatever picks a move: scripted bots, the solver, learned networks, levels and styles."""

from typing import TYPE_CHECKING

from ..env.lazy import on_first_use

if TYPE_CHECKING:
    from .adapters.dispatch import as_agent
    from .agent import Agent
    from .appraisal import Appraisal, Rated, appraise
    from .levels import LEVELS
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
    "is_solved",
    "load_agent",
    "solve",
    "warn_of_caveats",
]

_HOMES = {
    "adapters.dispatch": ("as_agent",),
    "agent": ("Agent",),
    "appraisal": ("Appraisal", "Rated", "appraise"),
    "levels": ("LEVELS",),
    "perfect": ("is_solved",),
    "registry": ("BOTS", "STYLES", "load_agent", "warn_of_caveats"),
    "solver": ("Solution", "Summary", "solve"),
}
__getattr__ = on_first_use(__name__, __all__, _HOMES)
