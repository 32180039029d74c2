"""A crib sheet to carry to the table."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from .....env.model.fighters import Fighter
from .....env.model.rules import Rules
from .....env.play.game import Game
from .....eval.crib.sheets import MAX_LINES, CribSheet, distil
from ....reports.crib import in_words, otherwise
from ....validation import Strict
from ....wording.shipped_names import position_in
from ...autopilot import agent
from ...context import Member, Served, Words, sheet_of

router = APIRouter(tags=["The coach"])


class CribRequest(Strict):
    fighter: Member
    opponent: Member
    rules: Rules = Field(default=Rules(), description="Only what differs from the default rules.")
    lines: int = Field(default=MAX_LINES, ge=1, le=MAX_LINES, description="The most to use.")


class CribView(BaseModel):
    sheets: list[Fighter] = Field(description="The fighter's, then the opponent's.")
    how: str
    lines: list[str]
    otherwise: str
    gap: float = Field(description="The points that following it loses to perfect play. Exact.")
    worth: str = Field(description="The same in words.")


class CribAnswer(BaseModel):
    ready: bool = Field(description="If false, send the same request again in a moment.")
    crib: CribView | None


@router.post("/crib")
def write_a_crib_sheet(request: CribRequest, served: Served, words: Words) -> CribAnswer:
    """Perfect play for one fighter against one enemy, in a few if-then lines."""
    game = Game.duel(sheet_of(request.fighter), sheet_of(request.opponent), request.rules)

    def work() -> CribSheet:
        return distil(agent("perfect"), game, request.lines)

    sheet = served.analyst.solver.ask(("crib", game, request.lines), work)
    if sheet is None:
        return CribAnswer(ready=False, crib=None)
    view = CribView(
        sheets=list(position_in(words, game.start()).game.fighters),
        how=words.say("crib.how"),
        lines=[in_words(line, game.rules) for line in sheet.script.lines],
        otherwise=otherwise(game.rules),
        gap=sheet.gap,
        worth=words.say("crib.worth", gap=words.number(sheet.gap, 2)),
    )
    return CribAnswer(ready=True, crib=view)
