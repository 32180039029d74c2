"""The records that the kernel works on.

A state holds everything about a fight but the rules: whose turn it is, what is pending, and a row
for each fighter. Compiled code reads the fields as attributes, `state.fighters[row].health`.
"""

from typing import Any, TypeAlias

import numpy as np

from ..model import vocabulary as v
from . import fields
from .fields import FIELDS, WEAPON_FIELDS

MAX_SIDE = v.MAX_SIDE
MAX_FIGHTERS = 2 * MAX_SIDE
MAX_SKILLS, MAX_ACTIONS, MAX_DICE = v.MAX_SKILLS, v.MAX_ACTIONS, v.MAX_DICE
MAX_MOVES = MAX_ACTIONS * MAX_SIDE
MAX_MODIFIER = v.MAX_AMOUNT
MAX_TOKENS = fields.MAX_TOKENS
MAX_SUCCESSES = 9999
# Room for the odds of every pool of the wildest die, which explodes and doubles on half its faces.
MAX_ODDS = 1 << 19

NONE = fields.NONE

# What a state waits for.
ACT = 0  # the fighter whose turn it is picks an approach or an action
MEET = 1  # the target of an approach intercepts or lets it in
ROLL = 2  # the actor's dice
DEFEND = 3  # the defender picks a defence
DEFENCE_ROLL = 4  # the defender's dice
OVER = 5
SOAK_ROLL = 6  # the dice of the one on whom an action has landed
PHASES = ("act", "meet", "roll", "defend", "defence_roll", "over", "soak_roll")

# Whether a fighter is out. One who is down has no health or no breath.
IN, DOWN, FLED, YIELDED, KNOCKED_OUT = range(5)

# Under the standard base. A blank book numbers only its own.
MELEE, DODGE_SKILL, ATHLETICS, ACROBATICS = range(4)

ARMED, DAMAGE, CLOSE_PENALTY, WEAPON_DICE, WEAPON_BLOCK, REACH = range(len(WEAPON_FIELDS))


def _without_gaps(parts: list[Any]) -> np.dtype[Any]:
    """An aligned record whose padding is fields too. NumPy copies no others, and states are
    compared byte for byte."""
    aligned, filled, end = np.dtype(parts, align=True), list[Any](), 0
    for part in (*parts, None):
        start = offset(aligned, part[0]) if part else aligned.itemsize
        filled += [(f"gap_{end}", "u1", (start - end,))] * (start > end) + [part] * bool(part)
        end = start + (aligned[part[0]].itemsize if part else 0)
    return np.dtype(filled, align=True)


def offset(record: Any, field: str) -> int:
    """The byte at which a field begins."""
    return int(record.fields[field][1])


_CHANGING = [(field.name, field.dtype) for field in FIELDS]
_SHEET = [
    ("full_health", "i1"),
    ("body_cover", "i1"),
    ("throat_cover", "i1"),
    ("soak", "i1"),
    ("soak_dice", "i1"),
    ("modifier", "i1"),  # the GM's situational dice, on every roll
    ("first_conditions", "u1"),
    ("full_counters", "i1", (v.MAX_COUNTERS,)),
    ("skills", "i1", (MAX_SKILLS,)),
    ("untrained", "i8"),  # a bit for each action that it may not use
    ("own_weapon", "i1", (len(WEAPON_FIELDS),)),
]
_PLACE = [
    ("side", "i1"),
    ("foes", "i1"),
    ("enemies", "i1", (MAX_SIDE,)),  # their rows by slot, then NONE
    ("behind", "u2"),  # a bit for each row that gives it cover
    ("protected", "i1"),
    ("captive", "i1"),
    ("leader", "i1"),
    ("breaks_at", "i1"),  # a health, or NONE for one with no morale
    ("must_run", "u1"),
    ("holds_out", "u1"),  # the round at whose end its side wins, or 0
]
FIGHTER = _without_gaps(_CHANGING + _SHEET + _PLACE)
CHANGING_FIELDS = tuple(field.name for field in FIELDS)
SHEET_FIELDS = tuple(str(field[0]) for field in _SHEET)

_MOMENT = [
    ("round", "u1"),
    ("turn", "i1"),
    ("phase", "i1"),
    ("approached", "i1"),
    ("action", "i1"),  # pending; once the fight is over, the one that ended it
    ("other", "i1"),  # the row that the turn's fighter is dealing with
    ("defence", "i1"),
    ("winner", "i1"),  # a side, or NONE
    ("successes", "i2"),  # those rolled, and from the soak roll on those that have landed
    ("floor", "u2"),  # a bit for the first owner of each dropped weapon
    ("acted", "u2"),  # a bit for each row whose turn in this round has passed
    ("charged", "i1"),  # the row that the turn's fighter has approached, or NONE
    ("ending", "i1"),  # its place in ENDINGS, or NONE
    ("quick", "i1"),  # whether a quick technique has been used in this turn
]
STATE = _without_gaps(
    [
        *_MOMENT,
        ("has_roles", "i1"),  # whether there are any goals, nerve or cover to look for
        ("count", "i4"),
        ("order", "i1", (MAX_FIGHTERS,)),
        ("fighters", FIGHTER, (MAX_FIGHTERS,)),
    ]
)


