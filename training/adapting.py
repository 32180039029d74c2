"""The recipe of a run of some minutes, which adapts a trained model."""

from ..agents.adapters.exported import ExportedPolicy, load_model
from ..agents.networks import features
from ..env.errors import RandoriError
from ..env.words import Message
from .config import Recipe, recipe_in

POLICY_STEPS, POLICY_RATE, ENTROPY = 1_200_000, 7e-4, 0.01
VALUE_STEPS, VALUE_RATE = 600_000, 5e-4
# One scene has far fewer positions to learn than a rulebook has.
SCENE_STEPS = 120_000
CHECKPOINTS = 4


def adapting(source: str, *, to_scene: bool = False) -> Recipe:
    """A model's own recipe, cut to a short run that starts from its weights."""
    model = load_model(source)
    card = model.card.training if isinstance(model, ExportedPolicy) else model.card
    if card is None:
        raise RandoriError(Message("run.no_recipe", name=source))
    recipe = recipe_in(card.recipe, source)
    if recipe.method == "ppo":
        steps, rate = POLICY_STEPS, POLICY_RATE
        recipe = recipe.but(entropy=min(recipe.entropy, ENTROPY))
    else:
        steps, rate = SCENE_STEPS if to_scene else VALUE_STEPS, VALUE_RATE
        recipe = recipe.but(
            variety=0.0,
            particulars=card.observation == features.VERSION,
            replay=min(recipe.replay, steps // CHECKPOINTS),
        )
    return recipe.but(
        start_from=source,
        steps=steps,
        checkpoint_every=steps // CHECKPOINTS,
        learning_rate=min(recipe.learning_rate, rate),
    )
