"""The best that a fighter's open actions can do to one enemy, by what they do."""

import math
from typing import Any, NamedTuple

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, lowest, wide
from ...env.kernel.endings import health_until_out
from ...env.kernel.layout import FAILS, FIRST_COUNTER, LANDS, Row, Rulebook, State
from ...env.kernel.legality import open_actions
from ...env.kernel.prospects import footing, prospect

FRAME = 1 << codes.APPROACH | 1 << codes.WAIT | 1 << codes.RUN
_OWN_GAINS = 1 << codes.TAKE | 1 << codes.CLEAR | 1 << codes.PICK_UP | 1 << codes.RISE
_DISARMS = 1 << codes.DISARM | 1 << codes.SEIZE
_PARTS = 1 << codes.PUSH | 1 << codes.WITHDRAW


class Options(NamedTuple):
    """The best that one open action can do of each kind, whatever the target's health."""

    harm: float  # the health that a blow takes, on average
    lands: float  # that blow's probability
    drain: float  # the same two for a blow at a second health
    drain_lands: float
    risk: float  # the first blow's probability of a failure that has effects
    subdue: float  # the share of breath, or the probability of a knock-out
    body: float  # from here on, probabilities
    throat: float
    topple: float
    escape: float
    disarm: float
    afflict: float
    part: float
    recover: float
    approach: float
    gives: int  # the conditions behind `afflict`
    takes: int  # and those that it can take


@inlined
def root(share: float) -> float:
    """Spreads out small probabilities as a logarithm would, at a fraction of its cost."""
    return 3 * math.sqrt(math.sqrt(min(share, 1.5))) - 1.5


@inlined
def dice(count: int) -> float:
    return max(min(count * 0.25, 3.0), -3.0)


@inlined
def life(me: Row) -> int:
    """Never 0, so that harm can be a share of it."""
    return max(health_until_out(me), 1)


@inlined
def share(harm: float, lands: float, target: Row) -> float:
    """The share of a life that a blow takes, on average."""
    return min(lands, harm / life(target))


@compiled
def health_per_point(rules: Rulebook, me: Row, when_whole: bool) -> float:
    """What a point of its second health is worth in the first, now or when both are whole."""
    points = 100
    for counter in range(rules.counter_count):
        if rules.knocks_out >> counter & 1:
            points = min(points, me.full_counters[counter] if when_whole else me.counters[counter])
    return (me.full_health if when_whole else life(me)) / max(points, 1)


@inlined
def best_blow(found: Any, per_point: float) -> tuple[float, float]:
    """Of some `Options`, the harm and probability of the blow that takes most of either life."""
    if found.drain * per_point > found.harm:
        return found.drain * per_point, found.drain_lands
    return found.harm, found.lands


@compiled
def usual_options(rules: Rulebook, state: State, row: int, target: int) -> Options:
    """With the `best_blow` as `harm`, as it is against a target who is whole."""
    found = options(rules, state, row, target)
    blow = best_blow(found, health_per_point(rules, state.fighters[target], True))
    return Options(*blow + found[2:])


@compiled
def options(rules: Rulebook, state: State, row: int, target: int) -> Options:
    """The kernel's `prospect` of each open action, gathered by what the actions do."""
    actions, between = open_actions(rules, state, row, target), footing(rules, state, row, target)
    approach, gives, takes = float(actions >> codes.APPROACH & 1), 0, 0
    harm = lands = drain = drain_lands = risk = subdue = body = throat = topple = 0.0
    escape = disarm = afflict = parts = recover = 0.0
    breath = max(rules.breath - state.fighters[target].breath_lost, 1)
    actions &= ~FRAME
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        technique = rules.actions[action]
        does, (chance, taken) = wide(technique.does), prospect(rules, state, between, action)
        if technique.takes >= FIRST_COUNTER:
            if taken > drain:
                drain, drain_lands = taken, chance
        elif technique.blows:
            if taken > harm:
                harm, lands = taken, chance
                risk = (1 - chance) * (technique.lengths[FAILS] > 0)
        elif does >> codes.STRANGLE & 1:
            subdue = max(subdue, min(chance, taken / breath))
        subdue = max(subdue, chance * (does >> codes.KNOCK_OUT & 1))
        body = max(body, chance * (does >> codes.GRIP_BODY & 1))
        throat = max(throat, chance * (does >> codes.GRIP_THROAT & 1))
        topple = max(topple, chance * (does >> codes.TOPPLE & 1))
        escape = max(escape, chance * (does >> codes.GET_FREE & 1))
        disarm = max(disarm, chance * (does & _DISARMS != 0))
        parts = max(parts, chance * (does & _PARTS != 0))
        recover = max(recover, chance * (does & _OWN_GAINS != 0))
        if chance * (does >> codes.GIVE & 1) > afflict:
            afflict, gives = chance, _conditions_of(technique, wide(codes.GIVE))
        if does >> codes.TAKE & 1:
            takes = _conditions_of(technique, wide(codes.TAKE))
    return Options(
        harm, lands, drain, drain_lands, risk, subdue, body, throat, topple, escape, disarm,
        afflict, parts, recover, approach, gives, takes,
    )  # fmt: skip


@compiled
def _conditions_of(technique: Any, effect: int) -> int:
    """The conditions that a technique gives or takes when it lands, a bit for each."""
    found = 0
    for at in range(technique.lengths[LANDS]):
        if technique.effects[at].kind == effect:
            found |= 1 << technique.effects[at].index
    return found
