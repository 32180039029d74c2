"""What one fighter could do to another, by what its open techniques do and not by their names."""

import math
from typing import NamedTuple

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, lowest, wide
from ...env.kernel.layout import FAILS, NONE, Array, Rulebook, State
from ...env.kernel.legality import open_actions
from ...env.kernel.prospects import footing, prospect

_OWN_GAINS = 1 << codes.TAKE | 1 << codes.CLEAR | 1 << codes.PICK_UP | 1 << codes.RISE
_DISARMS = 1 << codes.DISARM | 1 << codes.SEIZE
_PARTS = 1 << codes.PUSH | 1 << codes.WITHDRAW


class Offence(NamedTuple):
    """The best that one action can do of each kind. None of it depends on the target's health."""

    harm: float  # the health that a blow takes, on average
    lands: float  # that blow's chance
    risk: float  # its chance of a failure that has effects
    subdue: float  # the share of breath, or the chance of a knock-out
    body: float  # from here on, chances
    throat: float
    topple: float
    escape: float
    disarm: float
    afflict: float
    part: float
    recover: float
    approach: float
    giving: int  # the action behind `afflict`, or NONE
    taking: int  # and one that takes a condition


@inlined
def put(figures: tuple[float, ...], out: Array, at: int) -> int:
    """Store figures from `at` on, and give the next free place."""
    for index in range(len(figures)):
        out[at + index] = figures[index]
    return at + len(figures)


@inlined
def root(share: float) -> float:
    """Spreads out small chances as a logarithm would, at a fraction of its cost."""
    return 3 * math.sqrt(math.sqrt(min(share, 1.5))) - 1.5


@inlined
def life(state: State, row: int) -> int:
    """The health that a fighter can lose before it goes down or breaks."""
    me = state.fighters[row]
    return max(me.health - max(me.breaks_at, 0), 1)


@inlined
def share(harm: float, lands: float, left: int) -> float:
    """The share of a life that a blow takes, on average."""
    return min(lands, harm / left)


@compiled
def threat(rules: Rulebook, state: State, row: int, target: int) -> Offence:
    actions, between = open_actions(rules, state, row, target), footing(rules, state, row, target)
    approach, giving, taking = float(actions >> codes.APPROACH & 1), NONE, NONE
    harm = lands = risk = subdue = body = throat = topple = 0.0
    escape = disarm = afflict = parts = recover = 0.0
    breath = max(rules.breath - state.fighters[target].breath_lost, 1)
    actions &= ~(1 << codes.APPROACH | 1 << codes.WAIT | 1 << codes.RUN)
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        technique = rules.actions[action]
        does, (chance, taken) = wide(technique.does), prospect(rules, state, between, action)
        if technique.blows:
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
            afflict, giving = chance, action
        if does >> codes.TAKE & 1:
            taking = action
    return Offence(
        harm, lands, risk, subdue, body, throat, topple, escape, disarm, afflict,
        parts, recover, approach, giving, taking,
    )  # fmt: skip
