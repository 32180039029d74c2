"""The page's autopilot. It never waits for a solve: the learned agent stands in."""

import contextlib
import functools

import numpy as np

from ...agents import Agent, is_solved, load_agent
from ...agents.levels import graded
from ...agents.perfect import stand_in
from ...env.errors import RandoriError
from ...env.play.game import Position
from ...env.play.moves import Move
from ..session.seats import Autopilot, SeatPlan
from ..session.styles import WrittenStyle
from .library.models import model_agent
from .warming import warming


def choose(seat: SeatPlan, position: Position, rng: np.random.Generator) -> Move:
    warming.wait_for("moves")
    if seat.model:
        with contextlib.suppress(RandoriError):  # `trouble` tells the GM of it
            return _fit_to_play(seat.model, position).choose(position, rng)
    if isinstance(seat.style, WrittenStyle):
        style = seat.style.under(position.game.rules).model_copy(update={"level": seat.level})
        return agent(style).choose(position, rng)
    name = f"{seat.level}:{seat.style}" if seat.style else seat.level
    if name == "perfect" and position.game.is_duel and not solved(position):
        name = "learned"
    return agent(name).choose(position, rng)


def trouble(seat: SeatPlan, position: Position) -> RandoriError | None:
    """Why a seat's model cannot play this fight. A fight must open whatever became of it."""
    try:
        if seat.model:
            _try_out(_fit_to_play(seat.model, position), position)
    except RandoriError as error:
        return error
    return None


def _fit_to_play(model: str, position: Position) -> Agent:
    player = model_agent(model)
    player.caveats(position.game)
    return player


@functools.lru_cache(maxsize=32)
def _try_out(player: Agent, position: Position) -> None:
    """Every view of a position asks, and for each seat."""
    if not (position.is_over or position.needs_roll):
        player.policy(position.game.rulebook, position.states)


@functools.lru_cache(maxsize=64)
def agent(player: str | WrittenStyle) -> Agent:
    """The page asks for `learned` only where it cannot wait, so that one has the bulk budget."""
    if isinstance(player, WrittenStyle):
        return graded(player.name or player.level, player.level, player)
    return stand_in() if player == "learned" else load_agent(player)


def solved(position: Position) -> bool:
    """Whether exact values can be had at once."""
    return position.game.is_duel and is_solved(position)


AUTOPILOT = Autopilot(choose, solved, lambda: not warming.pending)
