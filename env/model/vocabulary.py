"""The fixed words of the rules language, and its limits. The kernel numbers them in this order."""

from typing import Literal, NamedTuple

SKILLS = ("melee", "dodge", "athletics", "acrobatics")

# Facts about a pair of fighters, and about one; after `target_` the latter are the target's.
PAIR_FACTS = (
    "contact",
    "reach",
    "grip",
    "throat_grip",
    "held_by_target",
    "engaged",
    "approached",
    "weapon_on_floor",
)
OWN_FACTS = ("prone", "armed", "held", "throat_held", "holding", "outnumbered")
TERMS = ("close", "clothing", "throat", "throat_clothing", "shift", "held", "weapon")
DEFENCE_TERMS = ("bare_hands", "weapon_block")


class EffectKind(NamedTuple):
    on: Literal["target", "actor"]
    takes: Literal["number", "condition", "counter"] | None = None
    counts: bool = False
    """Whether it counts the successes that land."""


EFFECT_KINDS = {
    "wound": EffectKind("target", "number", counts=True),
    "weapon_wound": EffectKind("target", "number", counts=True),
    "hurt": EffectKind("target", "number"),
    "choke": EffectKind("target", counts=True),
    "knock_out": EffectKind("target"),
    "grip_body": EffectKind("target"),
    "grip_throat": EffectKind("target"),
    "get_free": EffectKind("target"),
    "topple": EffectKind("target"),
    "push": EffectKind("target"),
    "disarm": EffectKind("target"),
    "seize": EffectKind("target"),
    "give": EffectKind("target", "condition"),
    "release": EffectKind("actor"),
    "fall": EffectKind("actor"),
    "rise": EffectKind("actor"),
    "withdraw": EffectKind("actor"),
    "pick_up": EffectKind("actor"),
    "take": EffectKind("actor", "condition"),
    "clear": EffectKind("actor", "condition"),
    "gain": EffectKind("actor", "counter"),
    "drain": EffectKind("target", "counter"),
}
EFFECTS = tuple(EFFECT_KINDS)
UNTILS = ("turn_start", "turn_end", "defence", "free", "cleared", "action")
REFILLS = ("never", "turn_start", "round")
CLOTHED = "clothed"
# Rules of format 1 could give these names to their own entries, and where they do, those count.
LATELY_RESERVED = ("endure", "successes", "weapon_damage", "throw_damage", "outnumbered")

AIMED_FACTS = PAIR_FACTS[: PAIR_FACTS.index("engaged")]
AIMED_TERMS = ("clothing", "throat_clothing", "shift")
AIMED_EFFECTS = tuple(name for name, kind in EFFECT_KINDS.items() if kind.on == "target")
HEALTH_EFFECTS = tuple(name for name, kind in EFFECT_KINDS.items() if kind.takes == "number")
COUNTING_EFFECTS = tuple(name for name, kind in EFFECT_KINDS.items() if kind.counts)
CONDITION_EFFECTS = tuple(name for name, kind in EFFECT_KINDS.items() if kind.takes == "condition")
COUNTER_EFFECTS = tuple(name for name, kind in EFFECT_KINDS.items() if kind.takes == "counter")

# Every rulebook gives these actions the same numbers, even one that it removes.
ACTIONS = (
    "approach",
    "strike",
    "grab",
    "grab_throat",
    "throw",
    "choke",
    "overpower",
    "wriggle",
    "break_grip",
    "retreat",
    "stand",
    "wait",
    "intercept",
    "let_in",
    "dodge",
    "block",
    "resist_athletics",
    "resist_acrobatics",
)
DEFENCES = ACTIONS[ACTIONS.index("dodge") :]
# The next numbers: a runner's action, and a contest that the GM calls.
OCCASIONAL = ("run", "improvised")
FRAME = ("approach", "intercept", "let_in", "wait", *OCCASIONAL)

# How a fight can end. `beaten` is reported under the name of the action that did it.
ENDINGS = (
    "beaten",
    "draw",
    "ruling",
    "nerve_broke",
    "ward_out",
    "captured",
    "captive_killed",
    "escaped",
    "held_out",
)

MAX_SIDE = 8
MAX_ADDED_TECHNIQUES = 16
MAX_CONDITIONS = 8
MAX_TECHNIQUES = 24  # of a blank book
MAX_ADDED_DEFENCES = 8
MAX_ACTIONS = 63  # a bit for each in a signed word
MAX_SKILLS = 12
MAX_COUNTERS = 4
MAX_FULL = 20
MAX_MODIFIERS = 16
MAX_PARTS = 5
MAX_WORD = 40
MAX_DICE = 390
MAX_NEEDS = 8
MAX_EFFECTS = 6
MAX_DEFENCES = 6
MAX_AMOUNT = 30
MAX_HEALTH = 100
MAX_ROUNDS = 200
