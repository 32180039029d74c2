"""MaskablePPO against a league of its past selves and the scripted bots."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn
from torch import nn

from ..agents import Agent, load_agent
from ..agents.networks import version1
from ..agents.networks.models import Layers, Model, forward
from ..agents.networks.policies import PolicyAgent
from ..env.kernel.layout import Array
from ..env.kernel.tables import rulebook
from .advantages import AdvantageRewards
from .config import Recipe
from .curriculum import instructive, under_way
from .networks import Optimiser, adopt, export, linears
from .vec_env import FightVecEnv

# The opponents are listed this many times in all, each as often as it should be met.
SEATS = 60


class PolicyInputs(VecEnvWrapper):
    """Shows the learner what a policy network sees in play, made from the fights' `states`."""

    def __init__(self, env: VecEnv, rules: Array) -> None:
        space = spaces.Box(-np.inf, np.inf, (version1.DECISION_WIDTH,), np.float32)
        super().__init__(env, space)
        self.rules = rules

    def reset(self) -> Array:
        self.venv.reset()
        return version1.encode_decisions(self.rules, self.states)

    def step_wait(self) -> VecEnvStepReturn:
        # No fight is ever truncated, so PPO never reads the terminal observations in `infos`.
        _, rewards, ended, infos = self.venv.step_wait()
        return version1.encode_decisions(self.rules, self.states), rewards, ended, infos


