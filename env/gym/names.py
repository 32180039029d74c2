"""A name for each feature that the v1 environments observe. `features.py` writes them."""

from ..kernel.fields import observed_fields
from ..model.rules import Rules

SHEET = ("present", "full_health", "body_cover", "throat_cover", "soak", "modifier")
STANDING = ("out", "fled", "yielded", "health", "health_share", "frailty")
GRIPS = ("holds_body", "holds_throat", "held", "throat_held")
TURN = ("place_in_order", "has_acted", "has_the_turn", "is_involved", "was_charged")
WEAPON = ("present", "damage", "close_penalty", "dice", "block", "reach")
ROLE = (
    "protected", "captive", "leader", "has_morale", "breaks_at", "runner", "runs_left",
    "rounds_to_hold", "covered",
)  # fmt: skip
COUNTER = ("left", "share", "full")
TIES = ("contact", "holds", "held_by")
PHASE = ("deciding", "approached", "meeting", "defending", "successes")


def action_sets(rules: Rules) -> dict[str, list[str]]:
    """The actions that have features of their own, by the fields of `features.LAYOUT`."""
    known = rules.techniques.items()
    sets = {
        "trained": set(rules.trained),
        "rolled": {name for name, one in known if one.skill},
        "harmful": {
            n for n, one in known if one.does("choke") or any(map(rules.injures, one.effects))
        },
        "opposed": {name for name, one in known if rules.defences_against(one)},
        "defences": {*rules.defence_names} - ({"endure"} if rules.may_endure else set()),
    }
    return {key: [name for name in rules.actions if name in sets[key]] for key in sets}


def has_soak_rolls(rules: Rules) -> bool:
    return bool(rules.soak_roll) or any(worn.soak_dice for worn in rules.clothing.values())


def seat_names(seats: int) -> tuple[list[str], list[str]]:
    """Those of the viewer's side, and those of the other."""
    enemies = [f"enemy_{n + 1}" for n in range(seats)] if seats > 1 else ["enemy"]
    return ["self", *(f"ally_{n}" for n in range(1, seats))], enemies


def feature_names(rules: Rules, seats: int, goals: bool) -> tuple[str, ...]:
    sets, (allies, enemies) = action_sets(rules), seat_names(seats)
    fighter = [
        *SHEET,
        *STANDING,
        *(field.name for field in observed_fields(rules)),
        *GRIPS,
        *TURN,
        *_each("weapon", WEAPON),
        *_each("own_weapon", (*WEAPON, "in_hand", "on_floor")),
        *_each("skill", rules.all_skills),
        *_each("knows", sets["trained"]),
        *_each("condition", rules.numbered_conditions),
        *(f"counter.{name}.{part}" for name in rules.numbered_counters for part in COUNTER),
        *["soak_dice"] * has_soak_rolls(rules),
    ]
    ties = [f"{tie}.{enemy}" for enemy in enemies for tie in TIES]
    prospects = [
        f"{whose}_{feature}.{action}"
        for whose in ("my", "its")
        for action in sets["rolled"]
        for feature in (("chance", "harm") if action in sets["harmful"] else ("chance",))
    ]
    names = []
    for team, last in ((allies, ties), (enemies, prospects)):
        role = [*ROLE, *_each("behind", team)] if goals else []
        names += [f"{seat}.{name}" for seat in team for name in (*fighter, *role, *last)]
    names += [*PHASE, *_each("against", sets["opposed"]), *_each("holds", sets["defences"])]
    has_quick = any(technique.quick for technique in rules.techniques.values())
    return (*names, *["used_quick"] * has_quick, "rounds_left")


def _each(prefix: str, names: list[str] | tuple[str, ...]) -> list[str]:
    return [f"{prefix}.{name}" for name in names]
