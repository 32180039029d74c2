"""What a scene's goals leave of a fighter's moves, whatever its style."""

from ..kernel.codes import APPROACH, FACTS, RUN, WAIT, WITHDRAW
from ..kernel.compiling import compiled, inlined, lowest, separate, wide
from ..kernel.endings import lost_nerve
from ..kernel.facts import is_covered
from ..kernel.layout import ACT, IN, LANDS, NONE, Rulebook, State
from ..kernel.legality import NO_MOVES, Moves, open_actions, slots
from ..kernel.memory import replaced
from ..kernel.roles import can_cover, holders, in_contact, mover
from ..summary.totals import scratch_summary, summarise
from .evaluation import has_allies, is_prize
from .features import sheltered_by

HELD_BY_FOE, PRONE, ENGAGED = (1 << FACTS.index(f) for f in ("held_by_target", "prone", "engaged"))
# The most risk of killing a captive that a move may carry.
CARE = 0.01
# The least chance at which getting free comes before fighting back.
HOPE = 0.2


@separate
def dutiful(rules: Rulebook, state: State, legal: Moves) -> tuple[Moves, bool]:
    """The moves that serve the goal, and whether so much is at stake that style must give way."""
    row = mover(state)
    me = state.fighters[row]
    legal = _sparing(rules, state, legal)
    if state.phase != ACT:
        return legal, False
    if legal[0] >> RUN & 1:
        return only(rules, RUN, 0), False
    action, slot = _recovery(rules, state, legal)
    if action != NONE:
        return only(rules, action, slot), False
    if me.contacts == 0 and is_covered(state, row) and legal[0] >> WAIT & 1:
        return only(rules, WAIT, 0), False
    legal = _without_needless_charges(rules, state, legal)
    foes, urgent = _quarry(rules, state, legal)
    moves = replaced(NO_MOVES, 0, legal[0] & ~rules.aimed & ~_backing_off(rules, state, legal))
    for slot in range(me.foes):
        if foes >> me.enemies[slot] & 1:
            foe = state.fighters[me.enemies[slot]]
            if foe.must_run and foe.contacts == 0 and legal[slot] >> APPROACH & 1:
                return only(rules, APPROACH, slot), False  # only contact stops a runner
            moves = replaced(moves, slot, legal[slot])
    return moves, urgent or is_prize(me) or (me.holds_out > 0 and me.contacts == 0)


@inlined
def only(rules: Rulebook, action: int, slot: int) -> Moves:
    return replaced(NO_MOVES, slot * (rules.aimed >> action & 1), 1 << action)


@compiled
def _backing_off(rules: Rulebook, state: State, legal: Moves) -> int:
    """The ways to withdraw, which a captor leaves alone while it can lay hands on its captive."""
    me, found = state.fighters[state.turn], 0
    for slot in range(me.foes):
        if state.fighters[me.enemies[slot]].captive and legal[slot] & rules.aimed:
            for action in range(rules.action_count):
                found |= wide(rules.actions[action].does >> WITHDRAW & 1) << action
    return found


@compiled
def _sparing(rules: Rulebook, state: State, legal: Moves) -> Moves:
    """Without what may kill a captive, or let go of one whom allies are about to seize."""
    row, summary = mover(state), scratch_summary()
    kept, gentlest, least = legal, legal, 2.0
    for slot in range(slots(state)):
        foe = wide(state.fighters[row].enemies[slot] if state.phase == ACT else state.turn)
        actions = legal[slot] * state.fighters[foe].captive
        while actions:
            action = wide(lowest(actions))
            actions &= actions - 1
            summarise(rules, state, action, slot, summary)
            lets_go = summary.outcomes[LANDS].progress < 0 and summary.spoils == 0
            if summary.spoils > CARE or (lets_go and has_allies(state, row)):
                kept = replaced(kept, slot, kept[slot] & ~(1 << action))
            if summary.spoils < least:
                gentlest, least = only(rules, action, slot), summary.spoils
    return kept if _is_any(state, kept) else gentlest


