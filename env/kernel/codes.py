"""The numbers by which compiled code knows the words of the rules language."""

from collections.abc import Iterable

from ..model import vocabulary as v

ACTIONS = v.ACTIONS
(
    APPROACH, STRIKE, GRAB, GRAB_THROAT, THROW, CHOKE, OVERPOWER, WRIGGLE, BREAK_GRIP,
    RETREAT, STAND, WAIT, INTERCEPT, LET_IN, DODGE, BLOCK, RESIST_ATHLETICS, RESIST_ACROBATICS,
    RUN, IMPROVISED,
) = range(len(v.ACTIONS + v.OCCASIONAL))  # fmt: skip

_effect = v.EFFECTS.index
WOUND, WEAPON_WOUND, HURT = map(_effect, ("wound", "weapon_wound", "hurt"))
STRANGLE, KNOCK_OUT = map(_effect, ("choke", "knock_out"))
GRIP_BODY, GRIP_THROAT = map(_effect, ("grip_body", "grip_throat"))
GET_FREE, RELEASE = map(_effect, ("get_free", "release"))
TOPPLE, FALL, RISE = map(_effect, ("topple", "fall", "rise"))
PUSH, WITHDRAW = map(_effect, ("push", "withdraw"))
DISARM, SEIZE, PICK_UP = map(_effect, ("disarm", "seize", "pick_up"))
GIVE, TAKE, CLEAR = map(_effect, ("give", "take", "clear"))
GAIN, DRAIN = map(_effect, ("gain", "drain"))
GAIN_GROUND = len(v.EFFECTS)  # what `run` does, which no rules file can name
WOUNDING = sum(1 << _effect(name) for name in v.HEALTH_EFFECTS)
ON_THE_TARGET = sum(1 << _effect(name) for name in v.AIMED_EFFECTS)

TURN_START, TURN_END, DEFENCE, FREE, CLEARED, ACTION = range(len(v.UNTILS))
NEVER, EACH_TURN, EACH_ROUND = range(len(v.REFILLS))

(
    BEATEN, DRAW, RULING, NERVE_BROKE, WARD_OUT, CAPTURED, CAPTIVE_KILLED, ESCAPED, HELD_OUT,
) = range(len(v.ENDINGS))  # fmt: skip

# The facts, a byte for each line. The conditions of the actor and of the target are two more.
FACTS = (
    *v.PAIR_FACTS,
    *v.OWN_FACTS, "may_wait", "runner",
    *(f"target_{fact}" for fact in v.OWN_FACTS), "covered", "target_covered",
)  # fmt: skip
OWN_BYTE, TARGET_BYTE, CONDITIONS_BYTE, TARGET_CONDITIONS_BYTE = 8, 16, 24, 32
APPROACHED_FACT, MAY_WAIT_FACT, RUNNER_FACT = map(FACTS.index, ("approached", "may_wait", "runner"))
COVERED_FACT, TARGET_COVERED_FACT = map(FACTS.index, ("covered", "target_covered"))

# What can change a pool, in the order of `pools.action_terms` and `pools.defence_terms`.
ALWAYS = ("prone", "wounded", "conditions", "modifier")
ACTION_TERMS = (*v.TERMS, *ALWAYS)
DEFENCE_TERMS = ("bare_hands", "parry", "successes", "tokens", *ALWAYS)

# The first moves are the same under all rules: the fixed actions, at the first enemy where they
# name one, and then the first nine of them again for each of three more enemies.
FIXED_MOVES = [(action, 0) for action in range(len(ACTIONS))] + [
    (action, slot) for slot in (1, 2, 3) for action in range(RETREAT)
]


def bits(names: Iterable[str], among: tuple[str, ...]) -> int:
    """A set of names as an integer with a bit for each."""
    return sum(1 << among.index(name) for name in set(names))


def named(mask: int, among: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for at, name in enumerate(among) if int(mask) >> at & 1)
