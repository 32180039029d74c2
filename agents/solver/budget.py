"""How much memory one solve may take."""

import os

from ...env.errors import RandoriError, TooLargeError
from ...env.words import Message

DEFAULT_BUDGET_MB = 2048


def memory_budget() -> int:
    """In bytes: RANDORI_MEMORY_MB, or 2,048 MB."""
    text = os.environ.get("RANDORI_MEMORY_MB") or str(DEFAULT_BUDGET_MB)
    if not text.isdecimal():
        raise RandoriError(Message("solver.budget", found=text))
    return int(text) << 20


def check_budget(needed: int, positions: int, *, counted: bool = True) -> None:
    """Unless they were `counted` to the end, the sizes are lower bounds."""
    if needed > (budget := memory_budget()):
        about = Message("solver.about" if counted else "solver.over")
        sizes = {"positions": positions, "needed": -(-needed >> 20), "budget": budget >> 20}
        raise TooLargeError(Message("solver.too_large", about=about, **sizes))
