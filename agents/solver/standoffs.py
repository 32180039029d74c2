"""Expectimax in a duel as far as the next gain: a wound, a lost breath or a run.

Between gains a duel goes round in circles. A search of fixed depth can be led round them for ever,
if its judge thinks too well of one position there. This one follows them for as long as they last,
and so sees that they end in a draw. The judge says what each gain is worth.
"""

import numpy as np

from ...env.batch.arena import take
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import Array
from .backups import back_up
from .graph import FREE, Graph, Table
from .keys import keys_of
from .lookahead import ClockJudge, Outlook, judged
from .records import OPENING, UNTRACED
from .shapes import NEXT_GAIN, is_gain
from .worths import Worths

# The rounds of positions whose search is remembered, at 16 bytes each.
KEPT = 3_000_000


@compiled
def _note_gains(states: Array, befores: Array, afters: Array, gains: Array) -> None:
    for at in range(len(gains)):
        gains[at] = is_gain(states[befores[at]], states[afters[at]])


def _gains(graph: Graph, befores: Array, afters: Array) -> Array:
    """For pairs of nodes, whether there is a gain from the one to the other."""
    found = np.empty(len(befores), bool)
    _note_gains(graph.states, befores, afters.astype(np.int64), found)
    return found


def _openings_after(graph: Graph, pieces: Array) -> Array:
    """The nodes at which the next turn can open, after some pieces."""
    onto, opens = graph.parts.pieces["node"], graph.nodes["stage"] == OPENING
    after = np.zeros(graph.size, bool)
    while not after[onto[pieces]].all():
        after[onto[pieces]] = True
        pieces = (after & ~opens)[graph.node_of_piece]
    return np.flatnonzero(after & opens)


class Standoffs(Worths):
    """That search from every position of a graph, be it a whole fight or one up to NEXT_GAIN.

    Its tables have each round twice: as searched, and then as judged. A gain leads from the first
    half to the second.
    """

    def __init__(self, graph: Graph, judge: ClockJudge) -> None:
        graph.check_budget(tables=5 * graph.rounds, traces=2)
        self.graph, self.players, rounds = graph, lambda _: FREE, graph.rounds
        self.values, self.lengths = Table(graph, 2 * rounds), Table(graph, 2 * rounds, ended=False)
        usual, opens = (graph.addresses(1), graph.addresses(None)), graph.nodes["stage"] == OPENING
        pieces = graph.parts.pieces
        gained = _gains(graph, graph.node_of_piece, pieces["node"]) | (pieces["shift"] != 0)
        self.leaves = leaves = _openings_after(graph, gained)
        worth = judged(graph, leaves, judge)
        self.values.rounds[rounds:, leaves], self.lengths.rounds[rounds:, leaves] = worth
        within_turns = graph.backwards[~opens[graph.backwards]]
        for row in range(rounds):
            layer = self.values.layer(rounds + row, usual[row + 1 == rounds], self.lengths)
            back_up(graph.parts, within_turns, layer, FREE, UNTRACED)
        leap = gained * np.int64(rounds * graph.size * graph.width)
        self._addresses = usual[0] + leap, usual[1] + leap
        self.solve()


class StandoffSearch:
    """The same search in play. One finds it for all positions between two gains, so it is kept."""

    def __init__(self, judge: ClockJudge) -> None:
        self._judge, self._known = judge, dict[bytes, Array]()

    def outlook(self, rules: Array, roots: Array) -> Outlook:
        """A look of one turn, carried on wherever that turn brings no gain."""
        outlook = Outlook(rules, roots, lambda _, states: np.zeros((len(states), 2)))
        graph, leaves, worth = outlook.graph, outlook.leaves, np.empty((len(outlook.leaves), 2))
        quiet = ~_gains(graph, graph.roots[graph.nodes["tree"][leaves]], leaves)
        if not quiet.all():
            worth[~quiet] = self._judge(rules, take(graph.states, leaves[~quiet]))
        states = take(graph.states, leaves[quiet])
        rounds, states["round"] = states["round"].tolist(), 0
        rows = np.flatnonzero(quiet)
        for at, key in enumerate(keys_of(graph.rules, states)):
            if (found := self._known.get(key)) is None:
                found = self._search(graph.rules, states[at : at + 1])
            worth[rows[at]] = found[rounds[at] - 1]
        outlook.back_up(lambda *_: worth, FREE)
        return outlook

    def _search(self, rules: Array, root: Array) -> Array:
        """The root's value and length in each round."""
        graph = Graph(rules, root, NEXT_GAIN)
        found, rounds = Standoffs(graph, self._judge), graph.rounds
        nodes = np.flatnonzero((graph.nodes["stage"] == OPENING) & (graph.nodes["edges"] > 0))
        tables = [table.rounds[:rounds, nodes, 0].T for table in (found.values, found.lengths)]
        worths = np.stack(tables, axis=-1)
        if len(self._known) * max(rounds, 30) > KEPT:
            self._known.clear()
        self._known.update(zip(keys_of(rules, take(graph.states, nodes)), worths, strict=True))
        root_worth: Array = worths[0]
        return root_worth
