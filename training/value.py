"""The trainer of value networks: it plays drawn scenarios, and learns from a replay buffer."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel

from ..agents.networks import features
from ..agents.networks.models import ENCODERS, Kind, Model
from ..agents.networks.value import ValueNetwork, mover_signs
from ..agents.search.expectimax import Expectimax
from ..agents.search.rounding import trimmed
from ..env.kernel.layout import Array
from ..env.kernel.tables import rulebook
from .config import Recipe
from .networks import DeepSet, Optimiser, fast_products, linears
from .replay import Examples, Replay
from .scenarios import DUELS, Scenario, Size, draw_scenario
from .self_play import play_out, target_trees

# The network that plays is renewed this often in the time that fills the buffer, and at least
# this often in a run, since each renewal hands values back by only some turns.
RENEWALS_A_BUFFER, RENEWALS_A_RUN = 8, 50
# Group positions are expensive to generate, so each is learned from this many times as often.
GROUP_WEIGHT = 2.0
# An error of this share of a win doubles how often a position is learned from, up to a limit.
SURPRISE, MOST_SURPRISES = 0.005, 6.0

LENGTH_WEIGHT = 0.05
# The learning rate rises over the first steps, and falls over this last share of a run. At the
# full rate the network forgets as fast as it learns, so the fall is steep at first: one minus a
# square root (Hägele and others, 2024).
WARM_UP, COOL_DOWN = 0.01, 0.75
MOST_WARM_UP = 100_000
# Muon's steps do not shrink with the gradient, so with less the activations grow tenfold.
WEIGHT_DECAY = 0.05
# The positions on which a unit must be dormant to be recycled.
DORMANCY_SAMPLE = 8192
# Towards a target beyond 0 or 1 the log-odds would grow without end, and their gradients drown all
# others. Past these odds, which are certainty enough, they are pulled back.
SURE, PULL = 12.0, 0.1


class Lane(NamedTuple):
    """One thread's share of self-play."""

    rng: np.random.Generator
    unfinished: dict[Size, Array]


