"""Scenes: kept, read from a file, written to one, put in order, and made even."""

import functools
import secrets

from fastapi import APIRouter
from pydantic import BaseModel, Field

from .....configs import shipped
from .....env.files import load_scene, parse_scene
from .....env.files.scenes import parse_scene_rules
from .....env.files.spellings import fold
from .....env.model.bases import BASES
from .....env.model.rules import Rules
from .....env.model.scenes import MAX_SIDE, Scene
from .....env.play.game import Game
from .....env.play.seating import alternating
from .....env.play.steps import initiative_rolls
from .....eval.compare.copies import against_copies, most_copies, principals
from ....session.styles import Player
from ....validation import Refusal, Strict
from ...context import LANGUAGE, RAW_BODY, Filename, SceneRequest, Seed, Served, Upload
from ...notices import Upshot, noticed
from ...table.forecast_views import EvenFightView
from ..identities import Contents, Ids
from ..mentions import RuleTable
from ..saved_scenes import NamedScene, SceneLinks, Staging, namesakes
from ..scene_files import Casting, scene_of, scene_text, staging_in

router = APIRouter(prefix="/scenes", tags=["Fighters, scenes and rules"])


class Scenes(BaseModel):
    scenes: list[NamedScene] = Field(description="The user's own.")


class StagedScene(Staging, Strict):
    scene: SceneRequest

    def build(self) -> NamedScene:
        staging = {key: getattr(self, key) for key in Staging.model_fields}
        return NamedScene(scene=_ordered(self.scene.build()), **staging)


class SceneToSave(StagedScene):
    replace: bool = Field(default=True, description="If false, a used name gets `scene_taken`.")


class ReadScene(Upshot, Casting):
    scene: Scene
    own_rules: bool = Field(description="Whether the file gives rules. If not, it has the table's.")
    name: str | None
    notes: str | None
    links: SceneLinks


class SceneFile(BaseModel):
    text: str = Field(description="YAML.")


class InitiativeQuestion(Strict):
    scene: SceneRequest = Field(description="Its `initiative` names the skill.")
    successes: list[int | None] | None = Field(
        default=None, description="By row. The app rolls for a null, and by default for everyone."
    )
    seed: Seed | None = None


class InitiativeView(BaseModel):
    dice: list[int] = Field(description="By row.")
    successes: list[int] = Field(description="By row.")
    order: list[int]


class FoeInScene(Strict):
    scene: SceneRequest
    foe: int = Field(description="The row of the fighter to copy.")


class EvenSceneQuestion(FoeInScene):
    levels: tuple[Player, Player] = ("perfect", "perfect")


class EvenScene(EvenFightView):
    beside: list[int] = Field(description="The foe's allies who stay: wards, leaders and the like.")


class CopiesQuestion(FoeInScene):
    count: int = Field(ge=1, le=MAX_SIDE)


class Copies(BaseModel):
    scene: Scene
    rows: list[int] = Field(description="For each of its rows, the row that it came from.")


@router.put("")
def save_a_scene(request: SceneToSave, served: Served) -> Scenes:
    """Keep a scene, and who runs each of its fighters."""
    served.library.save_scene(request.build(), replace=request.replace)
    return Scenes(scenes=served.library.scenes())


@router.delete("")
def delete_a_scene(name: str, served: Served) -> Scenes:
    """Forget a saved scene."""
    served.library.delete_scene(name)
    return Scenes(scenes=served.library.scenes())


@router.post("/import", openapi_extra=RAW_BODY, dependencies=[LANGUAGE])
def read_a_scene(content: Upload, filename: Filename, served: Served) -> ReadScene:
    """The scene in a YAML or JSON file.

    It may name shipped fighters and the table's weapons and clothing, but no other file.
    """
    contents = served.library.contents()
    with noticed() as warnings:
        own = parse_scene_rules(content, filename)
        rules, lent = (contents.rules, {}) if own is None else _with_equipment(own, contents)
        scene = parse_scene(content, filename, rules)
    staging = staging_in(content, filename, scene)
    fighters = namesakes(scene, staging["shipped"], contents)
    links = SceneLinks(fighters=fighters, entries=lent, own_rules=own is not None)
    return ReadScene(
        scene=_ordered(scene), own_rules=links.own_rules, links=links, warnings=warnings, **staging
    )


def _with_equipment(rules: Rules, contents: Contents) -> tuple[Rules, Ids]:
    """The rules with the weapons and clothing that only the table's have, and their ids."""
    if rules.base != contents.rules.base:
        return rules, {}
    tables: tuple[RuleTable, ...] = ("weapons", "clothing")
    lent: Ids = {}
    for table in tables:
        own = {fold(name) for name in (*getattr(rules, table), *BASES[rules.base][table])}
        lent[table] = {n: id_ for n, id_ in contents.ids[table].items() if fold(n) not in own}
    rows = {str(table): {n: contents.values[table][n] for n in lent[table]} for table in tables}
    return rules.but(**rows), lent


@router.post("/export")
def write_a_scene(request: StagedScene) -> SceneFile:
    """A scene file, with the scene's rules and who runs each fighter. Nothing is saved."""
    return SceneFile(text=scene_text(request.build()))


@router.post("/initiative")
def roll_initiative(question: InitiativeQuestion) -> InitiativeView:
    """The turn order that initiative gives, from the app's dice or the table's."""
    game = Game.of(question.scene.build())
    rolls = initiative_rolls(game, secrets.randbits(32) if question.seed is None else question.seed)
    rolled = {row: roll.successes for row, roll in enumerate(rolls)}
    typed = [None] * len(rolls) if question.successes is None else question.successes
    successes = [rolled.get(row, 0) if given is None else given for row, given in enumerate(typed)]
    order = list(game.ordered(successes).order)
    return InitiativeView(dice=list(game.initiative_dice), successes=successes, order=order)


@router.post("/even")
def make_a_scene_even(question: EvenSceneQuestion, served: Served) -> EvenScene:
    """As `/even-fight`, but with the scene's goals, nerve, cover and start."""
    game = Game.of(question.scene.build())
    found = served.analyst.even_fight(game, game.row_of(question.foe), question.levels)
    return EvenScene(**dict(found), beside=list(principals(game, question.foe)))


@router.post("/copies")
def copy_a_foe(question: CopiesQuestion) -> Copies:
    """The very scene that `/scenes/even` played for a number of copies."""
    game = Game.of(question.scene.build())
    foe, count = game.row_of(question.foe), question.count
    if count > most_copies(game, foe):
        raise Refusal("too_many_copies", most=most_copies(game, foe))
    rows = [*game.team(1 - game.sides[foe]), *[foe] * count, *principals(game, foe)]
    return Copies(scene=_ordered(scene_of(against_copies(game, foe, count))), rows=rows)


@functools.cache
def shipped_scenes() -> list[NamedScene]:
    scenes = [NamedScene(name=name, scene=_ordered(load_scene(name))) for name in shipped("scenes")]
    return sorted(scenes, key=lambda named: [len(side) for side in named.scene.sides])


def _ordered(scene: Scene) -> Scene:
    """With its order spelt out, unless that is rolled, so that nobody need know the default."""
    if scene.order or scene.initiative:
        return scene
    return scene.model_copy(update={"order": alternating(scene.side_of)})
