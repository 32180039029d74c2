"""Positions that differ only in the round, which a player sees as one."""

from ...env.play.game import Position


def without_round(text: str) -> str:
    """The text of a position, less its first word."""
    return text.partition(" ")[2]


def round_of(text: str) -> int:
    return int(text.partition(" ")[0].removeprefix("r"))


def in_round(position: Position, number: int) -> Position:
    return Position.parse(position.game, f"r{number} {without_round(str(position))}")
