"""Every sheet that a budget can buy."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from ...env.errors import RandoriError, shown, suggest
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.words import Message
from ..balance.book import readers_of
from ..balance.prices import TOP_SKILL, Purchase, purchases
from ..balance.settings import trait_of

MAX_BUILDS = 200_000
TOP_HEALTH = 100
NEIGHBOURS = 16

PLAIN = Fighter(name="build")

Costs = Mapping[Purchase, Fraction]


def read_costs(texts: Iterable[str], rules: Rules) -> Costs:
    """Costs from `melee=2`, `health=0.5`, `sabre=3` or, where names clash, `weapon.sabre=3`."""
    goods = purchases(rules)
    names: dict[str, list[Purchase]] = {}
    for good in goods:
        for name in dict.fromkeys((good.item or good.key, _in_full(good))):
            names.setdefault(name.casefold(), []).append(good)
    costs: dict[Purchase, Fraction] = {}
    for text in texts:
        name, _, price = (part.strip() for part in text.rpartition("="))
        if not (name and re.fullmatch(r"\d{1,4}([.,]\d{1,3})?", price)):
            raise RandoriError(Message("builds.bad_cost", text=shown(text)))
        if name.casefold() not in names:
            hint = suggest(name, [good.item or good.key for good in goods])
            raise RandoriError(Message("builds.not_for_sale", name=shown(name), hint=hint))
        good, *namesakes = names[name.casefold()]
        if namesakes:
            spellings = [_in_full(one) for one in (good, *namesakes)]
            raise RandoriError(Message("builds.ambiguous", name=shown(name), spellings=spellings))
        if good in costs:
            raise RandoriError(Message("builds.cost_twice", name=shown(name)))
        costs[good] = Fraction(price.replace(",", "."))
        if not (costs[good] or good.item):
            raise RandoriError(Message("builds.free", name=shown(name)))
    return costs


def _in_full(good: Purchase) -> str:
    if good.item:
        return f"{good.key}.{good.item}"
    return f"skills.{good.key}" if good.kind == "skill" else good.key


def read_skills(texts: Iterable[str], rules: Rules) -> tuple[str, ...]:
    """Skills from `strength,blades`."""
    known = {skill.casefold(): skill for skill in rules.all_skills}
    words = [word for text in texts for word in text.replace(",", " ").split()]
    for word in words:
        if word.casefold() not in known:
            hint = suggest(word, rules.all_skills)
            raise RandoriError(Message("builds.no_skill", name=shown(word), hint=hint))
    return tuple(known[word.casefold()] for word in words)


def usual_skills(rules: Rules) -> list[str]:
    """All of a blank book's. Of those added to the shipped game, those that a sheet must give."""
    return [s for s in rules.all_skills if rules.base == "blank" or rules.skills.get(s) is None]


@dataclass(frozen=True)
class Budget:
    """A die costs one point unless `costs` says otherwise. All else is for sale only if listed."""

    points: int
    lowest: int = 1
    highest: int = TOP_SKILL
    like: Fighter = PLAIN
    """Gives whatever is not bought."""
    costs: Costs = field(default_factory=dict)
    most_health: int = TOP_HEALTH
    on_top: bool = False
    """Whether the points are added to the skills of `like`, instead of replacing them."""
    only: tuple[str, ...] = ()
    """The skills for sale, beside any with a cost. By default those of `usual_skills`."""

    def skills(self, rules: Rules) -> tuple[str, ...]:
        """Those for sale. Any other stays as `like` has it, or else as the rules do."""
        chosen = self.only or usual_skills(rules)
        return tuple(s for s in rules.all_skills if s in chosen or Purchase(s) in self.costs)

    def floor(self, skill: str, rules: Rules) -> int:
        return trait_of(self.like, skill, rules) if self.on_top else self.lowest


class _Dimension(NamedTuple):
    """One decision of a buyer: the values of a key of the sheet, each with its whole cost."""

    key: str
    offers: list[tuple[Any, Fraction]]
    step: Fraction | None = None
    """For a skill or health, the cost of one more."""


