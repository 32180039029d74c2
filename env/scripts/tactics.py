"""A rule of thumb for what a move is worth right now, in shares of the foe's remaining life."""

from ..compiling import compiled, inlined
from ..kernel.layout import NONE, Rulebook, State
from ..kernel.prospects import Footing, footing, prospect
from ..kernel.techniques import (
    APPROACH,
    BREAK_GRIP,
    CHOKE,
    EFFECT,
    GET_FREE,
    GRAB,
    GRAB_THROAT,
    INTERCEPT,
    LET_IN,
    OVERPOWER,
    RETREAT,
    SKILL,
    STAND,
    STRIKE,
    THROW,
    WRIGGLE,
)

# A grip pays only on the turn after, and standing up only by what it spares.
LATER = 0.75
KNOCKED_DOWN = 0.15
NO_DODGE = 0.03
ON_ITS_FEET = 0.1


@inlined
def _share(rules: Rulebook, state: State, between: Footing, action: int) -> float:
    foe = state.fighters[between[1]]
    chance, taken = prospect(rules, state, between, action)
    left = rules.breath - foe.breath_lost if action == CHOKE else foe.health
    return float(min(chance, taken / left + (KNOCKED_DOWN * chance if action == THROW else 0.0)))


@inlined
def _escape_chance(rules: Rulebook, state: State, between: Footing) -> float:
    by_melee = prospect(rules, state, between, BREAK_GRIP)[0] * rules.melee_escape
    return max(
        prospect(rules, state, between, OVERPOWER)[0],
        prospect(rules, state, between, WRIGGLE)[0],
        by_melee,
    )


@compiled
def gains(rules: Rulebook, state: State, row: int, foe: int, actions: int) -> tuple[int, float]:
    """The action of a set with the greatest gain, and that gain."""
    mine, theirs = footing(rules, state, row, foe), footing(rules, state, foe, row)
    me, enemy = state.fighters[row], state.fighters[foe]
    strike, throw = _share(rules, state, mine, STRIKE), _share(rules, state, mine, THROW)
    choke = _share(rules, state, mine, CHOKE)
    best, most = NONE, -1.0
    for action in range(LET_IN + 1):
        if not actions >> action & 1:
            continue
        if action == STRIKE:
            gain = strike
        elif action == THROW:
            gain = throw
        elif action == CHOKE:
            gain = choke
        elif action == GRAB or action == GRAB_THROAT:  # noqa: SIM109
            keeps = 1 - 0.5 * _escape_chance(rules, state, theirs)
            payoff = choke if action == GRAB_THROAT else throw * (1 - enemy.prone) * (1 - me.prone)
            gain = prospect(rules, state, mine, action)[0] * (LATER * keeps * payoff + NO_DODGE)
        elif EFFECT[action] == GET_FREE:
            danger = _share(rules, state, theirs, THROW) * (1 - enemy.prone) * (1 - me.prone)
            danger = max(danger, _share(rules, state, theirs, CHOKE) * enemy.on_throat)
            gain = prospect(rules, state, mine, action)[0] * (danger + NO_DODGE)
        elif action == APPROACH:
            # An unarmed fighter closes on whoever it can hurt most; an armed one has no need to.
            gain = 0.0 if me.armed else 0.5 * max(strike, LATER * throw) * (me.contacts == 0)
        elif action == RETREAT:
            gain = (
                _share(rules, state, mine, INTERCEPT)
                * me.armed
                * (1 - enemy.armed)
                * rules.control_zone
            )
            gain = 0.9 * gain - 1e-6
        elif action == STAND:
            gain = ON_ITS_FEET
        elif SKILL[action] != NONE:
            gain = prospect(rules, state, mine, action)[0]
        else:
            # Letting in spares the token that a hopeless intercept would cost.
            gain = 0.1 if action == LET_IN else -0.5
        if gain > most:
            best, most = action, gain
    return best, most
