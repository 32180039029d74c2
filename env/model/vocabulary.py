"""The fixed words of the rules language, and its limits. The kernel numbers them in this order."""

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
OWN_FACTS = ("prone", "armed", "held", "throat_held", "holding")
TERMS = ("close", "clothing", "throat", "throat_clothing", "shift", "held", "weapon")
EFFECTS = (
    "wound",
    "weapon_wound",
    "hurt",
    "choke",
    "knock_out",
    "grip_body",
    "grip_throat",
    "get_free",
    "topple",
    "push",
    "disarm",
    "seize",
    "give",
    "release",
    "fall",
    "rise",
    "withdraw",
    "pick_up",
    "take",
    "clear",
)
UNTILS = ("turn_start", "turn_end", "defence", "free", "cleared")

AIMED_FACTS = PAIR_FACTS[: PAIR_FACTS.index("engaged")]
AIMED_TERMS = ("clothing", "throat_clothing", "shift")
AIMED_EFFECTS = EFFECTS[: EFFECTS.index("release")]
HEALTH_EFFECTS = ("wound", "weapon_wound", "hurt")
COUNTING_EFFECTS = ("wound", "weapon_wound", "choke")
CONDITION_EFFECTS = ("give", "take", "clear")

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
MAX_ADDED_SKILLS = 4
MAX_NEEDS = 8
MAX_EFFECTS = 6
MAX_DEFENCES = 4
MAX_AMOUNT = 30
MAX_HEALTH = 100
MAX_ROUNDS = 200
