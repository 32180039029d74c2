"""Techniques and conditions read back as plain sentences."""

from collections.abc import Iterable

from ...env.model import vocabulary as v
from ...env.model.rules import Rules
from ...env.model.techniques import Condition, Effect, Technique
from ...env.words import Phrases


class RuleText:
    """`RuleText(rules, words).technique(t)`. The technique need not be one of the rules' own."""

    def __init__(self, rules: Rules, words: Phrases) -> None:
        self.rules, self.words = rules, words

    def label(self, name: str) -> str:
        return self.words.text(self.rules.label(name))

    def technique(self, technique: Technique) -> str:
        needs = [self.need(fact, holds=holds) for fact, holds in technique.facts]
        said = [
            technique.trained and self._say("trained"),
            needs and self._say("needs", needs=needs),
            *(self._contest(technique, technique.skill) if technique.skill else ()),
            self._say(
                "lands" if technique.skill else "no_roll", effects=self._each(technique.effects)
            ),
            technique.on_failure and self._say("fails", effects=self._each(technique.on_failure)),
            technique.pierces and self._say("pierces"),
        ]
        return " ".join(part for part in said if isinstance(part, str))

    def condition(self, condition: Condition) -> str:
        said = [
            self._say(f"condition.{key}", dice=self._dice(dice))
            for key in ("actions", "defences")
            if (dice := getattr(condition, key))
        ]
        if condition.bars:
            said.append(self._say("condition.bars", actions=[*map(self._quoted, condition.bars)]))
        ends = self._say("condition.ends", when=self._say(f"until.{condition.until}"))
        return " ".join([*(said or [self._say("condition.mark")]), ends])

    def need(self, fact: str, *, holds: bool = True) -> str:
        which = "is" if holds else "is_not"
        if fact in v.PAIR_FACTS:
            return self._say(f"{which}.{fact}")
        own = fact.removeprefix("target_")
        who = self._say("actor" if own == fact else "target")
        if own in v.OWN_FACTS:
            return self._say(f"{which}.{own}", who=who)
        return self._say(f"{which}.condition", who=who, condition=self._quoted(own))

    def effect(self, effect: Effect) -> str:
        kind, argument = effect
        if kind in v.CONDITION_EFFECTS:
            return self._say(f"effect.{kind}", condition=self._quoted(str(argument)))
        if kind not in v.HEALTH_EFFECTS:
            return self._say(f"effect.{kind}")
        amount = self.rules.throw_damage if argument == "throw_damage" else int(effect.amount or 0)
        if kind == "hurt":
            return self._say("effect.hurt", amount=max(amount, 0))
        more = f" {'+' if amount > 0 else '−'} {abs(amount)}" if amount else ""
        return self._say(f"effect.{kind}", more=more)

    def _contest(self, technique: Technique, skill: str) -> list[str]:
        pool = self.label(skill) + (f" {self._dice(technique.dice)}" if technique.dice else "")
        terms = [self._say(f"term.{term}") for term in technique.terms]
        defences = [*map(self.label, technique.defences)]
        said = [self._say("rolls_with" if terms else "rolls", pool=pool, terms=terms)]
        if technique.aimed:
            said.append(self._say("defended" if defences else "undefended", defences=defences))
        return said

    def _each(self, effects: Iterable[Effect]) -> list[str]:
        return [self.effect(effect) for effect in effects]

    def _dice(self, dice: int) -> str:
        return ("+" if dice > 0 else "−") + self.words.say("dice", dice=abs(dice))

    def _quoted(self, name: str) -> str:
        return self.words.say("quoted", text=self.label(name))

    def _say(self, key: str, **values: object) -> str:
        return self.words.say(f"rule_text.{key}", **values)
