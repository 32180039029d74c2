"""Compiled passes over a graph: values backwards in time, and visits forwards.

`worth` has a row for each node: its value (side 0's wins minus its losses) and the turns that the
fight has left. In a whole fight the next round's rows follow this round's.
"""

from typing import NamedTuple

from ...env.kernel.compiling import compiled, inlined
from ...env.kernel.layout import NONE, Array, State
from .expansion import OPENING

VALUE, LENGTH = range(2)

# Moves whose values differ by no more than rounding error are equally good.
TIE = 1e-13

# Masking an index shows the compiler that it is not negative, which spares a check on each use.
INDEX = 0x7FFFFFFF


class Web(NamedTuple):
    nodes: Array
    edges: Array
    outcomes: Array


class Plan(NamedTuple):
    """How one side plays in one round. With empty arrays it plays its best."""

    odds: Array  # of choosing each edge
    holds: Array  # the share of each outcome that the chosen defence holds


class Players(NamedTuple):
    plans: tuple[Plan, Plan]
    banned: tuple[int, int]


class Trace(NamedTuple):
    """Where a pass writes what it chose and why. With empty arrays it writes nothing."""

    odds: Array
    holds: Array
    worth: Array  # of each edge


@inlined
def follow(
    web: Web, worth: Array, edge: State, side: int, plan: Plan, banned: int, trace: Trace
) -> tuple[float, float]:
    """The worth of an edge, against a defender with that plan and those bans."""
    first, second = 0, 1
    if banned and edge.defences[0] != NONE:
        barred = banned >> edge.defences[0] & 1, banned >> edge.defences[1] & 1
        if barred[0] != barred[1]:  # with both barred it must still defend
            first = second = barred[0]
    sign = 1.0 if side else -1.0  # the defender's
    value = length = 0.0
    for at in range(edge.first, edge.first + edge.outcomes):
        outcome = web.outcomes[at & INDEX]
        held, lands = outcome.held & INDEX, outcome.lands & INDEX
        gain = worth[held, VALUE] - worth[lands, VALUE]
        delay = worth[held, LENGTH] - worth[lands, LENGTH]
        if len(plan.holds):
            holds = plan.holds[at]
        else:
            keen = (sign * gain > TIE) | ((sign * gain >= -TIE) & (delay <= 0))
            one, other = outcome.holds[first], outcome.holds[second]
            holds = max(one, other) if keen else min(one, other)
        if len(trace.holds):
            trace.holds[at] = holds
        value += outcome.chance * worth[lands, VALUE] + holds * gain
        length += outcome.chance * worth[lands, LENGTH] + holds * delay
    return value, length


@inlined
def decide(
    web: Web, worth: Array, node: State, players: Players, trace: Trace
) -> tuple[float, float]:
    """The worth of a node. Of equally good moves, the best ends the fight soonest."""
    side = node.side
    mine, theirs = players.plans[side], players.plans[1 - side]
    my_bans, their_bans = players.banned[side], players.banned[1 - side]
    sign, traced = -1.0 if side else 1.0, len(trace.odds) > 0
    if my_bans and all_barred(web, node, my_bans):
        my_bans = 0
    value = length = 0.0
    chosen = NONE
    for at in range(node.first, node.first + node.edges):
        edge = web.edges[at]
        if len(mine.odds):
            share = mine.odds[at]
            is_open = share > 0
        else:
            share = 0.0
            is_open = chosen == NONE if edge.spare else not my_bans >> edge.action & 1
        if not (is_open or traced):
            continue
        its_value, its_length = follow(web, worth, edge, side, theirs, their_bans, trace)
        if traced:
            trace.odds[at] = share
            trace.worth[at, VALUE], trace.worth[at, LENGTH] = its_value, its_length
        if len(mine.odds):
            value += share * its_value
            length += share * its_length
        elif is_open:
            lead = sign * (its_value - value)
            if (chosen == NONE) | (lead > TIE) | ((lead >= -TIE) & (its_length < length - TIE)):
                chosen, value, length = at, its_value, its_length
    if traced and chosen != NONE:
        trace.odds[chosen] = 1.0
    return value, length + (node.stage == OPENING)


@inlined
def all_barred(web: Web, node: State, banned: int) -> bool:
    """Whether bans leave no move, not even a spare wait. Then they do not count here."""
    for at in range(node.first, node.first + node.edges):
        if web.edges[at].spare or not banned >> web.edges[at].action & 1:
            return False
    return True


@compiled
def back_up(web: Web, order: Array, worth: Array, players: Players, trace: Trace) -> None:
    """Work out the worth of the nodes in `order` from what follows them."""
    for index in order:
        node = web.nodes[index]
        worth[index, VALUE], worth[index, LENGTH] = decide(web, worth, node, players, trace)


@compiled
def flow(
    web: Web, order: Array, worth: Array, players: Players, trace: Trace, visits: Array, uses: Array
) -> None:
    """Push the chance of being at each node one round on, and count the actions taken."""
    for index in order[::-1]:
        node = web.nodes[index]
        if visits[index] == 0.0:
            continue
        decide(web, worth, node, players, trace)
        for at in range(node.first, node.first + node.edges):
            edge, taken = web.edges[at], visits[index] * trace.odds[at]
            if taken == 0.0:
                continue
            uses[node.side, edge.action] += taken
            for place in range(edge.first, edge.first + edge.outcomes):
                outcome, holds = web.outcomes[place], trace.holds[place]
                visits[outcome.held] += taken * holds
                visits[outcome.lands] += taken * (outcome.chance - holds)
                spread = outcome.holds[1] - outcome.holds[0]
                if spread != 0.0:
                    second = (holds - outcome.holds[0]) / spread
                    uses[1 - node.side, edge.defences[0]] += taken * outcome.chance * (1 - second)
                    uses[1 - node.side, edge.defences[1]] += taken * outcome.chance * second
