"""Exact answers, by backward induction over the positions that the kernel generates."""

from .solution import Solution, Summary
from .solving import forget, solve

__all__ = ["Solution", "Summary", "forget", "solve"]
