"""Each technique and defence, and the frame of a turn, written as a row of the kernel's tables."""

from collections.abc import Iterable
from typing import Any

from ..model import vocabulary as v
from ..model.rules import Rules
from ..model.sums import parts_of
from ..model.techniques import Action, Defence, Effect, Technique
from . import codes
from .codes import bits
from .layout import (
    BREATH,
    CRITICAL,
    FIRST_COUNTER,
    HEALTH,
    LANDS,
    NO_LIFE,
    NO_NUMBER,
    Rulebook,
    Sum,
)

# The frame of a turn, in the language of rules files, which can only give the approach a price.
FRAME = {
    "approach": Action(
        needs=("not contact", "not prone", "not held", "not holding", "not approached")
    ),
    "wait": Action(),
    "run": Action(needs=("not prone", "not engaged", "not approached")),
    "let_in": Action(),
}
_FRAME_NEEDS, _FRAME_FORBIDS = {"wait": "may_wait", "run": "runner"}, {"approach": "target_covered"}


def actions_of(rules: Rules, improvised: Technique | None) -> dict[str, Action]:
    """All that can be chosen under some rules, and the contest that a GM has called."""
    endure = {"endure": Action()} if rules.may_endure else {}
    defences = {name: rules.defence(name) for name in rules.defence_names if name not in endure}
    found: dict[str, Action] = {**defences, **endure, **rules.techniques, **FRAME}
    if priced := rules.techniques.get("approach"):
        found["approach"] = FRAME["approach"].model_copy(update={"spend": priced.spend})
    if improvised:
        found["improvised"] = improvised.model_copy(update={"needs": (), "spend": {}})
    return found


def write_actions(book: Rulebook, rules: Rules, improvised: Technique | None) -> int:
    """Fill a row for each action, and give the set of those that are in force."""
    names, actions = rules.numbered_actions, actions_of(rules, improvised)
    book["action_count"] = len(names)
    book["actions"]["critical_at"] = book["actions"]["injures_from"] = NO_NUMBER
    for name, action in actions.items():
        row = book["actions"][names.index(name)]
        _write_needs(row, name, action, rules)
        _write_pool(row, name, action, rules)
        _write_effects(row, action, rules)
        if isinstance(action, Technique):
            _write_technique(row, name, action, rules)
    run = book["actions"][codes.RUN]
    run["lengths"][LANDS], run["effects"][0]["kind"] = 1, codes.GAIN_GROUND

    def where(chosen: Iterable[str]) -> int:
        return bits(chosen, names)

    techniques = {name: one for name, one in actions.items() if isinstance(one, Technique)}
    aimed = {name for name, one in techniques.items() if rules.is_aimed(name, one)}
    defences = {name: one for name, one in actions.items() if isinstance(one, Defence)}
    book["own"] = where([*rules.own_techniques, "approach", "wait", "run"])
    book["aimed"] = where(aimed - {"intercept"} | {"approach"})
    book["rolled"] = where(name for name, one in actions.items() if one.skill)
    book["quick"] = where(name for name, one in techniques.items() if one.quick)
    book["paid"] = where(name for name, one in actions.items() if one.spend)
    book["has_thresholds"] = any(one.threshold != 1 for one in techniques.values())
    book["endure"] = where(["endure"] * rules.may_endure)
    book["plain"] = where(n for n, one in defences.items() if not (one.spend or one.all_effects))
    off = ["intercept"] * (not rules.control_zone)
    off += ["break_grip"] * (rules.base == "standard" and not rules.melee_escape)
    return where(actions.keys() - off)


def fact_bits(facts: Iterable[tuple[str, bool]], rules: Rules | None) -> tuple[int, int]:
    """Those that must hold, and those that must not. Only a rules file can name its conditions."""
    places = {fact: at for at, fact in enumerate(codes.FACTS)}
    for at, condition in enumerate(rules.numbered_conditions if rules else ()):
        places[condition] = codes.CONDITIONS_BYTE + at
        places[f"target_{condition}"] = codes.TARGET_CONDITIONS_BYTE + at
    masks = [0, 0]
    for fact, must_hold in facts:
        masks[not must_hold] |= 1 << places[fact]
    return masks[0], masks[1]


