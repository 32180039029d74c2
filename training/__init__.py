"""Self-play training. The only part of Randori that imports torch."""

from .export import export
from .recipe import Recipe, load_recipe
from .run import Run
from .vec_env import FightVecEnv

__all__ = ["FightVecEnv", "Recipe", "Run", "export", "load_recipe"]
