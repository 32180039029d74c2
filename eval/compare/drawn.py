"""Rulebooks, sheets and scenes drawn at random, for training and for evaluation."""

from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from ...env.batch.dealing import book_scale
from ...env.model import vocabulary as v
from ...env.model.bases import MAX_TABLE_ROWS
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.model.scenes import Role
from ...env.play.game import Game
from ...env.play.seating import alternating

Item = TypeVar("Item")

SKILL_RANGE, HEALTH_RANGE = (1, 14), (2, 20)
FRAIL, TOUGH = (1, 7), (4, 45)
WILD = 0.35

_PARRY, _RESIST = ["dodge", "block"], ["resist_athletics", "resist_acrobatics"]
# Kinds of technique that books have: needs, defences and effects. `X` stands for a condition.
_PATTERNS: list[tuple[list[str], list[str], list[Any]]] = [
    (["contact", "target_armed"], ["block"], ["disarm"]),
    (["contact", "target_armed"], ["block"], ["disarm", {"hurt": 2}]),
    (["grip", "target_armed"], _RESIST, ["seize"]),
    (["contact", "target_prone", "not target_X"], _RESIST, ["grip_body", {"give": "X"}, "wound"]),
    (["contact", "not prone", "not held"], _PARRY, [{"wound": 2}, "push"]),
    (["contact"], _PARRY, [{"wound": 1}]),
    (["reach", "armed"], _PARRY, [{"weapon_wound": 2}]),
    (["contact", "not target_prone", "not prone"], ["dodge", "resist_acrobatics"], ["topple"]),
    (["contact", "target_prone", "not prone"], _PARRY, [{"wound": 3}]),
    (["contact"], ["resist_athletics"], ["push"]),
    (["grip"], ["block"], ["wound"]),
    (["held_by_target"], ["resist_athletics"], ["get_free", {"hurt": 2}]),
    (["held_by_target", "not prone"], _RESIST, ["get_free", "grip_body"]),
    (["grip", "not target_X"], _RESIST, [{"give": "X"}]),
    (["grip", "not target_X"], _RESIST, [{"give": "X"}, "disarm", {"hurt": 2}]),
    (["reach", "not target_X"], [], [{"give": "X"}]),
    (["contact"], _PARRY, ["wound", {"give": "X"}]),
    (["contact", "target_X"], _RESIST, ["knock_out"]),
    (["grip", "target_prone"], _RESIST, ["knock_out"]),
]
_NEEDS = ("not held", "not prone", "not armed", "armed", "target_held", "not approached", "grip")


