"""The released path of `compare.comparison`."""

from .compare.comparison import ORDERS, AgentSource, Comparison, Standing, compare

__all__ = ["ORDERS", "AgentSource", "Comparison", "Standing", "compare"]
