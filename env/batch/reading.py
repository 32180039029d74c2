"""The game behind a kernel state, which holds numbers and no names."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Lock
from typing import Any

import numpy as np
from cachetools import LRUCache

from ..arena import as_bytes
from ..kernel.codes import named
from ..kernel.layout import ARMED, FIGHTER, NONE, SHEET_FIELDS, STATE, Array
from ..kernel.turns import line_up
from ..model.bases import Clothing, Weapon
from ..model.fighters import Fighter
from ..model.rules import Rules
from ..model.scenes import Role
from ..play.game import Game, Position
from ..play.notation import LETTERS
from ..play.seating import nature_of, write_sheet

KEPT_GAMES = 256
# Threads may share an agent, and so its reader. A lock of its own would keep it from being pickled.
_LOCK = Lock()

WEAPON_KEYS = ("damage", "close_penalty", "dice", "block", "reach")
# A clothing's keys, and their fields in a row.
WORN = {"body": "body_cover", "throat": "throat_cover", "soak": "soak", "soak_dice": "soak_dice"}


class GameReader:
    """Finds a state's game among some `games`, or builds one. It remembers the latest."""

    def __init__(
        self, rules: Rules, known: Sequence[Fighter] = (), games: Sequence[Game] = ()
    ) -> None:
        self.rules, self.known, self.games = rules, known, games
        self._kept: LRUCache[bytes, Game] = LRUCache(KEPT_GAMES)

    def position(self, states: Array, at: int = 0) -> Position:
        own = as_bytes(states)[at : at + 1].copy()
        opening = own.copy().view(STATE)
        line_up(opening[0])
        with _LOCK:
            if (key := opening.tobytes()) not in self._kept:
                self._kept[key] = self._game(opening[0])
            return Position(self._kept[key], own.view(STATE))

    def _game(self, state: Any) -> Game:
        sides = tuple(state["fighters"]["side"][: state["count"]].tolist())
        for game in self.games:
            if game.sides == sides:
                return replace(game, order=_order(state), initiative=None)
        return game_of(state, self.rules, self.known)


def game_of(state: Any, rules: Rules, known: Sequence[Fighter] = ()) -> Game:
    """The game of a dealt state. A sheet that is not `known` is named after its row."""
    rows, fighters = state["fighters"][: state["count"]], []
    sheets = sheet_rows(known, rules)
    for letter, row in zip(LETTERS, rows, strict=False):
        same = np.ones(len(known), bool)
        for field in set(SHEET_FIELDS) - {"modifier"}:
            same &= (sheets[field] == row[field]).all(axis=tuple(range(1, sheets[field].ndim)))
        if same.any():
            fighters.append(known[int(same.argmax())])
        else:
            rules, fighter = _sheet(letter, row, rules)
            fighters.append(fighter)
    sides, modifiers = (tuple(rows[field].tolist()) for field in ("side", "modifier"))
    return Game(tuple(fighters), sides, _order(state), rules, modifiers, tuple(map(_role, rows)))


def sheet_rows(fighters: Sequence[Fighter], rules: Rules) -> Array:
    rows = np.zeros(len(fighters), FIGHTER)
    for row, fighter in zip(rows, fighters, strict=True):
        write_sheet(row, fighter, rules)
    return rows


def _order(state: Any) -> tuple[int, ...]:
    return tuple(state["order"][: state["count"]].tolist())


def _sheet(name: str, row: Any, rules: Rules) -> tuple[Rules, Fighter]:
    weapon, own = None, row["own_weapon"].tolist()
    if own[ARMED]:
        values = dict(zip(WEAPON_KEYS, own[1:], strict=True))
        rules, weapon = _listed(
            rules, "weapons", Weapon.model_validate(values | {"reach": bool(own[-1])})
        )
    clothing = Clothing(**{key: int(row[field]) for key, field in WORN.items()})
    rules, worn = _listed(rules, "clothing", clothing)
    skills = dict(zip(rules.all_skills, row["skills"].tolist(), strict=False))
    unknown, nature = named(row["untrained"], rules.numbered_actions), nature_of(row, rules)
    learnt = [name for name in rules.actions if name in (*rules.known.techniques, *rules.defences)]
    return rules, Fighter(
        name=name,
        health=int(row["full_health"]),
        clothing=worn,
        weapon=weapon,
        techniques=tuple(
            name for name in (learnt if nature else rules.trained) if name not in unknown
        ),
        acts_as=nature,
        conditions=named(row["first_conditions"], rules.numbered_conditions),
    ).with_skills(skills)


def _listed(rules: Rules, table: str, entry: Weapon | Clothing) -> tuple[Rules, str]:
    """The name of a weapon or clothing with those values, added to the rules if they lack one."""
    for name, other in getattr(rules.without_lines, table).items():
        if dict(other) == dict(entry):
            return rules, name
    values = entry.model_dump()
    first, second, *extras = values.items()
    words = [table.removesuffix("s"), f"{first[1]}/{second[1]}"]
    name = " ".join(words + [f"{key[0]}{int(value)}" for key, value in extras])
    return rules.but(**{table: {name: values}}), name


def _role(row: Any) -> Role:
    health, full = int(row["breaks_at"]), int(row["full_health"])
    return Role(
        protected=bool(row["protected"]),
        captive=bool(row["captive"]),
        runs=int(row["must_run"]),
        holds_out=int(row["holds_out"]),
        morale=None if health == NONE else -(-100 * health // full),
        leader=bool(row["leader"]),
        behind=tuple(ally for ally in range(len(LETTERS)) if int(row["behind"]) >> ally & 1),
    )
