"""Scripted bots. They live beside the kernel so that environments can run them compiled."""

from .lines import Line
from .script import Script

__all__ = ["Line", "Script"]
