"""How far an agent is from perfect play."""

from ..agents import Agent, solve
from ..env.game import Game
from .pairings import both_orders


def shortfall(agent: Agent, game: Game, side: int = 0) -> float:
    """The points that one side loses when its best counter-strategy meets the agent."""
    exploited = solve(game, players=(None, agent) if side else (agent, None)).score
    lost = (solve(game).score - exploited) * (-1 if side else 1)
    return round(max(lost, 0.0), 9)  # rounding error is no gap


def gap(agent: Agent, game: Game) -> float:
    """The shortfall with a duel's first sheet, averaged over moving first and second."""
    return sum(shortfall(agent, ordered) for ordered in both_orders(game)) / 2
