"""What the v0 environments observe, and the potential that shapes their reward."""

from ..kernel.codes import (
    ACTION_TERMS,
    BREAK_GRIP,
    CHOKE,
    GRAB,
    GRAB_THROAT,
    INTERCEPT,
    OVERPOWER,
    STRIKE,
    THROW,
    WRIGGLE,
)
from ..kernel.compiling import compiled, inlined, lowest, real
from ..kernel.effects import wield
from ..kernel.layout import (
    ARMED,
    DEFEND,
    IN,
    MEET,
    NONE,
    OVER,
    Array,
    Row,
    Rulebook,
    State,
)
from ..kernel.legality import pending_defences
from ..kernel.memory import replaced
from ..kernel.prospects import Footing, footing, hold_chance, prospect
from ..kernel.roles import in_contact, is_held
from ..kernel.turns import place_of
from .shipped_odds import shipped_landing

MAX_SIDE, MAX_FIGHTERS = 4, 8
SHIFT = ACTION_TERMS.index("shift")

CONDITION = 16
PROSPECTS = 12
MOMENT = 13
DUEL_FEATURES = 2 * (CONDITION + PROSPECTS) + MOMENT
PLACE = 3 + 2 * MAX_SIDE
SCENE_FEATURES = MAX_FIGHTERS * (CONDITION + PLACE) + MAX_SIDE * PROSPECTS + MOMENT


@inlined
def write(figures: tuple[float, ...], out: Array, at: int) -> int:
    """Store figures from `at` on, and give the next free place."""
    for index in range(len(figures)):
        out[at + index] = figures[index]
    return at + len(figures)


@inlined
def scaled(amount: float, full: float) -> float:
    return max(min(amount * (1 / full), 1.0), 0.0)


@inlined
def first_footing(rules: Rulebook, state: State, row: int, target: int) -> Footing:
    """The odds of a grab at a throat that is already held count the shift bonus here."""
    _, _, terms, guarding, usable = footing(rules, state, row, target)
    shift = rules.shift_bonus * (state.fighters[row].grip == target)
    return row, target, replaced(terms, SHIFT, shift), guarding, usable


@inlined
def condition(rules: Rulebook, me: Row) -> tuple[float, ...]:
    """A fighter's sheet and how it stands."""
    return (
        scaled(me.skills[0] + me.modifier, 30),
        scaled(me.skills[1] + me.modifier, 30),
        scaled(me.skills[2] + me.modifier, 30),
        scaled(me.skills[3] + me.modifier, 30),
        scaled(me.health, 100),
        1 / (1 + 0.25 * me.health),
        real(me.armed),
        scaled(me.damage, 30),
        scaled(me.close_penalty, 30),
        scaled(me.body_cover, 30),
        scaled(me.throat_cover, 30),
        scaled(me.breath_lost, rules.breath),
        scaled(me.tokens, 8),
        real(me.prone),
        real((me.grip != NONE) & (me.on_throat == 0)),
        real(me.on_throat),
    )


@compiled
def odds_of(rules: Rulebook, state: State, between: Footing, action: int) -> tuple[float, float]:
    """`prospect` as a call. A network's inputs have dozens, which inlined take long to compile."""
    return prospect(rules, state, between, action)


@inlined
def prospects(rules: Rulebook, state: State, row: int, target: int) -> tuple[float, ...]:
    """The chance to land each rolled action, then the share of life that three of them take."""
    between, foe = first_footing(rules, state, row, target), state.fighters[target]
    strike, throw = odds_of(rules, state, between, STRIKE), odds_of(rules, state, between, THROW)
    choke, health = odds_of(rules, state, between, CHOKE), max(foe.health, 1)
    return (
        strike[0],
        odds_of(rules, state, between, GRAB)[0],
        odds_of(rules, state, between, GRAB_THROAT)[0],
        throw[0],
        choke[0],
        odds_of(rules, state, between, OVERPOWER)[0],
        odds_of(rules, state, between, WRIGGLE)[0],
        odds_of(rules, state, between, BREAK_GRIP)[0],
        odds_of(rules, state, between, INTERCEPT)[0] * state.fighters[row].armed,
        scaled(strike[1], health),
        scaled(throw[1], health),
        scaled(choke[1], max(rules.breath - foe.breath_lost, 1)),
    )


@compiled
def _write_any_prospects(
    rules: Rulebook, state: State, row: int, target: int, out: Array, at: int
) -> int:
    return write(prospects(rules, state, row, target), out, at)


