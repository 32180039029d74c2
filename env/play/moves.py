"""Moves as people name them, each with its pool and its odds, or the reason why it is closed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..kernel import codes, facts, legality, pools, prospects, roles
from ..kernel.codes import ACTION_TERMS, DEFENCE_TERMS, named
from ..kernel.layout import ACT, DEFEND, IN, MEET, Rulebook, State, Sum
from ..model.rules import Rules
from ..words import Message
from .seating import nature_of

# The keys of `Option.lacks` for unmet needs, first to last. Any other is the need itself, as in
# `armed` or `not_target_stunned`.
_LACKS = {
    "contact": "contact",
    "not_contact": "apart",
    "reach": "reach",
    "engaged": "engaged",
    "not_prone": "standing",
    "prone": "prone",
    "not_target_prone": "target_standing",
    "not_held": "not_held",
    "held_by_target": "held_by_target",
    "not_holding": "not_holding",
    "not_grip": "no_grip_on_target",
    "grip": "grip",
    "throat_grip": "throat_grip",
    "not_target_throat_held": "throat_free",
    "not_approached": "not_approached",
    "may_wait": "allow_wait",
}
_SHORT = {
    "close": "in close",
    "throat_clothing": "clothing",
    "tokens": "for tokens",
    "bare_hands": "bare hands",
}


class Move(NamedTuple):
    """An action, and the row of the enemy that it names, if it names one."""

    action: str
    target: int | None = None


class Term(NamedTuple):
    name: str
    dice: int

    @property
    def is_the_others(self) -> bool:
        """Whether it is a skill of the other fighter in the contest."""
        return self.name.startswith("target_")


@dataclass(frozen=True)
class Pool:
    """A pool of dice, as the parts of the sum that is rolled and then each term that changes it."""

    terms: tuple[Term, ...]
    labels: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """What people call each term, for `Phrases.text`."""
    parts: int = field(default=1, compare=False, repr=False)
    """How many of the first terms are the parts of the sum."""

    @property
    def dice(self) -> int:
        return sum(term.dice for term in self.terms)

    @property
    def reads_the_other(self) -> bool:
        return any(term.is_the_others for term in self.terms)

    def __str__(self) -> str:
        skill, *changes = self.terms
        words = [f"{skill.dice} {skill.name}"]
        for name, dice in changes:
            label = "success" if (name, dice) == ("successes", -1) else _SHORT.get(name, name)
            words.append(f"{'−' if dice < 0 else '+'} {abs(dice)} {label}")
        return " ".join(words) + (f" = {self.dice}" if changes else "")


@dataclass(frozen=True)
class Option:
    """A move with what a player wants to know before choosing it."""

    move: Move
    pool: Pool | None
    """None for a move that rolls no dice."""
    chance: float
    """That an action takes effect against the best defence, or that a defence holds."""
    lacks: tuple[str, ...] = ()
    """A key for each thing that keeps the move from being legal."""
    reason: str = field(default="", compare=False, repr=False)
    """The first of those in words, for `Phrases.text`."""
    threshold: int = 1
    """The successes that must be left for an action to land."""

    @property
    def legal(self) -> bool:
        return not self.lacks

    def __str__(self) -> str:
        if self.lacks:
            return f"{self.move.action}: {self.reason}"
        return self.move.action + (f": {self.pool}, {self.chance:.0%}" if self.pool else "")


def dice_lost(book: Rulebook, state: State, row: int, term: str) -> int:
    """What one term of a fighter's own, such as `tokens` or `prone`, takes from its defences."""
    return -int(pools.defence_terms(book, state, row, row, 0)[DEFENCE_TERMS.index(term)])


_Part = tuple[Term, str]  # with its label


def _pool(parts: list[_Part], changes: list[_Part]) -> Pool:
    both = parts + changes
    return Pool(tuple(term for term, _ in both), tuple(label for _, label in both), len(parts))


