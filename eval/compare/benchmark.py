"""One yardstick for anyone's policy: fixed, named sets of contested duels."""

from dataclasses import dataclass
from typing import Any

from ...agents import load_agent
from ...env.errors import RandoriError, suggest
from ...env.words import Message, say
from ..comparison import compare
from ..schedules import Schedule
from .estimates import Estimate
from .gaps import Gap

# Results under one name stay comparable, so a set is never changed: another gets a new name.
BENCHMARKS = {
    "duels-1": (
        ("abel", "judoka"),
        ("boxer", "wrestler"),
        ("baker", "thug"),
        ("abel", "cossack"),
        ("judoka", "cutthroat"),
        ("cutthroat", "cossack"),
    ),
}
OPPONENTS = ("brawler", "grappler", "strangler", "fencer", "tactician")
FIGHTS = 2400


@dataclass(frozen=True)
class BenchmarkResult:
    benchmark: str
    agent: str
    gap: Gap
    """Exact: its `mean`, its `worst`, and `by_pairing`."""
    score: Estimate
    """Sampled, against the scripted bots."""

    def __str__(self) -> str:
        values = {"mean": self.gap.mean, "worst": self.gap.worst, "score": str(self.score)}
        return say("benchmark.result", agent=self.agent, benchmark=self.benchmark, **values)


def benchmark(policy: Any, name: str = "duels-1", *, jobs: int | None = None) -> BenchmarkResult:
    """Judge an agent, its name or file, or whatever `as_agent` takes, under the default rules.

    It plays each sheet of each pair, moving first and moving second. `jobs` is the most processes.
    """
    agent = load_agent(policy)
    found = compare(
        [agent], schedule_of(name), against=OPPONENTS, fights=FIGHTS, exact=True, jobs=jobs
    )
    assert found.gaps
    return BenchmarkResult(
        name, agent.name, found.gaps.agents[agent.name], found.standings[0].score
    )


def schedule_of(name: str) -> Schedule:
    if name not in BENCHMARKS:
        raise RandoriError(Message("benchmark.unknown", name=name, hint=suggest(name, BENCHMARKS)))
    duels = [[Schedule.duel(a, b), Schedule.duel(b, a)] for a, b in BENCHMARKS[name]]
    return Schedule(name, tuple(tuple(one.pairings[0] for one in both) for both in duels))
