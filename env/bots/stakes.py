"""What a scene's goals make of one fighter: whom it is after, and whether time is on its side."""

from ..kernel.compiling import compiled, inlined
from ..kernel.layout import IN, Row, State


@inlined
def is_prize(me: Row) -> bool:
    """Whether the fight is about this fighter."""
    return bool(me.out == IN and (me.protected == 1 or me.captive == 1 or me.must_run > 0))


@compiled
def has_allies(state: State, row: int) -> bool:
    for other in range(state.count):
        ally = state.fighters[other]
        if other != row and ally.out == IN and ally.side == state.fighters[row].side:
            return True
    return False


@compiled
def stakes(state: State, row: int, foe: int, weights: State) -> tuple[float, float, float]:
    """For a race of two: the chance in each turn that something else decides the fight, what that
    is worth, and what progress to the goal adds to it."""
    me, other, helped = state.fighters[row], state.fighters[foe], has_allies(state, row)
    drift = weights.group_drift if helped or has_allies(state, foe) else weights.duel_drift
    slope, undecided = (
        weights.shared_progress if helped else weights.lone_progress,
        weights.undecided,
    )
    if me.holds_out or other.holds_out:
        return 0.5 / max(me.holds_out, other.holds_out, 2), 1.0 if me.holds_out else 0.0, slope
    for slot in range(me.foes):
        if is_prize(state.fighters[me.enemies[slot]]):
            drift, undecided = weights.goal_drift if helped else drift, 0.0
    if helped and is_prize(me):
        undecided = 1 - weights.undecided
    return drift, undecided, slope
