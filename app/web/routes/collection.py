"""Fighters, scenes and rules: the shipped ones and the user's own."""

import functools
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from ....agents import LEVELS, STYLES
from ....configs import shipped
from ....env.files import load_roster, load_scene, parse_fighters, parse_rules, parse_scene
from ....env.files.scenes import parse_scene_rules
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.model.scenes import Scene
from ....env.model.tags import CLOTHING_TAGS, TAGS, Tag
from ....env.play.game import Game
from ....env.words import capital
from ..amendments import Amendment, amended, lent
from ..library import NamedScene, Namesakes, Staging
from ..limits import FieldLimits, field_limits
from ..notices import Notice, noticed
from ..seats import Strict
from .context import LANGUAGE, RAW_BODY, Filename, SceneRequest, Served, Upload, Words

router = APIRouter(tags=["Fighters, scenes and rules"])

_NAMESAKES = Query(
    description="For a name whose kept sheet differs: `replace` that sheet, `keep` it, keep "
    "`both`, or `ask`, which refuses the file with `namesakes`."
)


class Fighters(BaseModel):
    fighters: list[Fighter] = Field(description="The user's own.")


class Upshot(BaseModel):
    warnings: list[Notice] = Field(description="What was skipped or guessed in the file.")


class Imported(Upshot, Fighters):
    imported: int
    replaced: list[Fighter] = Field(description="The sheets that were replaced, as they were.")
    skipped: list[str] = Field(description="The namesakes that were left out.")


class ReadScene(Upshot):
    scene: Scene
    own_rules: bool = Field(description="Whether the file gives rules. If not, it has the table's.")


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
    limits: FieldLimits
    damaged: list[str] = Field(description="Files that could not be read. They are never lost.")
    damage: dict[str, Notice] = Field(description="Why, under `fighters`, `scenes` or `rules`.")


class FighterRequest(Strict):
    sheet: Fighter
    replaces: str | None = Field(default=None, description="The name that it had, if it is edited.")
    was: Fighter | None = Field(
        default=None, description="That sheet as last seen. If it is stale: `sheet_changed`."
    )


class SceneToSave(Staging, Strict):
    scene: SceneRequest
    replace: bool = Field(default=True, description="If false, a used name gets `scene_taken`.")


class Amendments(Strict):
    amendments: list[Amendment]


@router.get("/library")
def show_the_library(served: Served) -> LibraryView:
    """Everything that a fight can be made from."""
    library = served.library
    fighters, scenes, rules = library.fighters(), library.scenes(), library.rules()
    damage = library.damage()
    return LibraryView(
        fighters=fighters,
        scenes=scenes,
        rules=rules,
        damaged=list(map(str, damage)),
        damage={path.stem: Notice.of(error) for path, error in damage.items()},
        shipped=load_roster(),
        shipped_scenes=_shipped_scenes(),
        default_rules=Rules(),
        tags=TAGS,
        clothing_tags=CLOTHING_TAGS,
        levels=list(LEVELS),
        styles=list(STYLES),
        limits=field_limits(),
    )


@router.get("/names")
def translate_the_names(words: Words) -> dict[str, dict[str, str]]:
    """The names of shipped fighters, weapons, clothing, levels, styles, themes and grades."""
    kinds = ("fighter", "weapon", "clothing", "level", "style", "theme", "grade")
    return {kind: {key: capital(n) for key, n in words.names(kind).items()} for kind in kinds}


@router.put("/fighters")
def save_a_fighter(request: FighterRequest, served: Served) -> Fighters:
    """Add a fighter, or change one."""
    served.library.save_fighter(request.sheet, request.replaces, request.was)
    return Fighters(fighters=served.library.fighters())


@router.post("/fighters/import", openapi_extra=RAW_BODY, dependencies=[LANGUAGE])
def import_fighters(
    content: Upload,
    filename: Filename,
    served: Served,
    namesakes: Annotated[Namesakes, _NAMESAKES] = "replace",
) -> Imported:
    """Add the fighters in a CSV, TSV, xlsx, YAML or JSON file."""
    with noticed() as warnings:
        sheets = parse_fighters(content, filename, served.library.rules())
    intake = served.library.add_fighters(sheets, namesakes)
    return Imported(
        fighters=served.library.fighters(),
        imported=intake.taken,
        replaced=intake.replaced,
        skipped=intake.skipped,
        warnings=warnings,
    )


@router.delete("/fighters")
def delete_a_fighter(name: str, served: Served) -> Fighters:
    """Saved fights and scenes keep their own copies of its sheet."""
    served.library.delete_fighter(name)
    return Fighters(fighters=served.library.fighters())


@router.put("/scenes")
def save_a_scene(request: SceneToSave, served: Served) -> Scenes:
    """Keep a scene, and who runs each of its fighters."""
    staging = {key: getattr(request, key) for key in Staging.model_fields}
    named = NamedScene(scene=_ordered(request.scene.build()), **staging)
    served.library.save_scene(named, replace=request.replace)
    return Scenes(scenes=served.library.scenes())


@router.post("/scenes/import", openapi_extra=RAW_BODY, dependencies=[LANGUAGE])
def read_a_scene(content: Upload, filename: Filename, served: Served) -> ReadScene:
    """The scene in a YAML or JSON file.

    It may name shipped fighters and the table's weapons and clothing, but no other file.
    """
    table = served.library.rules()
    with noticed() as warnings:
        own = parse_scene_rules(content, filename)
        scene = parse_scene(content, filename, table if own is None else lent(own, table))
    return ReadScene(scene=_ordered(scene), own_rules=own is not None, warnings=warnings)


@router.delete("/scenes")
def delete_a_scene(name: str, served: Served) -> Scenes:
    """Forget a saved scene."""
    served.library.delete_scene(name)
    return Scenes(scenes=served.library.scenes())


@router.put("/rules")
def save_the_rules(rules: Rules, served: Served) -> Rules:
    """Set the rules for the page's new fights. A setting left out takes its default."""
    return served.library.change_rules(lambda _: rules)


@router.patch("/rules")
def amend_the_rules(request: Amendments, served: Served) -> Rules:
    """Change some values, all or none, and leave the rest as they are now."""
    return served.library.change_rules(lambda rules: amended(rules, request.amendments))


@router.post("/rules/import", openapi_extra=RAW_BODY, dependencies=[LANGUAGE])
def read_rules(content: Upload, filename: Filename) -> ReadRules:
    """The rules in a YAML or JSON file. Nothing is saved."""
    with noticed() as warnings:
        rules = parse_rules(content, filename)
    return ReadRules(rules=rules, warnings=warnings)


@functools.cache
def _shipped_scenes() -> list[NamedScene]:
    scenes = [NamedScene(name=name, scene=_ordered(load_scene(name))) for name in shipped("scenes")]
    return sorted(scenes, key=lambda named: [len(side) for side in named.scene.sides])


def _ordered(scene: Scene) -> Scene:
    """With its order spelt out, so that the page need not know the default."""
    if scene.initiative:
        return scene  # Its order is yet to be rolled.
    return scene.model_copy(update={"order": Game.of(scene).order})
