"""The openings that episodes start from: given fighters, or sheets drawn at random."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from ..errors import RandoriError
from ..files import load_fighter, load_roster
from ..kernel.layout import (
    ARMED,
    CLOSE_PENALTY,
    DAMAGE,
    FIGHTER,
    REACH,
    SHEET_FIELDS,
    Array,
    offset,
)
from ..model.fighters import SKILLS, Fighter
from ..model.rules import Rules
from ..play.game import Game
from ..play.seating import alternating, empty_seats, write_sheet
from .arena import take
from .sampling import line_up_all

Dealer: TypeAlias = Callable[[np.random.Generator, int], Array]
"""From a generator and a count, to that many opening states."""

# The sheets that `random` draws, and so the ones that the shipped networks know.
SKILL_RANGE = (1, 14)
HEALTH_RANGE = (4, 20)
# In some random scenes everyone is already hurt.
FRAIL_RANGE = (2, 7)

MAX_SIDE = 4

# A sheet is one run of bytes in a row, and is copied as such.
_SHEET = slice(offset(FIGHTER, SHEET_FIELDS[0]), offset(FIGHTER, "side"))


def duels(fighter: Any, opponent: Any, rules: Rules, first: bool | None = None) -> Dealer:
    """Each side is a fighter, a list to draw from, None for the shipped ten, or `random`."""
    pools = [_pool(source, rules) for source in (fighter, opponent)]
    lineups = np.concatenate([empty_seats((0, 1), order) for order in ((0, 1), (1, 0))])

    def deal(rng: np.random.Generator, count: int) -> Array:
        openers = rng.integers(2, size=count) if first is None else np.full(count, int(not first))
        states, level = take(lineups, openers), rng.uniform(*SKILL_RANGE, count)
        for row, pool in enumerate(pools):
            drawn = pool is None
            rows = (
                _random_rows(rng, level, rules)
                if drawn
                else take(pool, rng.choice(len(pool), count))
            )
            _seat(states, row, rows)
        line_up_all(states)
        return states

    return deal


def fixed(games: Sequence[Game]) -> Dealer:
    """One of some games."""
    openings = np.concatenate([game.opening for game in games])
    return lambda rng, count: take(openings, rng.integers(len(openings), size=count))


def random_scenes(rules: Rules, roster: Sequence[Fighter] = ()) -> Dealer:
    """Random sheets on sides of one to four, the smaller side the stronger; or a roster's."""
    sizes = [(a, b) for a in range(1, MAX_SIDE + 1) for b in range(1, MAX_SIDE + 1) if a + b > 2]
    sides = [(0,) * a + (1,) * b for a, b in sizes]
    lineups = np.concatenate(
        [empty_seats(s, alternating(s, side)) for s in sides for side in (0, 1)]
    )
    # Small scenes are the commonest at the table, and the cheapest to learn from.
    odds = np.repeat([1 / (a * b) ** 0.5 for a, b in sizes], 2)

    def deal(rng: np.random.Generator, count: int) -> Array:
        states = take(lineups, rng.choice(len(lineups), count, p=odds / odds.sum()))
        rows, level = states["fighters"], rng.uniform(3, 10, count)
        foes, size = rows["foes"].astype(int), states["count"][:, None]
        edge = np.log(foes.clip(1) / (size - foes).clip(1)) * rng.uniform(0, 2.2, (count, 1))
        frail = rng.random(count) < 0.15
        for row in range(2 * MAX_SIDE):
            sheets = _random_rows(rng, level + edge[:, row], rules, wild=0.1)
            sheets["full_health"][frail] = rng.integers(*FRAIL_RANGE, frail.sum(), endpoint=True)
            _seat(states, row, rng.choice(_rows(roster, rules), count) if roster else sheets)
            rows[row >= size[:, 0], row] = np.zeros(1, FIGHTER)
        for at in np.flatnonzero(rng.random(count) < 0.3):
            rng.shuffle(states["order"][at, : size[at, 0]])
        line_up_all(states)
        return states

    return deal


