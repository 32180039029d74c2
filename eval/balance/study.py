"""What is asked: which fighters meet under which rules, and what counts as a flaw."""

import hashlib
import math
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...env.errors import RandoriError, shown, suggest
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import Message
from . import naming
from .duels import FREE, Ban, Bans, Challenge
from .repertoire import Plans, attacks_of, plans_of

MAX_PLANS = 12

Pair = tuple[str, str]


def read_plans(definitions: Iterable[str], rules: Rules | None = None) -> Plans:
    """The plans that the rules offer, and those written as `NAME=ATTACK,ATTACK`."""
    rules = rules or Rules()
    plans, known = dict(plans_of(rules)), attacks_of(rules)
    for definition in definitions:
        name, _, listed = (part.strip() for part in definition.partition("="))
        words = listed.replace(",", " ").replace("+", " ").split()
        attacks = [word if word in known else word.lower() for word in words]
        if not (name and name.isprintable() and attacks):
            raise RandoriError(Message("balance.bad_plan", text=shown(definition)))
        for attack in attacks:
            if attack not in known:
                told = {"plan": shown(name), "word": shown(attack), "hint": suggest(attack, known)}
                raise RandoriError(Message("balance.not_an_attack", **told))
        plans[name] = tuple(attack for attack in known if attack in attacks)
    if len(plans) > MAX_PLANS:
        raise RandoriError(Message("balance.many_plans", most=MAX_PLANS))
    return plans


@dataclass(frozen=True)
class Thresholds:
    """All but `best_skill` are in points of score or in percent."""

    plan_cost: float = 2.0
    """A plan is enough in a pairing where keeping to it costs less than this."""
    dominant_share: float = 85.0
    """It is dominant when it is enough in this share of the contested pairings."""
    weak_share: float = 2.0
    """It is weak when it is enough in less than this share."""
    contested: float = 5.0
    """A pairing is contested when each fighter scores at least this."""
    dead_worth: float = 0.1
    standoff_draws: float = 50.0
    first_move: float = 30.0
    best_fighter: float = 70.0
    """The average score against the others of a fighter who loses to none of them."""
    best_skill: float = 3.0
    """How many times more a die buys in one skill than in the others, on average."""
    dump_skill: float = 10.0
    """What a die buys in a skill, as a share of what it buys in the best."""
    best_equipment: float = 10.0
    """The greatest lead over all the alternatives of an item that is hardly ever the wrong one."""
    trap_cost: float = 1.0
    """What one habit of ordinary players gives away in a fight."""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            highest = 50 if name == "contested" else 100
            may_be_zero = name in ("contested", "weak_share", "standoff_draws", "dump_skill")
            if not (0 < value <= highest or (may_be_zero and value == 0)):
                key = "balance.from_zero" if may_be_zero else "balance.above_zero"
                option = name.replace("_", "-")
                raise RandoriError(Message(key, option=option, most=highest, given=f"{value:g}"))


class Pairing(NamedTuple):
    """A duel as one of its fighters sees it. Side 0 moves first."""

    fighter: str
    opponent: str
    side: int

    @property
    def duel(self) -> Pair:
        """The two in their order of turns."""
        return (self.opponent, self.fighter) if self.side else (self.fighter, self.opponent)

    @property
    def pair(self) -> Pair:
        return min(self.duel), max(self.duel)

    def bans(self, mine: Ban, theirs: Ban = FREE) -> Bans:
        return (theirs, mine) if self.side else (mine, theirs)

    def own(self, score: float) -> float:
        """The fighter's score, given the first mover's."""
        return 100 - score if self.side else score

    @property
    def words(self) -> Message:
        who = {"fighter": naming.fighter(self.fighter), "opponent": naming.fighter(self.opponent)}
        return Message(f"balance.corner.{self.side}", **who)


def duels_of(pair: Pair) -> list[Pair]:
    """Both orders of turns. A fighter against its double has only one."""
    return list(dict.fromkeys((pair, (pair[1], pair[0]))))