class ValueLearner:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.steps = recipe, 0
        self._build("value", features.VERSION)

    def _build(self, kind: Kind, observation: int) -> None:
        """A new network with the recipe's widths. It goes on with an older model's inputs."""
        recipe, self.kind, self.observation = self.recipe, kind, observation
        self.network = DeepSet(ENCODERS[kind, observation], recipe.member_layers, recipe.layers)
        if observation == features.VERSION and not recipe.particulars:
            self.network.ignore(features.PARTICULARS)
        *hidden, last = linears(self.network)
        self.optimiser = Optimiser(hidden, [last], decay=WEIGHT_DECAY)

    def model(self) -> Model:
        card = self.recipe.card(self.kind, self.observation, self.steps)
        return Model(card, self.network.stacks())

    def adopt(self, model: Model) -> None:
        game = self.recipe.game
        has_groups = not game.is_duel if game else self.recipe.groups
        if model.card.kind == "policy" or (model.duels_only and has_groups):
            raise ValueError(model.card.kind)
        self._build(model.card.kind, model.card.observation)
        self.network.grow_from(model.stacks)

    def learn(
        self, until: int, rng: np.random.Generator, report: Callable[[int], None]
    ) -> dict[str, float]:
        recipe, errors, replay = self.recipe, [], Replay(self.recipe.replay)
        # Each lane of self-play has its own dice and its own fights, so that a seed fixes the run
        # whichever thread is the faster.
        lanes = [Lane(its, {}) for its in rng.spawn(2 if recipe.two_cores else 1)]
        # The weights jitter from one update to the next, so it is their mean that plays.
        mean = AveragedModel(self.network)
        with ThreadPoolExecutor(len(lanes)) as threads, fast_products():
            coming: list[Future[list[Examples]]] = []
            while self.steps < until:
                coming = coming or self._self_play(threads, lanes, mean.module, until)
                fresh, coming = [each for lane in coming for each in lane.result()], []
                self.steps += (played := _steps(fresh))
                if recipe.two_cores and self.steps < until:
                    coming = self._self_play(threads, lanes, mean.module, until)
                replay.add(fresh)
                self.network.recycle(*next(replay.batches(1, DORMANCY_SAMPLE, rng)).features())
                mean.n_averaged.zero_()
                updates = max(recipe.epochs * played // recipe.batch, 1)
                for batch in replay.batches(updates, recipe.batch, rng):
                    errors.append(self.update(self.network(*batch.features()), batch.targets))
                    mean.update_parameters(self.network)
                report(self.steps)
        self.network.load_state_dict(mean.module.state_dict())
        return {"error": float(np.sqrt(np.mean(errors))) * 100}

    def _self_play(
        self, threads: Executor, lanes: list[Lane], player: Any, until: int
    ) -> list[Future[list[Examples]]]:
        """Begin playing until the next renewal, by a copy of a network as it is now."""
        recipe, network = self.recipe, ValueNetwork(Model(self.model().card, player.stacks()))
        wanted = min(recipe.replay // RENEWALS_A_BUFFER, recipe.steps // RENEWALS_A_RUN)
        wanted = max(min(wanted, until - self.steps), 1)

        def job(lane: Lane) -> list[Examples]:
            played: list[Examples] = []
            while _steps(played) * len(lanes) < wanted:
                played.append(self.play(self.scenario(network, lane.rng), network, lane))
            return played

        return [threads.submit(job, lane) for lane in lanes]

    def scenario(self, network: ValueNetwork, rng: np.random.Generator) -> Scenario:
        return draw_scenario(self.recipe, network, rng)

    def search(self, rules: Array, network: ValueNetwork, states: Array) -> Expectimax:
        return target_trees(rules, network, states)

    def play(self, scenario: Scenario, network: ValueNetwork, lane: Lane) -> Examples:
        recipe, rules, rng = self.recipe, rulebook(scenario.rules), lane.rng
        # Under the recipe's own rules fights go on where they stopped, so that long ones end.
        unfinished = lane.unfinished if scenario.rules is recipe.rules else {}
        fights = unfinished.get(scenario.size, scenario.deal(scenario.fights))
        search = partial(self.search, trimmed(rules), network)
        states, targets, unfinished[scenario.size] = play_out(fights, scenario, search, recipe, rng)
        priorities = np.full(len(states), 1.0 if scenario.size is DUELS else GROUP_WEIGHT)
        if recipe.prioritised:
            scores = (1 + network(rules, states)[:, 0] * mover_signs(states)) / 2
            priorities *= 1 + np.minimum(abs(scores - targets[:, 0]) / SURPRISE, MOST_SURPRISES)
        return Examples(*network.encoder.encode(rules, states), targets, priorities)

    def update(self, outputs: torch.Tensor, targets: Array) -> float:
        """One step down the gradient; both are (n, 2). Gives the score's mean squared error."""
        (logits, length), (score, turns) = outputs.unbind(1), torch.from_numpy(targets).unbind(1)
        # Cross-entropy, written out because a target may overshoot 0 or 1.
        loss = (functional.softplus(logits) - score * logits).mean()
        loss = loss + PULL * (logits.abs() - SURE).relu().mean()
        loss = loss + LENGTH_WEIGHT * functional.smooth_l1_loss(length, turns, beta=0.5)
        self.optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        done = self.steps / self.recipe.steps
        warmth = max(done / WARM_UP, self.steps / MOST_WARM_UP)
        cooled = max(1 - (1 - done) / COOL_DOWN, 0) ** 0.5
        schedule = min(warmth, max(1 - cooled, 0.005))
        for group in self.optimiser.param_groups:
            group["lr"] = self.recipe.learning_rate * schedule
        self.optimiser.step()
        return float((logits.detach().sigmoid() - score).square().mean())

    def state(self) -> dict[str, Any]:
        return {
            "steps": self.steps,
            "kind": self.kind,
            "observation": self.observation,
            "network": self.network.state_dict(),
            "optimisers": self.optimiser.state_dict(),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.steps = state["steps"]
        self._build(state["kind"], state["observation"])
        self.network.load_state_dict(state["network"])
        self.optimiser.load_state_dict(state["optimisers"])


def _steps(parts: Iterable[Examples]) -> int:
    return sum(len(each.targets) for each in parts)
