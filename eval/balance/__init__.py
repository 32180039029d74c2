"""Balance analysis by exact solution: `balance(Study.of(load_roster())).findings`."""

from ..cluster import open_runner
from .cache import Cache
from .findings import Finding
from .knobs import read_knobs
from .lab import Lab
from .report import Report, balance
from .study import Study, Thresholds, read_plans

__all__ = [
    "Cache",
    "Finding",
    "Lab",
    "Report",
    "Study",
    "Thresholds",
    "balance",
    "open_runner",
    "read_knobs",
    "read_plans",
]