def _words(parts: list[Any]) -> int:
    return -(-np.dtype(parts, align=True).itemsize // 8)


# All that changes in a fight lies in the first words of the state and of each row. The solver's
# keys are those words, so a field that is added to `_MOMENT` or `FIELDS` is in the key at once.
MOMENT_WORDS, CHANGING_WORDS = _words(_MOMENT), _words(_CHANGING)
FIGHTER_WORDS = FIGHTER.itemsize // 8
HEADER_WORDS = STATE.itemsize // 8 - MAX_FIGHTERS * FIGHTER_WORDS

# A sum: a constant, multiples of two numbers that only effects have, and skills with their signs.
SUM = np.dtype(
    [
        ("constant", "i2"),
        ("successes", "i1"),
        ("weapon_damage", "i1"),
        ("count", "i1"),
        *((column, "i1", (v.MAX_PARTS,)) for column in ("skills", "own", "theirs")),
    ]
)
EFFECT = np.dtype([("kind", "i1"), ("index", "i1"), ("amount", SUM)])  # of a condition or counter

# An action's lists of effects. A defence LANDS when it holds.
LANDS, FAILS, CRITICAL = range(3)

# What a technique or a defence needs, rolls and does.
ACTION = np.dtype(
    [
        ("needs", "i8"),  # a bit for each fact that must hold
        ("forbids", "i8"),  # and for each that must not
        ("defences", "i8"),  # a bit for each action
        ("modifiers", "u2"),  # a bit for each that changes its pool
        ("countered_by", "u2"),  # and for each that can change a defence against it
        ("skill", SUM),
        ("terms", "i1", (len(v.TERMS),)),  # 1 for each that counts
        ("dice", "i1"),
        ("pierces", "i1"),
        ("with_weapon", "i1"),  # whether bare hands block it badly
        ("spend", "i1", (v.MAX_COUNTERS,)),
        ("lengths", "i1", (3,)),
        ("threshold", SUM),
        # The fewest successes that make it critical, and that bring a soak roll; or NO_NUMBER.
        ("critical_at", "i2"),
        ("injures_from", "i2"),
        ("counts", "i1"),  # whether what it does depends on each success that lands
        ("only_grows", "i1"),  # whether more of them change one wound alone, and deepen it
        ("takes", "i1"),  # the life that it takes on landing: see below
        ("blows", "i1"),  # how many of those effects take health
        ("does", "i4"),  # a bit for each kind of effect that it has on landing
        ("effects", EFFECT, (3 * v.MAX_EFFECTS,)),  # the lists, each from a multiple of MAX_EFFECTS
    ],
    align=True,
)
# What an action `takes`. A counter that knocks out is FIRST_COUNTER plus its number.
NO_LIFE, HEALTH, BREATH, FIRST_COUNTER = range(4)
NO_NUMBER = MAX_SUCCESSES + 1

MODIFIER = np.dtype([("needs", "i8"), ("forbids", "i8"), ("dice", "i8")])

SETTINGS = (
    "min_defence_dice",
    "token_penalty",
    "action_gives_token",
    "defence_gives_token",
    "round_limit",
    "control_zone",
    "throat_penalty",
    "shift_bonus",
    "throw_damage",
    "melee_escape",
    "allow_wait",
    "held_penalty",
    "prone_penalty",
    "bare_block_penalty",
    "breath",
)
FACT_BYTES = 5
RULEBOOK = np.dtype(
    [
        *((setting, "i8") for setting in SETTINGS),
        ("digest", "u8", (2,)),  # the same for two rulebooks only if they play alike
        ("opposed", "i8"),
        ("larger_is_better", "i8"),  # whether a pool's size says how good it is
        ("has_wounds", "i8"),
        ("has_thresholds", "i8"),
        ("wound_step", "i8"),
        *((count, "i8") for count in ("action_count", "counter_count", "modifier_count")),
        # Sets of actions: those of a fighter's own turn, those with a target, those with a roll.
        ("own", "i8"),
        ("aimed", "i8"),
        ("rolled", "i8"),
        # More of them: the quick ones, those that spend, and `endure` if any defence does.
        *((actions, "i8") for actions in ("quick", "paid", "endure")),
        ("plain", "i8"),  # the defences that cost nothing and do nothing but defend
        ("refills", "i8", (len(v.REFILLS),)),  # the counters that refill at each moment
        ("knocks_out", "i8"),  # those that are a second health
        ("affordable", "i8", (v.MAX_COUNTERS, v.MAX_FULL + 1)),  # the actions, by what is left
        ("modifiers", MODIFIER, (v.MAX_MODIFIERS,)),
        ("fulls", SUM, (v.MAX_COUNTERS,)),
        ("soak_roll", SUM),
        ("ends", "i8", (len(v.UNTILS),)),  # the conditions that end at each moment
        ("actions", ACTION, (MAX_ACTIONS,)),
        ("allowed", "i8", (FACT_BYTES, 256)),  # the actions that each byte of the facts allows
        ("condition_dice", "i2", (2, 256)),  # on actions and on defences, by a set of conditions
        ("wound_dice", "i1", (101,)),  # by the percent of health left, rounded up
        ("move_code", "i2", (MAX_ACTIONS, MAX_SIDE)),
        ("move_action", "i1", (MAX_MOVES,)),
        ("move_slot", "i1", (MAX_MOVES,)),
        ("move_count", "i2", (MAX_SIDE + 1,)),  # by the size of the larger side
        ("most", "i4", (MAX_DICE + 1,)),  # successes that a pool can give
        ("first_odds", "i4", (MAX_DICE + 1,)),
        ("any_success", "f8", (MAX_DICE + 1,)),
        ("mean_successes", "f8", (MAX_DICE + 1,)),
        ("guards", "i8"),  # the length of a row of `lands`
        # By an action's dice and the defence's before the roll: the chance to land, and the
        # successes that do. Only the start of this and of `odds` is used, or ever touched.
        ("lands", "f8", ((MAX_DICE + 1) ** 2, 2)),
        ("odds", "f8", (MAX_ODDS,)),
    ],
    align=True,
)

# A type checker cannot see into records; these name what a function takes.
State: TypeAlias = Any
Row: TypeAlias = Any
Rulebook: TypeAlias = Any
Sum: TypeAlias = Any
Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
