"""Positions, moves and steps as the API shows them. What players may not see is left out here."""

import math
from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel, Field

from ...env.play.fight import Edit, Roll, Step
from ...env.play.game import Position
from ...env.play.moves import Option, Pool
from ...env.play.status import Contest
from ...env.words import capital
from ...eval.coach import hits
from ..wording import Wording

# Players see an NPC's health only to the quarter.
_HEALTH_STEPS = 4

Players = Collection[int] | None
"""The rows whose figures may be shown. None shows them all."""


class FighterView(BaseModel):
    name: str
    side: int
    weapon: str | None
    clothing: str
    health: int | None = Field(description="Null for an NPC in the player-safe view.")
    full_health: int | None
    vigour: float = Field(description="The share of health left; for such an NPC, rounded up.")
    breath: int
    full_breath: int
    tokens: int
    prone: bool
    modifier: int | None
    contacts: list[int]
    holds: int | None
    grip: Literal["body", "throat"] | None
    held_by: list[int]
    out: Literal["beaten", "choked", "knocked_out", "fled", "yielded"] | None


class Moment(BaseModel):
    """All that the picture of a fight needs. Fighters are known by their rows in `fighters`."""

    round: int
    phase: str = Field(description="`act`, `meet`, `roll`, `defend`, `defence_roll` or `over`.")
    turn: int
    mover: int | None = Field(description="Who must decide or roll now.")
    order: list[int]
    fighters: list[FighterView]
    contest: Contest | None
    pending: str = Field(description="The approach or attack to be answered, in words.")
    token_penalty: int = Field(description="The dice that a token takes from a defence.")
    winner: int | None
    outcome: str = Field(description="How the fight ended; empty while it goes on.")


class TermView(BaseModel):
    name: str
    label: str
    dice: int


class PoolView(BaseModel):
    dice: int
    terms: list[TermView]
    text: str


class OptionView(BaseModel):
    action: str
    target: int | None
    label: str = Field(description="The action in words.")
    pool: PoolView | None = Field(description="Null for a move that rolls no dice.")
    chance: float = Field(description="That it lands against the best defence, or holds.")
    unavailable: str | None = Field(description="Why it is not legal, or null if it is.")


class RollView(BaseModel):
    dice: int = Field(description="For an NPC in the player-safe view, only the successful ones.")
    successes: int
    faces: list[int] | None = Field(description="Null for real dice, and when hidden.")
    hits: list[bool] | None
    sides: int


class LogLine(BaseModel):
    """One step: a move, a roll or a ruling."""

    round: int
    phase: str = Field(description="What was due before it.")
    row: int | None = Field(description="Who moved or rolled. Null for a ruling.")
    text: str
    narration: str
    roll: RollView | None


def moment(position: Position, words: Wording, players: Players = None) -> Moment:
    rows = range(len(position.game.fighters))
    return Moment(
        round=position.round,
        phase=position.phase,
        turn=position.turn,
        mover=None if position.is_over else position.mover,
        order=list(position.game.order),
        fighters=[_fighter(position, row, players is None or row in players) for row in rows],
        contest=position.contest,
        pending=words.pending(position),
        token_penalty=position.game.rules.token_penalty,
        winner=position.winner,
        outcome=words.outcome(position),
    )


def _fighter(position: Position, row: int, is_open: bool) -> FighterView:
    game, status = position.game, position.status(row)
    sheet = game.fighters[row]
    vigour = status.health / sheet.health
    return FighterView(
        name=game.names[row],
        side=game.sides[row],
        weapon=sheet.weapon,
        clothing=sheet.clothing,
        health=status.health if is_open else None,
        full_health=sheet.health if is_open else None,
        vigour=vigour if is_open else math.ceil(vigour * _HEALTH_STEPS) / _HEALTH_STEPS,
        breath=status.breath,
        full_breath=game.rules.breath,
        tokens=status.tokens,
        prone=status.prone,
        modifier=game.modifiers[row] if is_open else None,
        contacts=list(status.contacts),
        holds=status.holds,
        grip=status.grip,
        held_by=list(status.held_by),
        out=status.out,
    )


def pool_view(pool: Pool, words: Wording) -> PoolView:
    terms = [TermView(name=name, label=words.term(name), dice=dice) for name, dice in pool.terms]
    return PoolView(dice=pool.dice, terms=terms, text=words.pool(pool))


def option_view(option: Option, words: Wording) -> OptionView:
    return OptionView(
        action=option.move.action,
        target=option.move.target,
        label=capital(words.action(option.move.action)),
        pool=pool_view(option.pool, words) if option.pool else None,
        chance=option.chance,
        unavailable=words.unavailable(option) or None,
    )


def options_view(position: Position, words: Wording) -> list[OptionView]:
    return [option_view(option, words) for option in position.options(unavailable=True)]


def log_line(
    step: Step, index: int, words: Wording, players: Players = None, unseen: Collection[int] = ()
) -> LogLine:
    row = None if isinstance(step.event, Edit) else step.before.mover
    return LogLine(
        round=step.before.round,
        phase=step.before.phase,
        row=row,
        text=words.log_line(step, safe=players is not None, players=players or (), unseen=unseen),
        narration=words.narration(step, index, unseen),
        roll=_roll(step, players is None or row in players),
    )


def _roll(step: Step, is_open: bool) -> RollView | None:
    roll, rules = step.event, step.before.game.rules
    if not isinstance(roll, Roll):
        return None
    faces = list(roll.faces) if is_open and roll.faces is not None else None
    return RollView(
        dice=step.before.pool.dice if is_open else roll.successes,
        successes=roll.successes,
        faces=faces,
        hits=None if faces is None else hits(roll),
        sides=rules.sides,
    )
