"""Fighters, scenes and rules: the shipped ones and the user's own."""

import functools

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ....agents import LEVELS, STYLES
from ....configs import shipped
from ....env.files import load_roster, load_scene, parse_fighters, parse_rules, parse_scene
from ....env.model.checked import Name
from ....env.model.fighters import Fighter
from ....env.model.rules import CLOTHING_TAGS, TAGS, Rules, Tag
from ....env.model.scenes import Scene
from ....env.play.game import Game
from ....env.words import capital
from ..library import NamedScene
from ..notices import Notice, noticed
from ..seats import Strict
from .context import RAW_BODY, Filename, SceneRequest, Served, Upload, Words

router = APIRouter(tags=["Fighters, scenes and rules"])


class Fighters(BaseModel):
    fighters: list[Fighter] = Field(description="The user's own.")


class Upshot(BaseModel):
    warnings: list[Notice] = Field(description="What was skipped or guessed in the file.")


class Imported(Upshot, Fighters):
    imported: int


class ReadScene(Upshot):
    scene: Scene


class ReadRules(Upshot):
    rules: Rules


class Scenes(BaseModel):
    scenes: list[NamedScene] = Field(description="The user's own.")


class LibraryView(Fighters, Scenes):
    shipped: list[Fighter]
    shipped_scenes: list[NamedScene]
    rules: Rules = Field(description="The rules under which the page starts new fights.")
    default_rules: Rules
    tags: dict[str, Tag] = Field(description="Where each setting's default comes from.")
    clothing_tags: dict[str, Tag]
    levels: list[str]
    styles: list[str]
    damaged: list[str] = Field(description="Files that could not be read. They are never lost.")


class FighterRequest(Strict):
    sheet: Fighter
    replaces: str | None = Field(default=None, description="The name that it had, if it is edited.")


class SceneToSave(Strict):
    name: Name
    scene: SceneRequest


@router.get("/library")
def show_the_library(served: Served) -> LibraryView:
    """Everything that a fight can be made from."""
    library = served.library
    return LibraryView(
        fighters=library.fighters(),
        scenes=library.scenes(),
        rules=library.rules(),
        damaged=library.damaged(),
        shipped=load_roster(),
        shipped_scenes=_shipped_scenes(),
        default_rules=Rules(),
        tags=TAGS,
        clothing_tags=CLOTHING_TAGS,
        levels=list(LEVELS),
        styles=list(STYLES),
    )


@router.get("/names")
def translate_the_names(words: Words) -> dict[str, dict[str, str]]:
    """The names of shipped fighters, weapons, clothing, levels, styles, themes and grades."""
    kinds = ("fighter", "weapon", "clothing", "level", "style", "theme", "grade")
    return {kind: {key: capital(n) for key, n in words.names(kind).items()} for kind in kinds}


@router.put("/fighters")
def save_a_fighter(request: FighterRequest, served: Served) -> Fighters:
    """Add a fighter, or change one."""
    served.library.save_fighter(request.sheet, request.replaces)
    return Fighters(fighters=served.library.fighters())


@router.post("/fighters/import", openapi_extra=RAW_BODY)
def import_fighters(content: Upload, filename: Filename, served: Served, words: Words) -> Imported:
    """Add the fighters in a CSV, TSV, xlsx, YAML or JSON file. Namesakes are replaced."""
    with noticed(words) as warnings:
        sheets = parse_fighters(content, filename, served.library.rules())
    served.library.add_fighters(sheets)
    return Imported(fighters=served.library.fighters(), imported=len(sheets), warnings=warnings)


@router.delete("/fighters")
def delete_a_fighter(name: str, served: Served) -> Fighters:
    """Saved fights and scenes keep their own copies of its sheet."""
    served.library.delete_fighter(name)
    return Fighters(fighters=served.library.fighters())


@router.put("/scenes")
def save_a_scene(request: SceneToSave, served: Served) -> Scenes:
    """Keep a scene. One of the same name is replaced."""
    served.library.save_scene(request.name, _ordered(request.scene.build()))
    return Scenes(scenes=served.library.scenes())


@router.post("/scenes/import", openapi_extra=RAW_BODY)
def read_a_scene(content: Upload, filename: Filename, words: Words) -> ReadScene:
    """The scene in a YAML or JSON file, which may name shipped fighters but no other file."""
    with noticed(words) as warnings:
        scene = _ordered(parse_scene(content, filename))
    return ReadScene(scene=scene, warnings=warnings)


@router.delete("/scenes")
def delete_a_scene(name: str, served: Served) -> Scenes:
    """Forget a saved scene."""
    served.library.save_scene(name, None)
    return Scenes(scenes=served.library.scenes())


@router.put("/rules")
def save_the_rules(rules: Rules, served: Served) -> Rules:
    """Set the rules for the page's new fights. A setting left out takes its default."""
    served.library.save_rules(rules)
    return rules


@router.post("/rules/import", openapi_extra=RAW_BODY)
def read_rules(content: Upload, filename: Filename, words: Words) -> ReadRules:
    """The rules in a YAML or JSON file."""
    with noticed(words) as warnings:
        rules = parse_rules(content, filename)
    return ReadRules(rules=rules, warnings=warnings)


@functools.cache
def _shipped_scenes() -> list[NamedScene]:
    scenes = [NamedScene(name=name, scene=_ordered(load_scene(name))) for name in shipped("scenes")]
    return sorted(scenes, key=lambda named: [len(side) for side in named.scene.sides])


def _ordered(scene: Scene) -> Scene:
    """With its order spelt out, so that the page need not know the default."""
    return scene.model_copy(update={"order": Game.of(scene).order})
