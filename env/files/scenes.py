"""Scene files: two sides of fighters, and perhaps an order, rules and goals."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ...configs import shipped
from ..errors import FileError, RandoriError, shown, suggest
from ..model.checked import MAX_NAME_LENGTH
from ..model.fighters import Fighter
from ..model.fitting import fits
from ..model.problems import refused
from ..model.rules import Rules
from ..model.scenes import Scene, check_sides
from ..places import at, inside
from ..words import Message
from .documents import check_format, parse_document, read_document, validate, write_document
from .fighters import find_fighter, sheet_to_fighter
from .formats import NEWEST, check_reserved_names, scene_format
from .rules import RulesSource, changes_to_rules, find_rules, load_rules
from .sheets import written_sheet
from .spellings import Spellings, skill_spellings, tidy
from .stakes import Cast, written_stakes

SceneSource = Scene | Mapping[str, Any] | str | Path

_KEYS = Spellings(
    [*Scene.model_fields, "name", "notes", "page"],
    {
        "sides": "стороны",
        "order": "порядок",
        "rules": "правила",
        "goal": "goals, цель, цели",
        "morale": "мораль, боевой дух",
        "leaders": "leader, вожаки, вожак",
        "behind": "прикрытие",
        "position": "позиция",
        "initiative": "инициатива",
        "name": "название",
        "notes": "заметки, description",
    },
)


def load_scene(source: SceneSource, rules: RulesSource = None) -> Scene:
    """A scene from a shipped name, a file or a mapping. `rules` replace the scene's own."""
    if isinstance(source, Scene):
        if rules is None:
            return source
        return source.but(rules=load_rules(rules))
    if not isinstance(source, str | Path):
        return _scene(source, rules, Message("place.the_scene"), Path())
    path = Path(source)
    if isinstance(source, str):
        scenes = shipped("scenes")
        if name := Spellings(scenes).find(source):
            path = scenes[name]
            if rules is None:  # Its position is known to be sound, and a check would compile.
                return _unchecked(read_document(path), None, str(path), path.parent)
        elif scenes and not (path.suffix or "/" in source or os.path.isfile(path)):
            hint = suggest(source, scenes)
            raise FileError(Message("file.scene.not_shipped", name=shown(source), hint=hint))
    return _scene(read_document(path), rules, str(path), path.parent)


def scenes_for(rules: RulesSource = None) -> list[str]:
    """The names of the shipped scenes whose fighters all fit these rules. Never empty."""
    in_force = load_rules(rules)
    casts = {name: load_scene(name).sides for name in shipped("scenes")}
    names = [name for name, (a, b) in casts.items() if all(fits(one, in_force) for one in a + b)]
    if not names:
        raise FileError(Message("shipped_fighters.no_scene"))
    return names


def parse_scene(data: bytes | str, filename: str, rules: RulesSource = None) -> Scene:
    """A scene from a file's content. It may name shipped fighters, but no other file."""
    return _scene(parse_document(data, filename), rules, filename, None)


def parse_scene_rules(data: bytes | str, filename: str) -> Rules | None:
    """The rules that a scene file's content gives, if it gives any."""
    document = parse_document(data, filename)
    given = _KEYS.rename(check_format(document, "scene", NEWEST, filename), filename).get("rules")
    return None if given is None else _own_rules(given, document, filename, None)


def save_scene(scene: Scene, path: str | Path) -> None:
    write_document(path, scene_document(scene))


def scene_document(scene: Scene) -> dict[str, Any]:
    """A scene as a file that stands alone: whole sheets, and its rules written in."""
    fighters, cut = _numbered([*scene.sides[0], *scene.sides[1]]), len(scene.sides[0])
    sheets = [written_sheet(fighter) for fighter in fighters]
    stakes = written_stakes(scene, [fighter.name for fighter in fighters])
    rest = scene.model_dump(include={"position", "initiative"})
    rules = {"rules": changes} if (changes := scene.rules.changes()) else {}
    sides = [sheets[:cut], sheets[cut:]]
    return {"format": scene_format(scene), "sides": sides, **stakes, **rest, **rules}


