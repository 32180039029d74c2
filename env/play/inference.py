"""What can be told of a rulebook's facts and figures without playing it."""

from collections.abc import Iterable, Iterator, Sequence

from ..model import sums
from ..model import vocabulary as v
from ..model.bases import SHIPPED
from ..model.fighters import Fighter
from ..model.rules import Rules
from ..model.techniques import Action

Facts = Iterable[tuple[str, bool]]

# What else holds whenever a fact does, as the actor chooses its action.
_IMPLIES = {
    "throat_grip": ("grip", "target_throat_held"),
    "grip": ("contact", "holding", "target_held"),
    "held_by_target": ("contact", "held", "target_holding"),
    "contact": ("reach", "engaged"),
    "throat_held": ("held",),
    "target_throat_held": ("target_held",),
    "held": ("engaged",),
    "holding": ("engaged",),
    "outnumbered": ("engaged",),
}
_AFTER_AN_APPROACH = ("engaged", "not prone", "not held", "not holding")
# The facts that no fight starts with, by the effects that bring them about.
_BRINGS = {
    "grip_body": ("grip", "held_by_target", "held", "holding"),
    "grip_throat": ("grip", "held_by_target", "held", "holding", "throat_grip", "throat_held"),
    "topple": ("prone",),
    "fall": ("prone",),
}


def actions_of(rules: Rules) -> dict[str, Action]:
    return {**rules.techniques, **rules.defences}


def implied(rules: Rules, needs: Facts, *, in_turn: bool) -> list[str]:
    """Some needs and all that follows from them. `in_turn` is false for one who answers."""
    implies = dict(_IMPLIES)
    if not _may_follow_an_approach(rules):
        implies["approached"] = _AFTER_AN_APPROACH
    for name, condition in rules.conditions.items():
        implies[name] = ("held",) * (condition.until == "free")
        implies[f"target_{name}"] = ("target_held",) * (condition.until == "free")
    facts = [fact if holds else f"not {fact}" for fact, holds in needs]
    facts += ["not approached"] * (not in_turn)
    if "reach" in facts and "not armed" in facts:
        facts.append("contact")
    for fact in facts:  # The list grows meanwhile.
        facts += [other for other in implies.get(fact, ()) if other not in facts]
    return facts


def _may_follow_an_approach(rules: Rules) -> bool:
    """Whether anything can happen between an approach and the action that ends the turn."""
    intercept = rules.techniques.get("intercept")
    return (
        any(technique.quick for technique in rules.techniques.values())
        or any(defence.all_effects for defence in rules.defences.values())
        or intercept not in (None, SHIPPED["techniques"]["intercept"])
    )


def conditions_from(actions: Iterable[Action], kinds: Sequence[str] = ("give", "take")) -> set[str]:
    effects = (effect for action in actions for effect in action.all_effects)
    return {str(argument) for kind, argument in effects if kind in kinds}


def gained_within_a_turn(rules: Rules) -> set[str]:
    """The conditions that a fighter can come by in its own turn, and still act."""
    quick = [technique for technique in rules.techniques.values() if technique.quick]
    answers = [one for name, one in actions_of(rules).items() if name not in rules.own_techniques]
    return conditions_from(quick, ["take"]) | conditions_from(answers)


def possible_facts(rules: Rules, conditions: set[str]) -> set[str]:
    """The facts that play can bring about, from a start with these conditions."""
    possible, actions = set(conditions), actions_of(rules).values()
    for _ in actions:
        for action in actions:
            if not lacking(rules, action.facts, possible):
                brought = (_BRINGS.get(effect.kind, ()) for effect in action.all_effects)
                possible.update(conditions_from([action]), *brought)
    return possible


def lacking(rules: Rules, needs: Facts, possible: set[str]) -> list[str]:
    missing = set(rules.conditions).union(*_BRINGS.values()) - possible
    return [fact for fact, holds in needs if holds and fact.removeprefix("target_") in missing]


def greatest(
    rules: Rules, written: int | str, actor: Fighter | None, cast: Sequence[Fighter] = ()
) -> int:
    """What a sum cannot pass for this actor against any of a cast. With no actor, for anyone."""

    def spans() -> Iterator[tuple[str, tuple[int, int]]]:
        yield "throw_damage", (rules.throw_damage, rules.throw_damage)
        for skill in rules.all_skills if actor else ():
            assert actor
            theirs = [rules.skill_of(sheet, skill) for sheet in cast] or [0, v.MAX_AMOUNT]
            yield skill, (dice := rules.skill_of(actor, skill), dice)
            yield f"target_{skill}", (min(theirs), max(theirs))

    return sums.greatest(written, dict(spans()))
