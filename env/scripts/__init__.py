"""Scripted bots. They live beside the kernel so that an environment can run one in compiled code."""

from .script import Line, Script

__all__ = ["Line", "Script"]
