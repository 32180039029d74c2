"""The entries of a rulebook read back as plain sentences."""

from collections.abc import Iterable, Mapping

from ...env.model import vocabulary as v
from ...env.model.additions import Counter, Modifier
from ...env.model.bases import Clothing, Weapon
from ...env.model.rules import Rules
from ...env.model.sums import parts_of
from ...env.model.techniques import Action, Condition, Defence, Effect, Technique
from ...env.words import Phrases

# A term whose setting is 0 changes no pool, and goes unsaid.
_TERM_SETTINGS = {
    "held": "held_penalty",
    "throat": "throat_penalty",
    "shift": "shift_bonus",
    "bare_hands": "bare_block_penalty",
}


class RuleText:
    """`RuleText(rules, words).entry("defences", "parry")`.

    What is passed to `technique`, `defence` and the like need not be one of the rules' own.
    """

    def __init__(self, rules: Rules, words: Phrases) -> None:
        self.rules, self.words = rules, words

    def label(self, name: str, table: str = "techniques") -> str:
        if table == "counters":
            return self.words.text(self.rules.label_in("counters", name))
        if table == "modifiers":
            return self.words.text(self.rules.label_in("modifiers", name))
        find = self.rules.skill_label if table == "skills" else self.rules.label
        return self.words.text(find(name))

    def entry(self, table: str, name: str) -> str:
        """A row of any table in `bases.TABLES`."""
        match row := getattr(self.rules, table)[name]:
            case Technique() if name == "approach":
                return self._cost(row.spend) or self._say("free")
            case Technique() if name == "intercept":
                when = self._say("intercept" if self.rules.control_zone else "no_zone")
                return _joined(when, self.technique(row), self._say("intercept_lands"))
            case Technique():
                return self.technique(row)
            case Defence():
                return self.defence(row)
            case Condition():
                return self.condition(row)
            case Counter():
                return self.counter(row)
            case Modifier():
                return self.modifier(row)
            case Weapon():
                return self.weapon(row)
        return self.clothing(row)

    def technique(self, technique: Technique) -> str:
        said = [*self._opening(technique), technique.quick and self._say("quick")]
        if technique.skill:
            said.append(self._roll(technique))
            if technique.threshold != 1:
                said.append(self._say("threshold", least=self.sum(technique.threshold)))
            if defences := [*map(self._quoted, self.rules.defences_against(technique))]:
                said.append(self._say("defended", defences=defences))
            elif technique.aimed:
                said.append(self._say("undefended"))
        critical = technique.critical
        return _joined(
            *said,
            self._follows("lands" if technique.skill else "no_roll", technique.effects),
            critical and self._follows("critical", critical.effects, least=critical.at),
            self._follows("fails", technique.on_failure),
            technique.pierces and self._say("pierces"),
        )

    def defence(self, defence: Defence) -> str:
        return _joined(
            *self._opening(defence),
            self._roll(defence),
            self._follows("holds", defence.effects),
            self._follows("gives_way", defence.on_failure),
        )

    def condition(self, condition: Condition) -> str:
        said = [
            self._say(f"condition.{key}", dice=self._dice(dice))
            for key in ("actions", "defences")
            if (dice := getattr(condition, key))
        ]
        if condition.bars:
            said.append(self._say("condition.bars", actions=[*map(self._quoted, condition.bars)]))
        ends = self._say("condition.ends", when=self._say(f"until.{condition.until}"))
        return _joined(*(said or [self._say("condition.mark")]), ends)

    def counter(self, counter: Counter) -> str:
        return _joined(
            self._say("counter.full", full=self.sum(counter.full)),
            self._say("counter.refills", when=self._say(f"refill.{counter.refill}")),
            counter.knocks_out and self._say("counter.knocks_out"),
        )

    def modifier(self, modifier: Modifier) -> str:
        to, against = ([*map(self._quoted, names)] for names in (modifier.to, modifier.against))
        clauses = [
            self._say("modifier.to", dice=self._dice(modifier.dice), actions=to),
            against and self._say("modifier.against", actions=against),
            modifier.when and self._say("modifier.when", needs=self._needs(modifier.facts)),
        ]
        return "".join(clause for clause in clauses if isinstance(clause, str)) + "."

    def weapon(self, weapon: Weapon) -> str:
        changes = {"dice": weapon.dice, "block": weapon.block, "close": -weapon.close_penalty}
        return _joined(
            self._say("weapon.damage", amount=weapon.damage),
            self._say("weapon.reach" if weapon.reach else "weapon.no_reach"),
            *self._changes("weapon", changes),
        )

    def clothing(self, worn: Clothing) -> str:
        changes = {"soak_dice": worn.soak_dice, "body": -worn.body, "throat": -worn.throat}
        soaks = worn.soak and self._say("clothing.soak", amount=worn.soak)
        return _joined(soaks, *self._changes("clothing", changes)) or self._say("clothing.plain")

    def setting(self, key: str) -> str:
        """`soak_roll` or `wound_step`."""
        value = getattr(self.rules, key)
        return (
            self._say(f"{key}.set", amount=self.sum(value)) if value else self._say(f"{key}.unset")
        )

    def sum(self, written: int | str) -> str:
        """`strength + brawl − the opponent's defence`."""
        parts = (
            f"{'−' if sign < 0 else '+'} {self.part(word)}" for sign, word in parts_of(written)
        )
        text = " ".join(parts)
        return text[0].strip("+") + text[2:]

    def part(self, word: int | str) -> str:
        """One part of a sum, without its sign."""
        if isinstance(word, int):
            return str(word)
        if word in self.rules.all_skills:
            return self.label(word, "skills")
        if word.startswith("target_"):
            return self._say("part.target", skill=self.part(word.removeprefix("target_")))
        return self._say(f"part.{word}")

    def need(self, fact: str, *, holds: bool = True) -> str:
        which = "is" if holds else "is_not"
        if fact in v.PAIR_FACTS:
            return self._say(f"{which}.{fact}")
        own = fact.removeprefix("target_")
        who = self._say("actor" if own == fact else "target")
        if own in v.OWN_FACTS and own not in self.rules.conditions:
            return self._say(f"{which}.{own}", who=who)
        return self._say(f"{which}.condition", who=who, condition=self._quoted(own))

    def effect(self, effect: Effect) -> str:
        key, amount = f"effect.{effect.kind}", effect.amount or 0
        if effect.kind in v.CONDITION_EFFECTS:
            return self._say(key, condition=self._quoted(str(effect.argument)))
        if amount == "throw_damage" and amount not in self.rules.all_skills:
            amount = self.rules.throw_damage
        text = self.sum(amount)
        more = "" if not amount else f" − {text[1:]}" if text.startswith("−") else f" + {text}"
        alone = max(amount, 0) if isinstance(amount, int) else f"({text})"
        counter = effect.counter and self._quoted(effect.counter, "counters")
        return self._say(key, more=more, amount=alone, counter=counter)

    def _opening(self, action: Action) -> list[object]:
        return [
            action.trained and self._say("trained"),
            action.needs and self._say("needs", needs=self._needs(action.facts)),
            self._cost(action.spend),
        ]

    def _cost(self, spend: Mapping[str, int]) -> str:
        costs = [
            self._say("cost", amount=amount, counter=self._quoted(counter, "counters"))
            for counter, amount in spend.items()
        ]
        return self._say("costs", costs=costs) if costs else ""

    def _roll(self, action: Action) -> str:
        pool = self.sum(action.skill or 0) + (f" {self._dice(action.dice)}" if action.dice else "")
        terms = [
            self._say(f"term.{term}")
            for term in action.terms
            if term not in _TERM_SETTINGS or getattr(self.rules, _TERM_SETTINGS[term])
        ]
        return self._say("rolls_with" if terms else "rolls", pool=pool, terms=terms)

    def _needs(self, facts: Iterable[tuple[str, bool]]) -> list[str]:
        return [self.need(fact, holds=holds) for fact, holds in facts]

    def _follows(self, key: str, effects: tuple[Effect, ...], **values: object) -> str:
        return self._say(key, effects=[*map(self.effect, effects)], **values) if effects else ""

    def _changes(self, kind: str, changes: Mapping[str, int]) -> list[str]:
        return [self._say(f"{kind}.{key}", dice=self._dice(n)) for key, n in changes.items() if n]

    def _dice(self, dice: int) -> str:
        return ("−" if dice < 0 else "+") + self.words.say("dice", dice=abs(dice))

    def _quoted(self, name: str, table: str = "techniques") -> str:
        return self.words.say("quoted", text=self.label(name, table))

    def _say(self, key: str, **values: object) -> str:
        return self.words.say(f"rule_text.{key}", **values)


def _joined(*sentences: object) -> str:
    """Those that are text: the others stand for what there is no need to say."""
    return " ".join(one for one in sentences if one and isinstance(one, str))
