"""The value network's replay buffer.

Since the rules differ from one scenario to the next, it holds features and not states. It starts
empty after each checkpoint, so no checkpoint depends on how the kernel lays out a state.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import torch

from ..env.kernel.layout import Array


class Examples(NamedTuple):
    """The `Features` of `n` states, and what to learn of them."""

    fighters: Array
    pooling: Array
    sizes: Array
    fights: Array
    targets: Array  # (n, 2)
    priorities: Array  # (n,)

    def features(self) -> list[torch.Tensor]:
        return [*map(torch.from_numpy, (self.fighters, self.pooling, self.sizes, self.fights))]


class _Block:
    def __init__(self, examples: Examples) -> None:
        self.examples, self._rows = examples, examples.sizes.sum(axis=1)
        self._firsts = self._rows.cumsum() - self._rows

    def __len__(self) -> int:
        return len(self._rows)

    def take(self, picked: Array) -> Examples:
        """Those of the states with the (n,) indices `picked`."""
        fighters, pooling, *of_states = self.examples
        some = self._rows[picked]
        rows = np.repeat(self._firsts[picked] - some.cumsum() + some, some) + np.arange(some.sum())
        return Examples(fighters[rows], pooling[rows], *(each[picked] for each in of_states))


class Replay:
    """The latest positions, in the blocks that they came in: joining a gigabyte is slow."""

    def __init__(self, positions: int) -> None:
        self._positions, self._blocks = positions, deque[_Block]()

    def add(self, fresh: Iterable[Examples]) -> None:
        self._blocks.append(_Block(_joined(fresh)))
        while sum(map(len, self._blocks)) - len(self._blocks[0]) >= self._positions:
            self._blocks.popleft()

    def batches(self, count: int, size: int, rng: np.random.Generator) -> Iterator[Examples]:
        """Drawn by priority."""
        priorities = np.concatenate([block.examples.priorities for block in self._blocks])
        starts = np.cumsum([0, *map(len, self._blocks)])[:-1]
        drawn = rng.choice(len(priorities), (count, size), p=priorities / priorities.sum())
        for picked in np.sort(drawn):
            shares = np.split(picked, picked.searchsorted(starts[1:]))
            places = zip(self._blocks, shares, starts, strict=True)
            yield _joined(block.take(share - start) for block, share, start in places)


def _joined(parts: Iterable[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))
