"""What kind of technique something is, judged by its needs and effects and never by its name."""

from .techniques import Technique
from .vocabulary import COUNTING_EFFECTS, HEALTH_EFFECTS

_GRIPS = ("grip_body", "grip_throat")
_GRIP_FACTS = ("grip", "throat_grip", "holding", "target_held", "target_throat_held")
_BREAKS_AWAY = ("push", "withdraw", "topple", "fall")
_POSITIONAL = (*_GRIPS, "get_free", "release", "withdraw", "rise", "clear")


def wounds(technique: Technique) -> bool:
    """Whether it takes health when it lands."""
    return technique.does(*HEALTH_EFFECTS)


def can_win(technique: Technique) -> bool:
    """Whether it is a way to put an enemy out. A fixed hurt beside other effects is a means."""
    only_hurts = all(effect.kind in HEALTH_EFFECTS for effect in technique.effects)
    return only_hurts or technique.does(*COUNTING_EFFECTS, "knock_out")


def harms(technique: Technique) -> bool:
    """Whether it takes health or breath when it lands."""
    return wounds(technique) or technique.does("choke")


def disarms(technique: Technique) -> bool:
    """Whether it takes the weapon from an enemy's hand."""
    return technique.does("disarm", "seize")


def is_positional(technique: Technique) -> bool:
    """Whether it does no more than take or end a grip, back off, or recover."""
    return all(effect.kind in _POSITIONAL for effect in technique.effects)


def is_escape(technique: Technique) -> bool:
    """Whether it is made to end a grip on its actor."""
    when_held = {("held", True), ("held_by_target", True)} & set(technique.facts)
    return technique.does("get_free") or bool(when_held and technique.does(*_BREAKS_AWAY))


def is_attack(technique: Technique) -> bool:
    """Whether it is aimed at an enemy, and is more than an escape."""
    return technique.aimed and (can_win(technique) or not is_escape(technique))


def is_hold(technique: Technique) -> bool:
    """Whether it is an attack that takes a grip, or needs one and keeps it."""
    needs_grip = any(holds and fact in _GRIP_FACTS for fact, holds in technique.facts)
    keeps_grip = needs_grip and not technique.does("release", *_BREAKS_AWAY)
    return is_attack(technique) and (technique.does(*_GRIPS) or keeps_grip)


def most_like(technique: Technique) -> str | None:
    """The shipped technique that does most nearly the same, if any does."""
    likenesses = {
        "choke": technique.does("choke"),
        "grab_throat": technique.does("grip_throat"),
        "grab": technique.does("grip_body"),
        "throw": technique.does("topple") or ("grip", True) in technique.facts,
        "strike": wounds(technique),
        "retreat": technique.does("push", "withdraw"),
        "stand": technique.does("rise", "clear"),
    }
    return next((name for name, alike in likenesses.items() if alike), None)