def write_sum(row: Sum, written: int | str, rules: Rules, *, in_effect: bool = False) -> None:
    """Add a sum to what a row holds."""
    skills = rules.all_skills
    for sign, word in parts_of(written):
        if isinstance(word, int):
            row["constant"] += sign * word
        elif word == "throw_damage" and (in_effect or word not in skills):
            row["constant"] += sign * rules.throw_damage
        elif in_effect and word in ("successes", "weapon_damage"):
            row[word] += sign
        else:
            row["skills"][row["count"]] = skills.index(word.removeprefix("target_"))
            row["own" if word in skills else "theirs"][row["count"]] = sign
            row["count"] += 1


def _write_needs(row: Any, name: str, action: Action, rules: Rules) -> None:
    conditions = rules.numbered_conditions
    needs, forbids = fact_bits(action.facts, None if name in FRAME else rules)
    needs |= bits(filter(None, [_FRAME_NEEDS.get(name)]), codes.FACTS)
    forbids |= bits(filter(None, [_FRAME_FORBIDS.get(name)]), codes.FACTS)
    if name in rules.own_techniques and rules.is_aimed(name, rules.techniques[name]):
        forbids |= bits(("covered", "target_covered"), codes.FACTS)
    barring = [condition for condition in conditions if name in rules.conditions[condition].bars]
    row["needs"] = needs
    row["forbids"] = forbids | bits(barring, conditions) << codes.CONDITIONS_BYTE
    for counter, price in action.spend.items():
        row["spend"][rules.numbered_counters.index(counter)] = price


def _write_pool(row: Any, name: str, action: Action, rules: Rules) -> None:
    write_sum(row["skill"], action.skill or 0, rules)
    terms = v.DEFENCE_TERMS if isinstance(action, Defence) else v.TERMS
    row["terms"][: len(terms)], row["dice"] = [term in action.terms for term in terms], action.dice
    for at, key in enumerate(rules.numbered_modifiers):
        modifier = rules.modifiers[key]
        row["modifiers"] |= (name in modifier.to) << at
        row["countered_by"] |= (name in modifier.against or not modifier.against) << at


def _write_effects(row: Any, action: Action, rules: Rules) -> None:
    for when, effects in enumerate(action.effect_lists.values()):
        row["lengths"][when] = len(effects)
        for at, effect in enumerate(effects):
            _write_effect(row["effects"][when * v.MAX_EFFECTS + at], effect, rules)
    row["does"] = bits((effect.kind for effect in action.effects), v.EFFECTS)
    row["blows"] = sum(effect.kind in v.HEALTH_EFFECTS for effect in action.effects)
    lives = [HEALTH] if row["blows"] else []
    lives += [
        FIRST_COUNTER + rules.numbered_counters.index(effect.counter)
        for effect in action.effects
        if effect.counter and rules.injures(effect)
    ]
    row["takes"] = [*lives, BREATH if action.does("choke") else NO_LIFE][0]
    lists = row["effects"].reshape(-1, v.MAX_EFFECTS)[[LANDS, CRITICAL]].ravel()
    counted = lists[lists["amount"]["successes"] != 0]
    wounds = codes.WOUNDING >> counted["kind"].astype(int) & 1
    grows = wounds & (counted["amount"]["successes"] > 0)
    row["counts"], row["only_grows"] = len(counted) > 0, len(counted) == 1 and grows.all()


def _write_effect(row: Any, effect: Effect, rules: Rules) -> None:
    row["kind"], amount = v.EFFECTS.index(effect.kind), row["amount"]
    if effect.kind in v.CONDITION_EFFECTS:
        row["index"] = rules.numbered_conditions.index(str(effect.argument))
    if effect.counter:
        row["index"] = rules.numbered_counters.index(effect.counter)
    amount["successes"] = effect.kind in v.COUNTING_EFFECTS
    amount["weapon_damage"] = effect.kind == "weapon_wound"
    write_sum(amount, effect.amount or 0, rules, in_effect=True)


def _write_technique(row: Any, name: str, technique: Technique, rules: Rules) -> None:
    row["defences"] = bits(rules.defences_against(technique), rules.numbered_actions)
    row["pierces"], row["with_weapon"] = technique.pierces, technique.does("weapon_wound")
    write_sum(row["threshold"], technique.threshold, rules)
    if critical := technique.critical:
        row["critical_at"] = critical.at
    can_soak = rules.soak_roll or any(worn.soak_dice for worn in rules.clothing.values())
    if technique.pierces or not can_soak:
        return
    if any(map(rules.injures, technique.effects)):
        row["injures_from"] = 0
    elif critical and any(map(rules.injures, critical.effects)):
        row["injures_from"] = critical.at
