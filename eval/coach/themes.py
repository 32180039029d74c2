"""The drills' themes, and positions that may suit each, under any rules."""

import functools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ...env.errors import IllegalError, MalformedError
from ...env.files import load_roster
from ...env.model.bases import SHIPPED
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.model.scenes import Role
from ...env.play.game import Game, Position
from .walks import random_walk

GOAL = "goal"
TECHNIQUES = "techniques"
"""Only under rules that add some."""

_PAIRINGS_TRIED = 12
_HEALTHS_TRIED = 4
_WALKS = 6


class _Setting(NamedTuple):
    """A position text in which A decides, with {a} and {b} for the healths, and who is armed."""

    text: str
    armed: bool | None = None
    against_armed: bool | None = None

    def suits(self, me: Fighter, foe: Fighter) -> bool:
        wanted = (self.armed, me), (self.against_armed, foe)
        return all(armed in (None, fighter.weapon is not None) for armed, fighter in wanted)


_THEMES = {
    "closing": (
        _Setting("A{a} B{b}t2 A-B approached", armed=False, against_armed=True),
        _Setting("A{a} B{b}t1 A-B approached", armed=False, against_armed=True),
        _Setting("A{a} B{b}t1", armed=True, against_armed=True),
    ),
    "keeping_distance": (
        _Setting("A{a}t1 B{b} turn:B approach:A", armed=True, against_armed=False),
        _Setting("A{a} B{b}t1 A-B", armed=True, against_armed=False),
    ),
    "escaping_choke": tuple(_Setting(f"A{{a}}b{lost} B{{b}}t1 B:throat:A") for lost in range(4)),
    "breaking_free": (_Setting("A{a} B{b}t1 B:body:A"), _Setting("A{a} B{b}t1 B:body:A A:body:B")),
    "using_grip": (_Setting("A{a} B{b}t1 A:body:B"), _Setting("A{a} B{b}t1 A:throat:B")),
    "on_the_ground": (
        _Setting("A{a}p B{b}t1 A-B"),
        _Setting("A{a}p B{b}t1 B:body:A"),
        _Setting("A{a}p B{b}t1p A-B"),
    ),
    "pressing": (_Setting("A{a} B{b}t1p A-B"), _Setting("A{a} B{b} A-B")),
    "defending": tuple(
        _Setting(f"A{{a}}{token} B{{b}}t1 A-B turn:B {{attack}}:A:{successes}")
        for token in ("", "t1")
        for successes in (1, 2)
    ),
}
THEMES = (*_THEMES, GOAL)
"""Those that all rules have."""

# The roles of the one who is drilled and of its enemy.
_GOALS = (
    (Role(runs=2), Role()),
    (Role(), Role(runs=2)),
    (Role(), Role(captive=True)),
    (Role(holds_out=4), Role()),
    (Role(), Role(holds_out=4)),
)


def themes_under(rules: Rules) -> tuple[str, ...]:
    return (*THEMES, TECHNIQUES) if _added(rules, "techniques") else THEMES


def is_one_duel(theme: str) -> bool:
    """Whether all of a batch of candidates are of one game, so that one solve judges them all."""
    return theme not in _THEMES


def candidates(theme: str, rules: Rules, rng: np.random.Generator) -> Iterator[Position]:
    """A batch of positions in which the first fighter decides."""
    return _met_in_play(theme, rules, rng) if is_one_duel(theme) else _set_up(theme, rules, rng)


def _set_up(theme: str, rules: Rules, rng: np.random.Generator) -> Iterator[Position]:
    settings = _THEMES[theme]
    attacks = [name for name, one in rules.own_techniques.items() if len(one.defences) > 1] or [""]
    for _ in range(_PAIRINGS_TRIED):
        setting = settings[int(rng.integers(len(settings)))]
        game = _duel(setting, rules, rng)
        for _ in range(_HEALTHS_TRIED):
            a, b = (rng.integers(2, fighter.health + 1) for fighter in game.fighters)
            text = setting.text.format(a=a, b=b, attack=attacks[(a + b) % len(attacks)])
            # Some rules have no such position: less breath, say, or no intercept.
            with suppress(IllegalError, MalformedError):
                yield Position.parse(game, f"r{min(rng.integers(3, 6), rules.round_limit)} {text}")


def _met_in_play(theme: str, rules: Rules, rng: np.random.Generator) -> Iterator[Position]:
    game, added = _duel(_Setting(""), rules, rng), _added(rules, "techniques")
    if theme == GOAL:
        roles = _GOALS[rng.integers(len(_GOALS))]
        limited = (replace(one, holds_out=min(one.holds_out, rules.round_limit)) for one in roles)
        game = replace(game, roles=tuple(limited))
    for _ in range(_WALKS):
        for position in random_walk(game.start(), rng):
            fits = theme == GOAL or any(move.action in added for move in position.moves())
            if fits and position.mover == 0 and position.phase == "act":
                yield position


def _duel(setting: _Setting, rules: Rules, rng: np.random.Generator) -> Game:
    pairings = [pair for pair in permutations(_roster(), 2) if setting.suits(*pair)]
    first, second = (_kitted(one, rules, rng) for one in pairings[rng.integers(len(pairings))])
    return Game.duel(first, second, rules)


def _kitted(fighter: Fighter, rules: Rules, rng: np.random.Generator) -> Fighter:
    """A shipped fighter who knows what the rules add, and as often as not carries some of it."""
    if trained := [name for name, technique in rules.own_techniques.items() if technique.trained]:
        fighter = fighter.but(techniques=trained)
    for key, table in (("weapon", "weapons"), ("clothing", "clothing")):
        added = _added(rules, table)
        if added and getattr(fighter, key) and rng.integers(2):
            fighter = fighter.but(**{key: added[rng.integers(len(added))]})
    return fighter


def _added(rules: Rules, table: str) -> list[str]:
    return [name for name in getattr(rules, table) if name not in SHIPPED[table]]


@functools.cache
def _roster() -> tuple[Fighter, ...]:
    return tuple(load_roster(None))
