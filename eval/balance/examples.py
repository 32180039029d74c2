"""A position that shows a finding, with the exact score of each move there."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from ...agents.solver import forget
from ...agents.solver.graph import Graph
from ...agents.solver.solving import graph_of
from ...env.arena import joined
from ...env.errors import TooLargeError
from ...env.play.game import Game, Position
from ...env.play.moves import Option
from ..compare.mistakes import SITUATIONS, situations_of
from .duels import DIGITS, fingerprint, read_decisions
from .lab import Lab

SHAPES = 16  # the first that offer an action are looked at
HEALTHS = (1.0, 0.85, 0.6, 0.35, 0.1)  # each at these places among its cells
CLEAR = 0.5  # points between two moves


class Sought(NamedTuple):
    """A decision of one side at which an action is open."""

    side: int
    action: str
    is_best: bool | None = False
    """Whether it is to be the best move there, or a worse one. None if that does not matter."""
    rivals: tuple[str, ...] = ()
    """The moves to set it against; by default all the others."""
    situation: str | None = None
    """One of `SITUATIONS`."""


@dataclass(frozen=True)
class Example:
    position: Position
    sought: Sought
    scores: dict[str, float]
    """The mover's, by legal action, the best first. Empty where no moves are compared."""

    def option(self, action: str) -> Option | None:
        return _option(self.position, action)

    @property
    def rival(self) -> str | None:
        """The best of the other moves."""
        others = [action for action in self.scores if action != self.sought.action]
        return next((a for a in others if a in self.sought.rivals), next(iter(others), None))

    @property
    def shows_it(self) -> bool:
        return _margin(self.scores, self.sought) > 0


def unmet_needs(option: Option) -> list[str]:
    """What keeps a move from being legal, but for dice and costs, which are a matter of numbers."""
    return [lack for lack in option.lacks if lack != "dice" and not lack.startswith("spend_")]


def find_example(game: Game, sought: Sought, lab: Lab) -> Example:
    """The plainest position that shows it clearly, or else the one that comes nearest."""
    found = lab.recall(f"example {fingerprint(game)} {tuple(sought)}", lambda: _find(game, sought))
    return Example(Position.parse(game, found["position"]), sought, found["scores"])


def scores_at(position: Position, lab: Lab) -> dict[str, float]:
    question = f"scores {fingerprint(position.game)} {position}"
    return lab.recall(question, lambda: _scores([position])[0])


def _find(game: Game, sought: Sought) -> dict[str, Any]:
    forget()  # a graph that is at hand may have been grown for bans
    positions, scores = [game.start()], [dict[str, float]()]
    is_any = sought.is_best is None
    with suppress(TooLargeError):
        positions = _candidates(game, sought)[: 1 if is_any else None] or positions
        if sought.rivals or not is_any:
            scores = _scores(positions)
    forget()
    at = max(range(len(scores)), key=lambda at: min(_margin(scores[at], sought), CLEAR))
    return {"position": str(positions[at]), "scores": scores[at]}


def _margin(scores: dict[str, float], sought: Sought) -> float:
    """By how many points a position shows what is sought."""
    rivals = (scores.keys() & (sought.rivals or scores)) - {sought.action}
    others = [scores[action] for action in rivals]
    if sought.is_best is None:
        return CLEAR
    if sought.action not in scores or not others:
        return -100.0
    return (scores[sought.action] - max(others)) * (1 if sought.is_best else -1)


def _scores(positions: list[Position]) -> list[dict[str, float]]:
    states = joined([position.states for position in positions])
    decisions, found = read_decisions(positions[0].game.rulebook, states, exact=True), []
    for values in decisions.action_values:
        legal = [
            move for move in np.argsort(-values.round(DIGITS), kind="stable") if values[move] >= -2
        ]
        found.append(
            {str(decisions.actions[m]): round(50 + 50 * float(values[m]), 6) for m in legal}
        )
    return found


def _candidates(game: Game, sought: Sought) -> list[Position]:
    """The first decisions at which the action is legal, or else one where it lacks least."""
    graph, rules = graph_of(game), game.rules
    is_defence = sought.action in rules.defence_names
    mine = (graph.nodes["side"] == sought.side) != is_defence
    nodes = np.flatnonzero(mine & (graph.nodes["edges"] > 0))
    if sought.situation and not is_defence:
        nodes = nodes[situations_of(graph.states)[nodes] == SITUATIONS.index(sought.situation)]
    number = rules.numbered_actions.index(sought.action)
    offers = (
        graph.edges["defences"] >> number & 1 if is_defence else graph.edges["action"] == number
    )
    offering = np.intersect1d(nodes, graph.node_of_edge[offers > 0])
    nodes = (offering if len(offering) else nodes)[:SHAPES]
    positions: Iterable[Position] = _positions(game, graph, nodes)
    if is_defence:
        positions = (attacked for at in islice(positions, SHAPES) for attacked in _attacked(at))
    if len(offering):
        return [at for at in positions if any(move.action == sought.action for move in at.moves())]
    options = ((at, _option(at, sought.action)) for at in islice(positions, SHAPES))
    closed = {at: (len(unmet_needs(option)), len(option.lacks)) for at, option in options if option}
    return sorted(closed, key=closed.__getitem__)[:1]


def _positions(game: Game, graph: Graph, nodes: np.ndarray) -> list[Position]:
    """Of (n,) shapes at some healths that play can leave: unhurt first, and plainest first."""
    reached = [np.flatnonzero(row) for row in graph.reachable[nodes, : graph.cells]]
    picks = {
        (node, int(cells[round(share * (len(cells) - 1))])): share
        for share in HEALTHS[::-1]
        for node, cells in zip(nodes.tolist(), reached, strict=True)
        if len(cells)
    }
    found = []
    for _, states in graph.states_at(*np.array(list(picks), np.int64).reshape(-1, 2).T):
        states["round"] = 1
        found += [Position(game, states[at : at + 1].copy()) for at in range(len(states))]

    def oddness(pick: tuple[Position, float]) -> tuple[float, ...]:
        """The longer its text, the more has happened to the fighters."""
        position, share = pick
        health = int(position.states["fighters"]["health"].sum())
        return -share, -health, len(str(position).replace(" approached", ""))

    return [at for at, _ in sorted(zip(found, picks.values(), strict=True), key=oddness)]


def _attacked(position: Position) -> Iterator[Position]:
    """After each of the mover's attacks and its likeliest roll that calls for a defence."""
    for move in position.moves():
        if (rolling := position.play(move)).phase == "roll":
            likeliest = np.argsort(rolling.odds())[::-1].tolist()
            rolled = (rolling.roll(successes) for successes in likeliest)
            yield from islice((after for after in rolled if after.phase == "defend"), 1)


def _option(position: Position, action: str) -> Option | None:
    options = position.options(unavailable=True)
    return next((option for option in options if option.move.action == action), None)
