"""Sheets, sides and roles written into the rows of a kernel state."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import numpy as np

from ..kernel.codes import bits, named
from ..kernel.effects import work_out_fulls
from ..kernel.layout import MAX_SIDE, MAX_SKILLS, NONE, STATE, Array
from ..kernel.tables import rulebook
from ..model.fighters import Fighter, Nature
from ..model.natures import barred
from ..model.rules import Rules
from ..model.scenes import Role


def empty_seats(sides: Sequence[int], order: Sequence[int]) -> Array:
    """An array of one state that knows its sides and its order, and has no sheets yet."""
    states, count = np.zeros(1, STATE), len(sides)
    states["count"], states["order"][0, :count] = count, order
    rows = states["fighters"][0, :count]
    enemies = [[row for row, theirs in enumerate(sides) if theirs != side] for side in (0, 1)]
    rows["side"], rows["breaks_at"] = sides, NONE
    rows["foes"] = [len(enemies[side]) for side in sides]
    rows["enemies"] = [(enemies[side] + [NONE] * MAX_SIDE)[:MAX_SIDE] for side in sides]
    return states


def write_sheet(row: Any, fighter: Fighter, rules: Rules) -> None:
    """Fill a fighter's row from its sheet, looking up its weapon and clothing."""
    rules.check_equipment(fighter)
    skills = [rules.skill_of(fighter, skill) for skill in rules.all_skills]
    row["skills"] = skills + [0] * (MAX_SKILLS - len(skills))
    row["full_health"], clothing = fighter.health, rules.clothing[fighter.clothing]
    row["body_cover"], row["throat_cover"] = clothing.body, clothing.throat
    row["soak"], row["soak_dice"] = clothing.soak, clothing.soak_dice
    if fighter.weapon:
        arm = rules.weapons[fighter.weapon]
        row["own_weapon"] = 1, arm.damage, arm.close_penalty, arm.dice, arm.block, arm.reach
    row["untrained"] = bits(barred(fighter, rules), rules.numbered_actions)
    row["first_conditions"] = bits(fighter.conditions, rules.numbered_conditions)
    if rules.counters:
        work_out_fulls(rulebook(rules)[0], row)


def nature_of(row: Any, rules: Rules) -> Nature | None:
    """What a row's fighter acts as, going by the actions that it lacks."""
    lacked = {*named(row["untrained"], rules.numbered_actions)} - {*rules.trained}
    return "non_combatant" if "approach" in lacked else "beast" if lacked else None


def write_role(row: Any, role: Role) -> None:
    """Fill in a fighter's part in the scene, after its sheet."""
    row["protected"], row["captive"], row["leader"] = role.protected, role.captive, role.leader
    row["must_run"], row["holds_out"] = role.runs, role.holds_out
    row["behind"] = sum(1 << ally for ally in set(role.behind))
    row["breaks_at"] = NONE if role.morale is None else role.morale * int(row["full_health"]) // 100


def alternating(sides: Sequence[int], first: int = 0) -> tuple[int, ...]:
    """The default order: the sides in turn, then what remains of the larger."""
    teams = [[row for row, s in enumerate(sides) if s == side] for side in (first, 1 - first)]
    return tuple(row for pair in zip_longest(*teams) for row in pair if row is not None)


def first_in(state: Any) -> int:
    """The first in the order who is in the fight, or with nobody in, the first."""
    order: list[int] = state["order"][: state["count"]].tolist()
    return min(order, key=lambda row: bool(state["fighters"][row]["out"]))


def acted_before(state: Any) -> int:
    """Who has had a turn in this round, unless the order has changed in the course of it."""
    order = state["order"][: state["count"]].tolist()
    return sum(1 << row for row in order[: order.index(state["turn"])])


def dropped_weapons(state: Any) -> int:
    """A weapon that is in nobody's hand is on the floor."""
    rows = state["fighters"][: state["count"]]
    owners = np.flatnonzero(rows["own_weapon"][:, 0]).tolist()
    return sum(1 << owner for owner in set(owners) - set(rows["weapon"].tolist()))


def sole_contact(state: Any) -> int:
    """The one enemy with whom the turn's fighter is in contact, or NONE."""
    contacts = int(state["fighters"][state["turn"]]["contacts"])
    return contacts.bit_length() - 1 if contacts.bit_count() == 1 else NONE


def note_the_charged(state: Any) -> None:
    """Whom the turn's fighter has approached, where that was not given or cannot be."""
    enemies, charged = state["fighters"][state["turn"]]["enemies"], int(state["charged"])
    if charged == NONE or charged not in enemies or not state["approached"]:
        state["charged"] = sole_contact(state) if state["approached"] else NONE
