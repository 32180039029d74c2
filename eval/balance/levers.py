"""The settings that make an action or an item stronger or weaker, and how far to turn each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...env.model import kinds
from ...env.model.rules import Rules
from ...env.model.sums import names_in, parts_of
from ...env.model.techniques import Action, Effect
from .knobs import NEARBY
from .settings import PLUS, Place, sums_of, trait_of, variables_of, with_settings, with_trait
from .study import Pairing, Study

# The setting behind each term of a pool, and whether more of it helps the one who rolls.
_TERMS = {
    "throat": ("throat_penalty", -1),
    "clothing": ("clothing.{theirs.clothing}.body", -1),
    "throat_clothing": ("clothing.{theirs.clothing}.throat", -1),
    "close": ("weapons.{own.weapon}.close_penalty", -1),
    "bare_hands": ("bare_block_penalty", -1),
}
# The same for the numbers of an item.
_GEAR = {
    "weapons": {"damage": 1, "close_penalty": -1, "dice": 1, "block": 1},
    "clothing": {"soak": 1, "soak_dice": 1, "throat": 1, "body": 1},
}
_MAY_BE_NEGATIVE = ("dice", "block", "actions", "defences")


class Fault(NamedTuple):
    """`weak.lands`: the action lands too seldom. So too `holds`, `does`, `costs`, and `strong`."""

    action: str
    kind: str


@dataclass(frozen=True)
class Lever:
    name: str
    """As `sweep` knows it."""
    present: Any
    values: tuple[Any, ...]
    """The nearest first."""
    fault: Fault | None = None
    """What is wrong, if turning it ends a finding."""
    fighter: str | None = None

    def turned(self, study: Study, value: Any) -> Study:
        """Raises RandoriError for a value that the rules do not allow."""
        if not self.fighter:
            return replace(study, rules=with_settings(study.rules, {self.name: value}))
        sheet = with_trait(study.fighters[self.fighter], self.name.rpartition(".")[2], value)
        return replace(study, fighters={**study.fighters, self.fighter: sheet})


class Levers:
    """Of some rules, for the fighter of a pairing. A `way` is 1 to strengthen and -1 to weaken."""

    def __init__(self, study: Study, pairing: Pairing) -> None:
        self.study, self.rules = study, study.rules
        self.own, self.theirs = (study.fighters[name] for name in pairing[:2])
        self._present, self._sums = variables_of(study.rules), sums_of(study.rules)

    def number(
        self, name: str, way: int, fault: Fault | None = None, least: int = 0
    ) -> Iterator[Lever]:
        """Up by a few steps, or all the way down. Nothing if there is no such setting or room."""
        if type(present := self._present.get(name)) is not int:
            return
        key = Place.of(name).key
        written = self._sums.get(name.removesuffix(PLUS)) if name.endswith(PLUS) else None
        if key in _MAY_BE_NEGATIVE or names_in(written) or key in ("wound", "weapon_wound"):
            least = min(0, present - NEARBY)
        end = max(present + NEARBY, NEARBY // 2) if way > 0 else least
        if values := tuple(range(present + way, end + way, way)):
            yield Lever(name, present, values, fault)

    def switch(self, name: str) -> Iterator[Lever]:
        """Off, if it is on."""
        if self._present[name]:
            yield Lever(name, True, (False,))

    def trait(self, fighter: str, key: str, way: int) -> Iterator[Lever]:
        present = trait_of(self.study.fighters[fighter], key, self.rules)
        end = 2 * present + NEARBY if way > 0 else 1
        if values := tuple(range(present + way, end + way, way)):
            yield Lever(f"{fighter}.{key}", present, values, fighter=fighter)

    def of_gear(self, slot: str, item: str | None) -> Iterator[Lever]:
        """To weaken it: first by what it gives."""
        table = "weapons" if slot == "weapon" else slot
        keys = sorted(_GEAR[table], key=lambda key: not self._present.get(f"{table}.{item}.{key}"))
        for key in keys:
            yield from self.number(f"{table}.{item}.{key}", -_GEAR[table][key])

    def of_drawbacks(self, slot: str, item: str | None) -> Iterator[Lever]:
        table = "weapons" if slot == "weapon" else slot
        for key, helps in _GEAR[table].items():
            if helps * self._present.get(f"{table}.{item}.{key}", 0) < 0:
                yield from self.number(f"{table}.{item}.{key}", helps)

    def of_action(self, action: str, way: int, *, lands_seldom: bool = False) -> Iterator[Lever]:
        """The likeliest first: what stands in its way, then what it does, then its dice."""
        table = "defences" if action in self.rules.defences else "techniques"
        if not (row := getattr(self.rules, table).get(action)):
            return
        owner = f"{table}.{action}"

        def fault(kind: str) -> Fault:
            return Fault(action, f"{'weak' if way > 0 else 'strong'}.{kind}")

        rolls = fault("holds" if table == "defences" else "lands")
        dice = [*self.number(f"{owner}.dice", way, rolls)] if row.skill is not None else []
        hindrances = [*self._hindrances(owner, row, way, rolls)]
        for counter in row.spend:
            is_quick = getattr(row, "quick", False)
            hindrances += self.number(f"{owner}.spend.{counter}", -way, fault("costs"), is_quick)
        effects = [*self._effects(owner, row, way, fault("does"))]
        if row.dice * way < 0:
            yield from dice + hindrances + effects
        elif way > 0:
            yield from hindrances + (dice + effects if lands_seldom else effects + dice)
        else:
            yield from effects + dice + hindrances

    def of_harm(self, action: str) -> Iterator[Lever]:
        """To have a technique that does no harm do a little besides."""
        row = self.rules.own_techniques.get(action)
        if row and row.aimed and not kinds.harms(row, self.rules):
            hurts = ((*row.effects, Effect("hurt", n)) for n in range(1, NEARBY))
            fault = Fault(action, "weak.does")
            yield Lever(f"techniques.{action}.effects", row.effects, tuple(hurts), fault)

    def _hindrances(self, owner: str, row: Action, way: int, fault: Fault) -> Iterator[Lever]:
        for name, helps in (_TERMS[term] for term in row.terms if term in _TERMS):
            yield from self.number(
                name.format(own=self.own, theirs=self.theirs), way * helps, fault
            )
        if (threshold := getattr(row, "threshold", 1)) != 1:
            name = f"{owner}.threshold{PLUS * isinstance(threshold, str)}"
            yield from self.number(name, -way, fault, least=1)

    def _effects(self, owner: str, row: Action, way: int, fault: Fault) -> Iterator[Lever]:
        for effect in row.effects:
            name = ".".join(filter(None, (owner, effect.kind, effect.counter)))
            if "throw_damage" in names_in(effect.amount):
                yield from self.number("throw_damage", way, fault)
            elif name in self._sums:
                yield from self.number(name + PLUS * isinstance(effect.amount, str), way, fault)
            elif effect.kind == "choke":
                yield from self.number("breath", -way, fault, least=1)
            elif effect.kind == "rise":
                yield from self.number("prone_penalty", way, fault)
            elif effect.kind in ("give", "take"):
                yield from self._condition(str(effect.argument), effect.kind == "take", way, fault)

    def _condition(self, name: str, is_own: bool, way: int, fault: Fault) -> Iterator[Lever]:
        to_its_bearer = way if is_own else -way
        for key in ("actions", "defences"):
            if self._present[f"conditions.{name}.{key}"]:
                yield from self.number(f"conditions.{name}.{key}", to_its_bearer, fault)
        for modifier, row in self.rules.modifiers.items():
            for fact, helps in ((name, to_its_bearer), (f"target_{name}", -to_its_bearer)):
                if (fact, True) in row.facts:
                    yield from self.number(f"modifiers.{modifier}.dice", helps, fault)

    def of_skill(self, place: Place, new: str, old: str | None = None) -> Iterator[Lever]:
        """To have an action roll one skill in place of another, or else as well."""
        present = self._sums.get(name := ".".join(place))
        if present and new not in names_in(present):
            parts = [(sign, new if word == old else word) for sign, word in parts_of(present)]
            text = "".join(f"{'+' if sign > 0 else '-'}{word}" for sign, word in parts)
            if old is None or old in names_in(present):
                yield Lever(name, present, (text.removeprefix("+") + f"+{new}" * (old is None),))


def edited_first(levers: list[Lever], rules: Rules) -> list[Lever]:
    """What was changed in the shipped game is the likeliest cause of a flaw in it."""
    usual = variables_of(Rules()) if rules.base == "standard" else {}
    ordered = {(lever.name, lever.values): lever for lever in levers}.values()
    return sorted(ordered, key=lambda lever: usual.get(lever.name, lever.present) == lever.present)
