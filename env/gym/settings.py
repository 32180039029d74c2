"""What an environment's arguments come to: its fights, its spaces and its opponents."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.metadata import entry_points
from typing import Any

import numpy as np
from gymnasium import spaces

from ...configs import shipped
from ..batch import dealing
from ..batch.arena import Player
from ..bots import Script
from ..errors import RandoriError
from ..files import RulesSource, SceneSource, load_rules, load_scene
from ..kernel.codes import ACTIONS, FIXED_MOVES
from ..kernel.layout import Array
from ..model.fighters import Fighter
from ..model.rules import Rules
from ..play.game import Game, Position
from ..released.observations import DUEL_FEATURES, SCENE_FEATURES


@dataclass(frozen=True)
class Setting:
    """The fights that an environment deals. The learner's side is 0."""

    rules: Rules
    deal: dealing.Dealer
    known: Sequence[Fighter]
    features: int
    moves: int

    @classmethod
    def of_duels(
        cls, fighter: Any, opponent: Any, rules: RulesSource, first: bool | None
    ) -> "Setting":
        rules = load_rules(rules)
        known = dealing.fighters_in(fighter, rules) + dealing.fighters_in(opponent, rules)
        deal = dealing.duels(fighter, opponent, rules, first)
        return cls(rules, deal, known, DUEL_FEATURES, len(ACTIONS))

    @classmethod
    def of_scenes(
        cls, scene: SceneSource | None, rules: RulesSource, side: int | None
    ) -> "Setting":
        if side not in (0, 1, None):
            raise RandoriError(f"side is 0, 1, or None for either; not {side!r}.")
        if scene is None or (isinstance(scene, str) and scene == "random"):
            rules = load_rules(rules)
            return cls(rules, dealing.random_scenes(rules), (), SCENE_FEATURES, len(FIXED_MOVES))
        game = Game.of(load_scene(scene, rules))
        games = [game, replace(game, sides=tuple(1 - theirs for theirs in game.sides))]
        deal = dealing.fixed(games if side is None else [games[side]])
        return cls(game.rules, deal, game.fighters, SCENE_FEATURES, len(FIXED_MOVES))

    def observation_space(self) -> spaces.Box:
        return spaces.Box(0.0, 1.0, (self.features,), np.float32)

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self.moves)

    def position(self, states: Array) -> Position:
        """The first of some kernel states as a position, with its fighters' names."""
        return Position(dealing.game_of(states[0], self.rules, self.known), states[:1].copy())


def opponents_of(policy: Any) -> list[Player]:
    """An agent, an agent's name or file, or a list of these to draw from."""
    policies = policy if isinstance(policy, list | tuple) else [policy]
    return [_opponent(each) for each in policies]


def _opponent(policy: Any) -> Any:
    if hasattr(policy, "policy"):
        return getattr(policy, "script", policy)
    if str(policy) in shipped("bots"):
        return Script.load(policy)
    for entry in entry_points(group="randori.opponents"):
        return _opponent(entry.load()(policy))
    raise RandoriError(f"Install Randori to name '{policy}' as an opponent, or pass the agent.")
