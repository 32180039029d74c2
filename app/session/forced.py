"""Steps that leave nobody a choice."""

from typing import Literal

from ...env.play.game import Position
from ...env.play.moves import Move


def forced_step(position: Position) -> Move | Literal["roll"] | None:
    """The step that is due, if it leaves no choice."""
    if position.needs_roll:
        return "roll" if position.pool.dice == 0 else None
    if position.phase not in ("meet", "defend"):
        return None
    options = position.options()
    hopeless = all(option.pool and option.pool.dice <= 0 for option in options)
    alike = hopeless and differ_only_in_probability(position)
    return options[0].move if alike or len(options) == 1 else None


def differ_only_in_probability(position: Position) -> bool:
    """A defence that costs or does something is a real choice, unless it is the only answer."""
    moves, table = position.moves(), position.game.rules.defences
    defences = [table[move.action] for move in moves if move.action in table]
    return len(moves) == 1 or not any(one.spend or one.all_effects for one in defences)
