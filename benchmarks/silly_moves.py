"""Moves that a GM would overrule, each defined by what the table sees: sheets, pools and chances.

Nothing here reads the levels' own idea of a plausible move, or any estimate of who is winning.
Each test gives None where the mover had no chance to be silly in that way, or else whether it was.
"""

import functools
from dataclasses import replace
from typing import NamedTuple

from randori.env import Position, Rules
from randori.env.kernel import effects, pools, prospects
from randori.env.kernel.codes import named
from randori.env.model import kinds
from randori.env.model.scenes import Role

LONG_SHOT, FAIR = 0.10, 0.25
# A grip is hopeless if its victim breaks it this often at the first try.
SHRUGGED_OFF = 0.75


class Choice(NamedTuple):
    action: str
    target: int | None
    chance: float
    hurts: bool
    """Whether it takes a point of life or more when it lands, on average."""


@functools.lru_cache(maxsize=8)
def by_kind(rules: Rules) -> dict[str, set[str]]:
    tests = {
        "blow": lambda one: kinds.is_blow(one, rules),
        "wound": kinds.wounds,
        "weapon": lambda one: one.does("weapon_wound"),
        "grip": lambda one: one.does("grip_body", "grip_throat") and not kinds.is_escape(one),
        "escape": kinds.is_escape,
        "retreat": kinds.is_retreat,
    }
    techniques = rules.own_techniques.items()
    return {kind: {name for name, one in techniques if test(one)} for kind, test in tests.items()}


class Decision:
    """A move made in a fighter's own turn, and the others that it had."""

    def __init__(self, position: Position, legal: list[int], made: int) -> None:
        self.position, self.game, self.row = position, position.game, position.turn
        self.rules, self.book = self.game.rules, self.game.rulebook[0]
        self.state, self.kinds = position.states[0], by_kind(self.rules)
        self.me, self.role = position.status(self.row), self.game.roles[self.row]
        self.choices = [self._choice(code) for code in legal]
        self.made = self.choices[legal.index(made)]
        self.fair_attacks = [
            one
            for one in self.choices
            if one.chance >= FAIR and one.hurts
            if not (self.is_captive(one.target) and one.action in self.kinds["wound"])
        ]
        """Those that land one time in four and harm, unless they wound one who is wanted alive."""

    def _choice(self, code: int) -> Choice:
        book, action = self.book, int(self.book["move_action"][code])
        foe = int(self.state["fighters"]["enemies"][self.row, book["move_slot"][code]])
        between = prospects.footing(book, self.state, self.row, foe)
        chance, taken = prospects.prospect(book, self.state, between, action)
        target = foe if book["aimed"] >> action & 1 else None
        return Choice(
            self.rules.numbered_actions[action], target, chance, taken > chance - 1e-9 > 0
        )

    def of_kind(self, kind: str) -> list[Choice]:
        return [one for one in self.choices if one.action in self.kinds[kind]]

    def can(self, action: str) -> bool:
        return any(one.action == action for one in self.choices)

    def is_captive(self, row: int | None) -> bool:
        return row is not None and self.game.roles[row].captive

    def first_grips(self) -> list[Choice]:
        """Ways to lay hold of an enemy who is not wanted alive, and covers nobody."""
        covers = {row for role in self.game.roles for row in role.behind}
        return [
            one
            for one in self.of_kind("grip")
            if self.me.holds is None
            and not self.is_captive(one.target)
            and one.target not in covers
        ]

    def knows(self, row: int, kind: str) -> list[int]:
        """The numbers of a fighter's techniques of some kind."""
        names = self.rules.numbered_actions
        unknown = named(self.state["fighters"]["untrained"][row], names)
        return [names.index(name) for name in self.kinds[kind] - {*unknown}]

    def blow_dice(self, row: int) -> int:
        """The largest sum of skills with which a fighter can strike."""
        sheet, sums = self.state["fighters"][row], self.book["actions"]["skill"]
        return max((pools.total(sums[n], sheet, sheet) for n in self.knows(row, "blow")), default=0)

    def shrugs_off(self, victim: int) -> bool:
        held = self.position.states.copy()[0]
        effects.make_contact(held, self.row, victim)
        held["fighters"]["grip"][self.row] = victim
        return any(
            prospects.land_chance(self.book, held, victim, self.row, escape) >= SHRUGGED_OFF
            for escape in self.knows(victim, "escape")
        )


