"""Whatever judges: matches, gaps, balance analysis and the review of a fight.

`balance`, `coach`, `compare` and `forecast` are modules, so the functions of those names come from
within them: `from randori.eval.comparison import compare`.
"""

from typing import TYPE_CHECKING

from ..env.lazy import on_first_use

if TYPE_CHECKING:
    from . import balance, coach, comparison, forecast, head_to_head, schedules
    from .compare.benchmark import BenchmarkResult, benchmark
    from .compare.estimates import Estimate
    from .compare.gaps import Gap, Gaps, gap, measure_gaps
    from .comparison import Comparison, Standing
    from .forecast import EvenFight, Forecast, even_fight
    from .head_to_head import exact_table
    from .maps.strategy_map import StrategyMap, strategy_map, strategy_maps
    from .schedules import Schedule

__all__ = [
    "BenchmarkResult",
    "Comparison",
    "Estimate",
    "EvenFight",
    "Forecast",
    "Gap",
    "Gaps",
    "Schedule",
    "Standing",
    "StrategyMap",
    "balance",
    "benchmark",
    "coach",
    "comparison",
    "even_fight",
    "exact_table",
    "forecast",
    "gap",
    "head_to_head",
    "measure_gaps",
    "schedules",
    "strategy_map",
    "strategy_maps",
]

_HOMES = {
    "compare.benchmark": ("BenchmarkResult", "benchmark"),
    "comparison": ("Comparison", "Standing"),
    "compare.estimates": ("Estimate",),
    "forecast": ("EvenFight", "Forecast", "even_fight"),
    "compare.gaps": ("Gap", "Gaps", "gap", "measure_gaps"),
    "head_to_head": ("exact_table",),
    "maps.strategy_map": ("StrategyMap", "strategy_map", "strategy_maps"),
    "schedules": ("Schedule",),
}
__getattr__ = on_first_use(__name__, __all__, _HOMES)