class Menu:
    """The moves of whoever must decide or roll in a state, in the names of its rules."""

    def __init__(self, rules: Rules, book: Rulebook, state: State) -> None:
        self.rules, self.book, self.state = rules, book, state
        self.row = int(roles.mover(state))
        self.me = state["fighters"][self.row]

    def move(self, code: int) -> Move:
        """The move that the kernel knows by a number."""
        action = int(self.book["move_action"][code])
        aimed = self.book["aimed"] >> action & 1
        target = int(self.me["enemies"][self.book["move_slot"][code]]) if aimed else None
        return Move(self.rules.numbered_actions[action], target)

    def legal(self) -> dict[int, Move]:
        """The legal moves by their numbers, action by action."""
        slots, codes_ = legality.legal_moves(self.book, self.state), self.book["move_code"]
        actions = range(max(slots).bit_length())
        found = [(a, slot) for slot, open_ in enumerate(slots) for a in actions if open_ >> a & 1]
        return {code: self.move(code) for code in (int(codes_[move]) for move in sorted(found))}

    def options(self) -> dict[int, Option]:
        """Every move that belongs to the decision, legal or not, by its number."""
        book, state, names = self.book, self.state, self.rules.numbered_actions
        legal, found = legality.legal_moves(book, state), {}
        for action, slot, target in self._candidates():
            pool, chance, least = None, float(state["phase"] != DEFEND), 1
            if book["rolled"] >> action & 1 and state["phase"] == DEFEND:
                pool, chance = self.defence_pool(action), prospects.hold_chance(book, state, action)
            elif book["rolled"] >> action & 1:
                pool = self.action_pool(target, action)
                chance = prospects.land_chance(book, state, self.row, target, action)
                least = pools.threshold(book, state, self.row, target, action)
            lacks = {} if legal[slot] >> action & 1 else self._lacks(action, target)
            move = Move(names[action], target if book["aimed"] >> action & 1 else None)
            reason = next(iter(lacks.values()), "")
            option = Option(move, pool, chance, tuple(lacks), reason, least)
            found[int(book["move_code"][action, slot])] = option
        return found

    def _candidates(self) -> list[tuple[int, int, int]]:
        """Each as an action, a slot and the other fighter."""
        book, state, actions = self.book, self.state, range(int(self.book["action_count"]))
        if state["phase"] == DEFEND:
            defences = int(book["actions"][state["action"]]["defences"])
            defences |= legality.pending_defences(book, state)  # `endure`, where it is open
            return [(each, 0, roles.actor(state)) for each in actions if defences >> each & 1]
        if state["phase"] == MEET:
            return [(each, 0, int(state["turn"])) for each in (codes.INTERCEPT, codes.LET_IN)]
        if state["phase"] != ACT:
            return []
        enemies = enumerate(self.me["enemies"][: self.me["foes"]].tolist())
        foes = [(slot, row) for slot, row in enemies if state["fighters"][row]["out"] == IN]
        own = int(book["own"]) & ~(0 if self.me["must_run"] else 1 << codes.RUN)
        return [
            (action, slot, target)
            for action in actions
            if own >> action & 1
            for slot, target in (foes if book["aimed"] >> action & 1 else [(0, foes[0][1])])
        ]

    def action_pool(self, target: int, action: int) -> Pool:
        technique = self.book["actions"][action]
        *dice, modifiers = pools.action_terms(self.book, self.state, self.row, target)
        counts = [*technique["terms"], *[1] * len(codes.ALWAYS)]
        terms = {term: n for term, n, on in zip(ACTION_TERMS, dice, counts, strict=True) if on}
        parts = self._sum(technique["skill"], target)
        changes = self._terms({"technique": technique["dice"], **terms}, pools.ON_ACTIONS)
        return _pool(parts, changes + self._modifiers(modifiers & int(technique["modifiers"])))

    def defence_pool(self, defence: int) -> Pool:
        book, state, successes = self.book, self.state, int(self.state["successes"])
        mine, theirs = book["actions"][defence], book["actions"][state["action"]]
        *dice, modifiers = pools.pending_terms(book, state, successes)
        dice[0] *= int(mine["terms"][0] * theirs["with_weapon"])
        dice[1] *= int(mine["terms"][1])
        terms = dict(zip(DEFENCE_TERMS, dice, strict=True))
        first = {"technique": mine["dice"], **{key: terms[key] for key in ("successes", "tokens")}}
        parts = self._sum(mine["skill"], roles.actor(state))
        changes = self._terms(first | terms, pools.ON_DEFENCES)
        changes += self._modifiers(modifiers & int(mine["modifiers"] & theirs["countered_by"]))
        short = pools.defence_pool(book, state, defence, successes) - _pool(parts, changes).dice
        return _pool(parts, changes + self._terms({"minimum": short}, pools.ON_DEFENCES))

    def soak_pool(self) -> Pool:
        parts = self._sum(self.book["soak_roll"], roles.actor(self.state))
        armour = self._terms({"soak_dice": self.me["soak_dice"]}, pools.ON_DEFENCES)
        return _pool([part for part in parts if part[0].dice or part[0].name != "base"], armour)

    def _sum(self, written: Sum, other: int) -> list[_Part]:
        """Each skill of a sum, and then its numbers as one."""
        rules, parts = self.rules, []
        for at in range(written["count"]):
            skill, own, theirs = (int(written[key][at]) for key in ("skills", "own", "theirs"))
            dice = (own + theirs) * int(
                self.state["fighters"]["skills"][self.row if own else other, skill]
            )
            name = rules.all_skills[skill]
            label = rules.skill_label(name)
            theirs_label = Message("term.target_skill", skill=label)
            parts.append(
                (Term(name, dice), label) if own else (Term(f"target_{name}", dice), theirs_label)
            )
        if written["constant"] or not parts:
            parts.append((Term("base", int(written["constant"])), Message("term.base")))
        return parts

    def _terms(self, terms: dict[str, int], rolls: int) -> list[_Part]:
        rules, parts = self.rules, list[_Part]()
        for term, dice in terms.items():
            if term != "conditions" and dice:
                parts.append((Term(term, int(dice)), Message(f"term.{term}")))
            for bit, name in enumerate(rules.numbered_conditions if term == "conditions" else ()):
                if own := self.book["condition_dice"][rolls, self.me["conditions"] & 1 << bit]:
                    parts.append((Term(name, int(own)), rules.label(name)))
        return parts

    def _modifiers(self, modifiers: int) -> list[_Part]:
        rules = self.rules
        return [
            (Term(name, rules.modifiers[name].dice), rules.label_in("modifiers", name))
            for name in named(modifiers, rules.numbered_modifiers)
        ]

    def _lacks(self, action: int, target: int) -> dict[str, Message]:
        technique, rules = self.book["actions"][action], self.rules
        met = facts.facts(self.book, self.state, self.row, target)
        unmet = {"": int(technique["needs"]) & ~met, "not_": int(technique["forbids"]) & met}
        needs = [no + fact for no, mask in unmet.items() for fact in named(mask, codes.FACTS)]
        keys = [key for need, key in _LACKS.items() if need in needs]
        keys += [need for need in needs if need not in _LACKS]
        if self.me["untrained"] >> action & 1:
            nature = nature_of(self.me, rules)
            keys.insert(0 if nature else len(keys), nature or "untrained")
        is_off = rules.base == "standard" and not rules.melee_escape
        keys += ["melee_escape"] * (action == codes.BREAK_GRIP and is_off)
        lacks = {key: Message(f"lacks.{key}") for key in keys}
        for whose, byte in (("", codes.CONDITIONS_BYTE), ("target_", codes.TARGET_CONDITIONS_BYTE)):
            for no, mask in unmet.items():
                for name in named(mask >> byte & 255, rules.numbered_conditions):
                    code = f"lacks.{no}{whose}condition"
                    lacks[f"{no}{whose}{name}"] = Message(code, condition=rules.label(name))
        for at, name in enumerate(rules.numbered_counters):
            if (price := int(technique["spend"][at])) > (left := int(self.me["counters"][at])):
                values = {"counter": rules.label_in("counters", name), "price": price, "left": left}
                lacks[f"spend_{name}"] = Message("lacks.spend", **values)
        return lacks or {"dice": Message("lacks.dice")}
