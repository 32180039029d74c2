"""A training recipe: all that decides a run's result. docs/training.md explains each key."""

import functools
import platform
from importlib import metadata
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_serializer, field_validator, model_validator

from ..agents.networks.models import Card, Kind
from ..configs import shipped
from ..env.batch import dealing
from ..env.errors import RandoriError, suggest
from ..env.files import check_format, load_roster, load_scene, read_document, validate
from ..env.files.scenes import scene_document
from ..env.kernel.layout import MAX_FIGHTERS
from ..env.model.checked import Checked, whole
from ..env.model.fighters import SKILLS, Fighter
from ..env.model.rules import Rules
from ..env.model.scenes import Scene
from ..env.play.game import Game
from ..env.words import Message
from ..eval.compare.drawn import FRAIL, TOUGH

FORMAT = 2
PACKAGES = ("randori", "numpy", "numba", "torch", "gymnasium", "stable-baselines3", "sb3-contrib")

Share = Annotated[float, Field(ge=0, le=1, strict=True)]
Flag = Annotated[bool, Field(strict=True)]
Widths = Annotated[tuple[Annotated[int, whole(1, 1024)], ...], Field(min_length=1, max_length=8)]


class _SharedKeys(Checked):
    method: Literal["ppo", "value"] = "ppo"
    seed: Annotated[int, whole(0, 2**32 - 1)] = 0
    steps: Annotated[int, whole(1, 10**12)] = 4_000_000
    checkpoint_every: Annotated[int, whole(1, 10**12)] = 500_000
    rules: Rules = Rules()
    roster: tuple[Fighter, ...] = ()
    scene: Scene | None = None
    start_from: str | None = None
    fights: Annotated[int, whole(1, 65536)] = 1024
    layers: Widths = (64, 64)
    batch: Annotated[int, whole(2, 2**20)] = 512
    learning_rate: Annotated[float, Field(gt=0, le=1, strict=True)] = 2e-3
    rollout: Annotated[int, whole(2, 4096)] = 16
    epochs: Annotated[int, whole(1, 100)] = 2
    curve_fights: Annotated[int, whole(10, 10**6)] = 1000
    curve_gaps: Annotated[int, whole(0, 1000)] = 0


class _PpoKeys(Checked):
    side: Annotated[int, whole(1, 2)] | None = None
    entropy: Share = 0.05
    gamma: Share = 0.995
    gae_lambda: Share = 0.5
    shaping: Share = 0.0
    routine: Share = 0.9
    bots: tuple[str, ...] = ("brawler", "grappler", "strangler", "fencer", "tactician")
    self_play: Share = 0.5
    league: Annotated[int, whole(1, 64)] = 3
    snapshot_every: Annotated[int, whole(1, 10**6)] = 4
    judge: str | None = None


class _ValueKeys(Checked):
    member_layers: Widths = (64, 64)
    explore: Share = 0.2
    replay: Annotated[int, whole(1, 10**7)] = 100_000
    td_lambda: Share = 0.85
    variety: Share = 0.0
    groups: Share = 0.0
    duel_goals: Share = 0.0
    group_goals: Share = 0.6
    most_fighters: Annotated[int, whole(3, MAX_FIGHTERS)] = MAX_FIGHTERS
    prioritised: Flag = False
    long_fights: Flag = False
    particulars: Flag = False
    two_cores: Flag = False


# The keys that each method does not use.
UNUSED = {"ppo": set(_ValueKeys.model_fields), "value": set(_PpoKeys.model_fields)}

# Older recipes name these methods, which were `value` with other defaults.
MERGED_METHODS: dict[str, dict[str, Any]] = {
    "team": {"groups": 1.0, "group_goals": 0.0, "most_fighters": 8},
    "general": {"groups": 0.5, "duel_goals": 0.3},
}

# A stored recipe of format 1 lists every key, also those that its method took no notice of.
_ONLY_GENERAL = UNUSED["ppo"] - {"member_layers", "explore", "replay", "td_lambda"}
IGNORED_IN_FORMAT_1 = {
    "ppo": UNUSED["ppo"],
    "value": UNUSED["value"] | _ONLY_GENERAL,
    "team": UNUSED["value"] | _ONLY_GENERAL,
    "general": UNUSED["value"],
}


