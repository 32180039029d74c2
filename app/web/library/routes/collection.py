"""Fighters, scenes and rules: the shipped ones and the user's own."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from .....agents import LEVELS, STYLES
from .....env.errors import RandoriError
from .....env.files import parse_fighters, parse_rules, shipped_fighters
from .....env.files.fighters import every_shipped_fighter
from .....env.files.formats import roster_document, rules_document
from .....env.model.fighters import Fighter
from .....env.model.fitting import fits
from .....env.model.rules import Rules
from .....env.model.tags import CLOTHING_TAGS, Tag, default_tags, tag_of
from .....env.model.vocabulary import CLOTHED
from .....env.play.game import Game
from .....env.words import Message, capital
from ....session.styles import leanable
from ....validation import Strict
from ...context import LANGUAGE, RAW_BODY, Filename, Served, Upload, Words
from ...notices import Notice, Upshot, noticed
from ..amendments import Amendment, amended
from ..following import Cast, Followed, follow
from ..identities import Ids
from ..library import Library, Namesakes
from ..limits import FieldLimits, field_limits
from ..models import kept_models
from ..names import respellings
from ..renaming import without_reserved_names
from ..saved_scenes import NamedScene
from .scenes import Scenes, shipped_scenes
from .styles import Styles, shipped_leanings

router = APIRouter(tags=["Fighters, scenes and rules"])

_NAMED = (
    *("fighter", "weapon", "clothing", "level", "style", "theme", "grade"),
    *("action", "added_skill", "scene_title", "scene_story", "rulebook_name"),
)
_NAMESAKES = Query(
    description="For a name whose kept sheet differs: `replace` that sheet, `keep` it, keep "
    "`both`, or `ask`, which refuses the file with `namesakes`."
)


class Fighters(BaseModel):
    fighters: list[Fighter] = Field(description="The user's own.")


class Imported(Upshot, Fighters):
    imported: int
    replaced: list[Fighter] = Field(description="The sheets that were replaced, as they were.")
    skipped: list[str] = Field(description="The namesakes that were left out.")


class ReadRules(Upshot):
    rules: Rules


class Revision(BaseModel):
    revision: str = Field(description="It changes whenever anything in the library does.")


class FollowedCast(Followed, Revision):
    fulls: list[dict[str, int]] = Field(description="By row, the full of each counter.")


class LibraryView(Fighters, Scenes, Styles, Revision):
    ids: Ids = Field(description="By kind, the id behind each name. It outlasts a rename.")
    shipped: list[Fighter] = Field(description="Those that fit the rules: perhaps none.")
    every_shipped: list[Fighter] = Field(description="Those of every built-in rulebook.")
    shipped_scenes: list[NamedScene]
    rules: Rules = Field(description="The rules under which the page starts new fights.")
    default_rules: Rules
    base_rules: dict[str, Rules] = Field(description="By `base`, what a rulebook starts from.")
    respelt: dict[str, dict[str, str]] = Field(
        description="By table, the built-in name of each row that has another spelling of it."
    )
    tags: dict[str, Tag] = Field(description="Where each setting's default comes from.")
    clothing_tags: dict[str, Tag]
    levels: list[str]
    styles: list[str] = Field(description="The built-in ones.")
    leanable: list[str] = Field(description="The actions of the rules that a style may lean to.")
    leanings: dict[str, dict[str, float]] = Field(description="Each built-in style's, to those.")
    models: list[str] = Field(description="The user's own.")
    limits: FieldLimits
    damaged: list[str] = Field(description="Files that could not be read. They are never lost.")
    damage: dict[str, Notice] = Field(description="Why, under each file's name, such as `rules`.")


class FighterRequest(Strict):
    sheet: Fighter
    replaces: str | None = Field(default=None, description="The name that it had, if it is edited.")
    was: Fighter | None = Field(
        default=None, description="That sheet as last seen. If it is stale: `sheet_changed`."
    )


class Restoration(Strict):
    id: str = Field(description="The one that the fighter had in the library's `ids`.")


class Amendments(Strict):
    amendments: list[Amendment]


@router.get("/library")
def show_the_library(served: Served) -> LibraryView:
    """Everything that a fight can be made from."""
    library = served.library
    # The revision comes first, so that a change made meanwhile shows as a newer one.
    revision, contents, scenes = _revision(library), library.contents(), library.scenes()
    own_styles = library.styles()
    damage, bases = library.damage(), {"standard": Rules(), "blank": Rules(base="blank")}
    return LibraryView(
        revision=revision,
        fighters=contents.fighters,
        scenes=scenes,
        rules=contents.rules,
        ids=contents.ids,
        damaged=list(map(str, damage)),
        damage={path.stem: Notice.of(error) for path, error in damage.items()},
        shipped=shipped_fighters(contents.rules),
        every_shipped=list(every_shipped_fighter().values()),
        shipped_scenes=shipped_scenes(),
        default_rules=Rules(),
        base_rules=bases,
        respelt=respellings(contents.rules),
        tags=default_tags(contents.rules.base),
        clothing_tags={
            key: tag_of(bases[contents.rules.base], "clothing", CLOTHED, key)
            for key in CLOTHING_TAGS
        },
        levels=list(LEVELS),
        styles=list(STYLES),
        own_styles=own_styles,
        leanable=leanable(contents.rules),
        leanings=shipped_leanings(contents.rules),
        models=list(kept_models()),
        limits=field_limits(),
    )


@router.get("/library/revision")
def show_the_revision(served: Served) -> Revision:
    """A cheap way to learn whether the library must be fetched again."""
    return Revision(revision=_revision(served.library))


def _revision(library: Library) -> str:
    return "/".join([library.revision(), *kept_models()])


@router.post("/library/follow", dependencies=[LANGUAGE])
def follow_the_library(cast: Cast, served: Served) -> FollowedCast:
    """Some sheets as they stand now, and rules that have all they need. Nothing is saved."""
    now = follow(cast, served.library.contents())
    rules = now.rules
    fulls = [
        Game.duel(one, one, rules).full_counters(0) if rules.counters and fits(one, rules) else {}
        for one in now.sheets
    ]
    return FollowedCast(**dict(now), fulls=fulls, revision=_revision(served.library))


@router.get("/names")
def translate_the_names(words: Words) -> dict[str, dict[str, str]]:
    """The names of shipped things by kind: fighters, weapons, actions, levels, scenes and more."""
    return {kind: {key: capital(n) for key, n in words.names(kind).items()} for kind in _NAMED}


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
def delete_a_fighter(
    served: Served, name: str | None = None, id_: Annotated[str | None, Query(alias="id")] = None
) -> Fighters:
    """By name or by id. Saved fights and scenes go on with a copy of its sheet."""
    if name is None and id_ is None:
        raise RandoriError(Message("problem.kind.missing", place="name"))
    served.library.delete_fighter(name, id_)
    return Fighters(fighters=served.library.fighters())


@router.post("/fighters/restore")
def restore_a_fighter(request: Restoration, served: Served) -> Fighters:
    """Bring a deleted fighter back as it last stood. Its scenes follow it again."""
    served.library.restore_fighter(request.id)
    return Fighters(fighters=served.library.fighters())


@router.put("/rules")
def save_the_rules(rules: Rules, served: Served) -> Rules:
    """Set the rules for the page's new fights. A setting left out takes its default."""
    return served.library.change_rules(lambda contents: contents.but(rules=rules))


@router.patch("/rules")
def amend_the_rules(request: Amendments, served: Served) -> Rules:
    """Change some values, all or none, and leave the rest as they are now."""
    return served.library.change_rules(lambda contents: amended(contents, request.amendments))


@router.post("/rules/import", openapi_extra=RAW_BODY, dependencies=[LANGUAGE])
def read_rules(content: Upload, filename: Filename) -> ReadRules:
    """The rules in a YAML or JSON file. Nothing is saved."""
    with noticed() as warnings:
        rules = without_reserved_names(parse_rules(content, filename))
    return ReadRules(rules=rules, warnings=warnings)


@router.get("/rules/export")
def write_the_rules(served: Served) -> dict[str, Any]:
    """The table's rules as the content of a rules file."""
    return rules_document(served.library.rules())


@router.get("/fighters/export")
def write_the_fighters(served: Served) -> dict[str, Any]:
    """The user's fighters as the content of a roster in JSON."""
    return roster_document(served.library.fighters())