@inlined
def _write_prospects(
    rules: Rulebook, state: State, row: int, target: int, out: Array, at: int
) -> int:
    """The same figures, sooner, under rules that the v0 environments can express."""
    if not rules.larger_is_better:
        return _write_any_prospects(rules, state, row, target, out, at)
    me, foe = state.fighters[row], state.fighters[target]
    between = first_footing(rules, state, row, target)
    strike = shipped_landing(rules, state, between, STRIKE)
    throw = shipped_landing(rules, state, between, THROW)
    choke, health = shipped_landing(rules, state, between, CHOKE), max(foe.health, 1)
    figures = (
        strike[0],
        shipped_landing(rules, state, between, GRAB)[0],
        shipped_landing(rules, state, between, GRAB_THROAT)[0],
        throw[0],
        choke[0],
        shipped_landing(rules, state, between, OVERPOWER)[0],
        shipped_landing(rules, state, between, WRIGGLE)[0],
        shipped_landing(rules, state, between, BREAK_GRIP)[0],
        shipped_landing(rules, state, between, INTERCEPT)[0] * me.armed,
        scaled(strike[1] + strike[0] * me.damage, health),
        scaled(throw[1] + throw[0] * rules.throw_damage, health),
        scaled(choke[1], max(rules.breath - foe.breath_lost, 1)),
    )
    return write(figures, out, at)


@inlined
def moment(rules: Rulebook, state: State, row: int) -> tuple[float, ...]:
    """What is being decided. The clock comes last."""
    defends = state.phase == DEFEND
    first = second = 0.0
    if defends:
        defences = pending_defences(rules, state)
        first = hold_chance(rules, state, lowest(defences))
        second = hold_chance(rules, state, lowest(defences & defences - 1 or defences))
    return (
        real(state.fighters[row].contacts != 0),
        real(state.turn == row),
        real(state.approached),
        real(state.phase == MEET),
        real(defends),
        real(defends & ((state.action == STRIKE) | (state.action == INTERCEPT))),
        real(defends & (state.action == GRAB_THROAT)),
        real(defends & (state.action == THROW)),
        scaled(state.successes, 30),
        first,
        second,
        real(state.order[0] == row),
        scaled(rules.round_limit + 1 - state.round, rules.round_limit) * (state.phase != OVER),
    )


@inlined
def _hand_back_weapons(state: State, for_now: bool) -> None:
    """A fighter who is out is observed as if it had kept its weapon."""
    for row in range(state.count * (state.floor != 0 or not for_now)):
        if state.fighters[row].out != IN and state.fighters[row].own_weapon[ARMED]:
            wield(state, row, row if for_now else NONE)


@compiled
def observe_duel(rules: Rulebook, state: State, row: int, out: Array) -> None:
    at = 0
    _hand_back_weapons(state, True)
    for one in (row, 1 - row):
        at = write(condition(rules, state.fighters[one]), out, at)
        at = _write_prospects(rules, state, one, 1 - one, out, at)
    write(moment(rules, state, row), out, at)
    _hand_back_weapons(state, False)


@compiled
def observe_scene(rules: Rulebook, state: State, row: int, out: Array) -> None:
    """The fighter itself, its allies and its enemies by slot, its prospects, and the moment."""
    for at in range(SCENE_FEATURES):
        out[at] = 0.0
    me, width = state.fighters[row], CONDITION + PLACE
    _hand_back_weapons(state, True)
    _observe_fighter(rules, state, row, row, out[:width])
    block, team = 1, state.fighters[me.enemies[0]].enemies
    for slot in range(MAX_SIDE):
        ally, enemy = team[slot], me.enemies[slot]
        if ally != NONE and ally != row:
            _observe_fighter(rules, state, row, ally, out[block * width :])
            block += 1
        if enemy != NONE and state.fighters[enemy].out == IN:
            _observe_fighter(rules, state, row, enemy, out[(MAX_SIDE + slot) * width :])
            _write_prospects(rules, state, row, enemy, out, MAX_FIGHTERS * width + slot * PROSPECTS)
    write(moment(rules, state, row), out, SCENE_FEATURES - MOMENT)
    _hand_back_weapons(state, False)


@compiled
def _observe_fighter(rules: Rulebook, state: State, viewer: int, row: int, out: Array) -> None:
    fighter = state.fighters[row]
    if fighter.out != IN:
        return
    wait = (place_of(state, row) - place_of(state, state.turn)) % state.count
    involved = row != viewer and state.other != NONE and (row == state.turn or row == state.other)
    at = write(condition(rules, fighter), out, 0)
    at = write((1.0, wait / MAX_FIGHTERS, real(involved)), out, at)
    for slot in range(MAX_SIDE):
        enemy = fighter.enemies[slot]
        if enemy != NONE:
            out[at + slot] = in_contact(state, row, enemy)
            out[at + MAX_SIDE + slot] = fighter.grip == enemy


@compiled
def potential(rules: Rulebook, state: State) -> float:
    """A rough lead of side 0 from health, breath, grips and contact; 0 once the fight is over."""
    lead = 0.0
    if state.phase == OVER:
        return lead
    for row in range(state.count):
        fighter = state.fighters[row]
        if fighter.out == IN:
            worth = fighter.health / fighter.full_health - 0.5 * fighter.breath_lost / rules.breath
            worth += 0.1 * (fighter.on_throat - is_held(state, row))
            worth += 0.05 * ((fighter.contacts != 0) & (fighter.armed == 0))
            lead += -worth if fighter.side else worth
    return real(2 * lead / state.count)
