"""The habits that cost an agent most when its best counter-strategy meets it."""

from dataclasses import dataclass

import numpy as np

from ...agents import Solution
from ...agents.solver.graph import Graph
from ...agents.solver.lookahead import window
from ...agents.solver.sweeps import TIE, VALUE
from ...env.kernel.layout import MEET, NONE, Array
from ...env.kernel.techniques import ACTIONS, N_ACTIONS

# A decision belongs to the first of these that fits it.
SITUATIONS = (
    "when approached",
    "while held by the throat",
    "while holding a throat",
    "while both hold each other",
    "while held",
    "while holding a foe",
    "while prone",
    "over a prone foe",
    "after closing in",
    "in contact",
    "from a distance",
    "in defence",
)
DEFENDING = len(SITUATIONS) - 1

_DOING = {
    "approach": "approaching",
    "strike": "striking",
    "grab": "grabbing the body",
    "grab_throat": "going for the throat",
    "throw": "throwing",
    "choke": "choking",
    "overpower": "overpowering the grip",
    "wriggle": "wriggling free",
    "break_grip": "breaking the grip",
    "retreat": "retreating",
    "stand": "standing up",
    "wait": "waiting",
    "intercept": "intercepting",
    "let_in": "letting the foe in",
    "dodge": "dodging",
    "block": "blocking",
    "resist_athletics": "resisting with athletics",
    "resist_acrobatics": "resisting with acrobatics",
}

# Rounds that a fight reaches more rarely than this cannot change a printed figure.
NEGLIGIBLE = 1e-6


@dataclass(frozen=True)
class Mistake:
    """An action taken in some kind of situation where another was better."""

    situation: str
    action: str
    better: str
    """The action that would have saved most. The same one means another target."""
    points: float
    """Of score, that it gives away in a fight. Exact."""

    @property
    def habit(self) -> str:
        doing, better = (_DOING.get(name, name) for name in (self.action, self.better))
        instead = "another target" if self.action == self.better else better
        return f"keeps {doing} {self.situation}, where {instead} is better"

    def __str__(self) -> str:
        return f"{self.habit}: {self.points:.1f} points"


def regrets(played: Solution, free: Solution, side: int) -> Array:
    """The points that one side gives away, by situation, action taken and best action.

    Each choice is priced by perfect play from there on, and weighted by how often the played fight
    comes to it. One side's total less the other's is exactly what it scores below perfect play.
    """
    graph, points = free.graph, -50.0 if side else 50.0
    table = np.zeros((len(SITUATIONS), N_ACTIONS, N_ACTIONS))
    nodes, actions = graph.node_of_edge, graph.edges["action"]
    mine, situations = graph.nodes["side"][nodes] == side, _situations(graph)
    for round_, visits in enumerate(played.visits(), 1):
        if visits.sum() < NEGLIGIBLE:
            continue
        chosen, best = played.trace(round_), free.trace(round_)
        taken, worth = visits[nodes] * chosen.odds, window(free.worth, round_)[:, VALUE]

        better, perfect = np.zeros(graph.size, int), np.flatnonzero(best.odds)
        better[nodes[perfect]] = actions[perfect]
        edges = np.flatnonzero(mine & (taken > 0))
        lost = points * (worth[nodes[edges]] - best.worth[edges, VALUE])
        kinds = situations[nodes[edges]], actions[edges], better[nodes[edges]]
        np.add.at(table, kinds, taken[edges] * np.where(lost > 50 * TIE, lost, 0.0))

        # A defence is no node: it is folded into the outcomes of the other side's moves.
        places = np.flatnonzero(np.abs(best.holds - chosen.holds) > TIE)
        places = places[~mine[graph.edge_of_outcome[places]]]
        edges, outcomes = graph.edge_of_outcome[places], graph.outcomes[places]
        missed = best.holds[places] - chosen.holds[places]
        lost = points * missed * (worth[outcomes["held"]] - worth[outcomes["lands"]])
        right = ((outcomes["holds"][:, 1] > outcomes["holds"][:, 0]) == (missed > 0)).astype(int)
        defences = graph.edges["defences"]
        kinds_of_defence = DEFENDING, defences[edges, 1 - right], defences[edges, right]
        np.add.at(table, kinds_of_defence, taken[edges] * lost.clip(0))
    return table


def costliest(table: Array, count: int = 5, least: float = 0.05) -> tuple[Mistake, ...]:
    """The habits in a table of regrets that cost at least `least` points, dearest first."""
    totals = table.sum(axis=2)
    mistakes = (
        Mistake(
            SITUATIONS[situation],
            ACTIONS[action],
            ACTIONS[int(table[situation, action].argmax())],
            float(totals[situation, action]),
        )
        for situation, action in np.argwhere(totals >= least).tolist()
    )
    return tuple(sorted(mistakes, key=lambda mistake: -mistake.points)[:count])


def _situations(graph: Graph) -> Array:
    """For each node, its place in SITUATIONS."""
    states, rows = graph.states, graph.states["turn"].astype(int)
    fighters = states["fighters"][:, : states["count"][-1]]
    grips, on_throat = fighters["grip"], fighters["on_throat"] == 1
    mover = np.arange(graph.size), rows
    holders, holding = grips == rows[:, None], grips[mover] != NONE
    held, contacts = holders.any(axis=1), fighters["contacts"][mover]
    near = contacts[:, None] >> np.arange(fighters.shape[1]) & 1
    fits = [
        states["phase"] == MEET,
        (holders & on_throat).any(axis=1),
        holding & on_throat[mover],
        held & holding,
        held,
        holding,
        fighters["prone"][mover] == 1,
        (near & fighters["prone"]).any(axis=1),
        states["approached"] == 1,
        contacts != 0,
    ]
    return np.select(fits, range(len(fits)), len(fits))
