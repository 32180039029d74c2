"""A decision cut down to what a rule of thumb can speak of, and small enough to keep."""

import functools
import json
import zlib
from collections.abc import Sequence
from typing import Any

from pydantic import Field

from ...agents import Rated
from ...env.model.checked import Checked
from ...env.model.rules import Rules
from ...env.model.texts import Text
from ...env.play.game import Game, Position
from ...env.play.moves import Move
from ...env.summary.reading import summary_of
from .grading import earns_mark
from .situations import LEFT, features_of, situation_of, theme_of

# A plan is an action's name, or one of these. No action's name holds a colon.
ESCAPE = "likeliest:escape"
DEFEND = "likeliest:defence"
WEAKEST = "weakest:"
"""Followed by an action's name: aim it at the enemy with the least health."""


class Choice(Checked):
    fighter: str
    sheet: str
    """A digest of the fighter's skills and kit, the rules and the goal.

    What suits a wrestler is no rule for a fencer, nor what suits a duel for an arrest.
    """
    situation: str
    theme: str
    figures: dict[str, int]
    """The position's `features_of`, under the key that progress files use."""
    plans: dict[str, float]
    """The points that each plan would have lost."""
    loss: float
    """The points that the move made did lose."""
    exact: bool
    labels: dict[str, Text] = Field(default_factory=dict)
    """What the rules called those of its plans and features that are a user's own."""

    @classmethod
    def of(cls, position: Position, moves: Sequence[Rated], loss: float, exact: bool) -> "Choice":
        behind = {rated.move: max(moves[0].score - rated.score, 0.0) for rated in moves}
        fighter = position.game.fighters[position.mover]
        return cls(
            fighter=fighter.name,
            sheet=_digest(position),
            situation=situation_of(position),
            theme=theme_of(position),
            figures=features_of(position),
            plans={
                plan: round(behind[move], 3)
                for plan, move in plans_in(position).items()
                if move in behind
            },
            loss=round(loss, 3),
            exact=exact,
            labels=_labels(position),
        )

    @property
    def marked(self) -> bool:
        return earns_mark(self.loss)


def _digest(position: Position) -> str:
    game, me = position.game, position.mover
    text = game.fighters[me].model_dump_json(exclude={"name", "health"}, exclude_defaults=True)
    text += _rules_text(game.rules) + "".join(map(str, sorted(_goals(game, me))))
    return f"{zlib.crc32(text.encode()):08x}"


def rules_digest(rules: Rules) -> str:
    return f"{zlib.crc32(_rules_text(rules).encode()):08x}"


@functools.lru_cache(maxsize=8)
def _rules_text(rules: Rules) -> str:
    changed = rules.without_later_lines.changes()  # as in the digests of stored progress
    return json.dumps(changed, sort_keys=True) if changed else ""


def _goals(game: Game, me: int) -> set[tuple[str, bool, bool]]:
    """Each kind of goal, whether it is about the fighter's side, and whether about itself."""
    return {
        (kind, game.sides[row] == game.sides[me], row == me)
        for row, role in enumerate(game.roles)
        for kind in ("protected", "captive", "runs", "holds_out")
        if getattr(role, kind)
    }


def _labels(position: Position) -> dict[str, Any]:
    rules = position.game.rules
    actions = {**rules.techniques, **rules.defences}
    entries = {
        **{move.action: actions.get(move.action) for move in position.moves()},
        **rules.conditions,
        **{LEFT + name: counter for name, counter in rules.counters.items()},
    }
    return {name: one.label for name, one in entries.items() if one and one.label}


def plans_in(position: Position) -> dict[str, Move]:
    """The move to which each plan comes here. A player can find it from the chances alone."""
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
    if move.target not in position.status(position.mover).held_by:
        return False
    summary = summary_of(position, move)
    return "held_by_target" in summary.lands.lost and not (summary.injury or summary.finishes)
