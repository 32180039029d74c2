"""Where each rule comes from, and the other ways to read the book."""

from typing import Any, Literal

Tag = Literal["book", "reading", "house", "yours"]

# Where each setting's default comes from: the rulebook states it, its worked examples imply it
# but allow another reading, or the page is silent and the choice is ours.
TAGS: dict[str, Tag] = {
    "sides": "house",
    "success_on": "house",
    "min_defence_dice": "reading",
    "token_penalty": "book",
    "action_gives_token": "reading",
    "defence_gives_token": "reading",
    "round_limit": "house",
    "control_zone": "book",
    "throat_penalty": "book",
    "shift_bonus": "house",
    "throw_damage": "house",
    "melee_escape": "reading",
    "allow_wait": "house",
    "held_penalty": "house",
    "prone_penalty": "house",
    "bare_block_penalty": "house",
    "breath": "house",
    "weapons": "house",
    "clothing": "house",  # As a whole: only its three shipped body penalties are the book's.
    "explode_on": "house",
    "double_on": "house",
    "cancel_on": "house",
    "contest": "reading",
    "wounded": "house",
    "skills": "house",
    "techniques": "house",  # As a whole: the book names most of them, but gives few figures.
    "conditions": "house",
}
CLOTHING_TAGS: dict[str, Tag] = {"body": "book", "throat": "house", "soak": "house"}

# The other ways to read the rulebook, as changes to the defaults: `rules.but(**READINGS[name])`.
READINGS: dict[str, dict[str, Any]] = {
    "reaction": {"action_gives_token": False, "defence_gives_token": True},
    "last_die": {"min_defence_dice": 1},
    "no_melee_escape": {"melee_escape": False},
}
