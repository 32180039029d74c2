"""Expectimax as far as the next gain: a wound, a lost breath, a run, or a fighter out.

Between gains a fight goes round in circles. A search of fixed depth can be led round them for ever,
if its judge thinks too well of one position there. This one follows them for as long as they last,
and so sees that they end in a draw. The judge says what each gain is worth.
"""

import numpy as np

from ...env.arena import take
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import IN, Array
from .backups import back_up
from .graph import FREE, Graph
from .keys import keys_of
from .lookahead import ClockJudge, Outlook, judged
from .records import OPENING, UNTRACED, Trace
from .shapes import NEXT_GAIN, forget_the_fallen, is_gain
from .worths import Worths

# The rounds of positions whose search is remembered, at 16 bytes each.
KEPT = 8_000_000


@compiled
def _note_gains(states: Array, befores: Array, afters: Array, gains: Array) -> None:
    for at in range(len(gains)):
        gains[at] = is_gain(states[befores[at]], states[afters[at]])


@compiled
def _forget_the_fallen(states: Array) -> None:
    for at in range(len(states)):
        for row in range(states[at].count):
            if states[at].fighters[row].out != IN:
                forget_the_fallen(states[at].fighters[row])


def _gains(graph: Graph, befores: Array, afters: Array) -> Array:
    """For pairs of nodes, whether there is a gain from the one to the other."""
    found = np.empty(len(befores), bool)
    _note_gains(graph.states, befores, afters.astype(np.int64), found)
    return found


def gainful(graph: Graph) -> Array:
    """For each piece, whether it is a gain."""
    pieces = graph.parts.pieces
    gained: Array = _gains(graph, graph.node_of_piece, pieces["node"]) | (pieces["shift"] != 0)
    return gained


def openings_after(graph: Graph, pieces: Array) -> Array:
    """The nodes at which the next turn can open, after some pieces."""
    onto, opens = graph.parts.pieces["node"], graph.nodes["stage"] == OPENING
    after = np.zeros(graph.size, bool)
    while not after[onto[pieces]].all():
        after[onto[pieces]] = True
        pieces = (after & ~opens)[graph.node_of_piece]
    return np.flatnonzero(after & opens)


class Standoffs(Worths):
    """That search from every position of a graph, be it a whole fight or one up to NEXT_GAIN.

    Its tables have two spare rounds, which hold the judge's word on the round being searched and on
    the next. That is where a gain leads.
    """

    def __init__(
        self, graph: Graph, judge: ClockJudge, gained: Array | None = None, gains: int = 1
    ) -> None:
        """In a whole fight it can look several `gains` ahead, and count only some pieces so."""
        graph.check_budget(tables=3 * graph.rounds + 8, traces=2)
        super().__init__(graph, spare_rounds=2)
        gained, backwards = gainful(graph) if gained is None else gained, graph.backwards
        self._leaves = openings_after(graph, gained)
        self._judged = judged(graph, self._leaves, judge)
        self._within_turns = backwards[graph.nodes["stage"][backwards] != OPENING]
        self._leap = gained * np.int64(graph.size * graph.width)
        self.solve()
        for _ in range(gains - 1):
            for table, worth in zip((self.values, self.lengths), self._judged, strict=True):
                worth[:] = table.rounds[: graph.rounds, self._leaves]
            self.solve()

    def sweep(self, round_: int, order: Array, trace: Trace = UNTRACED) -> None:
        graph, spare = self.graph, self.graph.rounds
        for table, worth in zip((self.values, self.lengths), self._judged, strict=True):
            both = worth[round_ - 1 : round_ + 1]
            table.rounds[spare : spare + len(both), self._leaves] = both
        addresses = self._addresses[round_ == graph.rounds]
        after_a_gain = self.values.layer(spare, addresses, self.lengths)
        back_up(graph.parts, self._within_turns, after_a_gain, FREE, UNTRACED)
        addresses = addresses + (spare - round_ + 1) * self._leap
        layer = self.values.layer(round_ - 1, addresses, self.lengths)
        back_up(graph.parts, order, layer, FREE, trace)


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
        _forget_the_fallen(states)  # as the nodes of a search do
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
