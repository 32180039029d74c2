"""The value network's replay buffer."""

import numpy as np
import pytest

from randori.training.replay import Examples, Replay


def examples(numbers, priority=1.0):
    """Every value of a state is its number, and its first side has that many fighters."""
    numbers = np.array(numbers)
    sizes = np.column_stack([numbers, np.ones_like(numbers)])
    rows, states = numbers.repeat(numbers + 1)[:, None], numbers[:, None]
    return Examples(rows, rows, sizes, states, states, np.full(len(numbers), priority))


def drawn(replay, size):
    return next(replay.batches(1, size, np.random.default_rng(0)))


def test_a_batch_keeps_each_state_with_its_fighters():
    replay = Replay(100)
    replay.add([examples([3, 1]), examples([4])])
    replay.add([examples([2, 5])])
    batch = drawn(replay, 60)
    whole = examples(batch.targets[:, 0])
    assert set(batch.targets[:, 0]) == {1, 2, 3, 4, 5}
    assert all(np.array_equal(*pair) for pair in zip(batch, whole, strict=True))


def test_the_oldest_go_once_the_rest_fill_it():
    replay = Replay(4)
    for numbers in ([1, 2], [3, 4, 5], [6, 7]):
        replay.add([examples(numbers)])
    assert set(drawn(replay, 100).targets[:, 0]) == {3, 4, 5, 6, 7}


def test_states_are_drawn_by_priority():
    replay = Replay(100)
    replay.add([examples([1], priority=3.0)])
    replay.add([examples([2])])
    assert (drawn(replay, 4000).targets == 1).mean() == pytest.approx(0.75, abs=0.03)
