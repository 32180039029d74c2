"""Anyone's policy as an agent."""

import inspect
from typing import Any

from ...env.errors import RandoriError, shown, suggest
from ...env.gym.observers import Observer
from ...env.words import Message
from ..agent import Agent
from .baselines import Predictor
from .observing import AnyFight, ObservingAgent
from .positional import PositionAgent

ENVIRONMENTS = {
    f"randori/{kind}-v{version}": AnyFight(version, kind == "Scene")
    for kind in ("Duel", "Scene")
    for version in (0, 1)
}


def as_agent(
    policy: Any, name: str | None = None, *, env: Any = None, reads_clock: bool = True
) -> Agent:
    """An agent, for `solve`, `compare`, `forecast` or an environment's opponent, from one of these.

    - A stable-baselines3 model trained on one of our environments. It plays its deterministic
      choice, as the model is now. One trained under VecNormalize must have that attached.
    - A function from batches of observations and masks, (n, features) and (n, actions), to actions
      (n,) or their probabilities (n, actions). `env`, an environment or its id, says whose
      observations those are. By default they are those of the first of Duel-v0, Scene-v0 and
      Scene-v1 that can express the fight.
    - A function from a `Position` to a `Move`, an action's name, or a mapping of those to chances.

    An illegal choice of the first two kinds becomes a legal move at random, as in the environments;
    one of the third is an error. If the round never changes a policy's choice, `reads_clock=False`
    makes exact evaluation ask about one round only.
    """
    if isinstance(policy, Agent):
        return policy
    name = name or getattr(policy, "__name__", type(policy).__name__)
    agent: Agent
    if hasattr(policy, "predict") and hasattr(policy, "observation_space"):
        predictor = Predictor(policy)
        observer = predictor.observer() if env is None else _observer_of(env)
        agent = ObservingAgent(name, predictor, observer)
    elif _takes(policy, 1):
        if env is not None:
            raise RandoriError(Message("adapter.env_unused"))
        agent = PositionAgent(name, policy)
    elif _takes(policy, 2):
        agent = ObservingAgent(name, policy, AnyFight() if env is None else _observer_of(env))
    else:
        raise RandoriError(Message("adapter.unknown", found=shown(policy)))
    agent.reads_clock = reads_clock
    return agent


def _takes(function: Any, count: int) -> bool:
    """Whether that is how many arguments a function needs."""
    if not callable(function):
        return False
    signature = inspect.signature(getattr(function, "forward", function))
    kinds = [each.kind for each in signature.parameters.values()]
    try:
        signature.bind(*range(count))
    except TypeError:
        return False
    return count == 2 or inspect.Parameter.VAR_POSITIONAL not in kinds


def _observer_of(env: Any) -> Observer | AnyFight:
    if isinstance(env, str):
        found: Observer | AnyFight | None = ENVIRONMENTS.get(env)
    else:
        inner = getattr(env, "unwrapped", env)
        space = getattr(
            inner, "single_observation_space", getattr(inner, "observation_space", None)
        )
        if callable(space):  # PettingZoo has one for each agent
            space = space(inner.possible_agents[0])["observation"]
        found = Observer.behind(space)
    if found is None:
        hint = suggest(str(env), ENVIRONMENTS)
        raise RandoriError(Message("adapter.env", found=shown(env), hint=hint))
    return found