def pairings_of(duel: Pair) -> tuple[Pairing, Pairing]:
    return Pairing(duel[0], duel[1], 0), Pairing(duel[1], duel[0], 1)


def count_pairs(fighters: int, mirrors: bool = True) -> int:
    return math.comb(fighters + mirrors, 2)


@dataclass(frozen=True)
class Study:
    fighters: Mapping[str, Fighter]
    rules: Rules
    pairs: tuple[Pair, ...]
    """Who meets whom, shuffled, so that the first few are a fair sample."""
    possible_pairs: int
    plans: Plans = field(default_factory=lambda: plans_of(Rules()))
    thresholds: Thresholds = Thresholds()

    @classmethod
    def of(
        cls,
        roster: Sequence[Fighter],
        rules: Rules | None = None,
        *,
        plans: Plans | None = None,
        thresholds: Thresholds | None = None,
        mirrors: bool = True,
        sample: int | None = None,
        seed: int = 0,
    ) -> "Study":
        """Every pair of a roster, with each fighter against its double; or `sample` random ones."""
        names = [fighter.name for fighter in roster]
        if len(set(names)) < len(names):
            raise RandoriError(Message("balance.namesakes"))
        possible = count_pairs(len(names), mirrors)
        if not possible:
            raise RandoriError(Message("balance.nobody"))
        numbers: Sequence[int] = range(possible)
        if sample is not None and sample < possible:
            numbers = random.Random(seed).sample(numbers, sample)
        pairs = []
        for number in numbers:
            row = (math.isqrt(8 * number + 1) - 1) // 2
            one, other = names[row + (not mirrors)], names[number - row * (row + 1) // 2]
            pairs.append((min(one, other), max(one, other)))
        # Shuffling by name keeps the order, and so the cached work, when a fighter is added.
        pairs.sort(key=lambda pair: hashlib.sha256(ascii((seed, pair)).encode()).digest())
        fighters = dict(zip(names, roster, strict=True))
        rules, limits = rules or Rules(), thresholds or Thresholds()
        plans = plans_of(rules) if plans is None else plans
        return cls(fighters, rules, tuple(pairs), possible, plans, limits)

    @classmethod
    def of_two(cls, one: Fighter, other: Fighter, rules: Rules) -> "Study":
        """One pair, which counts as contested however it goes."""
        if one.name == other.name:
            other = other.but(name=Game.duel(one, other, rules).names[1][-100:])
        limits = Thresholds(contested=0)
        return cls.of([one, other], rules, thresholds=limits, mirrors=False)

    @property
    def sampled(self) -> bool:
        return len(self.pairs) < self.possible_pairs

    def under(self, rules: Rules) -> "Study":
        """The plans that the rules gave follow them, and those given by hand stay."""
        for fighter in self.fighters.values():
            rules.check_equipment(fighter)
        old, new = plans_of(self.rules), plans_of(rules)
        plans = {name: plan for name, plan in new.items() if name in self.plans or name not in old}
        plans |= {name: plan for name, plan in self.plans.items() if plan != old.get(name)}
        return replace(self, rules=rules, plans=plans)

    def game(self, duel: Pair) -> Game:
        return Game.duel(self.fighters[duel[0]], self.fighters[duel[1]], self.rules)

    def challenge(self, pairing: Pairing, ban: Ban = FREE) -> Challenge:
        fighter, opponent, side = pairing
        return Challenge(self.fighters[fighter], self.fighters[opponent], side, ban)

    def is_only_way(self, plan: str) -> bool:
        """Whether the rules gave it and it has every attack, so that it is no choice at all."""
        return plans_of(self.rules).get(plan) == self.plans[plan] and not self.ban_of(plan)

    def ban_of(self, plan: str) -> Ban:
        return frozenset(attacks_of(self.rules)).difference(self.plans[plan])
