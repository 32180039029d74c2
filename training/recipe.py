"""A training recipe: all that decides a run's result."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from ..agents.networks.models import Card, Kind, Model, observation_version
from ..agents.networks.shipped import GENERAL_DUELS, SHIPPED, network_named
from ..configs import shipped
from ..env.batch import dealing
from ..env.errors import RandoriError, suggest
from ..env.files import check_format, load_roster, read_document, validate
from ..env.kernel.layout import MAX_FIGHTERS
from ..env.model.checked import Checked, whole
from ..env.model.fighters import SKILLS, Fighter
from ..env.model.rules import Rules
from ..env.words import Message

FORMAT = 1

# What a run of some minutes changes in a model's recipe. No learning rate is raised but that of
# a general network of duels.
ADAPTING: dict[str, dict[str, Any]] = {
    "ppo": {"steps": 1_200_000, "learning_rate": 7e-4},
    "value": {"steps": 2_000_000, "learning_rate": 7e-4},
    "team": {"steps": 600_000, "learning_rate": 7e-4},
    "general": {"steps": 1_200_000, "learning_rate": 3e-4},
}
ADAPTING_DUELS: dict[str, Any] = {
    "steps": 3_000_000,
    "learning_rate": 2e-3,
    "long_fights": True,
    "prioritised": False,
    "two_cores": True,
    "epochs": 4,  # so that learning takes about as long as playing
    # Long enough to see long fights end.
    "fights": 200,
    "rollout": 96,
    # A value is handed back over many turns, which goes faster if old targets are soon forgotten.
    "replay": 153_600,
}
# The shipped network has no room to spare for what is special to one rulebook.
ROOM_TO_ADAPT = {"member_layers": (192, 96), "layers": (192, 96), "particulars": True}

Share = Annotated[float, Field(ge=0, le=1, strict=True)]
Widths = Annotated[tuple[Annotated[int, whole(1, 1024)], ...], Field(min_length=1, max_length=8)]


class Recipe(Checked):
    """See docs/training.md. Keys that a method does not use are ignored by it."""

    method: Literal["ppo", "value", "team", "general"] = "ppo"
    seed: Annotated[int, whole(0, 2**32 - 1)] = 0
    steps: Annotated[int, whole(1, 10**12)] = 4_000_000
    checkpoint_every: Annotated[int, whole(1, 10**12)] = 500_000
    rules: Rules = Rules()
    roster: tuple[Fighter, ...] = ()
    """The sheets to train on. With none they are drawn at random."""
    start_from: str | None = None
    """The model that this run adapts."""

    fights: Annotated[int, whole(1, 65536)] = 1024
    layers: Widths = (64, 64)
    batch: Annotated[int, whole(2, 2**20)] = 512
    learning_rate: Annotated[float, Field(gt=0, le=1, strict=True)] = 2e-3
    rollout: Annotated[int, whole(2, 4096)] = 16
    epochs: Annotated[int, whole(1, 100)] = 2

    # PPO
    entropy: Share = 0.05
    gamma: Share = 0.995
    gae_lambda: Share = 0.5
    shaping: Share = 0.0
    routine: Share = 0.9
    bots: tuple[str, ...] = ("brawler", "grappler", "strangler", "fencer", "tactician")
    self_play: Share = 0.5
    """The share of fights against past selves."""
    league: Annotated[int, whole(1, 64)] = 3
    snapshot_every: Annotated[int, whole(1, 10**6)] = 4
    judge: str | None = None
    """A value network that rewards each move with its advantage, in place of the fight's result."""

    # Value networks
    member_layers: Widths = (64, 64)
    explore: Share = 0.2
    replay: Annotated[int, whole(1, 10**7)] = 100_000
    td_lambda: Share = 0.85

    # The general network: the shares of its tables that have drawn rulebooks and group fights,
    # and of its duels and its group fights that have goals or nerve.
    variety: Share = 0.0
    groups: Share = 0.5
    duel_goals: Share = 0.3
    group_goals: Share = 0.6
    most_fighters: Annotated[int, whole(3, MAX_FIGHTERS)] = MAX_FIGHTERS
    """In a group fight, on both sides together."""
    prioritised: Annotated[bool, Field(strict=True)] = False
    """Whether it learns most often from the positions that it judged worst."""
    long_fights: Annotated[bool, Field(strict=True)] = False
    """Whether it prefers the fights that it expects to last, and of those the unskilled."""
    particulars: Annotated[bool, Field(strict=True)] = False
    """Whether it also reads the figures that mean something only under one rulebook."""
    two_cores: Annotated[bool, Field(strict=True)] = False
    """Whether it plays its next fights while it learns from the last."""

    # The learning curve
    curve_fights: Annotated[int, whole(10, 10**6)] = 1000
    curve_gaps: Annotated[int, whole(0, 1000)] = 0
    """How many contested pairings to measure the exact gap on, at each checkpoint."""

    @field_validator("roster", mode="before")
    @classmethod
    def _is_sheets(cls, roster: Any) -> Any:
        """Sheets are written out, so that a run's recipe depends on no other file."""
        if isinstance(roster, str) and roster != "shipped":
            raise ValueError(Message("must.be_sheets"))
        return load_roster() if roster == "shipped" else roster

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for fighter in self.roster:
            self.rules.check_equipment(fighter)
        if self.method == "ppo" and self.fights * self.rollout % self.batch == 1:
            raise ValueError(Message("recipe.batch"))
        return self

    def but(self, **changes: Any) -> "Recipe":
        return Recipe(**(dict(self) | changes))

    def dealer(self) -> dealing.Dealer:
        """The fights that it trains on."""
        if self.method == "team":
            return dealing.random_scenes(self.rules, self.roster)
        sheets = list(self.roster) or "random"
        return dealing.duels(sheets, sheets, self.rules)

    def card(self, steps: int) -> Card:
        """What a model of this recipe says about itself."""
        kind: Kind = "policy" if self.method == "ppo" else self.method
        skills = [getattr(fighter, skill) for fighter in self.roster for skill in SKILLS]
        health = [fighter.health for fighter in self.roster]
        frailest = (dealing.FRAIL_RANGE if kind in ("team", "general") else dealing.HEALTH_RANGE)[0]
        return Card(
            kind=kind,
            observation=observation_version(kind, self.particulars),
            rules=self.rules,
            skills=(min(skills), max(skills)) if skills else dealing.SKILL_RANGE,
            health=(min(health), max(health)) if health else (frailest, dealing.HEALTH_RANGE[1]),
            recipe=self.document(),
            seed=self.seed,
            steps=steps,
        )

    def document(self) -> dict[str, Any]:
        return {"format": FORMAT, **self.model_dump(mode="json")}


