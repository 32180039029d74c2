"""What agents are compared on: a roster, two fighters, random sheets or scenes."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..agents import load_agent
from ..env.errors import RandoriError
from ..env.files import (
    FighterSource,
    RulesSource,
    SceneSource,
    load_roster,
    load_rules,
    load_scene,
    scenes_for,
)
from ..env.model.fighters import Fighter
from ..env.model.rules import Rules
from ..env.model.vocabulary import ENDINGS
from ..env.play.game import Game
from ..env.words import Message
from .compare.pairings import HELD_OUT, contested_pairings
from .forecast import forecast
from .workers import Progress

CASES: tuple[str, ...] = tuple(
    Message(f"compare.case.{case}") for case in ("neither", "other", "own", "both")
)

# A roster may have 10,000 rows. Past this many pairs of fighters, a sample stands for them all.
MAX_PAIRS = 210

Roster = Sequence[Fighter] | str | Path | None


class Seat(NamedTuple):
    """One side of one game."""

    game: Game
    side: int

    def __hash__(self) -> int:
        # Seats key every tally, and a game's own hash goes through all its rules.
        return hash((self.game.opening.tobytes(), self.side))

    @property
    def case(self) -> str:
        """Which of CASES it is. A side counts as armed if any of its fighters is."""
        own, other = (
            any(self.game.fighters[row].weapon for row in self.game.team(side))
            for side in (self.side, 1 - self.side)
        )
        return CASES[2 * own + other]

    @property
    def begins(self) -> bool | None:
        """None where initiative decides it."""
        opener = self.game.sides[self.game.start().turn]
        return None if self.game.initiative else opener == self.side


@dataclass(frozen=True)
class Pairing:
    """Two seats that an agent takes equally often.

    In a duel they are one sheet moving first and moving second; in a scene, its two sides.
    """

    name: str
    seats: tuple[Seat, Seat]

    @property
    def case(self) -> str | None:
        """None for a scene of armed against unarmed, which is played from both sides."""
        first, second = (seat.case for seat in self.seats)
        return first if first == second else None


Fixture = tuple[Pairing, ...]
"""Pairings that share their games, such as A v B and B v A, and so are worked on together."""


@dataclass(frozen=True)
class Schedule:
    """Fixtures, and a few words that say what they are."""

    title: str
    fixtures: tuple[Fixture, ...]
    contested_only: bool = False
    """Whether gaps leave out lopsided pairings, where no way to play changes much."""
    of_scenes: bool = False

    @classmethod
    def duel(
        cls, first: FighterSource, second: FighterSource, rules: RulesSource = None
    ) -> "Schedule":
        """The first sheet against the second, in both turn orders."""
        game = Game.duel(first, second, rules)
        pairing = _both_sheets(game)[0]
        return cls(pairing.name, ((pairing,),))

    @classmethod
    def roster(cls, roster: Roster = None, rules: RulesSource = None, seed: int = 0) -> "Schedule":
        """Every fighter of a roster against every one, itself included."""
        rules = load_rules(rules)
        fighters, title = _fighters(roster, rules)
        count = len(fighters)
        if count * (count + 1) // 2 <= MAX_PAIRS:
            pairs = list(combinations_with_replacement(range(count), 2))
        else:
            rng, drawn = np.random.default_rng(seed), set[tuple[int, int]]()
            while len(drawn) < MAX_PAIRS:
                low, high = sorted(rng.integers(count, size=2).tolist())
                drawn.add((low, high))
            pairs, title = sorted(drawn), Message("compare.on.drawn", n=MAX_PAIRS, title=title)
        games = (Game.duel(fighters[a], fighters[b], rules) for a, b in pairs)
        return cls(title, tuple(map(_both_sheets, games)), contested_only=True)

    @classmethod
    def mirrors(cls, roster: Roster = None, rules: RulesSource = None) -> "Schedule":
        """Every fighter of a roster against its own double, so that only skill in play counts."""
        rules = load_rules(rules)
        fighters, title = _fighters(roster, rules)
        if len(fighters) > MAX_PAIRS:
            fighters = fighters[:MAX_PAIRS]
            title = Message("compare.on.first", n=MAX_PAIRS, title=title)
        games = (Game.duel(fighter, fighter, rules) for fighter in fighters)
        return cls(Message("compare.on.mirrors", title=title), tuple(map(_both_sheets, games)))

    @classmethod
    def random(
        cls,
        count: int,
        rules: RulesSource = None,
        stream: int = HELD_OUT,
        jobs: int | None = None,
        progress: Progress | None = None,
    ) -> "Schedule":
        """The first contested pairs of random sheets in a stream, each played with both sheets."""
        games = contested_pairings(count, stream, load_rules(rules), jobs, progress)
        fixtures = []
        for number, game in enumerate(games, 1):
            named = tuple(sheet.but(name=f"{sheet.name}{number}") for sheet in game.fighters)
            fixtures.append(_both_sheets(replace(game, fighters=named)))
        return cls(Message("compare.on.random", n=count), tuple(fixtures))

    @classmethod
    def scenes(
        cls, scenes: Sequence[SceneSource] | None = None, rules: RulesSource = None
    ) -> "Schedule":
        """Some scenes, or the shipped ones that fit the rules, each played from both sides."""
        fixtures: dict[str, Fixture] = {}
        for number, source in enumerate(scenes_for(rules) if scenes is None else scenes, 1):
            named = isinstance(source, str | Path)
            name = str(source) if named else Message("compare.on.scene", n=number)
            game = Game.of(load_scene(source, rules))
            fixtures[name] = (Pairing(name, (Seat(game, 0), Seat(game, 1))),)
        code = "compare.on.shipped_scenes" if scenes is None else "compare.on.scenes"
        title = Message(code, n=len(fixtures))
        name = next(iter(fixtures)) if len(fixtures) == 1 else title
        return cls(name, tuple(fixtures.values()), of_scenes=True)

    def __post_init__(self) -> None:
        if not self.fixtures:
            raise RandoriError(Message("compare.error.nothing"))

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for fixture in self.fixtures for pairing in fixture]

    @property
    def games(self) -> list[Game]:
        """One game of each fixture."""
        return [fixture[0].seats[0].game for fixture in self.fixtures]

    @property
    def has_groups(self) -> bool:
        return not all(game.is_duel for game in self.games)

    @functools.cached_property
    def rules(self) -> list[Rules]:
        """Each scene may bring its own."""
        return list(dict.fromkeys(game.rules for game in self.games))

    @property
    def actions(self) -> list[str]:
        return list(dict.fromkeys(name for its in self.rules for name in its.numbered_actions))

    @property
    def endings(self) -> list[str]:
        return [*self.actions, *ENDINGS]

    def most_even(self, count: int) -> "Schedule":
        """A few fixtures for a quick look: the most even of each armed or unarmed kind in turn.

        Evenness is sampled with the tactician on both sides. Mirror matches come last.
        """
        tactician, kinds = load_agent("tactician"), dict[frozenset[str], list[Fixture]]()

        def rank(fixture: Fixture) -> tuple[bool, float]:
            game = fixture[0].seats[0].game
            score = forecast(game.start(), (tactician, tactician), fights=200).score.value
            return len(set(game.fighters)) == 1, abs(score - 50)

        for fixture in sorted(self.fixtures, key=rank):
            cases = frozenset(seat.case for pairing in fixture for seat in pairing.seats)
            kinds.setdefault(cases, []).append(fixture)
        chosen = [fixture for some in zip_longest(*kinds.values()) for fixture in some if fixture]
        title = Message("compare.on.most_even", title=self.title)
        return replace(self, title=title, fixtures=tuple(chosen[:count]))


def _fighters(roster: Roster, rules: Rules) -> tuple[Sequence[Fighter], str]:
    if roster is None:
        return load_roster(None, rules), Message("compare.on.shipped")
    if isinstance(roster, str | Path):
        return load_roster(roster, rules), Path(roster).name
    return roster, Message("compare.on.fighters", n=len(roster))


def _versus(own: Fighter, other: Fighter) -> Message:
    return Message("compare.versus", first=own.name, second=other.name)


def _both_sheets(game: Game) -> Fixture:
    """A v B and B v A, which two games cover: moving second is the other side of the other game."""
    first, second = game.fighters
    if first == second:
        return (Pairing(_versus(first, first), (Seat(game, 0), Seat(game, 1))),)
    turned = Game.duel(second, first, game.rules)
    return (
        Pairing(_versus(first, second), (Seat(game, 0), Seat(turned, 1))),
        Pairing(_versus(second, first), (Seat(turned, 0), Seat(game, 1))),
    )
