"""The actions that some rules offer, sorted by what they do and need, and the plans they make."""

import functools
from collections.abc import Callable, Iterator, Mapping

from ...env.model import kinds
from ...env.model.rules import Rules
from ...env.model.techniques import Effect, Technique
from ...env.model.vocabulary import OWN_FACTS, PAIR_FACTS

# A plan names the attacks that it keeps. Whatever is no attack stays open under every plan.
Plans = Mapping[str, tuple[str, ...]]

# A plan is called after the technique that it is built on, but for these. They come first.
PLAN_NAMES = {"strike": "striking", "choke": "choking", "throw": "throwing"}

# Every plan is set against every other, so past this many the rest are taken together.
MOST_DERIVED, THE_REST = 8, "the_rest"

_GRIPS = (Effect("grip_body"), Effect("grip_throat"))

# The effects that make a fact hold, or fail, the one to prefer first.
_CAUSES = {
    ("grip", True): _GRIPS,
    ("holding", True): _GRIPS,
    ("target_held", True): _GRIPS,
    ("throat_grip", True): _GRIPS[1:],
    ("target_throat_held", True): _GRIPS[1:],
    ("target_prone", True): (Effect("topple"),),
    ("target_armed", False): (Effect("disarm"), Effect("seize")),
    ("weapon_on_floor", True): (Effect("disarm"),),
}


@functools.lru_cache(maxsize=64)
def plans_of(rules: Rules) -> Plans:
    """A plan for each attack that wins fights, with the attacks that prepare it.

    Any other attack gets a plan too: itself, on top of the first of those that is as much a matter
    of grips as it is.
    """
    attacks = attacks_of(rules)
    heads = [name for name in dict.fromkeys((*PLAN_NAMES, *attacks)) if name in attacks]
    plans = {
        name: _chain(name, rules) for name in heads if kinds.can_win(rules.techniques[name], rules)
    }
    basic, holds = list(plans.values()), set(holds_of(rules))
    for name in heads:
        if not any(name in plan for plan in basic):
            chain = _chain(name, rules)
            alike = [plan for plan in basic if bool(plan & holds) == bool(chain & holds)]
            plans[name] = chain.union(*(alike or basic)[:1])
    if len(plans) > MOST_DERIVED:
        plans[THE_REST] = set().union(*map(plans.pop, list(plans)[MOST_DERIVED - 1 :]))
    return {
        head if PLAN_NAMES.get(head) in plans else PLAN_NAMES.get(head, head): tuple(
            name for name in attacks if name in plan
        )
        for head, plan in plans.items()
    }


def _chain(name: str, rules: Rules, later: frozenset[str] = frozenset()) -> set[str]:
    """An attack, with the shortest ways to meet each of its needs."""
    chain, later = {name}, later | {name}
    others = [other for other in attacks_of(rules) if other not in later]
    for causes in _wants(rules.techniques[name]):
        providers = (
            [o for o in others if cause in rules.techniques[o].effects] for cause in causes
        )
        # Counting needs, and not following each provider's own chain, keeps the search small.
        wants = {
            o: len(list(_wants(rules.techniques[o]))) for o in next(filter(None, providers), [])
        }
        for other in wants:
            if wants[other] == min(wants.values()) and other not in chain:
                chain |= _chain(other, rules, later | chain)
    return chain


def _wants(technique: Technique) -> Iterator[tuple[Effect, ...]]:
    """For each need or bonus that another technique can bring about, the effects that would."""
    for fact, holds in technique.facts:
        if (fact, holds) in _CAUSES:
            yield _CAUSES[fact, holds]
        elif holds and fact not in (*PAIR_FACTS, *OWN_FACTS):
            kind = "give" if fact.startswith("target_") else "take"
            yield (Effect(kind, fact.removeprefix("target_")),)
    if "shift" in technique.terms:
        yield _GRIPS[:1]


def actions_of(rules: Rules) -> list[str]:
    """Unless the rules allow it, waiting is no option but what is left when there is none."""
    return [action for action in rules.actions if action != "wait" or rules.allow_wait]


def attacks_of(rules: Rules) -> tuple[str, ...]:
    """The techniques that name an enemy, but for mere escapes."""
    return _of_kind(rules, kinds.is_attack)


def holds_of(rules: Rules) -> tuple[str, ...]:
    """The attacks that take or keep a grip."""
    return _of_kind(rules, kinds.is_hold)


def _of_kind(rules: Rules, is_of_kind: Callable[[Technique, Rules], bool]) -> tuple[str, ...]:
    return tuple(name for name, one in rules.own_techniques.items() if is_of_kind(one, rules))


def pursuits_of(rules: Rules) -> tuple[str, ...]:
    """The actions by which a fighter picks whom to fight."""
    return ("approach", *attacks_of(rules))


def trained_of(rules: Rules) -> list[str]:
    """The techniques that only a fighter whose sheet lists them can use."""
    return [name for name, its in rules.own_techniques.items() if its.trained]


def choices_of(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """The sets of moves that serve one purpose, so that a player picks among them."""
    choices: dict[frozenset[str], tuple[str, ...]] = {}
    for options in (
        ("intercept", "let_in"),
        *(its.defences for its in rules.techniques.values()),
        _of_kind(rules, lambda technique, _: kinds.is_escape(technique)),
    ):
        choices.setdefault(frozenset(options), options)
    return tuple(options for options in choices.values() if len(options) > 1)


def switch_of(action: str, rules: Rules) -> str | None:
    """The setting that takes an action out of these rules, if one does."""
    switch = {"intercept": "control_zone", "break_grip": "melee_escape", "wait": "allow_wait"}
    return switch[action] if action in switch and not getattr(rules, switch[action]) else None