class Draw:
    """A generator with the few ways of drawing that are needed here, quicker than NumPy's own."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def between(self, least: int, most: int) -> int:
        return least + int(self.rng.random() * (most - least + 1))

    def pick(self, *items: Item) -> Item:
        return items[self.between(0, len(items) - 1)]

    def rules(self) -> Rules:
        """A rulebook with some settings, dice, equipment, techniques and conditions of its own."""
        return Rules(**self.changes())

    def changes(self, most_techniques: int = 6) -> dict[str, Any]:
        """The keys of such a rulebook."""
        changes = self._settings() | self.dice() | self._equipment()
        changes["skills"] = {"art": self.pick(*v.SKILLS)} if self.chance(0.25) else {}
        changes["conditions"], changes["techniques"] = {}, {}
        for number in range(min(self.pick(0, 1, 1, 2, 2, 3, 4, 5, 6), most_techniques)):
            self._add_technique(f"move_{number}", changes)
        for name in ("strike", "grab", "grab_throat", "throw", "choke"):
            if self.chance(0.08):
                changes["techniques"][name] = {"dice": self.between(-2, 2)}
            elif name != "strike" and self.chance(0.03):
                changes["techniques"][name] = False
        if self.chance(0.12):
            changes["conditions"]["trait"] = self._condition("cleared", self.pick(1, -1))
        return changes

    def with_odd_gear(self, rules: Rules) -> Rules:
        """A rulebook with some more weapons and clothing, such as random sheets have."""
        weapons, clothing = {}, {}
        room = MAX_TABLE_ROWS - max(len(rules.weapons), len(rules.clothing))
        for name in ("odd_1", "odd_2")[: max(room, 0)]:
            most = self.pick(6, 6, 6, 14)
            weapons[name] = {key: self.between(0, most) for key in ("damage", "close_penalty")}
            clothing[name] = {key: self.between(0, 10) for key in ("body", "throat")}
        return rules.but(weapons=weapons, clothing=clothing)

    def _settings(self) -> dict[str, Any]:
        ranges = {
            "min_defence_dice": (1, 2),
            "token_penalty": (0, 3),
            "round_limit": (4, 30),
            "throat_penalty": (2, 6),
            "shift_bonus": (0, 4),
            "throw_damage": (1, 6),
            "held_penalty": (0, 3),
            "prone_penalty": (1, 4),
            "bare_block_penalty": (0, 4),
            "breath": (2, 8),
        }
        found: dict[str, Any] = {
            k: self.between(*r) for k, r in ranges.items() if self.chance(0.15)
        }
        if self.chance(0.2):
            found |= {
                "action_gives_token": self.chance(0.2),
                "defence_gives_token": self.chance(0.85),
            }
        switched = {"control_zone": False, "melee_escape": False, "allow_wait": True}
        return found | {key: value for key, value in switched.items() if self.chance(0.08)}

    def dice(self) -> dict[str, Any]:
        found: dict[str, Any] = {"contest": "opposed"} if self.chance(0.25) else {}
        sides, success = self.pick(
            (6, 5), (6, 5), (6, 5), (6, 4), (10, 8), (10, 7), (10, 6), (6, 6)
        )
        found |= {"sides": sides, "success_on": success}
        faces = (("explode_on", sides, 0.2), ("double_on", sides, 0.12), ("cancel_on", 1, 0.05))
        found |= {key: face for key, face, share in faces if self.chance(share)}
        if self.chance(0.25):
            found["wounded"] = self.pick({50: 1, 25: 2}, {50: 2}, {75: 1, 50: 2, 25: 3}, {30: 1})
        return found

    def _equipment(self) -> dict[str, Any]:
        weapons, clothing = {}, {}
        for name in ("blade", "staff")[: self.between(0, 2)]:
            weapons[name] = {"damage": self.between(0, 5), "close_penalty": self.between(0, 6)}
            if self.chance(0.6):
                weapons[name] |= {"dice": self.between(-2, 2), "block": self.between(-1, 3)}
                weapons[name]["reach"] = self.chance(0.65)
        if self.chance(0.35):
            cover = {"body": self.between(0, 4), "throat": self.between(0, 4)}
            clothing["mail"] = cover | {"soak": self.between(1, 3)}
        if self.chance(0.3):
            clothing["slick"] = {"body": self.between(0, 10), "throat": self.between(0, 10)}
        if self.chance(0.08):
            clothing["clothed"] = {"soak": 1}
        return {"weapons": weapons, "clothing": clothing}

    def _condition(self, until: str, sign: int = -1) -> dict[str, Any]:
        barrable = ("strike", "throw", "dodge", "block", "approach", "intercept", "stand", "grab")
        bars = {self.pick(*barrable) for _ in range(self.pick(0, 0, 1, 2) * (sign < 0))}
        dice = {key: sign * self.pick(0, 1, 2, 2, 3, 4) for key in ("actions", "defences")}
        return dice | {"bars": sorted(bars), "until": until}

    def _add_technique(self, name: str, changes: dict[str, Any]) -> None:
        techniques, conditions, mark = changes["techniques"], changes["conditions"], f"after_{name}"
        if self.chance(0.08):
            conditions[mark] = self._condition(self.pick("turn_start", "defence", "cleared"), 1)
            techniques[name] = {"needs": [f"not {mark}"], "effects": [{"take": mark}]}
            return
        needs, defences, effects = self.pick(*_PATTERNS)
        effects = [{"give": mark} if effect == {"give": "X"} else effect for effect in effects]
        if "target_X" in needs:
            mark = self.pick(*conditions) if conditions else "prone"
        elif {"give": mark} in effects:
            holds = "grip" in needs or "grip_body" in effects
            untils = ("free", "free", "cleared") if holds else v.UNTILS[:3] * 2 + ("cleared",)
            conditions[mark] = self._condition(self.pick(*untils))
            if conditions[mark]["until"] == "cleared" and self.chance(0.6):
                techniques[f"end_{name}"] = {"needs": [mark], "effects": [{"clear": mark}]}
        needs = [need.replace("X", mark) for need in needs] + [self.pick(*_NEEDS)] * self.chance(
            0.15
        )
        if self.chance(0.25):
            hurt = {"hurt": self.between(1, 2)}
            effects.append(self.pick("topple", "push", "disarm", "release", "fall", hurt, hurt))
        on_failure: list[Any] = [self.pick("fall", "release")] * self.chance(0.15)
        if mark not in conditions and self.chance(0.15):  # it leaves the actor open
            conditions[own := f"open_{name}"] = self._condition("turn_start")
            on_failure.append({"take": own})
            effects += [{"take": own}] * self.chance(0.5)
        techniques[name] = {
            "needs": list(dict.fromkeys(needs)),
            "skill": self.pick("melee", "melee", "athletics", "acrobatics", *changes["skills"]),
            "dice": self.between(-3, 2),
            "defences": defences
            if self.chance(0.8)
            else self.pick(_PARRY, _RESIST, _PARRY + _RESIST),
            "effects": effects,
            "on_failure": on_failure,
            "pierces": self.chance(0.2),
            "trained": self.chance(0.2),
        }
        if "disarm" in effects and self.chance(0.75):
            free_hands = ["weapon_on_floor", "not armed", "not held"]
            techniques["pick_up"] = {"needs": free_hands, "effects": ["pick_up"]}

    def sheet(self, rules: Rules, level: float, health: int) -> Fighter:
        """Skills near a level, since even fights teach most, but in some sheets drawn anyhow."""
        # A skill with a stand-in may be left out, and those that are not share one more draw.
        needed = v.SKILLS * (rules.base == "standard")
        needed += tuple(s for s, stand_in in rules.skills.items() if not needed or stand_in is None)
        near = np.rint(level + self.rng.normal(0, self.pick(1.5, 2.0, 2.0, 3.5), len(needed) + 1))
        if self.chance(WILD):
            near = self.rng.integers(SKILL_RANGE[0], SKILL_RANGE[1] + 1, len(near))
        *dice, rest = book_scale(near.clip(*SKILL_RANGE), rules).astype(int).tolist()
        given = dict(zip(needed, dice, strict=True))
        armed = 0.5 if rules.base == "standard" else 0.8  # many books have no use for bare hands
        optional = [skill for skill in rules.skills if skill not in given]
        return Fighter.model_construct(
            name="fighter",
            **{skill: given.pop(skill) for skill in v.SKILLS if skill in given},
            health=health,
            clothing="clothed" if self.chance(0.5) else self.pick(*rules.clothing),
            weapon=self.pick(*rules.weapons) if self.chance(armed) and rules.weapons else None,
            skills=given | {skill: rest for skill in optional if self.chance(0.6)},
            techniques=tuple(name for name in rules.trained if self.chance(0.6)),
            conditions=("trait",) * ("trait" in rules.conditions and self.chance(0.5)),
        )

    def game(
        self, rules: Rules, sizes: tuple[int, int], goals: float = 0.0,
        health: tuple[int, int] = HEALTH_RANGE, *, natures: bool = False,
    ) -> Game:  # fmt: skip
        """Sides of those sizes, the smaller the stronger, and with that chance goals or nerve.

        With `natures` some fighters are beasts, and some wards, captives and runners do not fight.
        """
        sides, level = (0,) * sizes[0] + (1,) * sizes[1], self.rng.uniform(1.5, 12)
        edge = np.log(sizes[1] / sizes[0]) * self.rng.uniform(0, 2.2) + self.rng.normal(0, 0.7)
        usual = self.pick(12, self.between(*health), self.between(*health))
        healths = [usual if self.chance(0.5) else self.between(*health) for _ in sides]
        levels = [level + edge * (1 - 2 * side) for side in sides]
        roles = self._roles(sides, rules) if self.chance(goals) else [Role()] * len(sides)
        for row, role in enumerate(roles):  # whoever must be guarded or get away is often weak
            levels[row] -= (
                4 * self.rng.random() * bool(role.protected or role.runs or role.holds_out)
            )
        healths = np.clip(healths, *health).tolist()
        fighters = tuple(self.sheet(rules, *drawn) for drawn in zip(levels, healths, strict=True))
        if natures:
            fighters = tuple(map(self._with_nature, fighters, roles))
        order = alternating(sides, self.between(0, 1))
        if self.chance(0.3):
            order = tuple(self.rng.permutation(len(sides)).tolist())
        return Game(fighters, sides, order, rules, (0,) * len(sides), tuple(roles))

    def _with_nature(self, sheet: Fighter, role: Role) -> Fighter:
        is_key = role.protected or role.captive or role.runs
        if self.chance(0.2 if is_key else 0.01):
            return sheet.model_copy(update={"acts_as": "non_combatant"})
        return sheet.model_copy(update={"acts_as": "beast"}) if self.chance(0.04) else sheet

    def _roles(self, sides: tuple[int, ...], rules: Rules) -> list[Role]:
        roles, side = [Role()] * len(sides), self.between(0, 1)
        teams = [[row for row, its in enumerate(sides) if its == s] for s in (side, 1 - side)]
        goal = self.pick("protect", "capture", "capture", "escape", "escape", "hold_out", "nerve")
        key, *allies = teams[0]
        if goal == "capture" and len(teams[0]) > len(teams[1]):
            key, allies = teams[1][0], teams[1][1:]
        roles[key] = Role(
            protected=goal == "protect" or (goal in ("escape", "hold_out") and self.chance(0.35)),
            captive=goal == "capture",
            runs=self.between(2, 6)
            if goal == "escape" or (goal == "capture" and self.chance(0.15))
            else 0,
            behind=tuple(allies[: self.between(1, 2)])
            if self.chance(0.3 if goal == "capture" else 0.65)
            else (),
        )
        if goal == "hold_out":
            rounds = self.between(min(2, rules.round_limit), min(10, rules.round_limit))
            for row in teams[0]:
                roles[row] = replace(roles[row], holds_out=rounds)
        for team in teams:
            if self.chance(0.7 if goal == "nerve" else 0.25):
                share, led = self.pick(0, 25, 50, 50, 75), len(team) > 1 and self.chance(0.5)
                for row in team:
                    leads = led and row == team[-1]
                    roles[row] = replace(roles[row], leader=leads, morale=None if leads else share)
        return roles