def parse_scene_asides(data: bytes | str, filename: str) -> dict[str, Any]:
    """What a scene file holds beside the fight: its `name` and `notes`, and the `page`'s seats."""
    document = check_format(parse_document(data, filename), "scene", NEWEST, filename)
    given = _KEYS.rename(document, filename)
    return {key: value for key, value in given.items() if key not in Scene.model_fields}


def _scene(document: Any, override: RulesSource, source: str, folder: Path | None) -> Scene:
    scene = _unchecked(document, override, source, folder)
    _check_the_position(scene, source)
    return scene


def _unchecked(document: Any, override: RulesSource, source: str, folder: Path | None) -> Scene:
    given = _KEYS.rename(check_format(document, "scene", NEWEST, source), source)
    try:
        check_sides(given.get("sides"))
    except ValueError as error:
        raise FileError(at(source, refused("sides", error))) from None
    if override is None:
        rules = _own_rules(given.get("rules"), document, source, folder)
    else:
        rules = load_rules(override)
    first, second = (
        [
            _member(
                member,
                rules,
                inside(source, Message("place.member", side=side, n=position)),
                folder,
            )
            for position, member in enumerate(members, 1)
        ]
        for side, members in enumerate(given["sides"], 1)
    )
    fighters = _numbered(first + second)
    sides = fighters[: len(first)], fighters[len(first) :]
    cast = Cast([one.name for one in first + second], [one.name for one in fighters], source)
    readers: dict[str, Callable[[Any], Any]] = {
        "order": cast.order,
        "goal": cast.goal,
        "morale": cast.morale,
        "leaders": lambda leaders: cast.listed(leaders, "leaders"),
        "behind": cast.behind,
        "position": lambda text: tidy(text) if isinstance(text, str) else text,
        "initiative": skill_spellings(rules.all_skills).spelt,
    }
    stakes = {key: read(given[key]) for key, read in readers.items() if given.get(key) is not None}
    return validate(Scene, stakes | {"sides": sides, "rules": rules}, source)


def _check_the_position(scene: Scene, source: str) -> None:
    if scene.position is not None:
        from ..play.lineup import Lineup  # Only a position needs the compiler, which loads slowly.

        try:
            Lineup.of(scene)
        except RandoriError as error:
            raise FileError(at(inside(source, "position"), error.args[0])) from None


def _own_rules(given: Any, scene: Mapping[str, Any], source: str, folder: Path | None) -> Rules:
    if given is None or isinstance(given, Rules):
        return load_rules(given)
    place = inside(source, "rules")
    if not isinstance(given, str | Path):
        rules = changes_to_rules(given, place)
        check_reserved_names(rules, [scene, given], place)
        return rules
    try:
        return find_rules(given, folder)
    except FileError as error:
        raise FileError(at(place, error.args[0])) from None


def _member(given: Any, rules: Rules, place: str, folder: Path | None) -> Fighter:
    if isinstance(given, Fighter):
        return given
    if not isinstance(given, str | Path):
        return sheet_to_fighter(given, rules, place)
    try:
        return find_fighter(given, rules, folder)
    except RandoriError as error:
        raise FileError(at(place, error.args[0])) from None


def _numbered(fighters: list[Fighter]) -> list[Fighter]:
    """Tell namesakes apart: "guard", "guard 2"."""
    given = {fighter.name.casefold() for fighter in fighters}
    named: dict[str, Fighter] = {}
    for fighter in fighters:
        name, count = fighter.name, 1
        while name.casefold() in named or (count > 1 and name.casefold() in given):
            count += 1
            name = f"{fighter.name[: MAX_NAME_LENGTH - 3]} {count}"
        named[name.casefold()] = fighter.but(name=name)
    return list(named.values())
