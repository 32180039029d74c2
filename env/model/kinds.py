"""What kind of technique something is, judged by its needs and effects and never by its name."""

from .rules import Rules
from .techniques import Action, Defence, Effect, Technique
from .vocabulary import AIMED_EFFECTS, HEALTH_EFFECTS

_GRIPS = ("grip_body", "grip_throat")
_GRIP_FACTS = ("grip", "throat_grip", "holding", "target_held", "target_throat_held")
_BREAKS_AWAY = ("push", "withdraw", "topple", "fall")
_POSITIONAL = (*_GRIPS, "get_free", "release", "withdraw", "rise", "clear")
_RECOVERIES = ("rise", "clear", "pick_up", "gain")


def on_landing(action: Action) -> tuple[Effect, ...]:
    """All that can follow when a technique lands, its critical too, or when a defence holds."""
    return (*action.effects, *action.effect_lists.get("critical", ()))


def may(action: Action, *effects: str) -> bool:
    """Whether one of these effects is among those."""
    return any(effect.kind in effects for effect in on_landing(action))


def wounds(action: Action) -> bool:
    """Whether it can take health."""
    return may(action, *HEALTH_EFFECTS)


def injures(action: Action, rules: Rules) -> bool:
    """Whether it can take health, or a counter that is a second health."""
    return any(map(rules.injures, on_landing(action)))


def harms(action: Action, rules: Rules) -> bool:
    """Whether it can injure, or take breath."""
    return injures(action, rules) or may(action, "choke")


def can_win(action: Action, rules: Rules) -> bool:
    """Whether it is a way to put an enemy out. A fixed hurt beside other effects is a means."""
    injuries = [effect for effect in on_landing(action) if rules.injures(effect)]
    grows = any(effect.counts or isinstance(effect.amount, str) for effect in injuries)
    only_injures = bool(action.effects) and all(map(rules.injures, action.effects))
    return grows or only_injures or may(action, "choke", "knock_out")


def disarms(action: Action) -> bool:
    """Whether it can take the weapon from an enemy's hand."""
    return may(action, "disarm", "seize")


def is_positional(technique: Technique) -> bool:
    """Whether it does no more than take or end a grip, back off, or recover."""
    return all(effect.kind in _POSITIONAL for effect in on_landing(technique))


def is_recovery(technique: Technique) -> bool:
    """Whether it only restores its actor: its feet, its weapon, a counter, or from a condition."""
    return all(effect.kind in _RECOVERIES for effect in on_landing(technique))


def is_retreat(technique: Technique) -> bool:
    """Whether it backs off, and does nothing to an enemy."""
    return technique.does("withdraw") and not may(technique, *AIMED_EFFECTS)


def is_blow(technique: Technique, rules: Rules) -> bool:
    """Whether it needs no grip, and does nothing to an enemy but injure it."""
    on_the_enemy = [effect for effect in technique.effects if effect.kind in AIMED_EFFECTS]
    return (
        bool(on_the_enemy) and all(map(rules.injures, on_the_enemy)) and not _needs_grip(technique)
    )


def is_set_up(technique: Technique, rules: Rules) -> bool:
    """Whether it only prepares another blow: a quick shove, a feint, or taking aim."""
    prepares = technique.quick or may(technique, "take", "give", "drain")
    return prepares and not (
        can_win(technique, rules) or is_escape(technique) or is_recovery(technique)
    )


def is_escape(technique: Technique) -> bool:
    """Whether it is made to end a grip on its actor."""
    when_held = {("held", True), ("held_by_target", True)} & set(technique.facts)
    return technique.does("get_free") or bool(when_held and technique.does(*_BREAKS_AWAY))


def is_attack(technique: Technique, rules: Rules) -> bool:
    """Whether it is aimed at an enemy, and is more than an escape."""
    return technique.aimed and (can_win(technique, rules) or not is_escape(technique))


def is_hold(technique: Technique, rules: Rules) -> bool:
    """Whether it is an attack that takes a grip, or needs one and keeps it."""
    keeps_grip = _needs_grip(technique) and not technique.does("release", *_BREAKS_AWAY)
    return is_attack(technique, rules) and (technique.does(*_GRIPS) or keeps_grip)


def _needs_grip(technique: Technique) -> bool:
    return any(holds and fact in _GRIP_FACTS for fact, holds in technique.facts)


def only_defends(defence: Defence) -> bool:
    """Whether its dice are all that there is to it: it costs nothing and does nothing else."""
    return not (defence.spend or defence.all_effects)


def most_like(technique: Technique, rules: Rules) -> str | None:
    """The shipped technique that does most nearly the same, if any does. Criticals are too rare
    to count."""
    likenesses = {
        "choke": technique.does("choke"),
        "grab_throat": technique.does("grip_throat"),
        "grab": technique.does("grip_body"),
        "throw": technique.does("topple") or ("grip", True) in technique.facts,
        "strike": any(map(rules.injures, technique.effects)),
        "retreat": technique.does("push", "withdraw"),
        "stand": technique.does("rise", "clear"),
    }
    return next((name for name, alike in likenesses.items() if alike), None)


def kind_of_condition(name: str, rules: Rules) -> str | None:
    """What a condition leaves its bearer: `hampered`, `exposed`, `primed` or `guarded`.

    None for one that changes no roll, and that nothing needs.
    """
    condition, own, others = rules.conditions[name], (name, True), (f"target_{name}", True)
    attack, defence = condition.actions, condition.defences
    for one in rules.modifiers.values():
        on_attacks = one.dice * any(action in rules.techniques for action in one.to)
        on_defences = one.dice * any(action not in rules.techniques for action in one.to)
        attack += on_attacks * (own in one.facts) - on_defences * (others in one.facts)
        defence += on_defences * (own in one.facts) - on_attacks * (others in one.facts)
    needs = {fact for technique in rules.techniques.values() for fact in technique.facts}
    bars_defences = [action in rules.defence_names for action in condition.bars]
    likenesses = {
        "hampered": attack < 0 or not all(bars_defences),
        "exposed": defence < 0 or any(bars_defences) or others in needs,
        "primed": attack > 0 or own in needs,
        "guarded": defence > 0,
    }
    return next((kind for kind, alike in likenesses.items() if alike), None)