@dataclass(frozen=True)
class Space:
    """The builds that leave too little for one more die or point of health."""

    budget: Budget
    rules: Rules
    builds: list[Fighter]
    coordinates: np.ndarray
    """Shape (builds, columns), for finding those like it."""
    thrifty: int
    """So many of the first spend least on skills that nothing reads."""

    @classmethod
    def of(cls, budget: Budget, rules: Rules) -> "Space":
        if not 0 <= budget.lowest <= budget.highest <= TOP_SKILL:
            limits = {"low": budget.lowest, "high": budget.highest, "most": TOP_SKILL}
            raise RandoriError(Message("builds.bad_range", **limits))
        rules.check_equipment(budget.like.with_skills(dict.fromkeys(budget.skills(rules), 0)))
        if not (dimensions := _dimensions(budget, rules)):
            raise RandoriError(Message("builds.nothing_for_sale"))
        least, most = (sum(pick(c for _, c in s.offers) for s in dimensions) for pick in (min, max))
        if not least <= budget.points <= most:
            costs = {"least": f"{float(least):g}", "most": f"{float(most):g}"}
            raise RandoriError(Message("builds.unspendable", points=budget.points, **costs))
        picks = list(islice(_spend(dimensions, Fraction(budget.points), None), MAX_BUILDS + 1))
        if len(picks) > MAX_BUILDS:
            raise RandoriError(Message("builds.too_many", most=MAX_BUILDS))
        builds = [_sheet(budget, rules, dimensions, chosen) for chosen in picks]
        # Of builds that tie the earlier is taken, so those that waste fewest dice come first.
        unread = unread_skills(budget, rules)
        waste = np.array(picks)[:, [one.key in unread for one in dimensions]].sum(axis=1)
        order = np.argsort(waste, kind="stable")
        builds, chosen = [builds[at] for at in order], np.array(picks)[order]
        thrifty = int((waste == waste.min()).sum())
        columns = [
            chosen[:, [at]]
            if dimension.step
            else chosen[:, [at]] == np.arange(len(dimension.offers))
            for at, dimension in enumerate(dimensions)
        ]
        return cls(budget, rules, builds, np.hstack(columns).astype(int), thrifty)

    @property
    def skills(self) -> tuple[str, ...]:
        return self.budget.skills(self.rules)

    def near(self, build: int) -> list[int]:
        distances = np.abs(self.coordinates - self.coordinates[build]).sum(axis=1)
        return [int(other) for other in np.argsort(distances, kind="stable")[: NEIGHBOURS + 1]]

    def landmarks(self) -> list[int]:
        """The most even build, and the most even of those with the most of each thing.

        All are among those that waste fewest dice, so another enters a mix only by doing better.
        """
        thrifty = self.coordinates[: self.thrifty]
        oddness = np.abs(thrifty - thrifty.mean(axis=0)).sum(axis=1)
        extremes = (np.lexsort((oddness, -column))[0] for column in thrifty.T)
        return list(dict.fromkeys(map(int, (oddness.argmin(), *extremes))))


def unread_skills(budget: Budget, rules: Rules) -> list[str]:
    """Those for sale that nothing in a fight reads."""
    return [skill for skill in budget.skills(rules) if not readers_of(rules)[skill]]


def _dimensions(budget: Budget, rules: Rules) -> list[_Dimension]:
    like, dimensions = budget.like, []
    for key in ("weapon", "clothing"):
        owned = getattr(like, key)
        sold = {good.item: cost for good, cost in budget.costs.items() if good.key == key}
        # A priced item is paid for, unless the points go on top of a sheet that has it.
        if owned in sold and not budget.on_top:
            owned = getattr(PLAIN, key)
        if sold:
            dimensions.append(_Dimension(key, list((sold | {owned: Fraction()}).items())))
    for good, cost in budget.costs.items():
        if good.key == "techniques" and not (budget.on_top and good.item in like.techniques):
            dimensions.append(
                _Dimension(good.key, [((good.item, False), Fraction()), ((good.item, True), cost)])
            )
    if step := budget.costs.get(Purchase("health")):
        healths = range(like.health, max(like.health, budget.most_health) + 1)
        dimensions.append(
            _Dimension("health", [(n, step * (n - like.health)) for n in healths], step)
        )
    for skill in budget.skills(rules):
        step, floor = budget.costs.get(Purchase(skill), Fraction(1)), budget.floor(skill, rules)
        dice = range(floor, max(floor, budget.highest) + 1)
        dimensions.append(
            _Dimension(skill, [(n, step * (n - floor * budget.on_top)) for n in dice], step)
        )
    return dimensions


def _spend(
    dimensions: Sequence[_Dimension], left: Fraction, cheapest: Fraction | None
) -> Iterator[tuple[int, ...]]:
    """The place of an offer on each dimension. `cheapest` is the least that would buy one more."""
    if not dimensions:
        if cheapest is None or left < cheapest:
            yield ()
        return
    dimension, rest = dimensions[0], dimensions[1:]
    most = sum(max(cost for _, cost in later.offers) for later in rest)
    for at, (_, cost) in enumerate(dimension.offers):
        steps = (cheapest, dimension.step if at + 1 < len(dimension.offers) else None)
        step = min(filter(None, steps), default=None)
        if cost <= left and (step is None or left - cost - most < step):
            yield from ((at, *later) for later in _spend(rest, left - cost, step))


def _sheet(
    budget: Budget, rules: Rules, dimensions: Sequence[_Dimension], picks: Sequence[int]
) -> Fighter:
    like = budget.like
    changes: dict[str, Any] = {"techniques": like.techniques, "skills": dict(like.skills)}
    for dimension, at in zip(dimensions, picks, strict=True):
        value = dimension.offers[at][0]
        if dimension.key == "techniques":
            name, bought = value
            changes[dimension.key] = (
                tuple(t for t in changes[dimension.key] if t != name) + (name,) * bought
            )
        elif dimension.key in Fighter.model_fields:
            changes[dimension.key] = value
        elif at or not budget.on_top:  # one that is left alone may go on following another skill
            changes["skills"][dimension.key] = value
    sheet = like.model_copy(update=changes)
    dice = (trait_of(sheet, skill, rules) for skill in budget.skills(rules))
    return like.but(name="/".join(map(str, dice)) or PLAIN.name, **changes)
