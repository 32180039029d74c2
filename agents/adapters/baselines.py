"""A stable-baselines3 model as a function. It is known by its methods, so torch is not imported."""

import inspect
import pickle
from typing import Any

import cloudpickle
import numpy as np

from ...env.errors import RandoriError
from ...env.gym.observers import Observer
from ...env.kernel.layout import Array
from ...env.words import Message
from .observing import Normaliser


class Predictor:
    """A model's choice as it is now. Later training does not change it."""

    def __init__(self, model: Any) -> None:
        policy = getattr(model, "policy", model)
        if hasattr(policy, "lstm_actor"):
            raise RandoriError(Message("adapter.recurrent"))
        self.normaliser = _normaliser(model)
        # `deepcopy` refuses the tensors that a trained policy keeps from its last batch.
        self.policy = pickle.loads(cloudpickle.dumps(policy))
        self.masked = "action_masks" in inspect.signature(policy.predict).parameters

    def observer(self) -> Observer:
        """That of the environment which the model was trained on."""
        observer = Observer.behind(self.policy.observation_space)
        if observer is None or observer.action_space() != self.policy.action_space:
            raise RandoriError(Message("adapter.spaces"))
        return observer

    def __call__(self, observations: Array, masks: Array) -> Any:
        """Actions (n,) for `observations` (n, features) and `masks` (n, actions)."""
        if (reads := self.policy.observation_space.shape) != observations.shape[1:]:
            sizes = {"found": str(reads), "wanted": str(observations.shape[1:])}
            raise RandoriError(Message("adapter.other_spaces", **sizes))
        observations = self.normaliser(observations) if self.normaliser else observations
        options = {"action_masks": masks} if self.masked else {}
        return self.policy.predict(observations, deterministic=True, **options)[0]


def _normaliser(model: Any) -> Normaliser | None:
    """A copy of the statistics of a model's VecNormalize. Refuses a model that has lost them."""
    norm = model.get_vec_normalize_env() if hasattr(model, "get_vec_normalize_env") else None
    if norm is None:
        if _was_normalised(model):
            raise RandoriError(Message("adapter.unnormalised"))
        return None
    if not norm.norm_obs:
        return None
    if model.num_timesteps and norm.obs_rms.count < 1:  # a new one, in place of the saved one
        raise RandoriError(Message("adapter.unnormalised"))
    mean, deviation = norm.obs_rms.mean.copy(), np.sqrt(norm.obs_rms.var + norm.epsilon)
    return Normaliser(mean, deviation, np.full_like(mean, norm.clip_obs))


def _was_normalised(model: Any) -> bool:
    """A saved model does not say so, but its last observations give it away."""
    if isinstance(last := getattr(model, "_last_obs", None), np.ndarray):
        return not all(observation in model.observation_space for observation in last)
    # Loading onto an environment forgets those. An on-policy model has these only if normalised.
    is_on_policy = hasattr(model, "rollout_buffer")
    return is_on_policy and getattr(model, "_last_original_obs", None) is not None
