"""The strategy map of a duel, and any cell of it."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field, Tag

from ...agents import BOTS, LEVELS, Agent, is_solved, load_agent
from ...env.model.checked import Name
from ...env.play.game import Game, Position
from ...eval.maps.positions import position_of, positions_of, with_healths
from ...eval.maps.situations import SITUATIONS
from ...eval.maps.strategy_map import StrategyMap, strategy_map
from ..reports.maps.cell import Cell, cell_at
from ..reports.maps.data import map_to_json
from ..reports.maps.outline import findings, how_to_read, setting_of
from ..reports.maps.squares import grids
from ..reports.outline import Grid
from ..session.styles import BY_FORM, Written, WrittenStyle
from ..validation import Strict, one_of
from . import autopilot
from .context import SceneRequest, Served, Words
from .library.models import model_agent
from .plain_words import plain
from .warming import warming

router = APIRouter(prefix="/map", tags=["The strategy map"])

# `load_agent` also opens files, so only these names may reach it from a request.
AGENTS = ("random", *BOTS, *LEVELS, "learned", "ppo")
AgentName = Annotated[str, one_of(AGENTS), Field(json_schema_extra={"enum": [*AGENTS]})]
AnyAgent = Annotated[Annotated[AgentName, Tag("[name]")] | Written, BY_FORM]
SituationName = Annotated[str, one_of(SITUATIONS), Field(json_schema_extra={"enum": [*SITUATIONS]})]


class MapQuestion(Strict):
    scene: SceneRequest = Field(description="One fighter on each side.")
    side: Literal[0, 1] = Field(default=0, description="Whose moves to map.")
    situation: SituationName | None = Field(default=None, description="By default, in contact.")
    agent: AnyAgent | None = Field(
        default=None, description="A name or a style, to set beside perfect play."
    )
    model: Name | None = Field(default=None, description="One of your own, in place of the agent.")

    def game(self) -> Game:
        return Game.of(self.scene.build())

    def player(self) -> Agent | None:
        if self.model:
            return model_agent(self.model)
        if isinstance(self.agent, WrittenStyle):
            self.agent.check(self.scene.rules)
            return autopilot.agent(self.agent.under(self.scene.rules))
        return load_agent(self.agent) if self.agent else None


class CellQuestion(MapQuestion):
    health: int
    enemy_health: int


class MapView(BaseModel):
    situations: dict[str, str] = Field(description="Those that can arise, each with its title.")
    findings: list[str]
    setting: str = Field(description="What all the cells share.")
    caveats: list[str] = Field(description="Why the agent may play worse than usual.")
    how: str = Field(description="How to read the grids.")
    grids: list[Grid] = Field(description="Perfect play's, then the agent's, ready to draw.")
    data: dict[str, Any] = Field(description="The numbers, as `randori map --json` gives a map.")


class MapAnswer(BaseModel):
    ready: bool = Field(description="If false, send the same request again in a moment.")
    map: MapView | None = None


class CellAnswer(BaseModel):
    ready: bool = Field(description="If false, send the same request again in a moment.")
    cell: Cell | None = None


@router.get("/agents")
def list_the_agents_to_map(words: Words) -> dict[str, str]:
    """The names that `agent` takes, each with its label."""
    return {name: words.agent(name) for name in AGENTS}


@router.post("")
def draw_a_strategy_map(question: MapQuestion, served: Served, words: Words) -> MapAnswer:
    """The best move at every pair of healths, and where an agent departs from it. Exact.

    A situation that these two never come to gives way to one that they do.
    """
    game, player = question.game(), question.player()

    def work() -> tuple[list[str], StrategyMap]:
        warming.wait_for("solver")
        names = list(positions_of(game, question.side))
        name = next(one for one in (question.situation, "contact", *names) if one in names)
        return names, strategy_map(game, name, agent=player, side=question.side)

    # A model may be replaced under its name, so it is known by what was loaded.
    key = (
        "map",
        game,
        question.side,
        question.situation,
        player if question.model else question.agent,
    )
    if (done := served.analyst.solver.ask(key, work)) is None:
        return MapAnswer(ready=False)
    names, found = done
    view = MapView(
        situations={name: words.say(f"map.situation.{name}") for name in names},
        findings=findings(found, words),
        setting=setting_of(found, words),
        caveats=[words.text(plain(one)) for one in player.caveats(game)] if player else [],
        how=how_to_read(with_agent=player is not None),
        grids=grids(found, words),
        data=map_to_json(found),
    )
    return MapAnswer(ready=True, map=view)


@router.post("/cell")
def explain_a_cell(question: CellQuestion, served: Served, words: Words) -> CellAnswer:
    """The moves at one pair of healths, best first, with their reasons; and the position's text."""
    game, healths = question.game(), (question.health, question.enemy_health)

    def work() -> Position:
        warming.wait_for("solver")
        return with_healths(position_of(game, question.situation, question.side), *healths)

    key = "cell", game, question.side, question.situation, healths
    # Moving from cell to cell of a solved duel should not wait for the page to ask again.
    position = work() if is_solved(game.start()) else served.analyst.solver.ask(key, work)
    if position is None:
        return CellAnswer(ready=False)
    return CellAnswer(ready=True, cell=cell_at(position, question.player(), words))
