"""The strategy maps that go with a comparison of agents."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...agents.solver.solving import graph_of
from ...agents.solver.value_tables import ValueTables
from ...env.errors import RandoriError
from ...env.words import Message
from ..comparison import Comparison
from ..schedules import Pairing
from .positions import exactly
from .strategy_map import StrategyMap, strategy_maps


@dataclass(frozen=True)
class AgentMaps:
    agent: str
    pairing: str
    maps: tuple[StrategyMap, ...]
    """Those in which there is a choice, the one where it loses most on average first."""
    obstacle: object = None
    """Why there are none: a message, or an error."""


def maps_of(comparison: Comparison) -> Iterator[AgentMaps]:
    """For each agent, those of the duel with its widest gap; without gaps, of the first duel."""
    duels = [one for one in comparison.schedule.pairings if one.seats[0].game.is_duel]
    duels.sort(key=lambda one: len(set(one.seats[0].game.fighters)) == 1)  # mirror matches last
    for agent in comparison.agents if duels else ():
        gaps = comparison.gaps.agents[agent.name].by_pairing if comparison.gaps else {}
        pairing = _widest(duels, gaps)
        game, side = pairing.seats[0]
        try:
            with exactly():
                ValueTables.check_budget(graph := graph_of(game, every_round=True))
            if not (pairing.name in gaps or graph.is_quick):
                raise RandoriError(Message("map.report.slow"))
            maps = strategy_maps(game, agent=agent, side=side).values()
        except RandoriError as error:  # the rest of the report has been paid for, and must come
            yield AgentMaps(agent.name, pairing.name, (), error)
            continue
        chosen = sorted((one for one in maps if len(one.actions) > 1), key=lambda m: -m.cost.mean())
        yield AgentMaps(agent.name, pairing.name, tuple(chosen))


def _widest(duels: list[Pairing], gaps: dict[str, float]) -> Pairing:
    return max(duels, key=lambda one: gaps.get(one.name, -1.0))