class LogBarrierPolicy(MaskableActorCriticPolicy):
    """Its bonus for varied play is the mean log-probability of the legal moves, not the entropy.

    The entropy lets a move that is mostly bad become so rare that it is never tried where it is
    good. This bonus grows without limit as a probability nears 0.
    """

    def evaluate_actions(
        self, obs: torch.Tensor, actions: torch.Tensor, action_masks: Any = None
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        legal = action_masks.bool()
        logits = self.action_net(self.mlp_extractor.forward_actor(obs))
        logs = logits.masked_fill(~legal, -1e8).log_softmax(dim=1)
        values = self.value_net(self.mlp_extractor.forward_critic(obs))
        return values, logs.gather(1, actions[:, None])[:, 0], (logs * legal).sum(1) / legal.sum(1)


def batched_env(recipe: Recipe) -> FightVecEnv:
    sheets = list(recipe.roster) or "random"
    return FightVecEnv(
        recipe.fights,
        sheets,
        sheets,
        recipe.rules,
        shaping=recipe.shaping,
        discount=recipe.gamma,
        routine=recipe.routine,
    )


class PolicyLearner:
    def __init__(self, recipe: Recipe, env: VecEnv | None = None) -> None:
        self.recipe, self.rules = recipe, rulebook(recipe.rules)
        fights = env or batched_env(recipe)
        self.advantages = AdvantageRewards(fights, recipe) if recipe.judge else None
        self.env = PolicyInputs(self.advantages or fights, self.rules)
        self.remaining = 1.0
        """The share of the learning rate and of the entropy bonus that is left."""
        self.bots = [load_agent(name) for name in recipe.bots]
        self.league: list[dict[str, Layers]] = []
        """The latest snapshots, oldest first."""
        self.elders: list[dict[str, Layers]] = []
        """One snapshot from each checkpoint, so that no old trick is forgotten."""
        self.ppo = MaskablePPO(
            LogBarrierPolicy,
            self.env,
            learning_rate=lambda _: recipe.learning_rate * max(self.remaining, 0.01),
            n_steps=recipe.rollout,
            batch_size=recipe.batch,
            n_epochs=recipe.epochs,
            gamma=recipe.gamma,
            gae_lambda=recipe.gae_lambda,
            policy_kwargs={"net_arch": list(recipe.layers), "activation_fn": nn.ReLU},
            device="cpu",
        )
        # A result lies between -1 and 1, and most fights are near one end or the other.
        self.ppo.policy.value_net = nn.Sequential(self.ppo.policy.value_net, nn.Tanh())  # type: ignore[assignment]
        stacks = self._layers().values()
        hidden = [layer for layers in stacks for layer in layers[:-1]]
        self.ppo.policy.optimizer = Optimiser(hidden, [layers[-1] for layers in stacks])  # type: ignore[assignment]
        self.ppo.set_logger(Logger(None, []))
        if isinstance(fights, FightVecEnv):
            deal = under_way(recipe.duels(), recipe.rules)
            fights.set_dealer(instructive(deal, recipe.rules.round_limit, self._values))

    @property
    def steps(self) -> int:
        return self.ppo.num_timesteps

    def _values(self, states: Array) -> Array:
        if self.advantages:
            return self.advantages.evaluator(self.rules, states)[:, 0]
        inputs = version1.encode_decisions(self.rules, states)
        return np.tanh(forward(self.stacks()["critic"], inputs)[:, 0])

    def _layers(self) -> dict[str, list[nn.Linear]]:
        policy = self.ppo.policy
        return {
            "main": linears(policy.mlp_extractor.policy_net, policy.action_net),
            "critic": linears(policy.mlp_extractor.value_net, policy.value_net),
        }

    def stacks(self) -> dict[str, Layers]:
        return {name: export(layers) for name, layers in self._layers().items()}

    def model(self) -> Model:
        return Model(self.recipe.card("policy", version1.VERSION, self.steps), self.stacks())

    def adopt(self, model: Model) -> None:
        if model.card.kind != "policy":
            raise ValueError(model.card.kind)
        for name, layers in self._layers().items():
            adopt(layers, model.stacks[name])

    def learn(
        self, until: int, rng: np.random.Generator, report: Callable[[int], None]
    ) -> dict[str, float]:
        self.elders.append(self.stacks())
        self.env.seed(int(rng.integers(2**31)))
        self.ppo._last_obs = None  # so that the fights restart from that seed
        callback = _EachRollout(lambda: self._prepare_rollout(rng), report)
        self._prepare_rollout(rng)
        self.ppo.learn(until - self.steps, callback, log_interval=None, reset_num_timesteps=False)  # type: ignore[arg-type]
        logged = self.ppo.logger.name_to_value
        return {name: float(logged[f"train/{name}"]) for name in ("value_loss", "entropy_loss")}

    def _prepare_rollout(self, rng: np.random.Generator) -> None:
        recipe = self.recipe
        self.remaining = max(1 - self.steps / recipe.steps, 0.0)
        self.ppo.ent_coef = recipe.entropy * self.remaining
        rollouts = self.steps // (recipe.rollout * recipe.fights)
        if rollouts % recipe.snapshot_every == 0:
            self.league = [*self.league, self.stacks()][-recipe.league :]
        card, elder = self.model().card, self.elders[rng.integers(len(self.elders))]
        selves = [PolicyAgent("self", Model(card, past), explores=True) for past in self.league]
        selves = [*selves, *selves, PolicyAgent("elder", Model(card, elder), explores=True)]
        seats = round(SEATS * recipe.self_play) if self.bots else SEATS
        opponents: list[Agent] = [selves[seat % len(selves)] for seat in range(seats)]
        opponents += [self.bots[seat % len(self.bots)] for seat in range(SEATS - seats)]
        self.env.env_method("set_opponent_policy", opponents)

    def state(self) -> dict[str, Any]:
        return {
            "steps": self.steps,
            "policy": self.ppo.policy.state_dict(),
            "optimiser": self.ppo.policy.optimizer.state_dict(),
            "league": _converted(self.league, torch.from_numpy),
            "elders": _converted(self.elders, torch.from_numpy),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.ppo.num_timesteps = state["steps"]
        self.ppo.policy.load_state_dict(state["policy"])
        self.ppo.policy.optimizer.load_state_dict(state["optimiser"])
        self.league = _converted(state["league"], torch.Tensor.numpy)
        self.elders = _converted(state["elders"], torch.Tensor.numpy)


class _EachRollout(BaseCallback):
    def __init__(self, prepare: Callable[[], None], report: Callable[[int], None]) -> None:
        super().__init__()
        self.prepare, self.report = prepare, report

    def _on_rollout_start(self) -> None:
        if self.n_calls:  # the first is prepared before the fights are dealt
            self.prepare()

    def _on_rollout_end(self) -> None:
        self.report(self.num_timesteps)

    def _on_step(self) -> bool:
        return True


def _converted(snapshots: list[Any], convert: Callable[[Any], Any]) -> list[Any]:
    return [
        {name: [(convert(w), convert(b)) for w, b in layers] for name, layers in stacks.items()}
        for stacks in snapshots
    ]
