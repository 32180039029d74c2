"""What would miss a row of the rules if it were removed."""

import re
from typing import Literal

from pydantic import BaseModel, Field

from ....env.model.fighters import Fighter
from ....env.model.rules import SHIPPED, Rules
from ....env.model.scenes import Scene
from ....env.model.techniques import Technique
from ....env.words import phrases
from .library import Library

RowTable = Literal["weapons", "clothing", "skills", "techniques", "conditions"]


class Dependants(BaseModel):
    fighters: list[str]
    rules: list[str] = Field(description="The labels of techniques and conditions.")
    scenes: list[str] = Field(description="They would go on with their own copies.")
    removable: bool


def dependants(library: Library, table: RowTable, name: str) -> Dependants:
    rules = library.rules()
    fighters = [sheet.name for sheet in library.fighters() if _on_sheet(sheet, table, name)]
    entries = _entries(rules, table, name)
    scenes = (named for named in library.scenes() if not named.own_rules)
    return Dependants(
        fighters=fighters,
        rules=[phrases().text(rules.label(entry)) for entry in entries],
        scenes=[named.name for named in scenes if _in_scene(named.scene, table, name)],
        # A condition may bar a shipped technique that is not in force.
        removable=not fighters and (not entries or name in SHIPPED["techniques"]),
    )


def _on_sheet(sheet: Fighter, table: RowTable, name: str) -> bool:
    carried: dict[str, list[str | None]] = {"weapons": [sheet.weapon], "clothing": [sheet.clothing]}
    return name in (carried.get(table) or getattr(sheet, table))


def _in_scene(scene: Scene, table: RowTable, name: str) -> bool:
    starting = re.findall(r"\+(\w+)", scene.position or "")
    named = {"skills": [scene.initiative or ""], "conditions": starting}.get(table, [])
    return name in named or any(_on_sheet(one, table, name) for s in scene.sides for one in s)


def _entries(rules: Rules, table: RowTable, name: str) -> list[str]:
    if table in ("weapons", "clothing"):
        return []
    # Skills, techniques and conditions never share a name, so any mention is of this one.
    forms = {name, f"resist_{name}", f"target_{name}"}
    mentions = {key: _names_in(technique) for key, technique in rules.techniques.items()}
    mentions |= {key: set(condition.bars) for key, condition in rules.conditions.items()}
    return [key for key, names in mentions.items() if names & forms]


def _names_in(technique: Technique) -> set[object]:
    effects = technique.effects + technique.on_failure
    facts = (fact for fact, _ in technique.facts)
    return {technique.skill, *technique.defences, *facts, *(one.argument for one in effects)}
