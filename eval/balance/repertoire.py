"""The actions that some rules offer, sorted by what they do and need, and the plans they make."""

import functools
from collections.abc import Callable, Mapping

from ...env.model import kinds
from ...env.model.bases import BASES
from ...env.model.rules import Rules
from ...env.model.techniques import Technique
from .setups import chain_of, enablers_of, helps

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


@functools.lru_cache(maxsize=64)
def lacked_by(rules: Rules) -> frozenset[str]:
    """The actions that some rules switch off, and the shipped ones that they leave no use for.

    One that they add or change is theirs, and is a flaw if nothing makes it legal.
    """
    lacked = set() if rules.control_zone else {"intercept", "let_in"}
    lacked |= {"break_grip"} if rules.base == "standard" and not rules.melee_escape else set()
    lacked |= set() if rules.allow_wait else {"wait"}
    inherited = {name for name in rules.defence_names if name.startswith("resist_")}
    for table in ("techniques", "defences"):
        shipped = BASES[rules.base][table]
        inherited |= {
            name for name, row in getattr(rules, table).items() if shipped.get(name) == row
        }
    if "intercept" in inherited and not rules.weapons:
        lacked |= {"intercept", "let_in"}
    needs = {name: enablers_of(name, rules) for name in inherited}
    while more := {n for n in inherited - lacked if any(each <= lacked for each in needs[n])}:
        lacked |= more
    return frozenset(lacked)


def actions_of(rules: Rules) -> list[str]:
    """Those worth weighing. Unless the rules allow it at will, waiting is only what is left."""
    lacked = lacked_by(rules)
    return [action for action in rules.actions if action not in lacked]


def defences_of(rules: Rules) -> list[str]:
    """Those that some technique lists."""
    listed = {name for its in rules.techniques.values() for name in rules.defences_against(its)}
    listed -= lacked_by(rules)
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
    lacked, techniques = lacked_by(rules), rules.own_techniques.items()
    return tuple(name for name, one in techniques if name not in lacked and is_of_kind(one, rules))


def pursuits_of(rules: Rules) -> tuple[str, ...]:
    """The actions by which a fighter picks whom to fight."""
    return ("approach", *attacks_of(rules))


def choices_of(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """The sets of moves that serve one purpose, so that a player picks among them."""
    choices: dict[frozenset[str], tuple[str, ...]] = {}
    lacked = lacked_by(rules)
    for options in (
        ("intercept", "let_in") * ("intercept" in rules.techniques),
        *(_answers_to(technique, rules) for technique in rules.techniques.values()),
        _of_kind(rules, lambda technique, _: kinds.is_escape(technique)),
    ):
        kept = tuple(option for option in options if option not in lacked)
        choices.setdefault(frozenset(kept), kept)
    return tuple(options for options in choices.values() if len(options) > 1)


def _answers_to(technique: Technique, rules: Rules) -> tuple[str, ...]:
    defences = rules.defences_against(technique)
    return defences + ("endure",) * any(rules.defence(name).spend for name in defences)
