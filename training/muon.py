"""The Muon optimiser (Jordan and others, 2024), in float32.

Torch's own works in bfloat16. Many processors lack that, and there it more than doubles the time of
a whole run.
"""

import math
from collections.abc import Sequence

import torch

MOMENTUM = 0.95
# Five rounds of this odd polynomial bring every singular value near to 1.
ROUNDS, LINEAR, CUBIC, QUINTIC = 5, 3.4445, -4.775, 2.0315
# Sized like Adam's steps, so that one learning rate serves both.
ADAM_SIZE = 0.2
# A dead unit's momentum would fade into subnormal numbers, which are very slow on some processors.
FADED = 1e-14


def orthogonalised(matrix: torch.Tensor) -> torch.Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T  # the smaller of the two Gram matrices
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(ROUNDS):
        gram = matrix @ matrix.T
        higher = torch.addmm(gram, gram, gram, beta=CUBIC, alpha=QUINTIC)
        matrix = torch.addmm(matrix, higher, matrix, beta=LINEAR)
    return matrix


class Muon(torch.optim.Optimizer):
    """Steps along a matrix's momentum, with all of its directions made equally strong."""

    def __init__(self, matrices: Sequence[torch.Tensor], decay: float = 0.01) -> None:
        super().__init__(matrices, {"lr": 1e-3})
        self.decay = decay

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - MOMENTUM)
                momentum.masked_fill_(momentum.abs() < FADED, 0)
                direction = orthogonalised(matrix.grad.lerp(momentum, MOMENTUM))
                size = ADAM_SIZE * math.sqrt(max(matrix.shape))
                matrix.mul_(1 - group["lr"] * self.decay).sub_(direction, alpha=group["lr"] * size)
