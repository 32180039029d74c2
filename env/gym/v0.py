"""What the v0 environments observe. Stored models read these features, so they never change."""

from collections.abc import Mapping

from ..kernel import codes
from ..kernel.codes import GRAB_THROAT, INTERCEPT, STRIKE, THROW
from ..kernel.compiling import compiled, inlined, lowest, real, separate, wide
from ..kernel.effects import wield
from ..kernel.layout import ARMED, DEFEND, IN, MEET, NONE, OVER, Array, Row, Rulebook, State
from ..kernel.legality import pending_defences
from ..kernel.memory import copy_state, replaced
from ..kernel.prospects import Footing, footing, hold_chance, prospect
from ..kernel.roles import in_contact
from ..kernel.turns import place_of
from ..model.bases import SHIPPED
from ..model.rules import Rules
from ..model.techniques import Action
from ..summary.outcomes import scratch_state

MAX_SIDE, MAX_FIGHTERS = 4, 8

_CONDITION = (
    "skill.melee", "skill.dodge", "skill.athletics", "skill.acrobatics", "health", "frailty",
    "weapon.present", "weapon.damage", "weapon.close_penalty", "body_cover", "throat_cover",
    "breath_lost", "tokens", "prone", "holds_body", "holds_throat",
)  # fmt: skip
_PLACE = (
    "present", "turns_to_wait", "is_involved",
    *(f"{tie}.foe_{n + 1}" for tie in ("contact", "holds") for n in range(MAX_SIDE)),
)  # fmt: skip
_ROLLED = (*codes.ACTIONS[STRIKE : codes.BREAK_GRIP + 1], "intercept")
_PROSPECTS = (*(f"chance.{name}" for name in _ROLLED), "harm.strike", "harm.throw", "harm.choke")
_MOMENT = (
    "in_contact", "has_the_turn", "approached", "meeting", "defending", "against.blow",
    "against.grab_throat", "against.throw", "successes", "holds.first_defence",
    "holds.second_defence", "first_in_order", "rounds_left",
)  # fmt: skip
_ENEMIES = [f"enemy_{n + 1}" for n in range(MAX_SIDE)]
_SEATS = ["self", *(f"ally_{n}" for n in range(1, MAX_SIDE)), *_ENEMIES]

DUEL_NAMES = (
    *(f"{seat}.{name}" for seat in ("self", "enemy") for name in _CONDITION + _PROSPECTS),
    *_MOMENT,
)
SCENE_NAMES = (
    *(f"{seat}.{name}" for seat in _SEATS for name in _CONDITION + _PLACE),
    *(f"{enemy}.my_{name}" for enemy in _ENEMIES for name in _PROSPECTS),
    *_MOMENT,
)
SEAT, PROSPECTS, MOMENT = len(_CONDITION + _PLACE), len(_PROSPECTS), len(_MOMENT)
_UNSEEN = ("conditions", "skills", "wounded", "wound_step", "soak_roll", "counters", "modifiers")
SHIFT = codes.ACTION_TERMS.index("shift")


def unseen_keys(rules: Rules) -> list[str]:
    """The keys of a rulebook that change a fight in ways that these features do not show."""
    keys = [key for key in _UNSEEN if getattr(rules, key)]
    keys += ["base"] * (rules.base != "standard")
    keys += ["defences"] * (_play_of(rules.defences) != _play_of(SHIPPED["defences"]))
    keys += [
        f"clothing.{name}.soak_dice" for name, worn in rules.clothing.items() if worn.soak_dice
    ]
    if _play_of(rules.without_lines.techniques) != _play_of(SHIPPED["techniques"]):
        keys.insert(0, "techniques")
    for name, weapon in rules.weapons.items():
        extras = {"dice": weapon.dice, "block": weapon.block, "reach": not weapon.reach}
        keys += [f"weapons.{name}.{key}" for key, is_used in extras.items() if is_used]
    return keys + [f"clothing.{name}.soak" for name, worn in rules.clothing.items() if worn.soak]


def _play_of(techniques: Mapping[str, Action]) -> dict[str, object]:
    wording = {"label": None}
    return {name: dict(technique) | wording for name, technique in techniques.items()}


@separate
def observe(rules: Rulebook, state: State, row: int, is_scene: bool, out: Array) -> None:
    """Write what one fighter sees into `out`, of shape (69,) for a duel and (277,) for a scene."""
    if state.floor:  # one who is out is observed as if it had kept its weapon
        original, state = state, scratch_state()
        copy_state(state, original)
        for owner in range(state.count):
            if state.fighters[owner].out != IN and state.fighters[owner].own_weapon[ARMED]:
                wield(state, wide(owner), wide(owner))
    if is_scene:
        _observe_sides(rules, state, row, out)
    else:
        at = 0
        for one in (row, 1 - row):
            at = write(condition(rules, state.fighters[one]), out, at)
            at = write(prospects(rules, state, one, 1 - one), out, at)
    write(moment(rules, state, row), out, len(out) - MOMENT)


@inlined
def _observe_sides(rules: Rulebook, state: State, row: int, out: Array) -> None:
    """The fighter itself, its allies, its enemies by slot, and its prospects against each."""
    for at in range(len(out)):
        out[at] = 0.0
    enemies = state.fighters[row].enemies
    _observe_fighter(rules, state, row, row, out)
    seat, team = 1, state.fighters[enemies[0]].enemies
    for slot in range(MAX_SIDE):
        ally, enemy = wide(team[slot]), wide(enemies[slot])
        if ally != NONE and ally != row:
            _observe_fighter(rules, state, row, ally, out[seat * SEAT :])
            seat += 1
        if enemy != NONE and state.fighters[enemy].out == IN:
            _observe_fighter(rules, state, row, enemy, out[(MAX_SIDE + slot) * SEAT :])
            write(prospects(rules, state, row, enemy), out, MAX_FIGHTERS * SEAT + slot * PROSPECTS)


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


@inlined
def write(features: tuple[float, ...], out: Array, at: int) -> int:
    """Store features from `at` on, and give the next free place."""
    for index in range(len(features)):
        out[at + index] = features[index]
    return at + len(features)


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
    """`prospect` as a call: inlining it for each action would take long to compile."""
    return prospect(rules, state, between, action)


@compiled
def prospects(rules: Rulebook, state: State, row: int, target: int) -> tuple[float, ...]:
    """The chance to land each rolled action, then the share of life that three of them take."""
    between, foe = first_footing(rules, state, row, target), state.fighters[target]
    strike = odds_of(rules, state, between, wide(STRIKE))
    throw = odds_of(rules, state, between, wide(THROW))
    choke, health = odds_of(rules, state, between, wide(codes.CHOKE)), max(foe.health, 1)
    return (
        strike[0],
        odds_of(rules, state, between, wide(codes.GRAB))[0],
        odds_of(rules, state, between, wide(GRAB_THROAT))[0],
        throw[0],
        choke[0],
        odds_of(rules, state, between, wide(codes.OVERPOWER))[0],
        odds_of(rules, state, between, wide(codes.WRIGGLE))[0],
        odds_of(rules, state, between, wide(codes.BREAK_GRIP))[0],
        odds_of(rules, state, between, wide(INTERCEPT))[0] * state.fighters[row].armed,
        scaled(strike[1], health),
        scaled(throw[1], health),
        scaled(choke[1], max(rules.breath - foe.breath_lost, 1)),
    )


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
