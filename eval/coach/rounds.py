"""Positions that differ only in the round, which a player sees as one."""

import re

from ...env.play.game import Position

# A stored text may have been edited, and is faulted only when it is parsed.
_ROUND = re.compile(r"^r([0-9]{1,3}) ")


def without_round(text: str) -> str:
    return _ROUND.sub("", text)


def round_of(text: str) -> int:
    return int(found[1]) if (found := _ROUND.match(text)) else 1


def in_round(position: Position, number: int) -> Position:
    return Position.parse(position.game, f"r{number} {without_round(str(position))}")
