"""How fast one fighter is beating another, whatever the techniques."""

from ..kernel.codes import APPROACH, DEFENCE_TERMS, FACTS, KNOCK_OUT, STRANGLE
from ..kernel.compiling import compiled, inlined, lowest, wide
from ..kernel.endings import lost_nerve
from ..kernel.layout import IN, NONE, Row, Rulebook, State
from ..kernel.legality import allowed, facts
from ..kernel.memory import replaced
from ..kernel.prospects import Footing, footing, prospect
from ..kernel.roles import in_contact

TOKENS = DEFENCE_TERMS.index("tokens")
CLOSED_IN = 1 << FACTS.index("contact") | 1 << FACTS.index("reach") | 1 << FACTS.index("engaged")


@inlined
def must_live(me: Row) -> bool:
    """Whether wounds can only spoil a capture. One who has morale can be beaten into yielding."""
    return bool(me.captive == 1 and me.breaks_at <= 0)


@inlined
def life_of(me: Row) -> int:
    """The loss of health at which a fighter breaks or goes down."""
    return wide(me.health - me.breaks_at if 0 < me.breaks_at < me.health else me.health)


@compiled
def wounding(chance: float, taken: float, life: int, weights: State) -> float:
    """The chance that a blow is the last, if each of the blows that it takes is as likely to be."""
    if taken <= 0:
        return 0.0
    each = max(taken / chance, 1e-9)
    return chance / max((life - weights.overkill) / each + weights.overkill, 1.0)


@inlined
def gauge_blow(
    rules: Rulebook, state: State, between: Footing, action: int, life: int, weights: State
) -> tuple[float, float, float]:
    """An action's chance to land, that of its being the last wound, and the breath it takes."""
    chance, taken = prospect(rules, state, between, action)
    if rules.actions[action].blows:
        return chance, wounding(chance, taken, life, weights), 0.0
    return chance, 0.0, taken


@compiled
def finishers(rules: Rulebook) -> int:
    """The techniques that can put a fighter out."""
    actions = 0
    for action in range(rules.action_count):
        technique = rules.actions[action]
        if technique.blows or technique.does & (1 << STRANGLE | 1 << KNOCK_OUT):
            actions |= 1 << action
    return wide(actions & rules.own)


@compiled
def pace(
    rules: Rulebook, state: State, row: int, target: int, actions: int, life: int, weights: State
) -> float:
    """The chance in a usual turn that a fighter puts another out, by the best of some actions."""
    foe, met = state.fighters[target], facts(rules, state, row, target)
    open_now = allowed(rules, met)
    if open_now >> APPROACH & 1:
        open_now |= allowed(rules, met | CLOSED_IN)
    _, _, terms, guarding, usable = footing(rules, state, row, target)
    # In later rounds each meets the other's blows with the token of its own last action.
    guarding = replaced(guarding, TOKENS, -rules.token_penalty * rules.action_gives_token)
    between, best = (row, target, terms, guarding, usable), 0.0
    actions &= ~state.fighters[row].untrained
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        chance, share, breath = gauge_blow(rules, state, between, action, life, weights)
        if rules.actions[action].does >> KNOCK_OUT & 1:
            share = chance
        elif breath:
            share = wounding(chance, breath, rules.breath - foe.breath_lost, weights)
        elif must_live(foe):
            continue
        best = max(best, share if open_now >> action & 1 else share * weights.not_yet)
    return best


@compiled
def claim(rules: Rulebook, state: State, row: int, target: int, weights: State) -> float:
    """How much a foe in a group deserves the next blow: its harm for each turn that it lasts."""
    me, foe, blows = state.fighters[row], state.fighters[target], finishers(rules)
    harm = 0.5 + pace(rules, state, target, row, blows, life_of(me), weights) * life_of(me)
    merit = harm * (1e-3 + pace(rules, state, row, target, blows, life_of(foe), weights))
    if in_contact(state, row, target):
        merit *= weights.in_contact
    if me.grip == target:
        merit *= weights.in_a_grip
    if foe.grip != NONE:
        merit *= weights.in_a_grip if foe.grip == row else weights.holds_an_ally
        merit *= 1 + foe.on_throat
    if foe.leader:
        merit *= weights.leads
    if lost_nerve(state, target) != IN:  # it leaves by itself
        merit *= 1e-2
    return merit + 1e6 * (state.charged == target)  # type: ignore[no-any-return]