class Recipe(_ValueKeys, _PpoKeys, _SharedKeys):
    """What to train, on which fights and for how long. It refuses keys of the other method."""

    @field_validator("roster", mode="before")
    @classmethod
    def _is_sheets(cls, roster: Any, info: ValidationInfo) -> Any:
        """Sheets are written out, so that a run's recipe depends on no other file."""
        if isinstance(roster, str) and roster != "shipped":
            raise ValueError(Message("must.be_sheets"))
        return load_roster(rules=info.data.get("rules")) if roster == "shipped" else roster

    @model_validator(mode="before")
    @classmethod
    def _takes_the_scenes_rules(cls, keys: Any) -> Any:
        """As everywhere, a scene brings its rules unless others are given."""
        if isinstance(keys, dict) and keys.get("scene") is not None and "rules" not in keys:
            return keys | {"rules": load_scene(keys["scene"]).rules}
        return keys

    @field_validator("scene", mode="before")
    @classmethod
    def _is_a_scene(cls, scene: Any, info: ValidationInfo) -> Scene | None:
        return None if scene is None else load_scene(scene, info.data.get("rules"))

    @field_serializer("scene")
    def _written_out(self, scene: Scene | None) -> dict[str, Any] | None:
        """Whole, as a roster is, but for its rules, which are the recipe's."""
        if scene is None:
            return None
        return {key: value for key, value in scene_document(scene).items() if key != "rules"}

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if unused := sorted(self.model_fields_set & UNUSED[self.method]):
            (other,) = UNUSED.keys() - {self.method}
            raise ValueError(Message("recipe.unused", method=self.method, keys=unused, other=other))
        if self.scene and self.roster:
            raise ValueError(Message("recipe.scene_and_roster"))
        if self.side and not self.scene:
            raise ValueError(Message("recipe.side"))
        for fighter in self.roster:
            self.rules.check_equipment(fighter)
        if self.method == "ppo" and self.fights * self.rollout % self.batch == 1:
            raise ValueError(Message("recipe.batch"))
        return self

    def but(self, **changes: Any) -> "Recipe":
        """A copy with some changes. A change of method leaves the old method's keys behind."""
        kept = set(_SharedKeys.model_fields)
        if changes.get("method", self.method) == self.method:
            kept = Recipe.model_fields.keys() - UNUSED[self.method]
        return Recipe(**({key: getattr(self, key) for key in kept} | changes))

    @property
    def game(self) -> Game | None:
        """The fight of its scene, if it has one."""
        return Game.of(self.scene) if self.scene else None

    def duels(self) -> dealing.Dealer:
        """Duels without goals, between its roster's sheets or random ones."""
        sheets = list(self.roster) or "random"
        return dealing.duels(sheets, sheets, self.rules)

    def card(self, kind: Kind, observation: int, steps: int) -> Card:
        """What a model of this recipe says about itself."""
        sheets = self.scene.sides[0] + self.scene.sides[1] if self.scene else self.roster
        skills = [one.all_skills[s] for one in sheets for s in SKILLS if s in one.all_skills]
        health = [fighter.health for fighter in sheets]
        is_drawn = self.method == "value" and (self.groups or self.variety or self.duel_goals)
        healths = (FRAIL[0], TOUGH[1]) if is_drawn else dealing.HEALTH_RANGE
        return Card(
            kind=kind,
            observation=observation,
            rules=self.rules,
            skills=(min(skills), max(skills)) if skills else dealing.SKILL_RANGE,
            health=(min(health), max(health)) if health else healths,
            recipe=self.document(),
            seed=self.seed,
            steps=steps,
            versions=versions(),
        )

    def document(self) -> dict[str, Any]:
        return {"format": FORMAT, **self.model_dump(mode="json", exclude=UNUSED[self.method])}


@functools.cache
def versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {
        name: metadata.version(name) for name in PACKAGES
    }


def recipe_in(document: Any, source: str) -> Recipe:
    """The recipe in a file or a model's card. One that names no format is of the newest."""
    keys = check_format(document, "recipe", FORMAT, source)
    method = str(keys.get("method", "ppo"))
    if int(document.get("format", FORMAT)) == 1:
        ignored = IGNORED_IN_FORMAT_1.get(method, ())
        keys = {key: value for key, value in keys.items() if key not in ignored}
    if method in MERGED_METHODS:
        keys = MERGED_METHODS[method] | keys | {"method": "value"}
    return validate(Recipe, keys, source)


def load_recipe(source: str | Path) -> Recipe:
    """A shipped recipe by name, or a YAML or JSON file."""
    recipes = shipped("recipes")
    path = Path(recipes.get(str(source), source))
    if not path.suffix and not path.exists():
        raise RandoriError(
            Message("recipe.none", name=str(source), hint=suggest(str(source), recipes))
        )
    return recipe_in(read_document(path), str(path))
