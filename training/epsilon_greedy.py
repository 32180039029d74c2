"""Self-play's next position, read off the lookahead that was made for its target anyway."""

from ..agents.solver.sweeps import Trace, Web
from ..env.batch.sampling import CHOICES, DICE, uniform
from ..env.kernel.compiling import compiled
from ..env.kernel.layout import Array


@compiled
def epsilon_greedy(web: Web, trace: Trace, explore: float, streams: Array, nodes: Array) -> None:
    """Move each node down its tree to the end of the turn, by the best move or a random one."""
    for at in range(len(nodes)):
        while web.nodes[nodes[at]].edges:
            node = web.nodes[nodes[at]]
            chosen = node.first + int(uniform(streams[at], CHOICES) * node.edges)
            if uniform(streams[at], CHOICES) >= explore:
                chosen = node.first
                while trace.odds[chosen] == 0:
                    chosen += 1
            edge, left = web.edges[chosen], uniform(streams[at], DICE)
            for place in range(edge.first, edge.first + edge.outcomes):
                outcome = web.outcomes[place]
                nodes[at] = outcome.held if left < trace.holds[place] else outcome.lands
                left -= outcome.chance
                if left < 0:
                    break
