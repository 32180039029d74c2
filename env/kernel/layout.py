"""The records that the kernel works on.

A state holds everything about a fight but the settings: whose turn it is, what is pending, and a
row for each fighter. Compiled code reads the fields as attributes, `state.fighters[row].health`.
"""

from typing import Any, TypeAlias

import numpy as np

MAX_SIDE = 4
MAX_FIGHTERS = 2 * MAX_SIDE
MAX_MODIFIER = 30
MAX_DEFENCE = 30 + MAX_MODIFIER
MAX_DICE = 30 + 30 + MAX_MODIFIER  # a skill, the shift bonus and the GM's modifier

NONE = -1

# What a state waits for.
ACT = 0  # the fighter whose turn it is picks an approach or an action
MEET = 1  # the target of an approach intercepts or lets it in
ROLL = 2  # the actor's dice
DEFEND = 3  # the defender picks a defence
DEFENCE_ROLL = 4  # the defender's dice
OVER = 5
PHASES = ("act", "meet", "roll", "defend", "defence_roll", "over")

# Whether a fighter is out.
IN, DOWN, FLED = range(3)

MELEE, DODGE_SKILL, ATHLETICS, ACROBATICS = range(4)

# What changes in a fight comes first and fills one machine word, which is what the solver hashes.
FIGHTER = np.dtype(
    [
        ("health", "i1"),
        ("breath_lost", "i1"),
        ("tokens", "i1"),
        ("prone", "i1"),
        ("grip", "i1"),  # the row that it holds, or NONE
        ("on_throat", "i1"),
        ("contacts", "u1"),  # a bit for each row
        ("out", "i1"),
        # The sheet, with the figures of its weapon and clothing looked up.
        ("skills", "i1", (4,)),
        ("full_health", "i1"),
        ("armed", "i1"),
        ("damage", "i1"),
        ("close_penalty", "i1"),
        ("body_cover", "i1"),
        ("throat_cover", "i1"),
        ("modifier", "i1"),  # the GM's situational dice, on every roll
        ("side", "i1"),
        ("enemies", "i1", (MAX_SIDE,)),  # their rows by slot, then NONE
    ]
)

STATE = np.dtype(
    [
        ("round", "u1"),
        ("turn", "i1"),
        ("phase", "i1"),
        ("approached", "i1"),
        ("action", "i1"),  # pending; once the fight is over, the one that ended it
        ("other", "i1"),  # the row that the turn's fighter is dealing with
        ("successes", "i1"),
        ("defence", "i1"),
        ("order", "i1", (MAX_FIGHTERS,)),
        ("count", "i8"),
        ("fighters", FIGHTER, (MAX_FIGHTERS,)),
    ],
    align=True,
)
WORDS = STATE.itemsize // 8
FIGHTER_WORDS = FIGHTER.itemsize // 8
FIRST_FIGHTER_WORD = WORDS - MAX_FIGHTERS * FIGHTER_WORDS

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
RULEBOOK = np.dtype(
    [
        *((setting, "i8") for setting in SETTINGS),
        ("odds", "f8", (MAX_DICE + 1, MAX_DICE + 1)),  # [dice, successes]
        # By [dice, the defence before the roll]: the chance to land, and the successes that do.
        ("lands", "f8", (MAX_DICE + 1, MAX_DEFENCE + 1, 2)),
    ],
    align=True,
)

# A type checker cannot see into records; these name what a function takes.
State: TypeAlias = Any
Row: TypeAlias = Any
Rulebook: TypeAlias = Any
Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
