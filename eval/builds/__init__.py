"""The best ways to spend a budget on a sheet: `find_mix(Space.of(Budget(24), rules)).shares`."""

from .search import Search, find_best, find_mix
from .space import Budget, Space, read_costs, read_skills

__all__ = ["Budget", "Search", "Space", "find_best", "find_mix", "read_costs", "read_skills"]