def game_of(state: Any, rules: Rules, known: Sequence[Fighter] = ()) -> Game:
    """The game of a dealt state. A sheet that is not `known` is named after its row."""
    rows, fighters = state["fighters"][: state["count"]], []
    for letter, row in zip("ABCDEFGHIJKLMNOP", rows, strict=False):
        same = [f for f in known if _figures(_rows([f], rules)[0]) == _figures(row)]
        weapon, clothing = None, {"body": row["body_cover"], "throat": row["throat_cover"]}
        if (own := row["own_weapon"])[ARMED]:
            figures = {"damage": own[DAMAGE], "close_penalty": own[CLOSE_PENALTY]}
            rules, weapon = _listed(rules, "weapons", figures)
        rules, worn = _listed(rules, "clothing", clothing)
        skills = dict(zip(SKILLS, row["skills"].tolist(), strict=False))
        health = int(row["full_health"])
        drawn = Fighter(name=letter, health=health, clothing=worn, weapon=weapon, **skills)
        fighters.append(same[0] if same else drawn)
    sides, modifiers = (tuple(rows[field].tolist()) for field in ("side", "modifier"))
    order = tuple(state["order"][: len(rows)].tolist())
    return Game(tuple(fighters), sides, order, rules, modifiers)


def fighters_in(source: Any, rules: Rules) -> list[Fighter]:
    """The fighters that one side of `duels` draws from; none for `random`."""
    if source is None:
        return load_roster(rules=rules)
    if isinstance(source, str) and source == "random":
        return []
    if isinstance(source, list | tuple) and not source:
        raise RandoriError("A list of fighters to draw from cannot be empty.")
    sources = source if isinstance(source, list | tuple) else [source]
    return [load_fighter(each, rules) for each in sources]


def _figures(row: Any) -> list[Any]:
    return [row[field].tolist() for field in SHEET_FIELDS if field != "modifier"]


def _listed(rules: Rules, table: str, figures: dict[str, Any]) -> tuple[Rules, str]:
    """The name of a weapon or clothing with those figures, added to the rules if they lack one."""
    figures = {key: int(figure) for key, figure in figures.items()}
    for name, entry in getattr(rules, table).items():
        if entry.model_dump() == figures:
            return rules, name
    name = "{} {}/{}".format(table.removesuffix("s"), *figures.values())
    return rules.but(**{table: {name: figures}}), name


def _pool(source: Any, rules: Rules) -> Any:
    fighters = fighters_in(source, rules)
    return _rows(fighters, rules) if fighters else None


def _rows(fighters: Sequence[Fighter], rules: Rules) -> Array:
    rows = np.zeros(len(fighters), FIGHTER)
    for row, fighter in zip(rows, fighters, strict=True):
        write_sheet(row, fighter, rules)
    return rows


def _random_rows(rng: np.random.Generator, level: Array, rules: Rules, wild: float = 0.35) -> Array:
    """Skills near `level`, since even fights teach most, but for a `wild` share drawn anyhow."""
    count = len(level)
    rows = np.zeros(count, FIGHTER)

    def some(share: float) -> Array:
        return rng.random(count) < share

    near = level[:, None] + rng.normal(0, 1, (count, 1)) + rng.normal(0, 2, (count, len(SKILLS)))
    anyhow = rng.integers(SKILL_RANGE[0], SKILL_RANGE[1] + 1, near.shape)
    rows["skills"][:, : len(SKILLS)] = np.where(
        some(wild)[:, None], anyhow, near.round().clip(*SKILL_RANGE)
    )
    rows["full_health"] = rng.integers(HEALTH_RANGE[0], HEALTH_RANGE[1] + 1, count)

    weapons = rng.choice([(w.damage, w.close_penalty) for w in rules.weapons.values()], count)
    weapons = np.where(some(0.35)[:, None], rng.integers(0, 7, (count, 2)), weapons)
    weapons = np.where(rng.random((count, 2)) < 0.03, rng.integers(0, 21, (count, 2)), weapons)
    own = rows["own_weapon"]
    own[:, ARMED] = own[:, REACH] = some(0.5)
    own[:, DAMAGE], own[:, CLOSE_PENALTY] = weapons.T * own[:, ARMED]

    covers = rng.choice([(c.body, c.throat) for c in rules.clothing.values()], count)
    covers = np.where(some(0.2)[:, None], rng.integers(0, 11, (count, 2)), covers)
    covers[some(0.4)] = rules.clothing["clothed"].body, rules.clothing["clothed"].throat
    rows["body_cover"], rows["throat_cover"] = covers.T
    return rows


def _seat(states: Array, row: int, sheets: Array) -> None:
    rows = states["fighters"][:, row : row + 1]
    rows.view(np.uint8)[:, _SHEET] = sheets.view(np.uint8).reshape(len(sheets), -1)[:, _SHEET]
