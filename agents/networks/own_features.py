"""The features of a fighter that need no enemy: its role, its state, its gear and its counters."""

import math
from typing import Any

from ...env.kernel import codes
from ...env.kernel.compiling import compiled, inlined, lowest, separate, wide
from ...env.kernel.endings import lost_nerve
from ...env.kernel.facts import is_covered
from ...env.kernel.layout import ARMED, CLOSE_PENALTY, DAMAGE, IN, NONE, Row, Rulebook, State
from ...env.kernel.pools import soak_pool, wound_dice
from ...env.kernel.roles import can_cover, holders
from .options import dice, life
from .trade_offs import uses


@compiled
def role(state: State, row: int, out: Any) -> None:
    me, covers = state.fighters[row], False
    for other in range(state.count * state.has_roles):
        ward = state.fighters[other]
        covers |= ward.out == IN and wide(ward.behind) >> row & 1 == 1
        out.bodyguards += ward.out == IN and wide(me.behind) >> other & 1 == 1
    runs = wide(me.must_run) - wide(me.runs)
    out.is_key = me.protected == 1 or me.captive == 1 or runs > 0
    out.protected, out.captive, out.leader = me.protected, me.captive, me.leader
    out.must_run, out.last_run, out.two_runs_left = runs > 0, runs == 1, runs == 2
    out.runs_left, out.holds_out = min(runs, 8) / 3, me.holds_out > 0
    out.has_morale, out.breaking = me.breaks_at != NONE, 2 * (lost_nerve(state, row) != IN)
    out.covered, out.gives_cover = is_covered(state, row), covers
    out.can_cover = covers and can_cover(state, row)


@inlined
def _conditions(rules: Rulebook, held: int) -> tuple[bool, float]:
    return held != 0, dice(rules.condition_dice[0, held] + rules.condition_dice[1, held])


@compiled
def own(rules: Rulebook, state: State, row: int, wait: int, out: Any) -> None:
    me, (held, throat_held) = state.fighters[row], holders(state, row)
    left, health, full = life(me), wide(me.health), wide(me.full_health)
    out.life, out.low_life = min(left, 32) / 8 - 1, min(left, 8) / 4 - 1
    out.frailty, out.long_life = 2 / (1 + left), math.log(left) - 2
    out.soak_roll = min(rules.mean_successes[soak_pool(rules, state, row, row)], 4.0)
    out.health, out.armed, out.reach = min(health, 32) / 8 - 1, me.armed, me.reach
    out.damage, out.close_penalty = dice(me.damage), dice(me.close_penalty)
    out.soak, out.tokens = dice(me.soak), dice(rules.token_penalty * me.tokens)
    out.breath_lost = 2 * me.breath_lost / rules.breath
    out.breathless = 2 / (rules.breath - me.breath_lost)
    out.prone, out.holding, out.on_throat = me.prone, me.grip != NONE, me.on_throat
    out.in_contact, out.held, out.held_twice = me.contacts != 0, held > 0, held > 1
    out.throat_held, out.acts_now, out.acts_next = throat_held, wait == 0, wait == 1
    out.wait, skills, edge = wait / state.count, me.skills, me.modifier - 6
    out.melee, out.dodge = dice(skills[0] + edge), dice(skills[1] + edge)
    out.athletics, out.acrobatics = dice(skills[2] + edge), dice(skills[3] + edge)
    has, lasting, gripped = wide(me.conditions), rules.ends[codes.CLEARED], rules.ends[codes.FREE]
    out.lasting_condition, out.lasting_dice = _conditions(rules, has & lasting)
    out.grip_condition, out.grip_dice = _conditions(rules, has & gripped)
    out.brief_condition, out.brief_dice = _conditions(rules, has & ~(lasting | gripped))
    now = wound_dice(rules, health, full)
    out.wound_dice_soon = dice(2 * (wound_dice(rules, max(health - 3, 1), full) - now))
    out.wound_dice_at_worst = dice(2 * (wound_dice(rules, wide(1), full) - now))


@compiled
def particulars(me: Row, out: Any) -> None:
    for added in range(len(out.added_skills)):
        skill = me.skills[4 + added]
        out.added_skills[added] = dice(skill + me.modifier - 6) * (skill > 0)
    for condition in range(len(out.conditions)):
        out.conditions[condition] = wide(me.conditions) >> condition & 1
    out.body_cover, out.throat_cover = dice(me.body_cover), dice(me.throat_cover)
    out.weapon_dice, out.weapon_block = dice(me.weapon_dice), dice(me.weapon_block)
    out.log_health, weapon = math.log(wide(me.health)) - 2, me.own_weapon
    out.own_armed, out.own_damage = weapon[ARMED], dice(weapon[DAMAGE])
    out.own_close_penalty = dice(weapon[CLOSE_PENALTY])


@separate
def counters(rules: Rulebook, state: State, row: int, out: Any) -> None:
    me, frailest = state.fighters[row], 100
    for counter in range(rules.counter_count):
        left, full = wide(me.counters[counter]), wide(me.full_counters[counter])
        is_reserve = rules.refills[codes.NEVER] >> counter & 1
        if rules.knocks_out >> counter & 1:
            if left < frailest:
                frailest, out.has_second_life, out.second_life_refills = left, 1, 1 - is_reserve
                out.second_life, out.second_frailty = left / 8, 2 / (1 + left)
                out.second_life_share = left / full
        elif is_reserve:
            out.reserve += math.sqrt(left)
            out.reserve_spent += math.sqrt(full) - math.sqrt(left)
            out.no_reserve += left == 0
        elif rules.refills[codes.EACH_TURN] >> counter & 1:
            out.turn_points += math.sqrt(left)
            out.turn_points_spent += 1 - left / max(full, 1)
        else:
            out.round_points += math.sqrt(left)
            out.round_points_spent += 1 - left / max(full, 1)
            out.has_acted = wide(state.acted) >> row & 1
    paid = rules.paid & ~me.untrained & ~(1 << codes.APPROACH | 1 << codes.INTERCEPT)
    while paid:
        action = lowest(paid)
        paid &= paid - 1
        times = uses(rules, me, action)
        if not rules.own >> action & 1:
            out.paid_guards = max(out.paid_guards, times / 2)
            out.paid_guards_spent = max(out.paid_guards_spent, times == 0)
        elif rules.quick >> action & 1:
            out.quick_actions = max(out.quick_actions, times / 2)
