"""Checks of the names that a rulebook adds, and of those by which its parts refer to each other."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from ..words import Message
from . import sums
from . import vocabulary as v
from .additions import Counter, Modifier
from .fighters import Fighter
from .techniques import Action, Condition, Defence, Technique
from .texts import one_of

_SHEET_KEYS = (*(key for key in Fighter.model_fields if key not in v.SKILLS), "notes", "format")
_RESERVED = {*v.FRAME, *v.PAIR_FACTS, *v.OWN_FACTS, *_SHEET_KEYS, "escape"} - {*v.LATELY_RESERVED}


def facts_under(conditions: Collection[str]) -> tuple[str, ...]:
    own = tuple(dict.fromkeys((*v.OWN_FACTS, *conditions)))
    return (*v.PAIR_FACTS, *own, *(f"target_{fact}" for fact in own))


def resistances(skills: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"resist_{skill}" for skill in skills)


def check_added_names(added: Mapping[str, Collection[str]], *, blank: bool) -> None:
    """`added` has the names in each table that the base does not have."""
    limits = {
        "skills": v.MAX_SKILLS - len(v.SKILLS) * (not blank),
        "conditions": v.MAX_CONDITIONS,
        "techniques": v.MAX_TECHNIQUES if blank else v.MAX_ADDED_TECHNIQUES,
        "defences": v.MAX_ADDED_DEFENCES,
        "counters": v.MAX_COUNTERS,
        "modifiers": v.MAX_MODIFIERS,
    }
    skills, actions = ({*shipped} if not blank else set() for shipped in (v.SKILLS, v.ACTIONS))
    # The tables whose names each one's must differ from, as they fill.
    rivals: dict[str, list[set[str]]] = {
        "skills": [skills, _RESERVED],
        "conditions": [conditions := set[str](), skills, actions, _RESERVED],
        "techniques": [actions, conditions, _RESERVED, {*v.ENDINGS}],
        "defences": [actions, conditions, _RESERVED, {*v.ENDINGS}],
        "counters": [set()],
        "modifiers": [set()],
    }
    for table, most in limits.items():
        with at(table):
            if len(added[table]) > most:
                raise ValueError(Message("rulebook.too_many", most=most, count=len(added[table])))
            for name in added[table]:
                if table == "techniques" and name == "intercept":
                    continue
                if any((word := name.casefold()) in taken for taken in rivals[table]):
                    raise ValueError(Message("rulebook.name_taken", word=name))
                if word.startswith(("target_", "resist_")):
                    raise ValueError(Message("rulebook.name_prefix", word=name))
                rivals[table][0].add(word)


@dataclass(frozen=True)
class Known:
    """What the parts of one rulebook may name. Its base's actions count even where removed."""

    skills: tuple[str, ...]
    techniques: tuple[str, ...]
    defences: tuple[str, ...]
    conditions: Mapping[str, Condition]
    counters: Mapping[str, Counter]

    def sum_words(self, *, target: bool = True, effect: bool = False) -> tuple[str, ...]:
        targets = (*(f"target_{skill}" for skill in self.skills), "throw_damage") * target
        return (*self.skills, *targets, *("successes", "weapon_damage") * effect)

    def check_sum(self, place: str, written: int | str | None, *, target: bool = True) -> None:
        _check_words(place, sums.names_in(written), self.sum_words(target=target), "skill")

    def check_action(self, place: str, action: Action, *, in_turn: bool) -> None:
        """`in_turn` is false for what a fighter does in another's turn."""
        facts = [fact for fact, _ in action.facts]
        _check_words(f"{place}.needs", facts, facts_under(self.conditions), "fact")
        self.check_sum(f"{place}.skill", action.skill)
        terms = v.DEFENCE_TERMS if isinstance(action, Defence) else v.TERMS
        _check_words(f"{place}.terms", action.terms, terms, "term")
        _check_words(f"{place}.spend", action.spend, self.counters, "counter")
        for counter in action.spend:
            if self.counters[counter].knocks_out:
                raise _fault(f"{place}.spend", Message("rulebook.spends_health", word=counter))
        if isinstance(action, Technique):
            _check_words(f"{place}.defences", action.defences, self.defences, "defence")
            self.check_sum(f"{place}.threshold", action.threshold)
        lasts = not in_turn or (isinstance(action, Technique) and action.quick)
        for key, effects in action.effect_lists.items():
            where = f"{place}.{key}"
            for effect in effects:
                words = self.sum_words(effect=True)
                _check_words(where, sums.names_in(effect.amount), words, "skill")
                _check_words(where, filter(None, [effect.counter]), self.counters, "counter")
                if effect.kind in v.CONDITION_EFFECTS:
                    _check_words(
                        where, [name := str(effect.argument)], self.conditions, "condition"
                    )
                    is_brief = self.conditions[name].until == "turn_end"
                    if effect.kind == "take" and is_brief and not lasts:
                        raise _fault(where, Message("rulebook.takes_turn_end", word=name))

    def check_bars(self, name: str, condition: Condition) -> None:
        barrable = dict.fromkeys((*self.techniques, *self.defences, "approach", "intercept"))
        _check_words(f"conditions.{name}.bars", condition.bars, barrable, "bar")

    def check_modifier(self, name: str, modifier: Modifier) -> None:
        place, facts = f"modifiers.{name}", [fact for fact, _ in modifier.facts]
        _check_words(f"{place}.to", modifier.to, (*self.techniques, *self.defences), "action")
        _check_words(f"{place}.when", facts, facts_under(self.conditions), "fact")
        _check_words(f"{place}.against", modifier.against, self.techniques, "technique")
        if modifier.against and (others := [a for a in modifier.to if a not in self.defences]):
            raise _fault(f"{place}.against", Message("rulebook.against_technique", word=others[0]))


def _check_words(place: str, words: Iterable[str], known: Collection[str], kind: str) -> None:
    with at(place):
        for word in words:
            one_of(word, known, kind)


def _fault(place: str, fault: object) -> ValueError:
    return ValueError(Message("rulebook.at", place=place, fault=fault))


@contextmanager
def at(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise _fault(place, error) from None
