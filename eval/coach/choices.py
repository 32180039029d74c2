"""A decision cut down to what a rule of thumb can speak of, and small enough to keep."""

import zlib
from collections.abc import Sequence

from ...agents import Rated
from ...env.model.checked import Checked
from ...env.play.game import Position
from ...env.play.moves import Move
from .consequences import landed
from .grading import earns_mark
from .situations import figures_of, situation_of, theme_of

# A plan is an action's name, or one of these. No action's name holds a colon.
ESCAPE = "likeliest:escape"
DEFEND = "likeliest:defence"
WEAKEST = "weakest:"
"""Followed by an action's name: aim it at the enemy with the least health."""


class Choice(Checked):
    fighter: str
    sheet: str
    """A digest of the fighter's skills and kit. What suits a wrestler is no rule for a fencer."""
    situation: str
    theme: str
    figures: dict[str, int]
    plans: dict[str, float]
    """The points that each plan would have lost."""
    loss: float
    """The points that the move made did lose."""
    exact: bool

    @classmethod
    def of(cls, position: Position, moves: Sequence[Rated], loss: float, exact: bool) -> "Choice":
        behind = {rated.move: max(moves[0].score - rated.score, 0.0) for rated in moves}
        fighter = position.game.fighters[position.mover]
        sheet = fighter.model_dump_json(exclude={"name", "health"}, exclude_defaults=True)
        return cls(
            fighter=fighter.name,
            sheet=f"{zlib.crc32(sheet.encode()):08x}",
            situation=situation_of(position),
            theme=theme_of(position),
            figures=figures_of(position),
            plans={
                plan: round(behind[move], 3)
                for plan, move in plans_in(position).items()
                if move in behind
            },
            loss=round(loss, 3),
            exact=exact,
        )

    @property
    def marked(self) -> bool:
        return earns_mark(self.loss)


def plans_in(position: Position) -> dict[str, Move]:
    """The move to which each plan comes here. A player can find it from the odds alone."""
    moves = [option.move for option in sorted(position.options(), key=lambda o: -o.chance)]
    plans: dict[str, Move] = {}
    if position.phase == "defend":
        plans[DEFEND] = moves[0]
    elif escapes := [move for move in moves if _escapes(position, move)]:
        plans[ESCAPE] = escapes[0]
    for action in dict.fromkeys(move.action for move in moves):
        alike = [move for move in moves if move.action == action]
        plans[action] = alike[0]
        if len(alike) > 1:
            plans[WEAKEST + action] = min(
                alike, key=lambda m: position.status(m.target or 0).health
            )
    return plans


def _escapes(position: Position, move: Move) -> bool:
    """Whether it ends the target's grip on the mover, and does the target no harm."""
    if move.target not in position.status(position.mover).held_by or move.target is None:
        return False
    was, now = position.status(move.target), landed(position, move).status(move.target)
    return now.holds != was.holds and not now.out and now.health == was.health
