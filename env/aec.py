"""The public path of the PettingZoo environment."""

from .gym.aec import FightEnv, env

__all__ = ["FightEnv", "env"]
