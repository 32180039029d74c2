"""The features that the value network reads: a row for each fighter who is in, one for the fight.

None depends on a technique's name or number, so one network can read any rulebook.

A stored network knows a feature by its place. So never change, move or remove one. To add some,
append them to FIGHTER or FIGHT, fill them in `encoder`, and add the new widths to WIDTHS. Older
networks then open with zero weights for them, and give the outputs that they always gave.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ...env.kernel.layout import Array

# How many features of a fighter, and of the fight, each observation version has.
WIDTHS = {2: (125, 16), 3: (163, 16), 4: (226, 22)}
VERSION = max(WIDTHS)

# Every encoder's row for the fight begins with so many features of the clock. Only they depend on
# the round.
CLOCK = 4


def _named(*names: str) -> list[Any]:
    return [(name, "f4") for line in names for name in line.split()]


_SIDE = np.dtype(_named("size health harm holds_out"))
FIGHT = np.dtype(
    [
        ("clock", "f4", CLOCK),
        *_named("action_token defence_token may_wait weapon_on_floor"),
        ("movers", _SIDE),
        ("others", _SIDE),
        ("strengths", "f4", 2),
        *_named("mid_turn approached opposed token_penalty"),
    ]
)

# The footings in which a fighter and its main foe are supposed to meet. After the first five come
# those in which both act: the foe is prone, or under a condition; the fighter has taken one; a
# weapon has changed hands.
NEAR, FAR, INTERCEPTING, FOE_FRESH, HOLDING = range(5)
FOE_PRONE, FOE_AFFLICTED, BOOSTED, REARMED = range(4)
EXCHANGES = 4
SUPPOSED = np.dtype(
    [
        ("exchange_holds", "f4", (EXCHANGES, 2)),  # a throat grip or a choke: by it, by the foe
        *_named(
            "intercept_lands near_lands near_subdue near_body near_throat near_topple near_disarm",
            "near_afflict near_part fresh_throat holding_throat holding_topple holding_afflict",
            "holding_disarm holding_subdue foe_escapes held_foe_throat choking_subdue far_lands",
            "affliction_lasts affliction_needs_grip can_disarm",
        ),
    ]
)

_OWN = _named(
    "is_key protected captive leader must_run last_run two_runs_left runs_left holds_out",
    "has_morale breaking covered gives_cover can_cover",
    "life frailty low_life health armed reach damage close_penalty soak",
    "breath_lost breathless tokens prone holding on_throat in_contact held held_twice throat_held",
    "acts_now acts_next wait melee dodge athletics acrobatics",
    "lasting_condition lasting_dice grip_condition grip_dice brief_condition brief_dice",
    "wound_dice_soon wound_dice_at_worst",
)
_AGAINST_ALL_FOES = _named(
    "foes contacts mean_wound best_wound_now mean_body mean_throat",
    "wounds_taken mean_wound_taken wounds_taken_now subdues_taken body_taken throat_taken",
)
_AGAINST_MAIN_FOE = [
    *_named(
        "foe_is_ward foe_captive foe_leader foe_in_contact foe_covered",
        "wound_root wound lands blow risk subdue body throat topple escape disarm afflict part",
        "recover approach near_blow",
    ),
    ("supposed_wounds", "f4", HOLDING + 1 + EXCHANGES),
    ("supposed_wounds_taken", "f4", 1 + EXCHANGES),  # from a foe whom it holds, then as above
    ("supposed", SUPPOSED),
]
_PARTICULARS = [
    ("added_skills", "f4", 4),
    ("conditions", "f4", 8),
    *_named(
        "body_cover throat_cover log_health weapon_dice weapon_block",
        "own_armed own_damage own_close_penalty",
        "wound_dice penalty_near penalty_margin next_penalty_at last_penalty_at full_health",
    ),
    # After its next penalty and at health 1; by it and by the next enemy; wound, throat and body.
    ("when_wounded", "f4", (2, 2, 3)),
]
_IN_THE_GROUP = _named(
    "harm attackers wounds_before_turn key_wound key_body key_throat reaches_key bodyguards",
    "mutual foe_life foe_frailty foe_threat foe_acts_sooner foe_prone foe_held foe_holding",
    "foe_tokens long_life",
)
# Counters are read by their part in the rules: a second health, points that come back each turn or
# each round, and a reserve that does not.
_COUNTERS = _named(
    "has_second_life second_life second_frailty second_life_share second_life_refills",
    "turn_points turn_points_spent round_points round_points_spent has_acted",
    "reserve reserve_spent no_reserve paid_guards paid_guards_spent quick_actions soak_roll",
)

# Its best blow of each of these kinds, and the foe's answer to its best blow and to its safest.
QUICK, PAID, FREE, WOUNDING, STUNNING, SAFEST, CRITICAL, FOE_SPENT = range(8)
TO_BEST, TO_SAFEST, RIPOSTE = range(3)
TRADE_OFFS = np.dtype(
    _named(
        "quick_uses quick_set_up regains saps pool mean_roll threshold guard_pool undefended",
        "price reserve_price critical critical_disables critical_gains",
        "riposte_disables guard_exposes guard_is_paid",
    )
)
_BLOWS = [
    ("blows", "f4", FOE_SPENT + 1),
    ("answers", "f4", RIPOSTE + 1),
    ("trade_offs", TRADE_OFFS),
]

FIGHTER = np.dtype(
    _OWN + _AGAINST_ALL_FOES + _AGAINST_MAIN_FOE + _PARTICULARS + _IN_THE_GROUP + _COUNTERS + _BLOWS
)


def _columns(*names: str) -> Array:
    marked = np.zeros(1, FIGHTER)
    for name in names:
        marked[name] = 1
    return np.flatnonzero(marked.view(np.float32))


# These go by a skill's or a condition's place in one rulebook, and mean nothing under another. So a
# recipe says whether to learn from them.
PARTICULARS = _columns("melee", "dodge", "athletics", "acrobatics", "added_skills", "conditions")


class Features(NamedTuple):
    """Of `n` states at the start of a turn, which have `rows` fighters in."""

    fighters: Array
    """(rows, fighter_width), by state: the mover's side, then the other, each in turn order."""
    pooling: Array
    """(rows, 2): each row's weight in its side's sum, and in its sum of key fighters."""
    sizes: Array
    """(n, 2): how many rows the mover's side has, and how many the other."""
    fights: Array
    """(n, fight_width)"""


class Encoder(NamedTuple):
    """What a value network reads. Both functions take a rulebook and `n` states."""

    fighter_width: int
    fight_width: int
    encode: Callable[[Array, Array], Features]
    clocks: Callable[[Array, Array, Array], Array]
    """Given some round numbers too, each state's clock in each of them: (rounds, n, CLOCK)."""


def pooled_width(embedding: int) -> int:
    """A side's sum of embeddings, and the first third of its key fighters' sum."""
    return embedding + embedding // 3
