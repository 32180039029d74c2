"""Positions that may suit each of the drills' themes, under any rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, permutations
from typing import NamedTuple

import numpy as np

from ...env.errors import IllegalError, MalformedError
from ...env.files import shipped_fighters
from ...env.files.spellings import find_name
from ...env.model.bases import SHIPPED
from ...env.model.fighters import Fighter
from ...env.model.fitting import fits
from ...env.model.rules import Rules
from ...env.model.scenes import Role
from ...env.model.vocabulary import MAX_AMOUNT
from ...env.play.game import Game, Position
from .situations import GOAL, TECHNIQUES, added_techniques, offers_a_choice, themes_of
from .walks import random_walk

_PAIRINGS_TRIED = 12
_HEALTHS_TRIED = 4
_WALKS = 20
_MOST_MET = 48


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

# The roles of the one who is drilled and of its enemy.
_GOALS = (
    (Role(runs=2), Role()),
    (Role(), Role(runs=2)),
    (Role(), Role(captive=True)),
    (Role(holds_out=4), Role()),
    (Role(), Role(holds_out=4)),
)


def is_one_duel(theme: str, rules: Rules) -> bool:
    """Whether all of a batch of candidates are of one game, so that one solve judges them all.

    The positions that are set up suppose the standard game's tokens and grips.
    """
    return theme not in _THEMES or rules.base == "blank"


class _Cast(NamedTuple):
    roster: Sequence[Fighter]
    hero: Fighter | None


def candidates(
    theme: str,
    rules: Rules,
    own: Sequence[Fighter],
    rng: np.random.Generator,
    hero: Fighter | None = None,
) -> Iterator[Position]:
    """A batch of positions in which the first fighter decides. That is `hero`, if it suits."""
    cast = _Cast(_roster(rules, own, rng), hero)
    if is_one_duel(theme, rules):
        return islice(_met_in_play(theme, rules, cast, rng), _MOST_MET)
    return _set_up(theme, rules, cast, rng)


def _set_up(theme: str, rules: Rules, cast: _Cast, rng: np.random.Generator) -> Iterator[Position]:
    settings = _THEMES[theme]
    attacks = [name for name in rules.own_techniques if offers_a_choice(rules, name)] or [""]
    for _ in range(_PAIRINGS_TRIED):
        setting = settings[int(rng.integers(len(settings)))]
        if (game := _duel(setting, rules, cast, rng)) is None:
            continue
        for _ in range(_HEALTHS_TRIED):
            a, b = (rng.integers(min(2, one.health), one.health + 1) for one in game.fighters)
            text = setting.text.format(a=a, b=b, attack=attacks[(a + b) % len(attacks)])
            # Some rules have no such position: less breath, say, or no intercept.
            with suppress(IllegalError, MalformedError):
                yield Position.parse(game, f"r{min(rng.integers(3, 6), rules.round_limit)} {text}")


def _met_in_play(
    theme: str, rules: Rules, cast: _Cast, rng: np.random.Generator
) -> Iterator[Position]:
    setting = _THEMES.get(theme, [_Setting("")])[0]
    if (game := _duel(setting, rules, cast, rng)) is None:
        return
    if theme == GOAL:
        roles = _GOALS[rng.integers(len(_GOALS))]
        limited = (replace(one, holds_out=min(one.holds_out, rules.round_limit)) for one in roles)
        game = replace(game, roles=tuple(limited))
    if rng.integers(2):  # Where counters refill with the round, it matters who begins it.
        game = replace(game, order=(1, 0))
    added, seen = added_techniques(rules), set[Position]()
    for _ in range(_WALKS):
        for position in random_walk(game.start(), rng):
            if position.mover != 0 or position in seen:
                continue
            seen.add(position)
            uses_added = position.phase == "act" and any(
                m.action in added for m in position.moves()
            )
            if uses_added if theme == TECHNIQUES else theme in themes_of(position):
                yield position


def _duel(setting: _Setting, rules: Rules, cast: _Cast, rng: np.random.Generator) -> Game | None:
    roster, hero = cast
    if hero and (foes := [one for one in roster if setting.suits(hero, one)]):
        foes = [one for one in foes if not find_name(one.name, [hero.name])] or foes
        return Game.duel(hero, _kitted(foes[rng.integers(len(foes))], rules, rng), rules)
    everyone = permutations(roster, 2) if len(roster) > 1 else [(roster[0], roster[0])]
    if not (pairings := [pair for pair in everyone if setting.suits(*pair)]):
        return None
    first, second = (_kitted(one, rules, rng) for one in pairings[rng.integers(len(pairings))])
    return Game.duel(first, second, rules)


def _kitted(fighter: Fighter, rules: Rules, rng: np.random.Generator) -> Fighter:
    """A shipped fighter who knows what the rules add, and as often as not carries some of it.

    A blank book's fighters were made for it, and stay as they are.
    """
    if rules.base == "blank":
        return fighter
    if rules.trained:
        fighter = fighter.but(techniques=rules.trained)
    for key, table in (("weapon", "weapons"), ("clothing", "clothing")):
        added = [name for name in getattr(rules, table) if name not in SHIPPED[table]]
        if added and getattr(fighter, key) and rng.integers(2):
            fighter = fighter.but(**{key: added[rng.integers(len(added))]})
    return fighter


def _roster(rules: Rules, own: Sequence[Fighter], rng: np.random.Generator) -> list[Fighter]:
    """The shipped fighters that fit, with the user's own under a blank book, or else drawn ones."""
    roster = shipped_fighters(rules)
    if rules.base == "blank" or not roster:
        roster += [fighter for fighter in own if fits(fighter, rules)]
    return roster or [_drawn(name, rules, rng) for name in "AB"]


def _drawn(name: str, rules: Rules, rng: np.random.Generator) -> Fighter:
    """Each skill is a little above its stand-in, and about 3 where there is none."""
    least = {skill: rules.skills.get(skill) for skill in rules.all_skills}
    skills = {
        skill: min(max(dice if isinstance(dice, int) else 2, 1) + int(rng.integers(3)), MAX_AMOUNT)
        for skill, dice in least.items()
    }
    weapons = [None, *rules.weapons, *rules.weapons]
    weapon = weapons[rng.integers(len(weapons))]
    return Fighter(name=name, health=8, weapon=weapon, techniques=rules.trained, skills=skills)
