"""Which actions prepare which: by meeting a need, or by bringing about a bonus."""

from collections.abc import Collection, Iterable, Iterator

from ...env.model.kinds import on_landing
from ...env.model.rules import Rules
from ...env.model.techniques import Effect, Technique
from ...env.model.vocabulary import CONDITION_EFFECTS, OWN_FACTS, PAIR_FACTS

Fact = tuple[str, bool]
Causes = tuple[Effect, ...]
"""Effects that would each bring something about, the one to prefer first. They have no amounts."""

_GRIPS = (Effect("grip_body"), Effect("grip_throat"))

_CAUSES: dict[Fact, Causes] = {
    ("grip", True): _GRIPS,
    ("holding", True): _GRIPS,
    ("target_held", True): _GRIPS,
    ("throat_grip", True): _GRIPS[1:],
    ("target_throat_held", True): _GRIPS[1:],
    ("target_prone", True): (Effect("topple"),),
    ("target_armed", False): (Effect("disarm"), Effect("seize")),
    ("weapon_on_floor", True): (Effect("disarm"),),
}

# The same by an action of either fighter.
_ANY_CAUSES = _CAUSES | {
    **{(fact, True): _GRIPS for fact in ("held", "held_by_target", "target_holding")},
    **{(fact, True): (Effect("topple"), Effect("fall")) for fact in ("prone", "target_prone")},
    ("throat_held", True): _GRIPS[1:],
    ("target_armed", False): (),  # a sheet may simply have no weapon
    ("weapon_on_floor", True): (Effect("disarm"), Effect("seize")),
}


def enablers_of(name: str, rules: Rules) -> list[set[str]]:
    """For each thing that must happen before an action is legal, the actions that can do it."""
    found = []
    if name in rules.defence_names and name != "endure":
        found.append({n for n, its in rules.techniques.items() if name in its.defences})
    actions = {**rules.techniques, **rules.defences}
    for fact, holds in actions[name].facts if name in actions else ():
        own = fact.removeprefix("target_")
        causes = _ANY_CAUSES.get((fact, holds), ())
        if holds and own in rules.conditions:
            causes = Effect("give", own), Effect("take", own)
        if causes:
            found.append({n for n, its in actions.items() if set(causes) & set(its.all_effects)})
    return found


def chain_of(
    name: str, rules: Rules, attacks: Collection[str], later: frozenset[str] = frozenset()
) -> set[str]:
    """A technique or a defence, with the shortest ways among `attacks` to meet its needs."""
    chain, later = {name}, later | {name}
    others = [other for other in attacks if other not in later]
    for causes in _needs(name, rules):
        providers = (
            [o for o in others if cause in _results(rules.techniques[o])] for cause in causes
        )
        # Counting needs, and not following each provider's own chain, keeps the search small.
        needs = {o: len(_needs(o, rules)) for o in next(filter(None, providers), [])}
        for other in needs:
            if needs[other] == min(needs.values()) and other not in chain:
                chain |= chain_of(other, rules, attacks, later | chain)
    return chain


def helps(setup: str, attack: str, rules: Rules) -> bool:
    """Whether one technique brings about a modifier that favours another, pays for it, or leaves
    its target unable to pay for a defence."""
    return not _results(rules.techniques[setup]).isdisjoint(_advantages(attack, rules))


def _needs(name: str, rules: Rules) -> list[Causes]:
    action = rules.techniques.get(name) or rules.defences[name]
    return [*_causes(action.facts), *[_GRIPS[:1]] * ("shift" in action.terms)]


def _advantages(name: str, rules: Rules) -> Iterator[Effect]:
    technique = rules.techniques[name]
    defences = rules.defences_against(technique)
    for modifier in rules.modifiers.values():
        is_bonus, facts = modifier.dice > 0, list[Fact]()
        if name in modifier.to:
            facts += [(fact, holds == is_bonus) for fact, holds in modifier.facts]
        if set(defences) & set(modifier.to) and name in (modifier.against or (name,)):
            facts += [(_of_the_other(fact), holds != is_bonus) for fact, holds in modifier.facts]
        for causes in _causes(facts if modifier.dice else ()):
            yield from causes
    yield from (Effect("gain", counter) for counter in technique.spend)
    for defence in map(rules.defence, defences):
        yield from (Effect("drain", counter) for counter in defence.spend)


def _of_the_other(fact: str) -> str:
    """A defender's fact, as its attacker would state it. Empty if no effect causes it."""
    if fact in PAIR_FACTS:
        return {"grip": "held_by_target", "held_by_target": "grip"}.get(fact, "")
    return fact.removeprefix("target_") if fact.startswith("target_") else f"target_{fact}"


def _causes(facts: Iterable[Fact]) -> Iterator[Causes]:
    for fact, holds in facts:
        own = fact.removeprefix("target_")
        if (fact, holds) in _CAUSES:
            yield _CAUSES[fact, holds]
        elif holds and fact and own not in (*PAIR_FACTS, *OWN_FACTS):
            yield (Effect("take" if own == fact else "give", own),)


def _results(technique: Technique) -> set[Effect]:
    """What can follow when it lands."""
    return {
        Effect(effect.kind, effect.argument if effect.kind in CONDITION_EFFECTS else effect.counter)
        for effect in on_landing(technique)
    }
