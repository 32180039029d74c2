"""What the v0 environments can express, and the names of what they observe."""

from ..model.rules import SHIPPED, Rules
from ..model.techniques import Technique
from .observations import MAX_SIDE

CONDITION = (
    "skill.melee", "skill.dodge", "skill.athletics", "skill.acrobatics", "health", "frailty",
    "weapon.present", "weapon.damage", "weapon.close_penalty", "body_cover", "throat_cover",
    "breath_lost", "tokens", "prone", "holds_body", "holds_throat",
)  # fmt: skip
ROLLED = (
    "strike", "grab", "grab_throat", "throw", "choke", "overpower", "wriggle", "break_grip",
    "intercept",
)  # fmt: skip
PROSPECTS = (*(f"chance.{name}" for name in ROLLED), "harm.strike", "harm.throw", "harm.choke")
MOMENT = (
    "in_contact", "has_the_turn", "approached", "meeting", "defending", "against.blow",
    "against.grab_throat", "against.throw", "successes", "holds.first_defence",
    "holds.second_defence", "first_in_order", "rounds_left",
)  # fmt: skip

DUEL_NAMES = (
    *(f"{seat}.{name}" for seat in ("self", "enemy") for name in CONDITION + PROSPECTS),
    *MOMENT,
)


def _scene_names() -> tuple[str, ...]:
    enemies = [f"enemy_{n + 1}" for n in range(MAX_SIDE)]
    seats = ["self", *(f"ally_{n}" for n in range(1, MAX_SIDE)), *enemies]
    ties = [f"{tie}.foe_{n + 1}" for tie in ("contact", "holds") for n in range(MAX_SIDE)]
    fighter = (*CONDITION, "present", "turns_to_wait", "is_involved", *ties)
    return (
        *(f"{seat}.{name}" for seat in seats for name in fighter),
        *(f"{enemy}.my_{name}" for enemy in enemies for name in PROSPECTS),
        *MOMENT,
    )


SCENE_NAMES = _scene_names()


def unseen_keys(rules: Rules) -> list[str]:
    """The keys of a rulebook that change a fight in ways that these figures do not show."""
    keys = [key for key in ("conditions", "skills", "wounded") if getattr(rules, key)]
    if _play_of(rules.techniques) != _play_of(SHIPPED["techniques"]):
        keys.insert(0, "techniques")
    for name, weapon in rules.weapons.items():
        extras = {"dice": weapon.dice, "block": weapon.block, "reach": not weapon.reach}
        keys += [f"weapons.{name}.{key}" for key, is_used in extras.items() if is_used]
    return keys + [f"clothing.{name}.soak" for name, worn in rules.clothing.items() if worn.soak]


def _play_of(techniques: dict[str, Technique]) -> dict[str, object]:
    wording = {"label": None, "narration": None}
    return {name: dict(technique) | wording for name, technique in techniques.items()}
