"""What an environment's arguments come to: its fights, its spaces and its opponents."""

from dataclasses import dataclass, replace
from importlib.metadata import entry_points
from typing import Any

import numpy as np

from ...configs import shipped
from ..arena import Player, as_bytes, joined, take
from ..batch import dealing
from ..batch.reading import GameReader
from ..bots import Script
from ..errors import IllegalError, RandoriError, shown, suggest
from ..files import RulesSource, SceneSource, load_rules, load_scene
from ..kernel.layout import STATE, Array
from ..model.rules import Rules
from ..play.game import Game, Position
from ..words import Message
from .observers import Observer, SceneBounds


@dataclass(frozen=True)
class Setting:
    """The fights that an environment deals. The learner's side is 0."""

    rules: Rules
    deal: dealing.Dealer
    reader: GameReader
    observer: Observer
    order: tuple[int, ...] | None = None
    """The one in which a position's text is read, where the dealer draws the order."""

    @classmethod
    def of_duels(
        cls,
        fighter: Any,
        opponent: Any,
        rules: RulesSource,
        first: bool | None,
        version: int | None,
    ) -> "Setting":
        rules = load_rules(rules)
        observer = Observer.of(rules, SceneBounds(), version, is_scene=False)
        known = dealing.fighters_in(fighter, rules) + dealing.fighters_in(opponent, rules)
        deal = dealing.duels(fighter, opponent, rules, first)
        return cls(
            rules, deal, GameReader(rules, known), observer, (0, 1) if first is None else None
        )

    @classmethod
    def of_scenes(
        cls,
        scene: SceneSource | None,
        rules: RulesSource,
        side: int | None,
        version: int | None,
        largest_side: int = dealing.USUAL_SIDE,
    ) -> "Setting":
        if side not in (0, 1, None):
            raise RandoriError(Message("gym.side", found=shown(side)))
        if scene is None or (isinstance(scene, str) and scene == "random"):
            rules = load_rules(rules)
            deal = dealing.random_scenes(rules, largest_side=largest_side)
            observer = Observer.of(rules, SceneBounds(int(largest_side)), version, is_scene=True)
            return cls(rules, deal, GameReader(rules), observer)
        if largest_side != dealing.USUAL_SIDE:
            raise RandoriError(Message("gym.largest_side_unused"))
        game = Game.of(load_scene(scene, rules))
        observer = Observer.of(game.rules, SceneBounds.of(game.opening), version, is_scene=True)
        games = [game, replace(game, sides=tuple(1 - theirs for theirs in game.sides))]
        deal = dealing.fixed(games if side is None else [games[side]])
        return cls(game.rules, deal, GameReader(game.rules, games=games), observer, game.order)

    def position(self, states: Array, at: int = 0) -> Position:
        """One of some kernel states as a position, with its fighters' names."""
        if not states["count"][at]:
            raise IllegalError(Message("gym.reset_first"))
        return self.reader.position(states, at)

    def moved(self, openings: Array, text: str) -> Array:
        """The same fights, each at the position that a text describes."""
        distinct, copies = np.unique(as_bytes(openings), return_inverse=True)
        games = [self.position(distinct.view(STATE), at).game for at in range(len(distinct))]
        games = [replace(game, order=self.order or game.order, starts_at=text) for game in games]
        return take(joined(game.opening for game in games), copies)


def position_in(options: dict[str, Any] | None, *others: str, unread: str = "") -> str | None:
    """The text to start from, if `reset` is given one. Refuses any option but that and `others`."""
    if not options:
        return None
    for key in options:
        if key not in (known := ("position", *others)) and key != unread:
            raise RandoriError(
                Message("gym.option", word=shown(key), hint=suggest(str(key), known))
            )
    if not isinstance(position := options.get("position"), str | Position | None):
        raise RandoriError(Message("gym.position", found=shown(position)))
    return None if position is None else str(position)


def opponents_of(policy: Any) -> list[Player]:
    """An agent, whatever `load_agent` makes one of, or a list of these to draw from."""
    policies = policy if isinstance(policy, list | tuple) else [policy]
    return [_opponent(each) for each in policies]


def _opponent(policy: Any) -> Any:
    # A stable-baselines3 model has a `policy` too, of another kind.
    if hasattr(policy, "policy") and not hasattr(policy, "predict"):
        return getattr(policy, "script", policy)
    if str(policy) in shipped("bots"):
        return Script.load(policy)
    for entry in entry_points(group="randori.opponents"):
        return _opponent(entry.load()(policy))
    raise RandoriError(Message("gym.not_installed", name=str(policy)))
