"""The tactician's weighing: two fighters' next few shapes, played out and solved as a race.

A shape is a position with the healths left as they are now. In place of lowering them, each blow
has a chance of being the last. Every open move of both fighters is played through the kernel,
nearest shapes first, and value iteration gives the chance to win after each. Shapes past the last
that is played out are judged by the two paces. Nothing here knows a technique by name.
"""

import numpy as np

from ..kernel.codes import APPROACH, INTERCEPT, KNOCK_OUT, LET_IN, STRANGLE, WAIT
from ..kernel.compiling import compiled, inlined, lowest, wide
from ..kernel.layout import (
    ACT,
    FAILS,
    IN,
    LANDS,
    MAX_ACTIONS,
    MEET,
    NONE,
    OVER,
    STATE,
    Rulebook,
    State,
)
from ..kernel.legality import open_actions
from ..kernel.memory import copy_state, moment_hash
from ..kernel.prospects import footing
from ..kernel.roles import mover
from ..summary.figures import progress
from ..summary.outcomes import (
    make_move,
    on_the_stack,
    play_out,
    scratch_spread,
    scratch_state,
    spread_of,
)
from .paces import finishers, gauge_blow, life_of, must_live, pace, wounding
from .stakes import stakes

MAX_SHAPES, MAX_EDGES, TABLE, SWEEPS = 64, 480, 2048, 8
ME, FOE = range(2)
# A move is played out at this health, so that it is the chance of a last blow that ends the race.
AMPLE = 127

# A move is worth `sure`, plus the values of the shapes after it lands and fails, by their odds.
EDGE = np.dtype([("action", "i8"), ("sure", "f8"), ("to", "i8", (2,)), ("odds", "f8", (2,))])
SHAPE = np.dtype([("hash", "i8"), ("value", "f8"), ("undecided", "f8")])
RACE = np.dtype(
    [
        *((name, "i8") for name in ("shape_count", "edge_count", "finishers", "side", "budget")),
        *((name, "f8") for name in ("drift", "undecided", "slope", "progress")),
        *((name, "i8", (2,)) for name in ("rows", "slots", "health", "life", "must_live")),
        ("paces", "f8", (2,)),
        ("first_edge", "i8", (MAX_SHAPES + 1,)),
        ("table", "i2", (TABLE,)),
        ("shapes", SHAPE, (2 * MAX_EDGES + 1,)),
        ("edges", EDGE, (MAX_EDGES,)),
        ("states", STATE, (MAX_SHAPES,)),
    ],
    align=True,
)
scratch_race = on_the_stack(RACE)


@compiled
def best_action(rules: Rulebook, state: State, foe: int, actions: int, weights: State) -> int:
    """The action of a set that gives the mover the best chance against one foe."""
    if actions & actions - 1 == 0:
        return lowest(actions)
    race, played = scratch_race(), 0
    _line_up(rules, state, foe, race, weights)
    while played < min(race.shape_count, race.budget):
        if race.edge_count + MAX_ACTIONS > MAX_EDGES:
            break
        race.first_edge[played] = race.edge_count
        _expand(rules, race, played, actions if played == 0 else 0, weights)
        played += 1
    race.first_edge[played] = race.edge_count
    for _ in range(SWEEPS):
        for shape in range(played - 1, -1, -1):
            sign, best = 1.0 if mover(race.states[shape]) == race.rows[ME] else -1.0, -1e9
            for at in range(race.first_edge[shape], race.first_edge[shape + 1]):
                best = max(best, sign * _worth(race, race.edges[at]))
            race.shapes[shape].value = sign * best
    chosen, most = NONE, -1e9
    for at in range(race.first_edge[1]):
        edge = race.edges[at]
        worth = _worth(race, edge) - weights.reluctance * (edge.action == APPROACH)
        if worth > most + 1e-12:
            chosen, most = edge.action, worth
    return chosen


@inlined
def _worth(race: State, edge: State) -> float:
    lands, fails = race.shapes[edge.to[0]].value, race.shapes[edge.to[1]].value
    return float(edge.sure + edge.odds[0] * lands + edge.odds[1] * fails)


@compiled
def _line_up(rules: Rulebook, state: State, foe: int, race: State, weights: State) -> None:
    """Make the first shape, in which only these two take turns and no leader's fall scares them."""
    row, start = mover(state), scratch_state()
    copy_state(start, state)
    race.rows[ME], race.rows[FOE], race.side = row, foe, state.fighters[row].side
    race.shape_count = race.edge_count = 0
    race.budget = min(weights.duel_shapes if state.count == 2 else weights.group_shapes, MAX_SHAPES)
    race.finishers, race.progress = finishers(rules), progress(rules, state, race.side)
    race.drift, race.undecided, race.slope = stakes(state, row, foe, weights)
    for who in range(2):
        me, race.slots[who] = start.fighters[race.rows[who]], 0
        race.health[who], race.life[who] = me.health, life_of(me)
        race.must_live[who] = who == FOE and must_live(me)
        while me.enemies[race.slots[who]] != race.rows[1 - who]:
            race.slots[who] += 1
    for who in range(2):
        race.paces[who] = _pace(rules, race, state, who, weights)
    for other in range(state.count):
        start.fighters[other].leader = 0
    for place in range(state.count):
        start.order[place] = foe if place else row
    start.acted = 0 if state.turn == row else 1 << row
    for at in range(TABLE):
        race.table[at] = NONE
    _shape_of(rules, race, start, weights)


