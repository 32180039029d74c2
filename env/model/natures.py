"""Which actions a fighter may use: by its training, and as a beast or a non-combatant."""

import functools

from . import kinds
from .fighters import Fighter, Nature
from .rules import Rules
from .techniques import Defence, Technique


def barred(fighter: Fighter, rules: Rules) -> frozenset[str]:
    """The actions that a fighter never uses. Nothing that its sheet lists is among them."""
    return _barred(fighter.acts_as, fighter.techniques, rules)


@functools.lru_cache(maxsize=256)
def _barred(nature: Nature | None, given: tuple[str, ...], rules: Rules) -> frozenset[str]:
    techniques = rules.own_techniques
    closed = {*rules.trained}
    if nature == "non_combatant":
        closed |= {"approach", *{"intercept"} & rules.techniques.keys()}
        closed |= {
            name
            for name, one in techniques.items()
            if not (_is_instinct(one, rules) or kinds.is_retreat(one))
        }
    elif nature == "beast":
        given = given or natural_to_a_beast(rules)
        closed |= {*rules.defences, *{"intercept"} & rules.techniques.keys()}
        closed |= {name for name, one in techniques.items() if not _is_instinct(one, rules)}
    return frozenset(closed - {*given})


def natural_to_a_beast(rules: Rules) -> tuple[str, ...]:
    """What a beast is given if its sheet lists nothing: the plain blows, and the ways to dodge."""
    blows = [name for name, one in rules.own_techniques.items() if kinds.is_blow(one, rules)]
    dodges = [name for name, one in rules.defences.items() if _is_a_dodge(one)]
    return tuple(sorted({*blows, *dodges} - {*rules.trained}))


def _is_instinct(technique: Technique, rules: Rules) -> bool:
    """Anything alive struggles free, gets up and recovers. Picking up a weapon takes more."""
    struggles = kinds.is_escape(technique) and not kinds.is_attack(technique, rules)
    return struggles or (kinds.is_recovery(technique) and not kinds.may(technique, "pick_up"))


def _is_a_dodge(defence: Defence) -> bool:
    return not (defence.terms or defence.all_effects or ("armed", True) in defence.facts)
