"""The actions that some rules offer, sorted by what they do and need, and the plans they make."""

import functools
from collections.abc import Callable, Mapping

from ...env.model import kinds
from ...env.model.rules import Rules
from ...env.model.techniques import Technique
from .setups import chain_of, helps

# A plan names the attacks that it keeps. Whatever is no attack stays open under every plan.
Plans = Mapping[str, tuple[str, ...]]

# A plan is called after the action that it is built on, but for the shipped game's, which lead.
PLAN_NAMES = {"strike": "striking", "choke": "choking", "throw": "throwing"}

# Every plan is set against every other, so past this many the rest are taken together.
MOST_DERIVED, THE_REST = 8, "the_rest"


@functools.lru_cache(maxsize=64)
def plans_of(rules: Rules) -> Plans:
    """A plan for each attack that wins fights, with the attacks that prepare it.

    Any other attack gets a plan too: itself, on top of the first of those that is as much a matter
    of grips as it is. So does a defence that wins fights: only the attacks that meet its needs.
    """
    attacks, names = attacks_of(rules), PLAN_NAMES if rules.base == "standard" else {}
    heads = [name for name in dict.fromkeys((*names, *attacks)) if name in attacks]
    means = [name for name in attacks if name not in blows_of(rules)]
    plans = {name: _prepared(name, means, rules) for name in heads if name not in means}
    basic, holds = list(plans.values()), set(holds_of(rules))
    for name in heads:
        if not any(name in plan for plan in basic):
            chain = chain_of(name, rules, attacks)
            alike = [plan for plan in basic if bool(plan & holds) == bool(chain & holds)]
            plans[name] = chain.union(*(alike or basic)[:1])
    for name in defences_of(rules) if attacks else ():
        if name in rules.defences and kinds.can_win(rules.defences[name], rules):
            chain = chain_of(name, rules, attacks) - {name}
            plans |= {} if chain in plans.values() else {name: chain}
    if len(plans) > MOST_DERIVED:
        plans[THE_REST] = set().union(*map(plans.pop, list(plans)[MOST_DERIVED - 1 :]))
    return {
        head if names.get(head) in plans else names.get(head, head): tuple(
            name for name in attacks if name in plan
        )
        for head, plan in plans.items()
    }


def _prepared(attack: str, means: list[str], rules: Rules) -> set[str]:
    """An attack, with what meets its needs and with those of the `means` that help it.

    A quick one leaves the turn for the blow, so it is in every plan that can meet its needs.
    """
    chains = {name: chain_of(name, rules, attacks_of(rules)) for name in (attack, *means)}
    plan = chains[attack].union(*(chains[name] for name in means if helps(name, attack, rules)))
    quick = {name for name in means if rules.techniques[name].quick}
    return plan | {name for name in quick if chains[name] <= plan | quick}


def actions_of(rules: Rules) -> list[str]:
    """Those worth weighing. Unless the rules allow it at will, waiting is only what is left."""
    listed = defences_of(rules)
    unlisted = {n for n in rules.defence_names if n.startswith("resist_") and n not in listed}
    idle = unlisted if rules.allow_wait else {*unlisted, "wait"}
    return [action for action in rules.actions if action not in idle]


def defences_of(rules: Rules) -> list[str]:
    """Those that some technique lists."""
    listed = {name for its in rules.techniques.values() for name in rules.defences_against(its)}
    return [name for name in rules.defence_names if name in listed]


def attacks_of(rules: Rules) -> tuple[str, ...]:
    """The techniques that name an enemy, but for mere escapes."""
    return _of_kind(rules, kinds.is_attack)


def blows_of(rules: Rules) -> tuple[str, ...]:
    """The attacks that win fights."""
    return _of_kind(rules, kinds.can_win)


def holds_of(rules: Rules) -> tuple[str, ...]:
    """The attacks that take or keep a grip."""
    return _of_kind(rules, kinds.is_hold)


def _of_kind(rules: Rules, is_of_kind: Callable[[Technique, Rules], bool]) -> tuple[str, ...]:
    return tuple(name for name, one in rules.own_techniques.items() if is_of_kind(one, rules))


def pursuits_of(rules: Rules) -> tuple[str, ...]:
    """The actions by which a fighter picks whom to fight."""
    return ("approach", *attacks_of(rules))


def choices_of(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """The sets of moves that serve one purpose, so that a player picks among them."""
    choices: dict[frozenset[str], tuple[str, ...]] = {}
    for options in (
        ("intercept", "let_in") * ("intercept" in rules.techniques),
        *(_answers_to(technique, rules) for technique in rules.techniques.values()),
        _of_kind(rules, lambda technique, _: kinds.is_escape(technique)),
    ):
        choices.setdefault(frozenset(options), options)
    return tuple(options for options in choices.values() if len(options) > 1)


def _answers_to(technique: Technique, rules: Rules) -> tuple[str, ...]:
    defences = rules.defences_against(technique)
    return defences + ("endure",) * any(rules.defence(name).spend for name in defences)


def switch_of(action: str, rules: Rules) -> str | None:
    """The setting that takes an action out of these rules, if one does."""
    switch = {"intercept": "control_zone", "wait": "allow_wait"}
    switch |= {"break_grip": "melee_escape"} if rules.base == "standard" else {}
    return switch[action] if action in switch and not getattr(rules, switch[action]) else None
