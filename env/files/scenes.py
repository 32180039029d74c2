"""Scene files: two sides of fighters, and perhaps an order and rules."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...configs import shipped
from ..errors import FileError, RandoriError, shown, suggest
from ..model.checked import MAX_NAME_LENGTH
from ..model.fighters import Fighter
from ..model.problems import refused
from ..model.rules import Rules
from ..model.scenes import Scene, check_sides
from ..places import at, inside
from ..words import Message
from .documents import check_format, parse_document, read_document, validate
from .fighters import find_fighter, sheet_to_fighter
from .rules import RulesSource, changes_to_rules, find_rules, load_rules
from .spellings import Spellings, name_key, number, tidy

SceneSource = Scene | Mapping[str, Any] | str | Path

FORMAT = 1

_KEYS = Spellings(
    [*Scene.model_fields, "name", "notes"],
    {
        "sides": "стороны",
        "order": "порядок",
        "rules": "правила",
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
        elif scenes and not (path.suffix or "/" in source or os.path.isfile(path)):
            hint = suggest(source, scenes)
            raise FileError(Message("file.scene.not_shipped", name=shown(source), hint=hint))
    return _scene(read_document(path), rules, str(path), path.parent)


def parse_scene(data: bytes | str, filename: str, rules: RulesSource = None) -> Scene:
    """A scene from a file's content. It may name shipped fighters, but no other file."""
    return _scene(parse_document(data, filename), rules, filename, None)


def parse_scene_rules(data: bytes | str, filename: str) -> Rules | None:
    """The rules that a scene file's content gives, if it gives any."""
    document = check_format(parse_document(data, filename), "scene", FORMAT, filename)
    given = _KEYS.rename(document, filename).get("rules")
    return None if given is None else _own_rules(given, filename, None)


def _scene(document: Any, override: RulesSource, source: str, folder: Path | None) -> Scene:
    given = _KEYS.rename(check_format(document, "scene", FORMAT, source), source)
    try:
        check_sides(given.get("sides"))
    except ValueError as error:
        raise FileError(at(source, refused("sides", error))) from None
    if override is None:
        rules = _own_rules(given.get("rules"), source, folder)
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
    order = given.get("order")
    if order is not None:
        order = _order(order, first + second, [f.name for f in fighters], inside(source, "order"))
    stakes = {key: given[key] for key in Scene.model_fields if given.get(key) is not None}
    return validate(Scene, stakes | {"sides": sides, "order": order, "rules": rules}, source)


def _own_rules(given: Any, source: str, folder: Path | None) -> Rules:
    if given is None or isinstance(given, Rules):
        return load_rules(given)
    place = inside(source, "rules")
    if not isinstance(given, str | Path):
        return changes_to_rules(given, place)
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


def _order(given: Any, members: list[Fighter], names: list[str], place: str) -> list[int]:
    """Names, or numbers from 1, as indices. A name said again is the next fighter of that name."""
    if not isinstance(given, list | tuple):
        raise FileError(at(place, Message("file.scene.order_not_list", found=shown(given))))
    order: list[int] = []
    for entry in given:
        word = tidy(entry).casefold() if isinstance(entry, str) else None
        meant = [index for index, name in enumerate(names) if name.casefold() == word]
        meant += [index for index, one in enumerate(members) if one.name.casefold() == word]
        if word and not meant:
            for called in (names, [one.name for one in members]):
                meant += [i for i, name in enumerate(called) if name_key(name) == name_key(word)]
        if not meant and not isinstance(entry, bool):
            meant = [index for index in range(len(names)) if number(entry) == index + 1]
        if not meant:
            hint = suggest(word, names) if word else Message("file.scene.numbered", n=len(names))
            raise FileError(at(place, Message("file.scene.stranger", name=shown(entry), hint=hint)))
        waiting = [index for index in meant if index not in order]
        if not waiting:
            raise FileError(
                at(place, Message("file.scene.listed_twice", name=shown(names[meant[0]])))
            )
        order.append(waiting[0])
    if missing := [name for index, name in enumerate(names) if index not in order]:
        raise FileError(at(place, Message("file.scene.left_out", names=missing)))
    return order
