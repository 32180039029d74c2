"""The openings that episodes start from: given fighters, or sheets drawn at random."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from ..arena import as_bytes, joined, take
from ..errors import RandoriError, shown
from ..files import load_fighter, shipped_fighters
from ..kernel import layout
from ..kernel.layout import ARMED, DAMAGE, FIGHTER, MAX_FIGHTERS, SHEET_FIELDS, Array, offset
from ..kernel.tables import rulebook
from ..model.fighters import Fighter
from ..model.rules import Rules
from ..model.sums import parts_of
from ..play.game import Game
from ..play.seating import alternating, empty_seats
from ..words import Message
from .reading import WEAPON_KEYS, WORN, sheet_rows
from .reading import game_of as game_of
from .sampling import begin_all, new_streams, roll_initiative

Dealer: TypeAlias = Callable[[np.random.Generator, int], Array]
"""From a generator and a count, to opening states (count,). Those made here can be pickled."""

# The sheets that `random` draws, and so the ones that the shipped networks know.
SKILL_RANGE = (1, 14)
HEALTH_RANGE = (4, 20)
# In some random scenes everyone is already hurt.
FRAIL_RANGE = (2, 7)
# The share of random sheets that know each technique or defence which needs training.
TRAINED = 0.5

USUAL_SIDE = 4

# A sheet is one run of bytes in a row, and is copied as such.
_SHEET = slice(offset(FIGHTER, SHEET_FIELDS[0]), offset(FIGHTER, "side"))


def duels(fighter: Any, opponent: Any, rules: Rules, first: bool | None = None) -> Dealer:
    """Each side is a fighter, a list to draw from, None for the shipped ones, or `random`."""
    pools = [sheet_rows(fighters_in(source, rules), rules) for source in (fighter, opponent)]
    lineups = joined([empty_seats((0, 1), order) for order in ((0, 1), (1, 0))])
    return partial(_deal_duels, rules, lineups, pools, first)


def fixed(games: Sequence[Game]) -> Dealer:
    """One of some games. Where one has initiative, it is rolled anew for each fight."""
    return partial(_deal_fixed, tuple(games), joined([game.opening for game in games]))


def random_scenes(
    rules: Rules, roster: Sequence[Fighter] = (), largest_side: int = USUAL_SIDE
) -> Dealer:
    """Random sheets on sides of random sizes, the smaller side the stronger; or a roster's."""
    if largest_side not in range(2, layout.MAX_SIDE + 1):
        found = shown(largest_side)
        raise RandoriError(Message("gym.largest_side", most=layout.MAX_SIDE, found=found))
    counts = range(1, int(largest_side) + 1)
    sizes = [(a, b) for a in counts for b in counts if a + b > 2]
    sides = [(0,) * a + (1,) * b for a, b in sizes]
    lineups = joined([empty_seats(s, alternating(s, side)) for s in sides for side in (0, 1)])
    # Small scenes are the commonest at the table, and the cheapest to learn from.
    odds = np.repeat([1 / (a * b) ** 0.5 for a, b in sizes], 2)
    return partial(_deal_scenes, rules, lineups, odds / odds.sum(), sheet_rows(roster, rules))


def fighters_in(source: Any, rules: Rules) -> list[Fighter]:
    """The fighters that one side of `duels` draws from; none for `random`."""
    if source is None:
        return shipped_fighters(rules)  # a book that none of them fits gets random sheets
    if isinstance(source, str) and source == "random":
        return []
    if isinstance(source, list | tuple) and not source:
        raise RandoriError(Message("gym.no_fighters"))
    sources = source if isinstance(source, list | tuple) else [source]
    return [load_fighter(each, rules) for each in sources]


def _deal_duels(
    rules: Rules,
    lineups: Array,
    pools: list[Array],
    first: bool | None,
    rng: np.random.Generator,
    count: int,
) -> Array:
    openers = rng.integers(2, size=count) if first is None else np.full(count, int(not first))
    states, level = take(lineups, openers), rng.uniform(*SKILL_RANGE, count)
    for row, pool in enumerate(pools):
        _seat(
            states, row, _drawn(rng, pool, count) if len(pool) else _random_rows(rng, level, rules)
        )
    begin_all(rulebook(rules)[0], states)
    return states


def initial_states(game: Game, count: int, rng: np.random.Generator) -> Array:
    """The first states `(count,)` of a game's fights. Each rolls its own initiative, if any."""
    states = np.repeat(game.opening, count)
    if game.initiative is None:
        return states
    skill, keys = game.rules.all_skills.index(game.initiative), np.empty(MAX_FIGHTERS, np.int64)
    roll_initiative(game.rulebook[0], states, skill, new_streams(rng, count), keys)
    if game.starts_at is None:
        return states
    return game.openings(states["order"][:, : len(game.sides)])


