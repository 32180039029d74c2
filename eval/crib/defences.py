"""The choices of defence that a duel's first fighter meets, where more than dice is at stake.

The solver folds a defence into the attacker's move, so the commonest are set up again as states.
"""

from typing import NamedTuple

import numpy as np

from ...agents import Agent, Solution
from ...agents.search.expectimax import Evaluator, Expectimax
from ...env.arena import take
from ...env.kernel.compiling import compiled
from ...env.kernel.layout import Array, Rulebook
from ...env.kernel.pools import odds, pending_dice
from ...env.kernel.turns import play, roll
from ...env.model import kinds

MAX_CHOICES = 1000
_BATCH = 50


class DefenceChoices(NamedTuple):
    states: Array
    """Shape (choices,)."""
    visits: Array
    """Shape (choices,): how often a fight comes to each, on average."""
    policy: Array
    """Shape (choices, actions): the agent's action probabilities."""
    values: Array
    """Shape (choices, actions), in points; NaN where the action is not open."""


def defence_choices(played: Solution, agent: Agent, evaluator: Evaluator) -> DefenceChoices | None:
    """Those of one solved fight, or None if the largest pool is all there is to know."""
    game = played.start.game
    if all(map(kinds.only_defends, game.rules.defences.values())):
        return None
    if (met := _commonest(played)) is None:
        return None
    states, visits = met
    shape, actions = (
        (len(states), len(game.rules.numbered_actions)),
        game.rulebook["move_action"][0],
    )
    policy, values = np.zeros(shape), np.full(shape, np.nan)
    for rows in np.split(np.arange(len(states)), range(_BATCH, len(states), _BATCH)):
        batch = take(states, rows)
        trees, chosen = (
            Expectimax(game.rulebook, batch, evaluator),
            agent.policy(game.rulebook, batch),
        )
        by_move = trees.by_move(trees.trace.values, np.nan)
        at, moves = np.nonzero(np.isfinite(by_move))
        values[rows[at], actions[moves]] = 50 * by_move[at, moves]
        policy[rows[at], actions[moves]] = chosen[at, moves]
    return DefenceChoices(states, visits, policy, values)


def _commonest(played: Solution) -> tuple[Array, Array] | None:
    """(n,) states, each in its likeliest round, and their (n,) visits over all rounds."""
    graph = played.graph
    choices = np.flatnonzero(graph.nodes["side"][graph.node_of_edge[graph.edge_of_choice]] == 1)
    edges = graph.edge_of_choice[choices]
    nodes, shape = graph.node_of_edge[edges], (len(choices), graph.width)
    total, most, rounds = np.zeros(shape), np.zeros(shape), np.ones(shape, int)
    for round_, passage in enumerate(played.occupancies(), 1):
        attacks = passage.visits[nodes] * passage.trace.move_probs[edges]
        rounds[attacks > most] = round_
        total, most = total + attacks, np.maximum(most, attacks)
    weights = (total * graph.parts.choices["chance"][choices, None]).ravel()
    kept = np.argsort(-weights, kind="stable")[: min(MAX_CHOICES, np.count_nonzero(weights))]
    rows, cells = np.unravel_index(kept, shape)
    if not len(kept):
        return None
    # One of the graph's choices can stand for several rolls.
    picked = graph.parts.choices[choices[rows]]
    spans = picked["most"] - picked["least"] + 1
    rolls = np.concatenate([np.arange(one["least"], one["most"] + 1) for one in picked])
    rows, cells = np.repeat(rows, spans), np.repeat(cells, spans)
    ((_, states),) = graph.states_at(nodes[rows], cells, len(rows))
    states["round"], visits = rounds[rows, cells], total[rows, cells]
    _attack(graph.rules[0], states, graph.edges["move"][edges[rows]], rolls, visits)
    met = np.flatnonzero(visits)
    return take(states, met), visits[met]


@compiled
def _attack(rules: Rulebook, states: Array, moves: Array, rolls: Array, visits: Array) -> None:
    """Play (n,) states on to the defence, and weigh their (n,) visits by that roll's odds."""
    for at in range(len(states)):
        play(rules, states[at], moves[at])
        visits[at] *= odds(rules, pending_dice(rules, states[at]), rolls[at])
        roll(rules, states[at], rolls[at])
