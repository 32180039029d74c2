"""What each action needs, rolls and does. A new technique is a new row here."""

from typing import NamedTuple

import numpy as np

from .layout import ACROBATICS, ATHLETICS, DODGE_SKILL, MAX_SIDE, MELEE, NONE

# What an action can need, in the order in which `legality.facts` reports them.
NEED_NAMES = (
    "contact",
    "apart",
    "reach",
    "engaged",
    "standing",
    "prone",
    "target_standing",
    "not_held",
    "held_by_target",
    "not_holding",
    "no_grip_on_target",
    "grip",
    "throat_grip",
    "throat_free",
    "not_approached",
    "armed",
    "target_unarmed",
    "control_zone",
    "melee_escape",
    "allow_wait",
)
# What can change a pool, in the order of `pools.action_terms` and `pools.defence_terms`.
ACTION_TERMS = (
    "close",
    "clothing",
    "throat",
    "throat_clothing",
    "shift",
    "held",
    "prone",
    "modifier",
)
DEFENCE_TERMS = ("successes", "tokens", "bare_hands", "prone", "modifier")

# What an action does when it takes effect: the branches of `effects.take_effect`.
NOTHING, WOUND, GRIP_BODY, GRIP_THROAT, TOPPLE, STRANGLE, GET_FREE, PART, RISE = range(9)


class Technique(NamedTuple):
    name: str
    needs: tuple[str, ...] = ()
    skill: int = NONE
    terms: tuple[str, ...] = ()
    defences: tuple[str, ...] = ()
    effect: int = NOTHING


_ALWAYS = ("prone", "modifier")
_ATTACK = ("held", *_ALWAYS)
_DEFENCE = ("successes", "tokens", *_ALWAYS)
_PARRY = ("dodge", "block")
_RESIST = ("resist_athletics", "resist_acrobatics")
_HOLD_ON = ("resist_athletics",)

# fmt: off
AIMED = (
    Technique("approach", ("apart", "standing", "not_held", "not_holding", "not_approached")),
    Technique("strike", ("reach",), MELEE, ("close", *_ATTACK), _PARRY, WOUND),
    Technique("grab", ("contact", "no_grip_on_target"),
              MELEE, ("clothing", *_ATTACK), _PARRY, GRIP_BODY),
    Technique("grab_throat", ("contact", "throat_free"),
              MELEE, ("throat", "throat_clothing", "shift", *_ATTACK), _PARRY, GRIP_THROAT),
    Technique("throw", ("grip", "standing", "target_standing"),
              ATHLETICS, _ATTACK, _RESIST, TOPPLE),
    Technique("choke", ("throat_grip",), ATHLETICS, _ATTACK, (), STRANGLE),
    Technique("overpower", ("held_by_target",), ATHLETICS, _ALWAYS, _HOLD_ON, GET_FREE),
    Technique("wriggle", ("held_by_target",), ACROBATICS, _ALWAYS, _HOLD_ON, GET_FREE),
    Technique("break_grip", ("held_by_target", "melee_escape"), MELEE, _ALWAYS, _HOLD_ON, GET_FREE),
)
UNAIMED = (
    Technique("retreat", ("engaged", "standing", "not_held", "not_approached"), effect=PART),
    Technique("stand", ("prone",), effect=RISE),
    Technique("wait", ("allow_wait",)),
)
REACTIONS = (
    Technique("intercept", ("control_zone", "armed", "target_unarmed", "standing", "not_held"),
              MELEE, _ALWAYS, _PARRY, WOUND),
    Technique("let_in"),
)
DEFENCES = (
    Technique("dodge", ("not_held",), DODGE_SKILL, _DEFENCE),
    Technique("block", (), MELEE, ("bare_hands", *_DEFENCE)),
    Technique("resist_athletics", (), ATHLETICS, _DEFENCE),
    Technique("resist_acrobatics", (), ACROBATICS, _DEFENCE),
)
# fmt: on

TECHNIQUES = AIMED + UNAIMED + REACTIONS + DEFENCES
ACTIONS = tuple(technique.name for technique in TECHNIQUES)

N_ACTIONS = len(ACTIONS)
N_AIMED = len(AIMED)
N_OWN = len(AIMED + UNAIMED)  # what a fighter does in its own turn
APPROACH = ACTIONS.index("approach")
STRIKE = ACTIONS.index("strike")
GRAB = ACTIONS.index("grab")
GRAB_THROAT = ACTIONS.index("grab_throat")
THROW = ACTIONS.index("throw")
CHOKE = ACTIONS.index("choke")
OVERPOWER = ACTIONS.index("overpower")
WRIGGLE = ACTIONS.index("wriggle")
BREAK_GRIP = ACTIONS.index("break_grip")
RETREAT = ACTIONS.index("retreat")
STAND = ACTIONS.index("stand")
WAIT = ACTIONS.index("wait")
INTERCEPT = ACTIONS.index("intercept")
LET_IN = ACTIONS.index("let_in")

# A move is an action and the slot of its target among the mover's enemies. Slot 0 comes first and
# holds the unaimed actions too, so in a duel a move is just its action.
_MOVES = [(action, 0) for action in range(N_ACTIONS)] + [
    (action, slot) for slot in range(1, MAX_SIDE) for action in range(N_AIMED)
]
N_MOVES = len(_MOVES)
MOVE_ACTION = np.array([action for action, _ in _MOVES])
MOVE_SLOT = np.array([slot for _, slot in _MOVES])
SLOT_START = np.array([_MOVES.index((0, slot)) for slot in range(MAX_SIDE)])
assert N_MOVES < 64, "a set of moves must fit in one integer"


def bits(names: tuple[str, ...], among: tuple[str, ...] = ACTIONS) -> int:
    """A set of names as an integer with a bit for each."""
    return sum(1 << among.index(name) for name in set(names))


def _both_defences(technique: Technique) -> list[int]:
    assert len(technique.defences) <= 2, "the solver keeps two defences for each contest"
    found = [ACTIONS.index(name) for name in technique.defences] or [NONE]
    return [found[0], found[-1]]


# The same table as arrays, which compiled code takes as constants.
NEEDS = np.array([bits(t.needs, NEED_NAMES) for t in TECHNIQUES])
SKILL = np.array([t.skill for t in TECHNIQUES])
TERMS = np.array(
    [bits(t.terms, DEFENCE_TERMS if t in DEFENCES else ACTION_TERMS) for t in TECHNIQUES]
)
ANSWERS = np.array([_both_defences(t) for t in TECHNIQUES])
EFFECT = np.array([t.effect for t in TECHNIQUES])
