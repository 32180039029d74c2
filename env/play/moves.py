"""Moves as people name them, each with its pool and its odds."""

from dataclasses import dataclass
from typing import NamedTuple

from ..kernel import legality, pools, prospects, roles
from ..kernel.layout import ACT, DEFEND, IN, MEET, NONE, Rulebook, State
from ..kernel.techniques import (
    ACTION_TERMS,
    ACTIONS,
    ANSWERS,
    DEFENCE_TERMS,
    INTERCEPT,
    LET_IN,
    MOVE_ACTION,
    MOVE_SLOT,
    N_AIMED,
    N_MOVES,
    N_OWN,
    NEED_NAMES,
    SKILL,
    TERMS,
)
from ..model.fighters import SKILLS

# Why a move is not open, for each need that it lacks.
REASONS = {
    "contact": "it needs contact",
    "apart": "the two are already in contact",
    "reach": "it needs contact or a weapon",
    "engaged": "the fighter is in contact with nobody",
    "standing": "the fighter is prone",
    "prone": "the fighter is already standing",
    "target_standing": "the target is prone",
    "not_held": "the fighter is held",
    "held_by_target": "the target does not hold the fighter",
    "not_holding": "the fighter is holding someone",
    "no_grip_on_target": "the fighter already holds the target",
    "grip": "it needs a grip",
    "throat_grip": "it needs a grip on the throat",
    "throat_free": "that throat is already held",
    "not_approached": "the fighter has approached in this turn",
    "melee_escape": "the rules switch melee_escape off",
    "allow_wait": "waiting is only for a fighter with nothing else to do",
    "dice": "its pool has no dice",
}
LABELS = {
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


@dataclass(frozen=True)
class Pool:
    """A pool of dice, as the skill and then each term that changes it."""

    terms: tuple[Term, ...]

    @property
    def dice(self) -> int:
        return sum(term.dice for term in self.terms)

    def __str__(self) -> str:
        skill, *changes = self.terms
        words = [f"{skill.dice} {skill.name}"]
        for name, dice in changes:
            label = "success" if (name, dice) == ("successes", -1) else LABELS.get(name, name)
            words.append(f"{'+' if dice > 0 else '−'} {abs(dice)} {label}")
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
    """The keys in REASONS of whatever keeps the move from being legal."""

    @property
    def legal(self) -> bool:
        return not self.lacks

    def __str__(self) -> str:
        if self.lacks:
            return f"{self.move.action}: {REASONS[self.lacks[0]]}"
        return self.move.action + (f": {self.pool}, {self.chance:.0%}" if self.pool else "")


def move_of(state: State, code: int) -> Move:
    """The move that the kernel knows by a number."""
    action = int(MOVE_ACTION[code])
    if action >= N_AIMED:
        return Move(ACTIONS[action])
    return Move(ACTIONS[action], int(roles.target_of(state, roles.mover(state), code)))


def options(rules: Rulebook, state: State) -> dict[int, Option]:
    """Every move that belongs to the decision at hand, legal or not, by its number."""
    row = roles.mover(state)
    if state["phase"] == DEFEND:
        defences = sorted({int(defence) for defence in ANSWERS[state["action"]]})
        return {defence: _defence(rules, state, defence) for defence in defences}
    if state["phase"] == MEET:
        return {
            code: _action(rules, state, code, int(state["turn"])) for code in (INTERCEPT, LET_IN)
        }
    if state["phase"] != ACT:
        return {}
    found = {}
    for code in sorted(range(N_MOVES), key=lambda code: (MOVE_ACTION[code], MOVE_SLOT[code])):
        target = roles.target_of(state, row, code)
        nameable = target != NONE and state["fighters"][target]["out"] == IN
        if MOVE_ACTION[code] < N_OWN and (nameable or MOVE_ACTION[code] >= N_AIMED):
            found[code] = _action(rules, state, code, target)
    return found


def action_pool(rules: Rulebook, state: State, target: int, action: int) -> Pool:
    row = roles.mover(state)
    terms = zip(ACTION_TERMS, pools.action_terms(rules, state, row, target), strict=True)
    return Pool(_counted(state, row, action, list(terms)))


def defence_pool(rules: Rulebook, state: State, defence: int) -> Pool:
    row, attack, successes = roles.mover(state), int(state["action"]), int(state["successes"])
    dice = pools.defence_terms(rules, state, row, roles.actor(state), attack, successes)
    pool = Pool(_counted(state, row, defence, list(zip(DEFENCE_TERMS, dice, strict=True))))
    short = pools.defence_pool(rules, state, defence) - pool.dice
    return Pool((*pool.terms, Term("minimum", short))) if short else pool


def dice_lost(rules: Rulebook, state: State, row: int, term: str) -> int:
    """What a fighter's own condition, `tokens` or `prone`, takes from a roll that it counts for."""
    return -int(pools.defence_terms(rules, state, row, row, 0, 0)[DEFENCE_TERMS.index(term)])


def _counted(state: State, row: int, action: int, terms: list[tuple[str, int]]) -> tuple[Term, ...]:
    skill = Term(SKILLS[SKILL[action]], int(state["fighters"][row]["skills"][SKILL[action]]))
    counted = (Term(*term) for at, term in enumerate(terms) if TERMS[action] >> at & 1)
    return (skill, *(term for term in counted if term.dice))


def _action(rules: Rulebook, state: State, code: int, target: int) -> Option:
    action = int(MOVE_ACTION[code])
    pool = action_pool(rules, state, target, action) if SKILL[action] != NONE else None
    chance = prospects.land_chance(rules, state, roles.mover(state), target, action)
    return Option(move_of(state, code), pool, chance, _lacks(rules, state, code, target))


def _defence(rules: Rulebook, state: State, defence: int) -> Option:
    pool = defence_pool(rules, state, defence)
    lacks = _lacks(rules, state, defence, roles.actor(state))
    return Option(Move(ACTIONS[defence]), pool, pools.any_success(rules, pool.dice), lacks)


def _lacks(rules: Rulebook, state: State, code: int, target: int) -> tuple[str, ...]:
    if legality.legal_moves(rules, state) >> code & 1:
        return ()
    met = legality.facts(rules, state, roles.mover(state), target)
    unmet = legality.unmet(int(MOVE_ACTION[code]), met)
    return tuple(name for at, name in enumerate(NEED_NAMES) if unmet >> at & 1) or ("dice",)
