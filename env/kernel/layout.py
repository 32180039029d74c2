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
MAX_SKILLS = len(v.SKILLS) + v.MAX_ADDED_SKILLS
# Each skill can be resisted with, and two of those defences are among the fixed actions.
MAX_ACTIONS = len(v.ACTIONS + v.OCCASIONAL) + v.MAX_ADDED_TECHNIQUES + MAX_SKILLS - 2
MAX_MOVES = MAX_ACTIONS * MAX_SIDE
MAX_MODIFIER = v.MAX_AMOUNT
MAX_TOKENS = fields.MAX_TOKENS
# A skill, a technique's dice, a weapon's, the shift bonus, the GM's modifier and every condition.
MAX_DICE = v.MAX_AMOUNT * (5 + v.MAX_CONDITIONS)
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
PHASES = ("act", "meet", "roll", "defend", "defence_roll", "over")

# Whether a fighter is out. One who is down has no health or no breath.
IN, DOWN, FLED, YIELDED, KNOCKED_OUT = range(5)

MELEE, DODGE_SKILL, ATHLETICS, ACROBATICS = range(4)

ARMED, DAMAGE, CLOSE_PENALTY, WEAPON_DICE, WEAPON_BLOCK, REACH = range(len(WEAPON_FIELDS))

_CHANGING = [(field.name, field.dtype) for field in FIELDS]
_SHEET = [
    ("full_health", "i1"),
    ("body_cover", "i1"),
    ("throat_cover", "i1"),
    ("soak", "i1"),
    ("modifier", "i1"),  # the GM's situational dice, on every roll
    ("first_conditions", "u1"),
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
FIGHTER = np.dtype(_CHANGING + _SHEET + _PLACE, align=True)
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
    ("successes", "i2"),
    ("floor", "u2"),  # a bit for the first owner of each dropped weapon
    ("acted", "u2"),  # a bit for each row whose turn in this round has passed
    ("charged", "i1"),  # the row that the turn's fighter has approached, or NONE
    ("ending", "i1"),  # its place in ENDINGS, or NONE
]
STATE = np.dtype(
    [
        *_MOMENT,
        ("order", "i1", (MAX_FIGHTERS,)),
        ("has_roles", "i4"),  # whether there are any goals, nerve or cover to look for
        ("count", "i4"),
        ("fighters", FIGHTER, (MAX_FIGHTERS,)),
    ],
    align=True,
)


def offset(record: Any, field: str) -> int:
    """The byte at which a field begins."""
    return int(record.fields[field][1])


def _words(parts: list[Any]) -> int:
    return -(-np.dtype(parts, align=True).itemsize // 8)


# All that changes in a fight lies in the first words of the state and of each row. The solver's
# keys are those words, so a field that is added to `_MOMENT` or `FIELDS` is in the key at once.
MOMENT_WORDS, CHANGING_WORDS = _words(_MOMENT), _words(_CHANGING)
FIGHTER_WORDS = FIGHTER.itemsize // 8
HEADER_WORDS = STATE.itemsize // 8 - MAX_FIGHTERS * FIGHTER_WORDS

# What an action needs, rolls and does.
ACTION = np.dtype(
    [
        ("needs", "i8"),  # a bit for each fact that must hold
        ("forbids", "i8"),  # and for each that must not
        ("defences", "i8"),  # a bit for each action
        ("terms", "i1", (len(v.TERMS),)),  # 1 for each that counts
        ("skill", "i1"),
        ("dice", "i1"),
        ("pierces", "i1"),
        ("counts", "i1"),  # whether what it does depends on how many successes land
        ("with_weapon", "i1"),  # whether bare hands block it badly
        # When it lands and when it fails: how many effects, and each one's kind and argument.
        ("lengths", "i1", (2,)),
        ("effects", "i1", (2, v.MAX_EFFECTS, 2)),
        # The effects of landing, summed up: a bit for each kind, and the damage that they deal.
        ("does", "i4"),
        ("blows", "i1"),
        ("blows_by_successes", "i1"),
        ("blows_by_weapon", "i1"),
        ("fixed_damage", "i2"),
    ],
    align=True,
)
LANDS, FAILS = range(2)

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
        ("action_count", "i8"),
        # Sets of actions: those of a fighter's own turn, those with a target, those with a roll.
        ("own", "i8"),
        ("aimed", "i8"),
        ("rolled", "i8"),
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
Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