def load_recipe(source: str | Path) -> Recipe:
    """A shipped recipe by name, or a YAML or JSON file."""
    recipes = shipped("recipes")
    path = Path(recipes.get(str(source), source))
    if not path.suffix and not path.exists():
        raise RandoriError(
            Message("recipe.none", name=str(source), hint=suggest(str(source), recipes))
        )
    return validate(
        Recipe, check_format(read_document(path), "recipe", FORMAT, str(path)), str(path)
    )


def adapting(source: str, rules: Rules | None = None) -> Recipe:
    """A model's own recipe, cut to a short run that starts from its weights.

    `learned` stands for the network that it plays duels with under those rules.
    """
    if rules and (network := network_named(source, rules)) != source:
        return adapting(network).but(duel_goals=0.1)
    data = check_format(Model.load(source).card.recipe, "recipe", FORMAT, source)
    recipe = validate(Recipe, data, source)
    changes = dict(ADAPTING[recipe.method])
    changes["learning_rate"] = min(recipe.learning_rate, changes["learning_rate"])
    if recipe.method == "general" and not recipe.groups:
        changes = ADAPTING_DUELS | (ROOM_TO_ADAPT if source == SHIPPED[GENERAL_DUELS] else {})
    return recipe.but(
        **changes,
        start_from=source,
        variety=0.0,
        checkpoint_every=changes["steps"] // 4,
        entropy=min(recipe.entropy, 0.01),
    )
