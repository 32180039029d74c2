"""A perceptron's outputs for each position in every round, at a fraction of the work.

From one round to the next only the clock changes. While the same units of the first layer are
active, the second layer's sums are linear in the clock, so that linear map is kept, and amended as
units switch on and off. The later layers skip their inactive inputs.
"""

from typing import NamedTuple

import numpy as np

from ...env.kernel.compiling import compiled, inlined
from ...env.kernel.layout import Array
from .features import CLOCK
from .models import Layers


class Stack(NamedTuple):
    """Layers laid end to end."""

    weights: Array
    biases: Array
    widths: Array  # of the input, and then of each layer


def outputs_over_rounds(timeless: Array, by_clock: Array, rest: Layers, clocks: Array) -> Array:
    """(rounds, n, outputs). `timeless` (n, units) holds the first layer's sums without the clock,
    `by_clock` (CLOCK, units) the clock's weights in it, and `clocks` is (rounds, n, CLOCK)."""
    widths = np.array([timeless.shape[1], *(len(bias) for _, bias in rest)])
    weights, biases = (np.concatenate([layer[part].ravel() for layer in rest]) for part in (0, 1))
    stack = Stack(weights, biases, widths)
    outputs = np.empty((*clocks.shape[:2], widths[-1]), np.float32)
    scratch, units = (
        np.zeros((CLOCK + 5, widths.max()), np.float32),
        np.zeros((2, widths.max() + 4), np.int64),
    )
    _run(timeless, np.ascontiguousarray(by_clock), stack, clocks, scratch, units, outputs)
    return outputs


@inlined
def _add(total: Array, factor: float, row: Array) -> None:
    for at in range(len(row)):
        total[at] += factor * row[at]


@inlined
def _layer(inputs: Array, weights: Array, bias: Array, live: Array, out: Array) -> None:
    """A ReLU on the inputs, and then a layer. Four rows at once spare most of the stores."""
    count, width = 0, len(bias)
    for unit in range(len(inputs)):
        live[count] = unit
        count += inputs[unit] > 0
    for at in range(width):
        out[at] = bias[at]
    for first in range(0, count - 3, 4):
        a, b, c, d = live[first], live[first + 1], live[first + 2], live[first + 3]
        wa, wb, wc, wd = (
            weights[a * width :],
            weights[b * width :],
            weights[c * width :],
            weights[d * width :],
        )
        xa, xb, xc, xd = inputs[a], inputs[b], inputs[c], inputs[d]
        for at in range(width):
            out[at] += (xa * wa[at] + xb * wb[at]) + (xc * wc[at] + xd * wd[at])
    for unit in live[count & ~3 : count]:
        _add(out, inputs[unit], weights[unit * width : (unit + 1) * width])


@compiled
def _run(
    timeless: Array, by_clock: Array, stack: Stack, clocks: Array, scratch: Array, units: Array,
    outputs: Array,
) -> None:  # fmt: skip
    first, second, rounds = stack.widths[0], stack.widths[1], len(clocks)
    base, sums, active, live = scratch[CLOCK], scratch[CLOCK + 1], scratch[CLOCK + 2], units[0]
    for position in range(len(timeless)):
        own = timeless[position]
        for at in range(second):
            base[at] = stack.biases[at]
        for unit in range(first):
            if active[unit]:
                _add(base, own[unit], stack.weights[unit * second : (unit + 1) * second])
        for step in range(rounds):
            round_ = rounds - 1 - step if position & 1 else step  # so that few units switch
            a, b, c, d = (
                clocks[round_, position, 0], clocks[round_, position, 1],
                clocks[round_, position, 2], clocks[round_, position, 3],
            )  # fmt: skip
            for unit in range(first):
                more = a * by_clock[0, unit] + b * by_clock[1, unit] + c * by_clock[2, unit]
                sums[unit] = np.float32(own[unit] + more + d * by_clock[3, unit] > 0) - active[unit]
            for unit in range(first):
                if sums[unit]:
                    row = stack.weights[unit * second : (unit + 1) * second]
                    active[unit] += sums[unit]
                    _add(base, sums[unit] * own[unit], row)
                    for hand in range(CLOCK):
                        _add(scratch[hand], sums[unit] * by_clock[hand, unit], row)
            now, after = scratch[CLOCK + 3], scratch[CLOCK + 4]
            for at in range(second):
                more = a * scratch[0, at] + b * scratch[1, at] + c * scratch[2, at]
                now[at] = base[at] + more + d * scratch[3, at]
            weight, bias = first * second, second
            for layer in range(1, len(stack.widths) - 1):
                inputs, width = stack.widths[layer], stack.widths[layer + 1]
                biases = stack.biases[bias : bias + width]
                _layer(now[:inputs], stack.weights[weight:], biases, live, after)
                now, after, weight, bias = after, now, weight + inputs * width, bias + width
            for at in range(outputs.shape[2]):
                outputs[round_, position, at] = now[at]
