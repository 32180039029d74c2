"""What a learner sees and how it names its moves: the two spaces of an environment."""

import functools
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

import numpy as np
from gymnasium import spaces
from pydantic import Field, TypeAdapter

from ..errors import RandoriError, shown
from ..kernel.codes import bits
from ..kernel.fields import greatest, observed_fields
from ..kernel.layout import FIGHTER, MAX_SIDE, NONE, Array, offset
from ..kernel.tables import rulebook, rules_of
from ..model.rules import Rules
from ..model.vocabulary import ACTIONS
from ..words import Message
from . import features, names, v0


@dataclass(frozen=True)
class SceneBounds:
    """What the spaces depend on besides the rules."""

    seats: Annotated[int, Field(ge=1, le=MAX_SIDE)] = 1
    """For each side."""
    goals: bool = False
    """Whether there are goals, nerve or cover."""
    runner: bool = False

    @classmethod
    def of(cls, states: Array) -> Self:
        """The least that shows all of some fights."""
        foes, goals = states["fighters"]["foes"][:, 0], bool(states["has_roles"].any())
        seats = max(foes.max(initial=1), (states["count"] - foes).max(initial=1))
        return cls(int(seats), goals, goals and bool(states["fighters"]["must_run"].any()))


@dataclass(frozen=True)
class Observer:
    """The names of the features and of the actions. It is plain data, and travels with a model."""

    version: Literal[0, 1]
    # The aliases are the keys in stored models.
    bounds: Annotated[SceneBounds, Field(alias="staging")]
    features: Annotated[tuple[str, ...], Field(alias="figures")]
    actions: tuple[str, ...]

    @staticmethod
    @functools.lru_cache(maxsize=64)
    def of(rules: Rules, bounds: SceneBounds, version: int | None, is_scene: bool) -> "Observer":
        """With no version, 0 if that can express the fights and otherwise 1."""
        if version not in (0, 1, None):
            raise RandoriError(Message("gym.version", found=shown(version)))
        unseen = [*v0.unseen_keys(rules), *_excess(bounds, SceneBounds(v0.MAX_SIDE))]
        if version == 0 and unseen:
            kind = "Scene" if is_scene or bounds != SceneBounds() else "Duel"
            raise RandoriError(Message("gym.needs_v1", kind=kind, unseen=unseen[:6]))
        if version == 1 or unseen:
            features = names.feature_names(rules, bounds.seats, bounds.goals)
            return Observer(1, bounds, features, tuple(_moves(rules, bounds, 1)))
        bounds = SceneBounds(v0.MAX_SIDE if is_scene or bounds.seats > 1 else 1)
        features = v0.SCENE_NAMES if bounds.seats > 1 else v0.DUEL_NAMES
        return Observer(0, bounds, features, tuple(_moves(rules, bounds, 0)))

    @staticmethod
    def behind(observations: Any) -> "Observer | None":
        """The one that made an observation space, which may have been saved and loaded since."""
        if written := getattr(observations, "randori", None):
            return _STORED.validate_python(written)
        old = (Observer.of(Rules(), SceneBounds(), 0, is_scene) for is_scene in (False, True))
        return next((one for one in old if one.observation_space() == observations), None)

    def observation_space(self) -> spaces.Box:
        space = spaces.Box(0.0, 1.0, (len(self.features),), np.float32)
        if self.version:  # stable-baselines3 saves the space, and so this, with a model
            vars(space)["randori"] = _STORED.dump_python(self, by_alias=True)
        return space

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(len(self.actions))

    def misses(self, rules: Rules, bounds: SceneBounds) -> list[str]:
        """What keeps it from showing some fights."""
        return [*_other_words(self, rules), *_excess(bounds, self.bounds)]

    def layout(self, rules: Rules) -> Array:
        """An array of one `features.LAYOUT`, which is shared."""
        return _layout(self, rules)

    def observe(self, rules: Array, states: Array, row: int = NONE) -> tuple[Array, Array]:
        """Each state as a row sees it, by default the one that must decide; and the masks.

        From `states` (n,), float32 (n, features) and bool (n, actions).
        """
        observations = np.empty((len(states), len(self.features)), np.float32)
        masks = np.empty((len(states), len(self.actions)), bool)
        features.observe_all(
            rules[0], self.layout(rules_of(rules))[0], states, row, observations, masks
        )
        return observations, masks

    def moves(self, rules: Rules) -> Array:
        """The kernel's number for each action, of shape (actions,)."""
        moves: Array = self.layout(rules)["move_of"][0, : len(self.actions)]
        return moves


_STORED = TypeAdapter(Observer)


def _excess(needed: SceneBounds, room: SceneBounds) -> list[str]:
    found = {
        "seats": needed.seats > room.seats,
        "goals": needed.goals > room.goals,
        "runner": room.goals and needed.runner > room.runner,
    }
    return [Message(f"gym.unseen.{key}", n=needed.seats) for key in found if found[key]]


@functools.lru_cache(maxsize=64)
def _other_words(observer: Observer, rules: Rules) -> list[str]:
    if observer.version == 0:
        return v0.unseen_keys(rules)
    fit = Observer.of(rules, observer.bounds, 1, True)
    ours, theirs = observer.actions + observer.features, fit.actions + fit.features
    differing = set(ours) ^ set(theirs) or set(ours)
    return [] if fit == observer else [name for name in theirs + ours if name in differing][:3]


def _moves(rules: Rules, bounds: SceneBounds, version: int) -> dict[str, int]:
    """Each action's name and the kernel's number for it, in the kernel's order."""
    book, (_, enemies) = rulebook(rules)[0], names.seat_names(bounds.seats)
    in_force = [*(rules.actions if version else ACTIONS), *["run"] * bounds.runner]
    moves: dict[str, int] = {}
    for action, name in enumerate(rules.numbered_actions):
        codes = book["move_code"][action].tolist()
        if name in in_force and book["aimed"] >> action & 1 and bounds.seats > 1:
            moves |= {f"{name}.{foe}": code for foe, code in zip(enemies, codes, strict=False)}
        elif name in in_force:
            moves[name] = codes[0]
    return dict(sorted(moves.items(), key=lambda move: move[1]))


@functools.lru_cache(maxsize=64)
def _layout(observer: Observer, rules: Rules) -> Array:
    layouts, bounds = np.zeros(1, features.LAYOUT), observer.bounds
    layout, codes = layouts[0], list(_moves(rules, bounds, observer.version).values())
    layout["version"], layout["seats"], layout["goals"] = (
        observer.version,
        bounds.seats,
        bounds.goals,
    )
    layout["skills"], layout["conditions"] = len(rules.all_skills), len(rules.conditions)
    layout["soaks"] = names.has_soak_rolls(rules)
    for key, team in zip(("ally", "enemy"), names.seat_names(bounds.seats), strict=True):
        layout[f"{key}_width"] = sum(name.startswith(f"{team[0]}.") for name in observer.features)
    for key, actions in names.action_sets(rules).items():
        layout[key] = bits(actions, rules.numbered_actions)
    layout["field_count"] = len(fields := observed_fields(rules))
    for at, field in enumerate(fields):
        most = 0 if field.observed == "count" else greatest(field, rules)
        layout["fields"][at] = offset(FIGHTER, field.name), most
    layout["action_of"] = NONE
    layout["move_of"][: len(codes)], layout["action_of"][codes] = codes, range(len(codes))
    return layouts
