"""The value network as an evaluator of positions, run by NumPy.

It is a deep set. The stack `member` embeds each fighter, and the stack `main` reads the fight's
features and each side's sum of embeddings.
"""

import numpy as np

from ...env.kernel.compiling import compiled, inlined, wide
from ...env.kernel.layout import Array
from ...env.kernel.memory import mix
from .features import CLOCK, VERSION, WIDTHS, pooled_width
from .models import Model, forward
from .over_rounds import outputs_over_rounds

# Small enough that a layer's activations stay in the processor's cache.
CHUNK = 1024

# A network's second output is the turns that a fight has left, in these units.
TURNS = 16.0

# Of the hash of a fighter's row.
_FACTORS = np.random.default_rng(0).integers(1 << 32, size=WIDTHS[VERSION][0], dtype=np.uint32)


class ValueNetwork:
    """Estimates what the solver would find for `n` states at the start of a turn."""

    def __init__(self, model: Model) -> None:
        self.model, self.stacks, self.encoder = model, model.stacks, model.encoder

    def __call__(self, rules: Array, states: Array) -> Array:
        """(n, 2): side 0's wins minus its losses, and the turns left."""
        outputs = np.empty((len(states), 2))
        for start in range(0, len(states), CHUNK):
            outputs[start : start + CHUNK] = self.outputs(rules, states[start : start + CHUNK])
        return _estimates(outputs, states)

    def over_rounds(self, rules: Array, states: Array, rounds: Array) -> Array:
        """(len(rounds), n, 2): the same in each of some rounds. All but the clock is read once."""
        (weight, bias), *rest = self.stacks["main"]
        inputs, clocks = self._inputs(rules, states), self.encoder.clocks(rules, states, rounds)
        timeless = forward([(weight[CLOCK:], bias)], inputs[:, CLOCK:])
        outputs = outputs_over_rounds(timeless, weight[:CLOCK], rest, clocks)
        return _estimates(outputs.astype(float), states)

    def outputs(self, rules: Array, states: Array) -> Array:
        """(n, 2), as the network gives them: the mover's log-odds, and the length in TURNS."""
        return forward(self.stacks["main"], self._inputs(rules, states))

    def _inputs(self, rules: Array, states: Array) -> Array:
        """(n, fight_width + 2 * pooled_width), for the stack `main`."""
        fighters, pooling, sizes, fights = self.encoder.encode(rules, states)
        # A move changes few fighters, so the positions of one search share most of their rows.
        places, slots = np.empty(len(fighters), np.int64), 2 << len(fighters).bit_length()
        words, table = fighters.view(np.uint32), np.zeros((slots, 2), np.int64)
        count = _gather_distinct(words, _FACTORS, table, places)
        embeddings = forward(self.stacks["member"], fighters[:count])
        sides = np.zeros((len(states), 2, pooled_width(embeddings.shape[1])), np.float32)
        _pool(embeddings, places, pooling, sizes, sides)
        return np.hstack([fights, sides[:, 0], sides[:, 1]])


def mover_signs(states: Array) -> Array:
    """(n,): 1 where the turn is side 0's, and -1 where it is side 1's."""
    sides = states["fighters"]["side"][np.arange(len(states)), states["turn"]]
    signs: Array = 1 - 2 * sides
    return signs


def _estimates(outputs: Array, states: Array) -> Array:
    outputs[..., 0] = np.tanh(outputs[..., 0] / 2) * mover_signs(states)
    outputs[..., 1] = np.maximum(outputs[..., 1] * TURNS, 1.0)
    return outputs


@compiled
def _gather_distinct(rows: Array, factors: Array, table: Array, places: Array) -> int:
    """Move the distinct rows to the front, and count them. `places` gets where each row's copy is.

    `table`, (a power of 2, 2), is zeros at first, and then holds hashes and places from 1.
    """
    count = 0
    for at in range(len(rows)):
        row, key = rows[at], 0
        for column in range(len(row)):
            key += wide(row[column]) * wide(factors[column])
        slot = mix(0, key) & len(table) - 1
        while table[slot, 1] and not (
            table[slot, 0] == key and _same(rows[table[slot, 1] - 1], row)
        ):
            slot = slot + 1 & len(table) - 1
        if table[slot, 1] == 0:
            copy = rows[count]
            for column in range(len(row) * (count < at)):
                copy[column] = row[column]
            count += 1
            table[slot, 0], table[slot, 1] = key, count
        places[at] = table[slot, 1] - 1
    return count


@inlined
def _same(one: Array, other: Array) -> bool:
    differences = 0
    for column in range(len(one)):
        differences |= one[column] ^ other[column]
    return differences == 0


@compiled
def _pool(embeddings: Array, places: Array, pooling: Array, sizes: Array, sides: Array) -> None:
    """Add up each side's embeddings after a ReLU. NumPy's `reduceat` is slower than the network."""
    row, width = 0, embeddings.shape[1]
    for state in range(len(sizes)):
        for side in range(2):
            total = sides[state, side]
            for _ in range(sizes[state, side]):
                embedding = embeddings[places[row]]
                weight, key_weight = pooling[row, 0], pooling[row, 1]
                for column in range(width):
                    total[column] += weight * max(embedding[column], np.float32(0))
                for column in range((len(total) - width) * (key_weight != 0)):
                    total[width + column] += key_weight * max(embedding[column], np.float32(0))
                row += 1
