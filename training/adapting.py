"""The recipe of a run of some minutes, which adapts a trained model."""

from typing import Any

from ..agents.adapters.exported import ExportedPolicy, load_model
from ..agents.networks import version1
from ..agents.networks.shipped import GENERAL_DUELS, SHIPPED, network_for, network_named
from ..env.errors import RandoriError
from ..env.model.rules import Rules
from ..env.play.game import Game
from ..env.words import Message
from .config import Recipe, recipe_in

# The steps and the highest learning rate: for a model of observation version 1 by its kind, and
# for today's network of groups.
BY_KIND = {"policy": (1_200_000, 7e-4), "value": (2_000_000, 7e-4), "team": (600_000, 7e-4)}
GROUPS = 1_200_000, 3e-4
DUELS: dict[str, Any] = {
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
ENTROPY = 0.01
SCENE_STEPS = 120_000


def adapting(source: str, rules: Rules | None = None) -> Recipe:
    """A model's own recipe, cut to a short run that starts from its weights.

    `learned` stands for the network that it plays duels with under those rules.
    """
    if rules and (network := network_named(source, rules)) != source:
        return adapting(network).but(duel_goals=0.1)
    model = load_model(source)
    card = model.card.training if isinstance(model, ExportedPolicy) else model.card
    if card is None:
        raise RandoriError(Message("run.no_recipe", name=source))
    recipe, is_version_1 = recipe_in(card.recipe, source), card.observation == version1.VERSION
    if is_version_1 or recipe.groups:
        steps, rate = BY_KIND[card.kind] if is_version_1 else GROUPS
        recipe = recipe.but(steps=steps, learning_rate=min(recipe.learning_rate, rate))
    else:
        recipe = recipe.but(**DUELS, **(ROOM_TO_ADAPT if source == SHIPPED[GENERAL_DUELS] else {}))
    recipe = recipe.but(start_from=source, checkpoint_every=recipe.steps // 4)
    if recipe.method == "ppo":
        return recipe.but(entropy=min(recipe.entropy, ENTROPY))
    return recipe.but(variety=0.0)


def sharpening(source: str, game: Game) -> Recipe:
    """The same for one fight, which has far fewer positions to learn than a rulebook has."""
    recipe = adapting(network_for(game.rules, game.opening) if source == "learned" else source)
    if recipe.method == "ppo":
        return recipe
    quarter = SCENE_STEPS // 4
    return recipe.but(steps=SCENE_STEPS, checkpoint_every=quarter, replay=quarter, rollout=24)
