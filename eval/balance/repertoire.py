"""The actions that some rules offer, sorted as the analyser needs them."""

from collections.abc import Mapping

from ...env.model.rules import Rules

# A plan names the attacks that it keeps. Whatever is no attack stays open under every plan.
Plans = Mapping[str, tuple[str, ...]]
PLANS: Plans = {
    "striking": ("strike",),
    "choking": ("grab", "grab_throat", "choke"),
    "throwing": ("grab", "throw"),
}


def plans_of(rules: Rules) -> Plans:
    return PLANS


def actions_of(rules: Rules) -> list[str]:
    """Unless the rules allow it, waiting is no option but what is left when there is none."""
    return [action for action in rules.actions if action != "wait" or rules.allow_wait]


def attacks_of(rules: Rules) -> tuple[str, ...]:
    return tuple(name for name, t in rules.techniques.items() if t.aimed and not t.does("get_free"))


def holds_of(rules: Rules) -> tuple[str, ...]:
    """The attacks that take or keep a grip."""
    return plans_of(rules).get("choking", ())


def pursuits_of(rules: Rules) -> tuple[str, ...]:
    """The actions by which a fighter picks whom to fight."""
    return ("approach", *attacks_of(rules))


def trained_of(rules: Rules) -> list[str]:
    """The techniques that only a fighter whose sheet lists them can use."""
    return [name for name, its in rules.techniques.items() if its.trained]


def choices_of(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """The sets of moves that serve one purpose, so that a player picks among them."""
    return (
        ("intercept", "let_in"),
        *dict.fromkeys(t.defences for t in rules.techniques.values() if len(t.defences) > 1),
        tuple(name for name, t in rules.techniques.items() if t.does("get_free")),
    )


def switch_of(action: str, rules: Rules) -> str | None:
    """The setting that takes an action out of these rules, if one does."""
    switch = {"intercept": "control_zone", "break_grip": "melee_escape", "wait": "allow_wait"}
    return switch[action] if action in switch and not getattr(rules, switch[action]) else None
