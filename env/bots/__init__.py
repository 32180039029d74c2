"""Scripted bots. They live beside the kernel so that environments can run them compiled."""

from .script import Line, Script

__all__ = ["Line", "Script"]
