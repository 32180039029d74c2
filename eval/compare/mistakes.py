"""The habits that cost an agent most when its best counter-strategy meets it."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from ...agents import Solution
from ...agents.solver.backups import TIE
from ...agents.solver.records import Layer, Parts, Trace
from ...agents.solver.solution import Induction
from ...agents.solver.value_tables import ValueTables
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import MEET, NONE, Array, State
from ...env.model.rules import Rules
from ...env.words import Message, phrases

# A decision belongs to the first of these that fits it.
SITUATIONS = (
    "approached",
    "throat_held",
    "holding_throat",
    "both_hold",
    "held",
    "holding",
    "prone",
    "over_prone",
    "closed_in",
    "contact",
    "apart",
    "defending",
)
DEFENDING = len(SITUATIONS) - 1

# Rounds that a fight reaches more rarely than this cannot change a printed result.
NEGLIGIBLE = 1e-6

BestPlay = Callable[[int], tuple[Array, Array]]
"""For a round, two arrays of shape (edges, cells): whether perfect play takes it, and its value."""


@dataclass(frozen=True)
class Mistake:
    """An action taken in some kind of situation where another was better."""

    situation: str
    action: str
    better: str
    """The action that would have saved most. The same one means another target."""
    points: float
    """Of score, that it gives away in a fight. Exact."""
    doing: tuple[str, str] | None = field(default=None, compare=False, repr=False)
    """The two actions in words."""

    @property
    def habit(self) -> str:
        doing, better = self.doing or (self.action, self.better)
        instead = Message("mistake.another_target") if self.action == self.better else better
        return Message("mistake.habit", doing=doing, situation=self.situation, instead=instead)

    def __str__(self) -> str:
        return f"{self.habit}: {self.points:.1f} points"


def regrets(played: Solution, free: Solution, side: int) -> list[Mistake]:
    """The points that one side gives away, by situation, action taken and best action.

    Each choice is priced by perfect play from there on, and weighted by how often the played fight
    comes to it. One side's total less the other's is exactly what it scores below perfect play.
    """
    graph, rules = played.graph, played.start.game.rules
    names, situations = rules.numbered_actions, situations_of(graph.states)
    perfect = (free.induction if free.graph is graph else Induction(graph)).value_tables
    best = (_kept_best_play if graph.is_quick else _best_play)(perfect)
    table = np.zeros((len(SITUATIONS), len(names), len(names)))
    for round_, visits, chosen, _ in played.occupancies():
        if visits.sum() < NEGLIGIBLE:
            break
        layer = perfect.layer(round_)
        _add_regrets(graph.parts, layer, side, situations, visits, chosen, *best(round_), table)
    return [
        Mistake(
            Message(f"mistake.when.{SITUATIONS[situation]}"),
            names[action],
            names[better],
            50 * float(table[situation, action, better]),
            (_doing(rules, names[action]), _doing(rules, names[better])),
        )
        for situation, action, better in np.argwhere(table > 0).tolist()
    ]


def _best_play(perfect: ValueTables) -> BestPlay:
    trace = perfect.graph.blank_trace()

    def in_round(round_: int) -> tuple[Array, Array]:
        perfect.trace(round_, trace)
        return trace.move_probs > 0, trace.values.copy()

    return in_round


@functools.lru_cache(maxsize=1)
def _kept_best_play(perfect: ValueTables) -> BestPlay:
    """Every agent that is judged in a fight, on either side, can share it."""
    return functools.cache(_best_play(perfect))


def costliest(found: Iterable[Mistake], count: int = 5, least: float = 0.05) -> tuple[Mistake, ...]:
    """The habits among some regrets that cost at least `least` points in all, costliest first."""
    habits: dict[tuple[str, str], dict[Mistake, float]] = defaultdict(lambda: defaultdict(float))
    for one in found:
        habits[one.situation, one.action][replace(one, points=0.0)] += one.points
    mistakes = [
        replace(max(ways, key=ways.__getitem__), points=sum(ways.values()))
        for ways in habits.values()
    ]
    mistakes.sort(key=lambda mistake: -mistake.points)
    return tuple(mistake for mistake in mistakes if mistake.points >= least)[:count]


def _doing(rules: Rules, action: str) -> str:
    entry = rules.techniques.get(action) or rules.defences.get(action)
    if not (entry and entry.label) and phrases().has(f"mistake.doing.{action}"):
        return Message(f"mistake.doing.{action}")
    return Message("mistake.using", action=rules.label(action))


@compiled
def _add_regrets(
    parts: Parts, layer: Layer, side: int, situations: Array, visits: Array, chosen: Trace,
    is_best: Array, values: Array, table: Array,
) -> None:  # fmt: skip
    """Add to `table`, shape (situations, actions taken, best actions).

    `visits` is (nodes, cells); `is_best` and `values` are (edges, cells).
    """
    sign = -1.0 if side else 1.0
    for index in range(len(parts.nodes)):
        node = parts.nodes[index]
        for cell in range(layer.width * (node.edges > 0)):
            if visits[index, cell] == 0:
                continue
            top = node.first
            while not is_best[top, cell]:
                top += 1
            for at in range(node.first, node.first + node.edges):
                edge, taken = parts.edges[at], visits[index, cell] * chosen.move_probs[at, cell]
                lost = sign * (values[top, cell] - values[at, cell])
                if node.side == side and lost > TIE:
                    table[situations[index], edge.action, parts.edges[top].action] += taken * lost
                if node.side != side and taken > 0:
                    _add_defences(parts, layer, edge, cell, sign, taken, chosen, table[DEFENDING])


@compiled
def _add_defences(
    parts: Parts, layer: Layer, edge: State, cell: int, sign: float, taken: float, chosen: Trace,
    table: Array,
) -> None:  # fmt: skip
    """A defence is no node: it is a choice within an edge of the other side's."""
    gains = layer.scratch
    for choice in parts.choices[edge.first_choice : edge.first_choice + edge.choices]:
        right, most, safest_share = choice.safest, 0.0, 1.0
        for at in range(choice.alternatives):
            other, gains[at] = parts.alternatives[choice.first + at], 0.0
            for change in parts.amendments[other.first : other.first + other.amendments]:
                result = parts.results[edge.first + change.result]
                piece = result.first + result.pieces - 1
                while piece > result.first and not (
                    layer.heights[edge.victim, cell] < parts.pieces[piece].below
                    and layer.heights[edge.attacker, cell] < parts.pieces[piece].attacker_below
                ):
                    piece -= 1
                gains[at] += (
                    sign * change.chance * layer.values[layer.start + layer.addresses[piece] + cell]
                )
            if gains[at] > most:
                right, most = other.defence, gains[at]
        for at in range(choice.alternatives):
            share = chosen.defence_probs[choice.first + at, cell]
            table[parts.alternatives[choice.first + at].defence, right] += (
                taken * share * (most - gains[at])
            )
            safest_share -= share
        table[choice.safest, right] += taken * max(safest_share, 0.0) * most


def situations_of(states: Array) -> Array:
    """(n,): the place in SITUATIONS of each of (n,) states, which have one number of fighters."""
    rows, fighters = states["turn"].astype(int), states["fighters"][:, : states["count"][-1]]
    grips, on_throat = fighters["grip"], fighters["on_throat"] == 1
    mover = np.arange(len(states)), rows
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
