"""A stable-baselines3 model turned into one of our model files."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from stable_baselines3.common.policies import BasePolicy
from stable_baselines3.common.torch_layers import FlattenExtractor
from torch import nn

from ..agents.adapters.baselines import Predictor
from ..agents.adapters.exported import ACTIVATIONS, ExportedCard, ExportedPolicy
from ..agents.networks.models import FILE_NAME
from ..env.errors import FileError, RandoriError
from ..env.places import at
from ..env.words import Message


def export(model: Any, path: str | Path, *, overwrite: bool = False) -> Path:
    """Write a model with an MLP policy, trained on one of our environments, to a file or a folder.

    The file plays as `as_agent(model)` does, wherever an agent is asked for, and needs no torch.
    """
    if not isinstance(getattr(model, "policy", None), BasePolicy):
        raise RandoriError(Message("exporting.not_mlp"))
    predictor, path = Predictor(model), Path(path).expanduser()
    observer, modules = predictor.observer(), _modules(predictor.policy)
    linears, between = modules[::2], modules[1::2]
    if len(linears) == len(between) or not all(type(each) is nn.Linear for each in linears):
        raise RandoriError(Message("exporting.not_mlp"))
    card = ExportedCard(
        observer=observer,
        activations=tuple(map(_activation, between)),
        masked=predictor.masked,
        algorithm=type(model).__name__,
        steps=model.num_timesteps,
    )
    path = path / FILE_NAME if path.is_dir() else path
    if path.exists() and not overwrite:
        raise FileError(at(str(path), Message("exporting.exists")))
    layers = [(each.weight.numpy(force=True).T, each.bias.numpy(force=True)) for each in linears]
    ExportedPolicy(card, layers, predictor.normaliser).save(path)
    return path


def _modules(policy: Any) -> list[Any]:
    """All that lies between an observation and the actions' logits or values."""
    if hasattr(policy, "mlp_extractor"):
        extractor = policy.pi_features_extractor
        modules = [*policy.mlp_extractor.policy_net, policy.action_net]
    elif hasattr(policy, "q_net"):
        extractor, modules = policy.q_net.features_extractor, list(policy.q_net.q_net)
    else:
        extractor, modules = None, []
    return modules if type(extractor) is FlattenExtractor else []


def _activation(module: nn.Module) -> str:
    name, probe = type(module).__name__, np.linspace(-4, 4, 33, dtype=np.float32)
    if name in ACTIVATIONS:
        theirs = module(torch.tensor(probe)).numpy(force=True)
        if np.allclose(ACTIVATIONS[name](probe), theirs, atol=1e-5):
            return name
    raise RandoriError(Message("exporting.layer", layer=str(module), known=list(ACTIVATIONS)))
