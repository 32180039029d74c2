"""Self-play's next position, read off the lookahead that was made for its target anyway."""

from ..agents.solver.records import Parts, Trace
from ..env.batch.sampling import CHOICES, DICE, uniform
from ..env.kernel.compiling import compiled
from ..env.kernel.layout import Array


@compiled
def epsilon_greedy(
    parts: Parts, trace: Trace, explore: float, streams: Array, nodes: Array
) -> None:
    """Move each node down its tree to the end of the turn, by the best move or a random one."""
    for at in range(len(nodes)):
        while parts.nodes[nodes[at]].edges:
            node = parts.nodes[nodes[at]]
            chosen = node.first + int(uniform(streams[at], CHOICES) * node.edges)
            if uniform(streams[at], CHOICES) >= explore:
                chosen = node.first
                while trace.odds[chosen, 0] == 0:
                    chosen += 1
            edge, left = parts.edges[chosen], uniform(streams[at], DICE)
            # The defender takes its safest defence.
            for result in parts.results[edge.first : edge.first + edge.results]:
                nodes[at] = parts.pieces[result.first].node
                left -= result.chance
                if left < 0:
                    break