@compiled
def _recovery(rules: Rulebook, state: State, legal: Moves) -> tuple[int, int]:
    """The move by which a fighter gets free, up or clear, if its part needs that first."""
    row = mover(state)
    me, held = state.fighters[row], holders(state, row)[0]
    keeps_away = me.must_run > 0 or me.behind != 0
    shelters = sheltered_by(state, row) != 0
    if held and (keeps_away or shelters or me.captive):
        trouble, least = HELD_BY_FOE, 0.0 if me.captive and held > 1 else HOPE
    elif me.prone and (keeps_away or shelters):
        trouble, least = PRONE, HOPE
    elif me.contacts and keeps_away:
        trouble, least = ENGAGED, HOPE
    else:
        return NONE, 0
    best, its_slot, summary = NONE, 0, scratch_summary()
    for slot in range(me.foes):
        actions = legal[slot]
        while actions:
            action = wide(lowest(actions))
            actions &= actions - 1
            summarise(rules, state, action, slot, summary)
            chance = summary.chance * (summary.outcomes[LANDS].lost & trouble != 0)
            if trouble == HELD_BY_FOE and state.fighters[summary.foe].grip == row:
                chance = max(chance, summary.finishes)
            elif trouble == ENGAGED and chance:
                chance *= _is_clear(rules, summary.outcomes[LANDS].state, row)
            if chance > least:
                best, its_slot, least = action, slot, chance
    return best, its_slot


@compiled
def _is_clear(rules: Rulebook, after: State, row: int) -> bool:
    """Whether a fighter's move has left it where no enemy could simply follow."""
    me, after.approached = after.fighters[row], 0
    for at in range(me.foes):
        foe = wide(me.enemies[at])
        if after.fighters[foe].out == IN and _open(rules, after, foe, row) >> APPROACH & 1:
            return False
    return bool(me.contacts == 0)


@compiled
def _without_needless_charges(rules: Rulebook, state: State, legal: Moves) -> Moves:
    """A ward or a runner leaves the charging to others. A side that holds out lets the enemy come,
    unless that enemy holds a friend or can strike from where it stands."""
    row, kept = mover(state), legal
    me = state.fighters[row]
    stays = me.must_run > 0 or ((me.protected == 1 or me.behind != 0) and has_allies(state, row))
    stays = stays and (is_prize(me) or is_covered(state, row))
    for slot in range(me.foes * (stays or me.holds_out > 0)):
        foe = wide(me.enemies[slot])
        if legal[slot] >> APPROACH & 1:
            reaches = _open(rules, state, foe, row) & rules.aimed & ~(1 << APPROACH)
            if stays or not (reaches or state.fighters[foe].grip != NONE):
                kept = replaced(kept, slot, kept[slot] & ~(1 << APPROACH))
    return kept if _is_any(state, kept) else legal


@compiled
def _quarry(rules: Rulebook, state: State, legal: Moves) -> tuple[int, bool]:
    """A bit for each foe that the goal points to, and whether it needs more than blows."""
    row = mover(state)
    me = state.fighters[row]
    within_reach = steady = on_me = prizes = in_the_way = holding_ours = upon_ours = captives = 0
    for slot in range(me.foes):
        foe = wide(me.enemies[slot])
        other, bit = state.fighters[foe], 1 << foe
        within_reach |= bit * (legal[slot] & rules.aimed != 0)
        steady |= bit * (lost_nerve(state, foe) == IN)
        on_me |= bit * (other.grip == row)
        prizes |= bit * is_prize(other)
        captives |= bit * other.captive
        for third in range(state.count):
            prize = state.fighters[third]
            if is_prize(prize):
                covers = wide(prize.behind) >> foe & 1 and (can_cover(state, foe) or me.grip == foe)
                in_the_way |= bit if covers else 0
                holding_ours |= bit * (other.grip == third)
                upon_ours |= bit * in_contact(state, foe, third)
    charged = 0 if state.charged == NONE else 1 << state.charged
    for foes in (charged, holding_ours, prizes, in_the_way, upon_ours, steady):
        if foes & within_reach:
            chosen = foes & within_reach | (0 if charged else on_me)
            return chosen, chosen & (captives | in_the_way | holding_ours) != 0
    return -1, captives != 0


@compiled
def _open(rules: Rulebook, state: State, row: int, target: int) -> int:
    return open_actions(rules, state, row, target)


@inlined
def _is_any(state: State, moves: Moves) -> bool:
    anywhere = 0
    for slot in range(slots(state)):
        anywhere |= moves[slot]
    return anywhere != 0
