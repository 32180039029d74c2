"""What holds of a fighter and an enemy, as bits in the order of `codes.FACTS`."""

from .codes import (
    CONDITIONS_BYTE,
    COVERED_FACT,
    MAY_WAIT_FACT,
    OWN_BYTE,
    RUNNER_FACT,
    TARGET_BYTE,
    TARGET_CONDITIONS_BYTE,
    TARGET_COVERED_FACT,
)
from .compiling import compiled, inlined, lowest, separate, wide
from .layout import IN, NONE, Rulebook, State
from .roles import can_cover, holders, in_contact


@inlined
def own_facts(state: State, row: int) -> int:
    """The facts about one fighter, in the order of `OWN_FACTS`."""
    me = state.fighters[row]
    (held, throat_held), contacts = holders(state, row), wide(me.contacts)
    found = wide(me.prone) | wide(me.armed) << 1 | wide(held > 0) << 2 | throat_held << 3
    return found | wide(me.grip != NONE) << 4 | wide(contacts & contacts - 1 != 0) << 5


@compiled
def is_covered(state: State, row: int) -> bool:
    allies = wide(state.fighters[row].behind)
    while allies:
        if can_cover(state, lowest(allies)):
            return True
        allies &= allies - 1
    return False


@separate
def scene_facts(state: State, row: int, target: int) -> int:
    """The facts that only goals and cover bring."""
    me, covered = state.fighters[row], is_covered(state, row)
    may_wait = covered or me.protected == 1 or me.captive == 1 or me.holds_out > 0
    may_wait |= me.grip != NONE and state.fighters[me.grip].captive == 1
    for other in range(state.count):
        ward = state.fighters[other]
        if ward.out == IN and wide(ward.behind) >> row & 1:
            may_wait |= can_cover(state, row)
    found = wide(may_wait) << MAY_WAIT_FACT | wide(me.must_run > 0) << RUNNER_FACT
    if not in_contact(state, row, target):
        found |= wide(covered) << COVERED_FACT
        found |= wide(is_covered(state, target)) << TARGET_COVERED_FACT
    return found


@inlined
def pair_facts(state: State, row: int, target: int) -> int:
    """All that a rules file can name, and so all that a defence or a modifier reads."""
    me, foe = state.fighters[row], state.fighters[target]
    contact = wide(in_contact(state, row, target))
    return wide(
        contact
        | (contact | wide(me.reach)) << 1
        | wide(me.grip == target) << 2
        | wide((me.grip == target) & (me.on_throat == 1)) << 3
        | wide(foe.grip == row) << 4
        | wide(me.contacts != 0) << 5
        | wide((state.approached == 1) & (state.turn == row)) << 6
        | wide(state.floor != 0) << 7
        | own_facts(state, row) << OWN_BYTE
        | own_facts(state, target) << TARGET_BYTE
        | wide(me.conditions) << CONDITIONS_BYTE
        | wide(foe.conditions) << TARGET_CONDITIONS_BYTE
    )


@inlined
def facts(rules: Rulebook, state: State, row: int, target: int) -> int:
    """The same with the facts of a turn's frame."""
    found = pair_facts(state, row, target) | (rules.allow_wait | state.quick) << MAY_WAIT_FACT
    return wide(found | scene_facts(state, row, target) if state.has_roles else found)