def helpless_charge(it: Decision) -> bool | None:
    """Unarmed and free to stay where it is, it charges an enemy who has twice its dice, though an
    ally who has as many is still in."""
    if it.me.weapon or not (it.can("approach") and (it.can("wait") or it.can("run"))):
        return None
    betters = {
        row
        for row in range(len(it.game.fighters))
        if it.blow_dice(row) >= max(2 * it.blow_dice(it.row), 1) and not it.position.status(row).out
    }
    charges = [one for one in it.choices if one.action == "approach" and one.target in betters]
    has_protector = betters.intersection(it.game.team(it.game.sides[it.row]))
    return it.made in charges if charges and has_protector else None


def charge_then_wait(it: Decision) -> bool | None:
    """It has charged, and does nothing."""
    has_choice = it.can("wait") and len(it.choices) > 1
    if not (it.position.approached and has_choice) or it.position.used_quick:
        return None
    return it.made.action == "wait"


def charge_then_turn(it: Decision) -> bool | None:
    """It has charged one enemy, and attacks another though it could attack that one."""
    targets = {one.target for one in it.choices} - {None}
    if it.position.charged not in targets or len(targets) == 1:
        return None
    return it.made.target not in (None, it.position.charged)


def cramping_charge(it: Decision) -> bool | None:
    """It could hit an enemy from where it stands, and closes in, which costs its own weapon two
    dice more than the enemy's. Runners and those wanted alive are fair game."""
    rows, roles = it.state["fighters"], it.game.roles
    in_reach = {one.target for one in it.of_kind("weapon") if one.hurts and not it.me.contacts}
    charges = [
        one
        for one in it.choices
        if one.action == "approach" and one.target is not None and one.target in in_reach
        if rows["close_penalty"][it.row] >= rows["close_penalty"][one.target] + 2
        if not (roles[one.target].captive or roles[one.target].runs)
    ]
    return it.made in charges if charges else None


def wait_while_held(it: Decision) -> bool | None:
    """It is held, could try to get free, and does nothing."""
    if not (it.can("wait") and it.of_kind("escape")) or it.position.used_quick:
        return None
    return it.made.action == "wait"


def wait_in_a_melee(it: Decision) -> bool | None:
    """It is in contact and has a fair attack, and does nothing."""
    if not (it.me.contacts and it.can("wait") and it.fair_attacks) or it.position.used_quick:
        return None
    return it.made.action == "wait"


def long_shot(it: Decision) -> bool | None:
    """It tries what lands under one time in ten, though it has a fair attack. An escape counts
    only beside a fair escape."""
    escapes = it.of_kind("escape")
    has_fair_escape = any(one.chance >= FAIR for one in escapes)
    shots = [
        one
        for one in it.choices
        if one.chance < LONG_SHOT and (has_fair_escape if one in escapes else it.fair_attacks)
    ]
    return it.made in shots if shots else None


def hopeless_grip(it: Decision) -> bool | None:
    """It could strike, and wrestles one who will break the grip three times in four."""
    grips = it.first_grips() if any(one.hurts for one in it.of_kind("blow")) else []
    victims = {row for row in {one.target or 0 for one in grips} if it.shrugs_off(row)}
    return it.made in grips and it.made.target in victims if victims else None


def grip_with_a_blade(it: Decision) -> bool | None:
    """With a weapon of damage 2 or more, it grabs an enemy whom that could hurt, and would hit at
    least half as often."""
    if not it.me.weapon or it.rules.weapons[it.me.weapon].damage < 2:
        return None
    blows = [one for one in it.of_kind("weapon") if one.hurts]
    grips = [
        grip
        for grip in it.first_grips()
        if any(one.target == grip.target and 2 * one.chance >= grip.chance for one in blows)
    ]
    return it.made in grips if grips else None


def loosened_grip(it: Decision) -> bool | None:
    """It has a throat, and shifts to the body or grabs somebody who is not wanted alive."""
    shifts = [
        one
        for one in it.of_kind("grip")
        if it.me.grip == "throat" and not one.hurts
        if one.target == it.me.holds or not it.is_captive(one.target)
    ]
    return it.made in shifts if shifts else None


def pointless_retreat(it: Decision) -> bool | None:
    """Unarmed, with no goal to keep it back and a fair attack, it backs off from enemies who can
    simply follow."""
    retreats = it.of_kind("retreat")
    has_goal = replace(it.role, morale=None, leader=False) != Role()
    if it.me.weapon or has_goal or not (retreats and it.fair_attacks):
        return None
    foes = map(it.position.status, it.me.contacts)
    if any(foe.prone or foe.held_by or foe.holds is not None for foe in foes):
        return None
    return it.made in retreats


SILLY = (
    helpless_charge,
    charge_then_wait,
    charge_then_turn,
    cramping_charge,
    wait_while_held,
    wait_in_a_melee,
    long_shot,
    hopeless_grip,
    grip_with_a_blade,
    loosened_grip,
    pointless_retreat,
)
