"""What a fighter's blows cost it: in counters, in ripostes, and in the opening that they leave."""

from typing import Any

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, lowest, wide
from ...env.kernel.layout import (
    CRITICAL,
    FAILS,
    FIRST_COUNTER,
    LANDS,
    NO_NUMBER,
    NONE,
    Row,
    Rulebook,
    State,
)
from ...env.kernel.legality import open_actions
from ...env.kernel.pools import floored, guard, pool, threshold, total
from ...env.kernel.prospects import Footing, footing, landing, prospect
from ...env.model.vocabulary import MAX_EFFECTS
from . import features as f
from .options import FRAME, dice, health_per_point, usual_options

_DISABLES = 1 << codes.TOPPLE | 1 << codes.DISARM | 1 << codes.SEIZE | 1 << codes.GIVE
_DISABLES |= 1 << codes.GRIP_BODY | 1 << codes.GRIP_THROAT | 1 << codes.PUSH
_EXPOSES = 1 << codes.TAKE | 1 << codes.FALL


@compiled
def uses(rules: Rulebook, me: Row, action: int) -> int:
    """How many times running a fighter can pay for an action, up to four."""
    most = 4
    for counter in range(rules.counter_count):
        price = wide(rules.actions[action].spend[counter])
        if price:
            most = min(most, wide(me.counters[counter]) // price)
    return most


@compiled
def trade_offs(rules: Rulebook, state: State, row: int, other: int, found: Any) -> None:
    """Fill a supposition's `blows`, `answers` and `trade_offs`, for two fighters in contact."""
    me, foe, out = state.fighters[row], state.fighters[other], found.trade_offs
    blows, answers, between = found.blows, found.answers, footing(rules, state, row, other)
    blows[:], answers[:] = 0.0, 0.0
    out.quick_uses = out.quick_set_up = out.regains = out.saps = 0.0
    actions = open_actions(rules, state, row, other) & ~FRAME
    best, most, least = NONE, 0.0, 1e9
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        technique, (chance, harm) = rules.actions[action], prospect(rules, state, between, action)
        is_quick = rules.quick >> action & 1
        out.regains = max(out.regains, chance * (technique.does >> codes.GAIN & 1))
        stuns = technique.takes >= FIRST_COUNTER
        if not (stuns or technique.blows):
            out.quick_set_up = max(out.quick_set_up, chance * is_quick)
            out.saps = max(out.saps, chance * (technique.does >> codes.DRAIN & 1))
            continue
        harm *= health_per_point(rules, foe, True) if stuns else 1.0
        if harm > most:
            best, most = action, harm
        if is_quick and _keep(blows[f.QUICK], harm, chance):
            out.quick_uses = uses(rules, me, action) / 2
        if rules.paid >> action & 1:
            _keep(blows[f.PAID], harm, chance)
        elif rules.paid:
            _keep(blows[f.FREE], harm, chance)
        if rules.knocks_out:
            _keep(blows[f.STUNNING if stuns else f.WOUNDING], harm, chance)
        answer, lands = _answer_to(rules, state, row, other, action)
        if (answer, -harm) < (least, -blows[f.SAFEST, 0]):
            least, blows[f.SAFEST, 0], blows[f.SAFEST, 1] = answer, harm, chance
            answers[f.TO_SAFEST, 0], answers[f.TO_SAFEST, 1] = answer, lands
        if action == best:
            answers[f.TO_BEST, 0], answers[f.TO_BEST, 1] = answer, lands
    _best_blow(rules, state, between, best, found)
    if rules.paid:
        _against_the_spent(rules, state, row, other, blows[f.FOE_SPENT])


@inlined
def _keep(blow: Any, harm: float, lands: float) -> bool:
    is_better = bool(harm > blow[0])
    if is_better:
        blow[0], blow[1] = harm, lands
    return is_better


@compiled
def _answer_to(
    rules: Rulebook, state: State, row: int, other: int, action: int
) -> tuple[float, float]:
    """The harm and the probability of the foe's best blow, once the fighter has paid for an action
    and taken on whatever it can leave it with."""
    me, technique = state.fighters[row], rules.actions[action]
    conditions, prone = wide(me.conditions), wide(me.prone)
    for when in (LANDS, FAILS):
        for at in range(when * MAX_EFFECTS, when * MAX_EFFECTS + technique.lengths[when]):
            effect = technique.effects[at]
            me.conditions = wide(me.conditions) | (effect.kind == codes.TAKE) << effect.index
            me.prone |= effect.kind == codes.FALL
    me.conditions = wide(me.conditions) & ~rules.ends[codes.TURN_END]
    for counter in range(rules.counter_count):
        me.counters[counter] -= technique.spend[counter]
    then = usual_options(rules, state, other, row)
    for counter in range(rules.counter_count):
        me.counters[counter] += technique.spend[counter]
    me.conditions, me.prone = conditions, prone
    return then.harm, then.lands


@compiled
def _against_the_spent(rules: Rulebook, state: State, row: int, other: int, blow: Any) -> None:
    foe, kept = state.fighters[other], 0
    for counter in range(rules.counter_count):
        kept |= wide(foe.counters[counter]) << 8 * counter
        foe.counters[counter] *= rules.knocks_out >> counter & 1
    then = usual_options(rules, state, row, other)
    blow[0], blow[1] = then.harm, then.lands
    for counter in range(rules.counter_count):
        foe.counters[counter] = kept >> 8 * counter & 255


@compiled
def _best_blow(rules: Rulebook, state: State, between: Footing, action: int, found: Any) -> None:
    """Its pools, its price, its critical, and what the defences against it do."""
    row, other, terms, guarding, can_use = between
    me, foe, out = state.fighters[row], state.fighters[other], found.trade_offs
    out.pool = out.mean_roll = out.threshold = out.guard_pool = out.undefended = out.price = 0.0
    out.reserve_price = out.critical = out.critical_disables = out.critical_gains = 0.0
    out.riposte_disables = out.guard_exposes = out.guard_is_paid = 0.0
    if action == NONE:
        return
    technique = rules.actions[action]
    size = max(pool(rules, me, foe, action, terms), 0) * (rules.rolled >> action & 1)
    out.pool, out.mean_roll = dice(size - 6), min(rules.mean_successes[size] / 2, 4.0) - 1
    least = threshold(rules, state, row, other, action)
    out.threshold = dice(2 * (least - 1))
    for counter in range(rules.counter_count):
        price = technique.spend[counter] / max(me.full_counters[counter], 1)
        if rules.refills[codes.NEVER] >> counter & 1:
            out.reserve_price += price
        else:
            out.price += price
    chance, successes = landing(rules, state, between, action)
    if technique.critical_at != NO_NUMBER and chance > 0:
        # Each further success is taken to be as likely as the one before.
        further = max(1 - chance / (successes - chance * (least - 1) + 1e-9), 0.0)
        critical = chance * further ** max(technique.critical_at - least, 0)
        harm, does = _effects(rules, technique, CRITICAL, me, foe, float(technique.critical_at))
        _keep(found.blows[f.CRITICAL], critical * harm, critical)
        out.critical, out.critical_disables = 2 * critical, 2 * critical * (does & _DISABLES != 0)
        out.critical_gains = 2 * critical * (does >> codes.GAIN & 1)
    defences, largest = technique.defences & can_use, 0
    out.undefended, out.guard_is_paid = defences == 0, defences != 0 and defences & ~rules.paid == 0
    while defences:
        defence = lowest(defences)
        defences &= defences - 1
        guards = floored(rules, guard(rules, foe, me, defence, action, guarding))
        spare = rules.mean_successes[guards] - rules.mean_successes[size] * rules.opposed
        answer = rules.actions[defence]
        harm, does = _effects(rules, answer, LANDS, foe, me, max(spare, 0.0) + 0.5)
        _keep(found.answers[f.RIPOSTE], (1 - chance) * harm, 1 - chance)
        out.riposte_disables = max(out.riposte_disables, 2 * (1 - chance) * (does & _DISABLES != 0))
        if guards >= largest:
            does |= _effects(rules, answer, FAILS, foe, me, 0.0)[1]
            largest, out.guard_pool, out.guard_exposes = (
                guards,
                dice(guards - 6),
                does & _EXPOSES != 0,
            )


@compiled
def _effects(
    rules: Rulebook, entry: Any, when: int, me: Row, foe: Row, successes: float
) -> tuple[float, int]:
    """About how much health one of an action's lists takes, and a bit for each kind of effect."""
    harm, does = 0.0, 0
    for at in range(when * MAX_EFFECTS, when * MAX_EFFECTS + entry.lengths[when]):
        effect = entry.effects[at]
        amount = total(effect.amount, me, foe) + effect.amount.successes * successes
        amount = max(amount + effect.amount.weapon_damage * me.damage - foe.soak, 0.0)
        does |= 1 << effect.kind
        if codes.WOUNDING >> effect.kind & 1:
            harm += amount
        elif effect.kind == codes.DRAIN and rules.knocks_out >> effect.index & 1:
            harm += amount * health_per_point(rules, foe, True)
        elif effect.kind == codes.KNOCK_OUT:
            harm += foe.full_health
    return harm, does