@compiled
def _expand(rules: Rulebook, race: State, shape: int, given: int, weights: State) -> None:
    """Add an edge for each of some actions, or with none given for each that is open."""
    state, ample = race.states[shape], scratch_state()
    who = ME if mover(state) == race.rows[ME] else FOE
    row, target, actions = race.rows[who], race.rows[1 - who], given
    if actions == 0 and state.phase == MEET:
        actions = 1 << INTERCEPT | 1 << LET_IN
    elif actions == 0:
        actions = open_actions(rules, state, row, target) or 1 << WAIT
    between = footing(rules, state, row, target)
    copy_state(ample, state)
    ample.fighters[row].health = ample.fighters[target].health = AMPLE
    while actions:
        action, edge = lowest(actions), race.edges[race.edge_count]
        actions &= actions - 1
        race.edge_count += 1
        chance, wounds, _ = gauge_blow(rules, state, between, action, race.life[1 - who], weights)
        chokes, left = 0.0, 1
        if rules.actions[action].does >> KNOCK_OUT & 1:
            wounds = 0.0
        elif rules.actions[action].does >> STRANGLE & 1:
            chokes, left = _choking(rules, state, action, race.slots[who], target)
        wounds = min(_last_wound(race, who, wounds, chance), chance - chokes)
        edge.action, edge.sure = action, chokes * (who == ME) + wounds * _wound_wins(race, who)
        edge.odds[LANDS], edge.odds[FAILS] = chance - chokes - wounds, 1 - chance
        _play_edge(rules, race, ample, who, edge, left, weights)


@compiled
def _play_edge(
    rules: Rulebook, race: State, ample: State, who: int, edge: State, left: int, weights: State
) -> None:
    pending, after = scratch_state(), scratch_state()
    make_move(rules, ample, edge.action, race.slots[who], pending)
    for when in (LANDS, FAILS):
        odds = edge.odds[when]
        edge.to[when], edge.odds[when] = 0, 0.0
        if odds > 1e-12:
            play_out(rules, pending, left * (when == LANDS), after)
            taken = (AMPLE - after.fighters[race.rows[1 - who]].health) * (when == FAILS)
            wounds = wounding(odds, odds * taken, race.life[1 - who], weights)
            last = _last_wound(race, who, wounds, odds)
            edge.sure += last * _wound_wins(race, who)
            _link(rules, race, edge, when, odds - last, after, weights)


@inlined
def _wound_wins(race: State, who: int) -> bool:
    return bool(who == ME and race.must_live[FOE] == 0)


@inlined
def _last_wound(race: State, who: int, share: float, chance: float) -> float:
    """A captor stops short, so only a wound that is large for the captive risks its life."""
    return share * (share / chance) ** 2 if share and race.must_live[1 - who] else share


@compiled
def _choking(
    rules: Rulebook, state: State, action: int, slot: int, target: int
) -> tuple[float, int]:
    """The chance that an action chokes its target out, and the usual successes if it does not."""
    pending, after, spread = scratch_state(), scratch_state(), scratch_spread().odds
    breath = rules.breath - state.fighters[target].breath_lost
    make_move(rules, state, action, slot, pending)
    play_out(rules, pending, breath, after)
    if after.fighters[target].breath_lost < rules.breath:
        return 0.0, 1
    enough = short = successes = 0.0
    for left in range(1, spread_of(rules, pending, spread) + 1):
        if left >= breath:
            enough += spread[left]
        else:
            short, successes = short + spread[left], successes + left * spread[left]
    return enough, int(successes / short + 0.5) if short else 1


@compiled
def _link(
    rules: Rulebook, race: State, edge: State, when: int, odds: float, after: State, weights: State
) -> None:
    if after.phase == OVER:
        edge.sure += odds * (after.winner == race.side)
    elif after.fighters[race.rows[FOE]].out != IN:
        edge.sure += odds
    elif after.fighters[race.rows[ME]].out == IN:
        shape = _shape_of(rules, race, after, weights)
        drift = race.drift * (after.phase == ACT and not after.approached)
        edge.sure += odds * drift * race.shapes[shape].undecided
        edge.to[when], edge.odds[when] = shape, odds * (1 - drift)


@compiled
def _shape_of(rules: Rulebook, race: State, state: State, weights: State) -> int:
    """The number of a state's shape. A new one is valued by the paces until it is played out."""
    state.round, state.charged = 0, NONE
    for who in range(2):
        state.fighters[race.rows[who]].health = race.health[who]
    digest = moment_hash(state)
    at = digest & TABLE - 1
    while race.table[at] != NONE:
        if race.shapes[race.table[at]].hash == digest:
            return wide(race.table[at])
        at = at + 1 & TABLE - 1
    number = wide(race.shape_count)
    race.table[at], race.shape_count, shape = number, number + 1, race.shapes[number]
    if number < race.budget:
        copy_state(race.states[number], state)
    gained = progress(rules, state, race.side) - race.progress
    shape.hash, shape.undecided = digest, min(race.undecided + race.slope * gained, 1 - race.drift)
    mine, theirs = _pace(rules, race, state, ME, weights), _pace(rules, race, state, FOE, weights)
    mine += (1 - weights.lasting) * (race.paces[ME] - mine)
    theirs += (1 - weights.lasting) * (race.paces[FOE] - theirs)
    goes_on, drift = (1 - mine) * (1 - theirs), race.drift * (2 - race.drift)
    wins = mine if state.turn == race.rows[ME] else mine * (1 - theirs)
    shape.value = (wins + goes_on * drift * shape.undecided) / (1 - goes_on * (1 - drift))
    return number


@inlined
def _pace(rules: Rulebook, race: State, state: State, who: int, weights: State) -> float:
    row, target = race.rows[who], race.rows[1 - who]
    return pace(rules, state, row, target, race.finishers, race.life[1 - who], weights)