def _deal_fixed(
    games: Sequence[Game], openings: Array, rng: np.random.Generator, count: int
) -> Array:
    chosen = rng.integers(len(games), size=count)
    states = take(openings, chosen)
    for number, game in enumerate(games):
        if game.initiative is not None:
            fights = np.flatnonzero(chosen == number)
            as_bytes(states)[fights] = as_bytes(initial_states(game, len(fights), rng))
    return states


def _deal_scenes(
    rules: Rules, lineups: Array, odds: Array, roster: Array, rng: np.random.Generator, count: int
) -> Array:
    states = take(lineups, rng.choice(len(lineups), count, p=odds))
    rows, level = states["fighters"][:, : lineups["count"].max()], rng.uniform(3, 10, count)
    foes, size = rows["foes"].astype(int), states["count"][:, None]
    edge = np.log(foes.clip(1) / (size - foes).clip(1)) * rng.uniform(0, 2.2, (count, 1))
    frail = rng.random(count) < 0.15
    for row in range(rows.shape[1]):
        sheets = _random_rows(rng, level + edge[:, row], rules, wild=0.1)
        sheets["full_health"][frail] = rng.integers(*FRAIL_RANGE, frail.sum(), endpoint=True)
        sheets = _drawn(rng, roster, count) if len(roster) else sheets
        as_bytes(sheets).view(np.uint8).reshape(-1, FIGHTER.itemsize)[row >= size[:, 0]] = 0
        _seat(states, row, sheets)
    for at in np.flatnonzero(rng.random(count) < 0.3):
        rng.shuffle(states["order"][at, : size[at, 0]])
    begin_all(rulebook(rules)[0], states)
    return states


def _drawn(rng: np.random.Generator, rows: Array, count: int) -> Array:
    return take(rows, rng.choice(len(rows), count))


def book_scale(dice: Array, rules: Rules) -> Array:
    """Skills drawn in `SKILL_RANGE`, made smaller where a blank book's pools add several."""
    if rules.base == "standard":
        return dice
    pools = (parts_of(one.skill or 0) for one in rules.techniques.values())
    added = [sum(sign > 0 and word in rules.skills for sign, word in parts) for parts in pools]
    return np.ceil(dice / max([1, *added]))


def _random_rows(rng: np.random.Generator, level: Array, rules: Rules, wild: float = 0.35) -> Array:
    """Skills near `level`, since even fights teach most, but for a `wild` share drawn anyhow."""
    count, skills = len(level), len(rules.all_skills)
    rows = np.zeros(count, FIGHTER)

    def some(share: float) -> Array:
        return rng.random(count) < share

    near = level[:, None] + rng.normal(0, 1, (count, 1)) + rng.normal(0, 2, (count, skills))
    anyhow = rng.integers(SKILL_RANGE[0], SKILL_RANGE[1] + 1, near.shape)
    near = near.round().clip(*SKILL_RANGE)
    rows["skills"][:, :skills] = book_scale(np.where(some(wild)[:, None], anyhow, near), rules)
    rows["full_health"] = rng.integers(HEALTH_RANGE[0], HEALTH_RANGE[1] + 1, count)

    # Equipment is the rules' own. Under the standard base its first two values may be redrawn.
    odd = rules.base == "standard"
    table = [[getattr(weapon, key) for key in WEAPON_KEYS] for weapon in rules.weapons.values()]
    weapons = rng.choice(table or [[0] * len(WEAPON_KEYS)], count)
    usual = np.where(some(0.35 * odd)[:, None], rng.integers(0, 7, (count, 2)), weapons[:, :2])
    is_extreme = rng.random((count, 2)) < 0.03 * odd
    weapons[:, :2] = np.where(is_extreme, rng.integers(0, 21, (count, 2)), usual)
    rows["own_weapon"][:, ARMED] = armed = some(0.5 * bool(table))
    rows["own_weapon"][:, DAMAGE:] = weapons * armed[:, None]

    wardrobe = {name: [getattr(worn, key) for key in WORN] for name, worn in rules.clothing.items()}
    covers = rng.choice(list(wardrobe.values()), count)
    is_odd = some(0.2 * odd)[:, None]
    covers[:, :2] = np.where(is_odd, rng.integers(0, 11, (count, 2)), covers[:, :2])
    covers[some(0.4)] = wardrobe["clothed"]
    for field, values in zip(WORN.values(), covers.T, strict=True):
        rows[field] = values

    for action, name in enumerate(rules.numbered_actions):
        if name in rules.trained:
            rows["untrained"] |= (~some(TRAINED)).astype(np.int64) << action
    return rows


def _seat(states: Array, row: int, sheets: Array) -> None:
    rows = states["fighters"][:, row : row + 1]
    rows.view(np.uint8)[:, _SHEET] = sheets.view(np.uint8).reshape(-1, FIGHTER.itemsize)[:, _SHEET]
