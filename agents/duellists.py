"""A team that knows only duels: the yardstick for what learning group fights adds."""

import numpy as np

from ..env.arena import legal_masks
from ..env.kernel.compiling import compiled, wide
from ..env.kernel.layout import ACT, IN, MAX_SIDE, NONE, Array, State
from ..env.kernel.roles import in_contact, is_throat_held, mover
from ..env.kernel.turns import place_of
from ..env.play.seating import empty_seats
from .agent import Agent
from .learned import Learned
from .search.depth import BULK_BUDGET


class Duellists(Agent):
    """Each fighter picks one enemy and plays the learned agent's duel with it, blind to the rest.

    Its enemy is the one that it is gripping with or reacting to; failing that the weakest in
    contact; failing that the weakest.
    """

    def __init__(self, name: str = "duellists") -> None:
        super().__init__(name)
        self._duellist = Learned(budget=BULK_BUDGET)

    def policy(self, rules: Array, states: Array) -> Array:
        legal = legal_masks(rules, states)
        actions, its_slots = (
            rules[key][0, : legal.shape[1]] for key in ("move_action", "move_slot")
        )
        in_a_duel, aimed = (
            rules["move_code"][0, actions, 0],
            rules["aimed"][0] >> actions.astype(int) & 1 == 1,
        )
        duels, slots = (
            np.repeat(empty_seats((0, 1), (0, 1)), len(states)),
            np.empty(len(states), int),
        )
        _pair_off(states, duels, slots)
        values = self._duellist.action_values(rules, duels, -2.0)
        values = values.take(in_a_duel, axis=1, mode="clip")
        # Where the group's rules bar all its duel's moves, it makes any legal one.
        values[aimed & (slots[:, None] != its_slots)] = -3.0
        values[~legal] = -4.0
        probabilities: Array = np.eye(legal.shape[1])[values.argmax(axis=1)]
        return probabilities


@compiled
def _enemy_slot(state: State, row: int) -> int:
    me, best, most = state.fighters[row], 0, -1000
    for slot in range(MAX_SIDE):
        enemy = me.enemies[slot]
        if enemy == NONE or state.fighters[enemy].out != IN:
            continue
        claim = 200 * in_contact(state, row, enemy) - state.fighters[enemy].health
        claim += 400 * ((me.grip == enemy) | (state.fighters[enemy].grip == row))
        claim += 800 * (state.phase != ACT and enemy == state.turn + state.other - row)
        if claim > most:
            best, most = slot, claim
    return best


@compiled
def _pair_off(states: Array, duels: Array, slots: Array) -> None:
    """Cut each state down to its mover, as row 0, and that fighter's enemy."""
    for at in range(len(states)):
        state, duel = states[at], duels[at]
        row = mover(state)
        slots[at] = _enemy_slot(state, row)
        pair = row, wide(state.fighters[row].enemies[slots[at]])
        for seat in range(2):
            duel.fighters[seat] = state.fighters[pair[seat]]
            fighter = duel.fighters[seat]
            fighter.side, fighter.enemies[0] = seat, 1 - seat
            for slot in range(1, MAX_SIDE):
                fighter.enemies[slot] = NONE
            fighter.foes, fighter.weapon, fighter.breaks_at = (
                1,
                seat if fighter.armed else NONE,
                NONE,
            )
            fighter.behind = fighter.protected = fighter.captive = fighter.leader = 0
            fighter.must_run = fighter.holds_out = 0
            own = fighter.own_weapon
            own[0], own[1], own[2] = fighter.armed, fighter.damage, fighter.close_penalty
            own[3], own[4], own[5] = fighter.weapon_dice, fighter.weapon_block, fighter.reach
            fighter.contacts = in_contact(state, pair[0], pair[1]) << 1 - seat
            fighter.on_throat *= fighter.grip == pair[1 - seat]
            fighter.grip = 1 - seat if fighter.grip == pair[1 - seat] else NONE
        for seat in range(2):
            duel.fighters[seat].breath_lost *= is_throat_held(duel, seat)
        duel.order[0] = place_of(state, pair[0]) > place_of(state, pair[1])
        duel.order[1] = 1 - duel.order[0]
        duel.round, duel.phase, duel.approached = state.round, state.phase, state.approached
        duel.action, duel.successes, duel.defence = state.action, state.successes, state.defence
        duel.turn, duel.quick = state.turn != row, state.quick
        duel.acted, duel.winner, duel.ending = (
            wide(duel.turn == duel.order[1]) << duel.order[0],
            NONE,
            NONE,
        )
        duel.charged = 1 - duel.turn if state.approached else NONE
        duel.other = NONE if state.phase == ACT else 1 - duel.turn
