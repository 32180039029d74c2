"""Self-play training. The only part of Randori that imports torch."""

from .config import Recipe, load_recipe
from .export import export
from .run import Run
from .vec_env import FightVecEnv

__all__ = ["FightVecEnv", "Recipe", "Run", "export", "load_recipe"]
